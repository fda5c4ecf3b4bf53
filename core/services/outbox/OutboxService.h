#pragma once

#include "core/domain/operation/OutboxFilter.h"
#include "core/services/actions/Consent.h"
#include "core/views/Confirmation.h"

namespace portal {

class Session;
struct OpenStore;

struct OperationRecord
{
    Operation operation;
    QList<HistoryEntry> history;
};

/// Shows a store's outbox, and takes a person's decisions about it.
class OutboxService final
{
public:
    OutboxService(Session &session, OpenStore &store);

    /// Oldest first.
    Result<QList<Operation>> list(std::optional<State> state = {});
    Result<QList<Operation>> unsettled();
    /// Those that this desk has in hand, and its own whose payout is pending.
    Result<QList<Operation>> unfinished();
    Result<QList<Operation>> unsettledOf(const QList<OrderId> &orders);

    /// What needs a person, then what is waiting, then the last `settledLimit` that are done;
    /// at most `limit` in all.
    Result<QList<Operation>> byUrgency(int settledLimit,
                                       int limit = std::numeric_limits<int>::max());

    /// In the same order. It reads the whole outbox, so a window asks for it aside.
    Result<QList<Operation>> matching(const OutboxFilter &filter, int limit);

    Result<Operation> operation(const QString &key);
    /// What has become of it. In a team it may have joined another, or have been given a new
    /// number.
    Result<Operation> current(const Operation &earlier);
    Result<OperationRecord> record(const QString &key);
    Result<QList<OperationRecord>> recordsOf(const OrderId &order);

    Result<Operation> withdraw(const QString &key);
    Confirmation confirmation(const Operation &shown, Decision decision);
    Result<Operation> resolve(const Operation &shown, Decision decision, const Consent &consent,
                              const QString &note);
    /// For a consent that the caller has checked, as one for many operations.
    Result<Operation> resolve(const Operation &shown, Decision decision, const Agreement &agreement,
                              const QString &note);
    Result<Operation> setPaused(const QString &key, bool paused);
    Result<void> setStorePaused(bool paused);

    /// Ends the store's pauses and back-offs, but not a Retry-After.
    Result<void> sendNow();

private:
    Result<void> expireLeases();
    Result<Step> decided(const Operation &stored, const Operation &shown, Decision decision,
                         const QString &note, const Agreement &agreement);
    Result<OperationRecord> withHistory(const Operation &operation);
    Result<Operation> change(const QString &key,
                             const std::function<Result<Step>(const Operation &)> &rule);

    Session &m_session;
    OpenStore &m_store;
};

} // namespace portal
