#pragma once

#include "core/outbox/FollowUps.h"

namespace portal {

/// Reads the orders of operations that are not being sent, and records what they show: a pending
/// payout's end, or that a paused or stopped operation has gone through. It also checks paid
/// operations against every other read of their orders. It never sends.
class Watcher final : public FollowUps
{
    Q_OBJECT

public:
    Watcher(Database &database, Journal &journal, StoreLink &link, Environment &environment);

    /// Where a store drops a failed refund in silence, looks whether the recent ones are still
    /// there. It does so at most once in StoreKind::lookInterval.
    void recheckPaid();

private:
    QMap<qint64, Job> jobs() override;
    void check(const QList<Order> &orders);
    Job lookAt(qint64 id);

    OutboxQueries m_queries;
    Journal &m_journal;
    std::optional<Instant> m_recheckedAt;
};

} // namespace portal
