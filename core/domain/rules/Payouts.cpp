#include "core/domain/rules/Payouts.h"

#include "core/domain/operation/Schedule.h"
#include "core/domain/order/Payments.h"
#include "core/domain/rules/Decisions.h"
#include "core/domain/rules/OrderRules.h"

namespace portal {
namespace {

Operation failedPayout(Operation operation, const Message &cause,
                       const std::optional<Money> &paid = {})
{
    operation.payout = Payout::Failed;
    operation.problem = {payoutFailedCode, cause};
    operation.paid = paid && paid->minor > 0 ? paid : std::nullopt;
    return operation;
}

Operation withPayoutOfRefund(Operation operation, const Order &order)
{
    const std::optional<OrderRefund> refund = refundFor(order, operation);
    if (!refund
        && std::ranges::count(order.failedRefunds, operation.storeIds.refundId, &OrderRefund::id)
               > 0) {
        return failedPayout(operation, MessageId::RefundFailed);
    }
    if (!refund) {
        // A refund that was made in the store itself has no key to be found by.
        const bool isCovered = operation.outcome == Outcome::Confirmed
                               && operation.storeIds.refundId.isEmpty()
                               && listedRefundsOf(order).minor - recordedRefundsOf(order).minor
                                      >= operation.paid.value_or(Money()).minor;
        return isCovered ? operation : failedPayout(operation, MessageId::PaidRefundDropped);
    }
    if (refund->stage == RefundStage::Paid) {
        operation.payout = Payout::Paid;
    } else if (refund->stage == RefundStage::Accepted) {
        operation.payout = Payout::Pending;
    }
    operation.storeIds.refundId = refund->id;
    operation.paidAt = refund->createdAt;
    const qint64 payments = std::ranges::count_if(refundsOf(order), [&](const OrderRefund &each) {
        return each.key == operation.key && each.stage == RefundStage::Paid;
    });
    if (payments > 1) {
        operation.problem = {paidTwiceCode, Message(MessageId::SeveralRefundsUnderKey, payments)};
    }
    return operation;
}

/// A store can cancel the order and swallow its payment provider's error.
Operation withPayoutOfCancellation(Operation operation, const Order &order)
{
    if (!operation.storeIds.refundId.isEmpty() && operation.isDone()
        && !refundFor(order, operation)) {
        return failedPayout(operation, MessageId::PaidRefundDropped);
    }
    // Refunding a cancelled order can replace its status.
    if (!isClosed(order.stage)) {
        return operation;
    }
    if (const Money left = leftOf(order); left.minor > 0) {
        return failedPayout(operation, Message(MessageId::CancellationLeftUnpaid, left),
                            operation.isDone() ? paidAsShown(order, operation) : operation.paid);
    }
    // A cancellation's refunds carry its own key or none.
    QList<OrderRefund> unfinished = refundsOf(order);
    unfinished.removeIf([&](const OrderRefund &each) {
        return (!each.key.isEmpty() && each.key != operation.key) || each.stage == RefundStage::Paid
               || each.stage == RefundStage::Recorded;
    });
    if (const auto stuck =
            std::ranges::find(unfinished, RefundStage::Unfinished, &OrderRefund::stage);
        stuck != unfinished.end()) {
        return failedPayout(operation,
                            Message(MessageId::CancellationRefundUnfinished, stuck->amount));
    }
    if (!operation.isDone()) {
        if (recordedRefundsOf(order).minor == 0) {
            operation.problem = {refundedLaterCode, MessageId::ReplacedByLaterRefund};
        }
        return operation;
    }
    if (operation.payout) {
        operation.payout = unfinished.isEmpty() ? Payout::Paid : Payout::Pending;
    }
    return operation;
}

/// For a store that gives only a status and a sum.
Operation withPayoutByFigures(Operation operation, const Order &order, Instant now)
{
    if (!operation.payout) {
        return operation;
    }
    const bool isPending = order.stage == OrderStage::RefundPending;
    const bool showsNothingPaid = !order.status.isEmpty() && !looksPaidBack(order)
                                  && !isClosed(order.stage) && order.refunded;
    // A store's reads can lag behind its writes for a moment.
    if (showsNothingPaid && !isPending && now - *operation.settledAt > schedule::effectSearch) {
        return failedPayout(operation, Message(MessageId::AcceptedButNotRefunded, order.status));
    }
    if (isPending || showsNothingPaid) {
        operation.payout = Payout::Pending;
    } else if (showsDone(order, operation) || hasRefund(order)) {
        operation.payout = Payout::Paid;
    }
    return operation;
}

} // namespace

Operation withPayoutShownBy(Operation operation, const Order &order, Instant now)
{
    if (!operation.hasStoresWord() || canAskAgain(operation)
        || !isForWholeOrder(operation.action)) {
        return operation;
    }
    if (!order.payments) {
        return withPayoutByFigures(std::move(operation), order, now);
    }
    if (operation.storeIds.provider.isEmpty()) {
        operation.storeIds.provider = providerFor(order, operation);
    }
    return operation.action == Action::Cancel
               ? withPayoutOfCancellation(std::move(operation), order)
               : withPayoutOfRefund(std::move(operation), order);
}

std::optional<Step> afterFirstHalfChanged(Operation operation, const Order &order, Instant now)
{
    if (operation.state != State::Unknown) {
        return std::nullopt;
    }
    if (!operation.isHalfCancelled() && showsHalfCancelled(order, operation)) {
        return moves::noted(moves::halfCancelled(operation, refundFor(order, operation)->id, now),
                            EventKind::Checked);
    }
    if (operation.isHalfCancelled() && !refundFor(order, operation)) {
        // The next request would pay again.
        operation.rules.retryClass = RetryClass::SendOnce;
        return moves::noted(moves::inReview(operation, Review::EffectNotFound,
                                            {"refund_dropped", MessageId::RefundDropped}),
                            EventKind::Checked);
    }
    return std::nullopt;
}

std::optional<Step> afterLook(const Operation &operation, const Order &order, Instant now)
{
    if (operation.state == State::Unknown && provesDone(order, operation)) {
        return moves::noted(moves::doneByReading(operation, order, now), EventKind::Checked);
    }
    if (const std::optional<Step> step = afterFirstHalfChanged(operation, order, now)) {
        return step;
    }
    const Operation next = withPayoutShownBy(operation, order, now);
    if (next.payout == operation.payout && next.problem == operation.problem) {
        return std::nullopt;
    }
    return moves::noted(next, EventKind::Payout);
}

} // namespace portal
