#pragma once

#include "core/outbox/TeamClaims.h"
#include "core/team/TeamChannel.h"

namespace portal {

/// Asks for claims and acknowledgements. Those that wait together leave in one call.
class ClaimCalls final : public QObject
{
    Q_OBJECT

public:
    enum class Kind { Claim, Acknowledge };

    ClaimCalls(TeamChannel &channel, Database &outbox) : m_channel(channel), m_outbox(outbox) {}

    void ask(Kind kind, const Operation &operation, const QString &storeUid, QObject *context,
             const TeamClaims::Answer &done);

signals:
    /// The team's record of it is not what this desk took it to be.
    void foundOutdated(qint64 operationId);

private:
    struct Question
    {
        Kind kind;
        Operation operation;
        QString storeUid;
        QPointer<QObject> context;
        TeamClaims::Answer done;
    };

    Result<QJsonObject> takeWaiting(const Membership &membership);
    void answer(const Result<TeamAnswer> &reply);

    TeamChannel &m_channel;
    Database &m_outbox;
    QList<Question> m_waiting;
    std::optional<QList<Question>> m_asked;
};

} // namespace portal
