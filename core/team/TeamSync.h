#pragma once

#include "core/team/Outgoing.h"
#include "core/team/TeamChannel.h"

#include <QJsonArray>

namespace portal {

class Incoming;
class StoreRegistry;

/// Publishes a desk's steps and follows the others'. It remembers nothing that matters, so every
/// process on a data folder can run one.
class TeamSync final : public QObject
{
    Q_OBJECT

public:
    /// The stores in which there is room for more of the team's work.
    using StoresWithRoom = std::function<QList<StoreId>()>;

    TeamSync(TeamChannel &channel, Database &outbox, Journal &journal, StoreRegistry &registry,
             Clock &clock);

    /// Keeps at it for as long as this lives.
    void start();
    /// `done` runs once the outbox has the team's changes, and the team the outbox's.
    void catchUp(QObject *context, const Callback<void> &done);
    /// From now on, takes over what other desks have left waiting.
    void takeWaitingWork(const StoresWithRoom &stores) { m_storesWithRoom = stores; }
    /// Has the database compare its record of the operation with this desk's.
    void compare(qint64 operationId);

    /// Why the last exchange failed on this desk's side, if it did.
    const QString &problem() const { return m_problem; }

signals:
    void exchanged();
    void storeMoved(portal::StoreId store);
    void notesArrived();
    /// What a person did to it on this desk came too late.
    void overruled(const portal::Operation &operation);

private:
    struct Waiter
    {
        QPointer<QObject> context;
        Callback<void> done;
    };
    using Work = std::function<Result<void>(Sql &)>;

    void tick();
    void runAfter(Duration delay);
    void run();
    void follow();
    Result<void> takePage(Sql &sql, const TeamAnswer &answer);
    void shareStores();
    void shareNotes();
    void takeOverWork();
    void publish();
    Result<void> takeReceipts(Sql &sql, const QList<Publication> &page, const TeamAnswer &answer);
    void merge(Sql &sql, const Membership &membership, const QJsonArray &records,
               const std::function<void(Incoming &)> &take);
    void commit(const TeamAnswer &answer, const Work &work, const std::function<void()> &next);
    void end(const Result<void> &result);

    TeamChannel &m_channel;
    Database &m_outbox;
    Journal &m_journal;
    StoreRegistry &m_registry;
    Clock &m_clock;
    StoresWithRoom m_storesWithRoom;

    bool m_hasStarted = false;
    bool m_isRunning = false;
    bool m_runsAgain = false; ///< something has happened during this exchange
    bool m_hasMore = false;   ///< this exchange is not finished
    bool m_wantsFeed = true;
    bool m_mayFindWork = false;
    Duration m_sinceFeed{};
    Duration m_rest{}; ///< what is left of the wait after a failure
    int m_failures = 0;
    CancelToken m_soon;      ///< owns the timer for the next exchange
    QList<Waiter> m_waiters; ///< for the exchange under way
    QList<Waiter> m_nextWaiters;
    QString m_problem;
};

} // namespace portal
