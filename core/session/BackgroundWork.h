#pragma once

#include "core/base/Result.h"
#include "core/domain/store/StoreProfile.h"
#include "core/session/Unpacker.h"
#include "core/storage/WorkerThread.h"

#include <QObject>

#include <map>

namespace portal {

class Session;
class Dispatcher;
struct OpenStore;

/// What a long-running program does unasked: it sends every store's outbox, keeps the local
/// copies fresh, takes the daily backup, and notices what other processes have changed.
class BackgroundWork final : public QObject
{
    Q_OBJECT

public:
    explicit BackgroundWork(Session &session, std::optional<StoreId> onlyStore = {});
    ~BackgroundWork() override;

    void start();
    /// With a manager's login, it also takes over what the team's other desks have left waiting.
    void sendForTeam();

signals:
    void connectionChanged();
    void syncProgressed();
    void outboxChanged();
    void ordersChanged();
    void failed(const QString &message);
    void backupFailed(const QString &message);

private:
    void watch();
    void finishErasing();
    void report(const Error &error);
    void reportFailedBackup(const Error &error);
    void serve(OpenStore &store);
    void keepInSync(OpenStore &store);
    Result<void> takeUpForeignChanges();

    Session &m_session;
    std::optional<StoreId> m_onlyStore;
    std::map<StoreId, Dispatcher *> m_dispatchers;
    std::optional<qint64> m_foreignCommits;
    Unpacker m_unpacker;
    bool m_isErasing = false; ///< or resting after a failure
    WorkerThread m_erasingThread{"erasing"};
};

} // namespace portal
