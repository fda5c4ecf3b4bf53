#pragma once

#include "core/outbox/Journal.h"
#include "core/outbox/OutboxQueries.h"
#include "core/stores/StoreLink.h"

namespace portal {

/// Runs jobs that pay nothing and are repeated, each with a growing interval, until the outbox no
/// longer lists them. It remembers only the intervals, so several processes can do the same work.
class FollowUps : public QObject
{
    Q_OBJECT

public:
    /// Keeps at it for as long as this lives.
    void start();
    /// Tries every job now. `done` runs when each has had its try.
    void runOnce(QObject *context, const std::function<void()> &done);
    /// Runs `done` once no job is under way, which may be at once.
    void whenIdle(QObject *context, const std::function<void()> &done);

signals:
    void idle();

protected:
    /// A job is under way for as long as it keeps its permit.
    using Job = std::function<void(const Permit &)>;

    FollowUps(StoreLink &link, Environment &environment);

    /// By an id that stays the same for the same job. The lowest id is started first.
    virtual QMap<qint64, Job> jobs() = 0;
    /// Starts the job in a request slot of its own, unless it is under way.
    void run(qint64 id, const Job &job);
    /// Once start() has been called, looks for new jobs without waiting for the next tick.
    void runSoon();

    StoreLink &m_link;
    Environment &m_environment;

private:
    struct Pace
    {
        int tries = 0;
        Instant nextAt;
    };

    void tick();
    void runDue();
    void startQueued();
    void finish(qint64 id);

    QHash<qint64, Pace> m_paces;
    QSet<qint64> m_underWay;
    QList<std::pair<qint64, Job>> m_queued;
    int m_running = 0;
    bool m_hasStarted = false;
    bool m_runsSoon = false;
};

} // namespace portal
