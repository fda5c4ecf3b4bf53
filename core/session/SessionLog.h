#pragma once

#include "core/base/Clock.h"
#include "core/domain/operation/Evidence.h"
#include "core/domain/team/Roster.h"
#include "core/storage/LogFile.h"

namespace portal {

struct OpenStore;

/// Decides what goes into the log. It takes values, never free text, so that no key, note or word
/// of a store's or a customer's can get in. The log is for support, and is not translated.
class SessionLog final : public QObject
{
    Q_OBJECT

public:
    SessionLog(const QString &dataDir, const Clock &clock);

    static LogFile fileIn(const QString &dataDir);

    void noteStart();
    void noteStep(const Operation &operation, const Event &event);
    void noteBatch(BatchId batch, EventKind event);
    void noteRestore(const std::optional<Instant> &takenAt, qint64 unsettled);
    void noteFailure(const Error &error);
    void noteTeam(TeamState state);

    /// Notes the store's pauses and outages, and its syncs, from now on.
    void follow(OpenStore &store);

private:
    /// A fault that lasts is met again and again, and is written once.
    void noteChange(const QString &subject, const QString &state);

    LogFile m_file;
    const Clock &m_clock;
    QHash<QString, QString> m_states;
};

} // namespace portal
