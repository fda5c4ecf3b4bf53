#include "core/services/outbox/OutboxService.h"

#include "core/base/Text.h"
#include "core/domain/operation/Keys.h"
#include "core/domain/rules/TeamRules.h"
#include "core/services/orders/OrderService.h"
#include "core/session/Session.h"
#include "core/text/MessageText.h"
#include "core/text/OperationText.h"

namespace portal {

namespace {

/// Where a rule refuses because of the operation's state, this says what that state is.
Result<Step> explained(const RuleResult<Step> &step, const Operation &stored)
{
    return worded(step).map_error([&](Error error) {
        if (error.code == ErrorCode::Refused) {
            error.message +=
                ' ' + Tr::tr("This one stands at \"%1\".").arg(operationStatus(stored).label);
        }
        return error;
    });
}

} // namespace

OutboxService::OutboxService(Session &session, OpenStore &store)
    : m_session(session), m_store(store)
{}

Result<QList<Operation>> OutboxService::list(std::optional<State> state)
{
    return expireLeases().and_then([&] { return m_store.operations.all(state); });
}

Result<QList<Operation>> OutboxService::unsettled()
{
    return expireLeases().and_then([&] { return m_store.operations.unsettled(); });
}

Result<QList<Operation>> OutboxService::unfinished()
{
    return unsettled().and_then([&](const QList<Operation> &open) {
        return m_store.operations.watched(false).map([&](QList<Operation> watched) {
            watched.removeIf(std::not_fn(&Operation::isSettled));
            QList<Operation> own = open + watched;
            own.removeIf(std::mem_fn(&Operation::isCopy));
            return own;
        });
    });
}

Result<QList<Operation>> OutboxService::unsettledOf(const QList<OrderId> &orders)
{
    return expireLeases().and_then([&] { return m_store.operations.unsettledOf(orders); });
}

Result<QList<Operation>> OutboxService::byUrgency(int settledLimit, int limit)
{
    OutboxQueries &queries = m_store.operations;
    QList<Operation> found;
    const auto room = [&] { return limit - int(found.size()); };
    const auto take = [&](const QList<Operation> &part) { found += part; };
    // One snapshot, or an operation that settles in between would be listed twice.
    return m_session.outbox().read([&](Sql &) {
        return queries.inReview(room())
            .map(take)
            .and_then([&] { return queries.waiting(room()).map(take); })
            .and_then([&] { return queries.lastSettled(std::min(settledLimit, room())).map(take); })
            .map([&] { return found; });
    });
}

Result<QList<Operation>> OutboxService::matching(const OutboxFilter &filter, int limit)
{
    constexpr int mostOrders = 5000;
    QList<OrderId> orders;
    if (!filter.text.trimmed().isEmpty()) {
        // The outbox can be searched without a local copy.
        for (const OrderHit &hit : OrderService(m_session, m_store)
                                       .find({.text = filter.text, .limit = mostOrders})
                                       .value_or(FoundOrders())
                                       .hits) {
            orders << hit.order.id;
        }
    }
    return m_store.operations.matching(filter, orders, limit);
}

Result<Operation> OutboxService::operation(const QString &key)
{
    return expireLeases()
        .and_then([&] {
            return m_session.journal().unpackRowOf(m_store.profile().id,
                                                   orderIdInKey(key).value_or(OrderId()));
        })
        .and_then([&] { return m_store.operations.byKey(key.trimmed()); })
        .and_then([&](const std::optional<Operation> &found) -> Result<Operation> {
            if (found) {
                return *found;
            }
            return failure(ErrorCode::NotFound,
                           Tr::tr("The outbox of \"%1\" has no operation with the key \"%2\". "
                                  "\"merchant-portal-cli outbox\" lists the keys.")
                               .arg(m_store.profile().name, clipped(key, 200)));
        });
}

Result<Operation> OutboxService::current(const Operation &earlier)
{
    return operation(earlier.key).and_then([&](const Operation &found) -> Result<Operation> {
        if (earlier.sequence == 0 || isSameAsking(found, earlier)) {
            return found;
        }
        return m_store.operations.ofOrder(earlier.orderId).map([&](const QList<Operation> &all) {
            const auto renumbered =
                std::ranges::find_if(all, std::bind_front(isSameAsking, earlier));
            return renumbered == all.end() ? found : *renumbered;
        });
    });
}

Result<OperationRecord> OutboxService::record(const QString &key)
{
    return operation(key).and_then([this](const Operation &found) { return withHistory(found); });
}

Result<QList<OperationRecord>> OutboxService::recordsOf(const OrderId &order)
{
    return expireLeases()
        .and_then([&] { return m_store.operationsOf(order); })
        .and_then([this](const QList<Operation> &operations) {
            return mapAll(operations, [this](const Operation &each) { return withHistory(each); });
        });
}

Result<Operation> OutboxService::withdraw(const QString &key)
{
    return change(key, [this](const Operation &stored) {
        return explained(
            withdrawn(stored, m_session.options().actor, m_session.environment().clock.now()),
            stored);
    });
}

Confirmation OutboxService::confirmation(const Operation &shown, Decision decision)
{
    return confirmationFor(shown, decision, m_store.lastSeen(shown.orderId), m_store.profile());
}

Result<Operation> OutboxService::resolve(const Operation &shown, Decision decision,
                                         const Consent &consent, const QString &note)
{
    return change(shown.key, [&](const Operation &stored) {
        const bool needsAsking = decision == Decision::Send && sendingNeedsAsking(stored);
        // Tried first without the consent, since "it takes no decision" is the better answer.
        return decided(stored, shown, decision, note, {})
            .and_then([&](const Step &) {
                return agreementBy(consent, confirmation(stored, decision), needsAsking);
            })
            .and_then([&](const Agreement &agreement) {
                return decided(stored, shown, decision, note, agreement);
            });
    });
}

Result<Operation> OutboxService::resolve(const Operation &shown, Decision decision,
                                         const Agreement &agreement, const QString &note)
{
    return change(shown.key, [&](const Operation &stored) {
        return decided(stored, shown, decision, note, agreement);
    });
}

Result<Step> OutboxService::decided(const Operation &stored, const Operation &shown,
                                    Decision decision, const QString &note,
                                    const Agreement &agreement)
{
    const RuleResult<Step> step = checkStillAsShown(stored, shown, decision).and_then([&] {
        return resolved(stored, decision, note.trimmed(), m_session.options().actor,
                        m_session.environment().clock.now(), agreement);
    });
    return explained(step, stored);
}

Result<Operation> OutboxService::setPaused(const QString &key, bool paused)
{
    return change(key, [&](const Operation &stored) {
        return explained(pausedOrResumed(stored, paused, m_session.options().actor), stored);
    });
}

Result<void> OutboxService::setStorePaused(bool paused)
{
    return m_session.registry().setPaused(m_store.profile().id, paused);
}

Result<void> OutboxService::sendNow()
{
    // Resuming makes every process read the keychain again, so it is done only if something is
    // held.
    const Gate gate = m_store.link->status().gate;
    const bool isHeld = m_store.profile().paused || !m_store.link->heldActions().isEmpty()
                        || (gate != Gate::Open && gate != Gate::Waiting);
    return (isHeld ? setStorePaused(false) : Result<void>())
        .and_then([this] { return m_store.link->refresh(); })
        .and_then([this] { return m_session.journal().wake(m_store.profile().id); });
}

Result<void> OutboxService::expireLeases()
{
    // Done before each listing, so that nothing is shown as "Sending" after its program has died.
    return m_session.journal().expireLeases(m_store.profile().id);
}

Result<OperationRecord> OutboxService::withHistory(const Operation &operation)
{
    return m_store.operations.history(operation).map([&](const QList<HistoryEntry> &history) {
        return OperationRecord{operation, history};
    });
}

Result<Operation> OutboxService::change(const QString &key,
                                        const std::function<Result<Step>(const Operation &)> &rule)
{
    return operation(key).and_then(
        [&](const Operation &found) { return m_session.journal().change(found.id, rule); });
}

} // namespace portal
