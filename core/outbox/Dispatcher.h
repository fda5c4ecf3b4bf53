#pragma once

#include "core/base/CancelToken.h"
#include "core/outbox/Attempt.h"
#include "core/outbox/OutboxQueries.h"

namespace portal {

/// Starts an Attempt for each of a store's operations as it falls due. It remembers nothing that
/// matters, so any number of them, in any number of processes, can serve one outbox.
class Dispatcher final : public QObject
{
    Q_OBJECT

public:
    /// `onlyKey`, unless empty, leaves every other operation alone.
    Dispatcher(Database &database, Journal &journal, StoreLink &link, TeamClaims &team,
               const LastSeen &lastSeen, Environment &environment, const QString &onlyKey = {},
               QObject *parent = nullptr);

    /// Begins at once, without waiting out any back-off.
    void start();

    /// Abandons what is in flight and starts nothing more.
    void stop();

signals:
    /// Nothing of this dispatcher's is in flight, and nothing is due.
    void idle();
    void succeeded(const portal::OrderId &order, bool replyShowedOrder = false);
    void failed(const portal::Error &error);

private:
    struct EarlyClaim
    {
        qint64 version = 0;
        Instant askedAt;
        bool isGiven = false;
    };

    void tick();
    void wake();
    void pumpSoon();
    void pump();
    Result<void> lookAround();
    Result<void> startDueAttempts();
    void startAttempt(const Operation &operation);
    void claimEarly(const Operation &operation);
    void restAfterProbe();

    Journal &m_journal;
    OutboxQueries m_queries;
    StoreLink &m_link;
    TeamClaims &m_team;
    LastSeen m_lastSeen;
    Environment &m_environment;
    QString m_onlyKey;
    QMap<qint64, Attempt *> m_inFlight;
    QMap<qint64, EarlyClaim> m_earlyClaims;
    bool m_isSendingForTeam = false;
    int m_failedProbes = 0;
    CancelToken m_rest; ///< owns the wait for the next probe, while there is one
    bool m_hasTicked = false;
    bool m_pumpsSoon = false;
    bool m_restsUntilTick = false;
    bool m_isStopped = false;
    bool m_isStoreQuick = false; ///< by the latest attempt
};

} // namespace portal
