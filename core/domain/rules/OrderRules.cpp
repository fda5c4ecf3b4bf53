#include "core/domain/rules/OrderRules.h"

#include "core/domain/books/Tally.h"
#include "core/domain/operation/Inputs.h"
#include "core/domain/operation/Keys.h"
#include "core/domain/order/Labels.h"
#include "core/domain/order/Payments.h"
#include "core/domain/order/RefundItems.h"
#include "core/domain/order/Returns.h"

namespace portal {
namespace {

/// Empty where the order shows no payment that forbids receiving the return.
Message paymentAgainstReceiving(const Order &order, const Intent &intent)
{
    const std::optional<OrderReturn> subject = returnFor(order, intent);
    if (subject && hasRefundedTwin(order, *subject)) {
        return MessageId::ReturnTwinRefunded;
    }
    if (const auto item = subject ? itemRefundedAlready(order, *subject) : std::nullopt) {
        return Message(MessageId::ItemsRefundedByOtherReturns, labelOf(*item));
    }
    const qint64 refunded = order.refunded.value_or(Money()).minor;
    const bool isUsedUp = refunded > 0 && order.cardCharged && refunded >= order.cardCharged->minor;
    if (isUsedUp || isPaidBackBesidesReturns(order)) {
        return Message(MessageId::ShownAmountRefunded, *order.refunded);
    }
    return order.stage == OrderStage::PartlyRefunded && !hasRefundedReturn(order)
               ? MessageId::ShownPartlyRefunded
               : Message();
}

Message paymentAgainst(const Order &order, const Intent &intent)
{
    if (order.stage == OrderStage::Cancelled) {
        return MessageId::ShownCancelled;
    }
    if (order.stage == OrderStage::Refunded) {
        return MessageId::ShownRefunded;
    }
    if (intent.action == Action::Receive) {
        return paymentAgainstReceiving(order, intent);
    }
    if (order.refunded && order.refunded->minor > 0) {
        return Message(MessageId::ShownAmountRefunded, *order.refunded);
    }
    return order.stage == OrderStage::PartlyRefunded || hasRefundedReturn(order)
               ? MessageId::ShownPartlyRefunded
               : Message();
}

bool areConflictingPayments(Action first, Action second)
{
    return first != second && paysBack(first) && paysBack(second);
}

QList<Problem> cautionsIn(const Order &order, const Intent &intent)
{
    QList<Problem> cautions;
    if (!order.exportFault.isEmpty()) {
        cautions << Problem{"skipped_in_export",
                            Message(MessageId::SkippedInExport, order.exportFault)};
    }
    if (order.markedDone.contains(intent.key)) {
        cautions << Problem{"marked_done_elsewhere", MessageId::MarkedDoneElsewhere};
    } else if (!order.markedDone.isEmpty()) {
        cautions << Problem{"marked_done_unlisted",
                            Message(MessageId::OtherRefundMarkedDone, order.markedDone.join(", "))};
    }
    if (order.stage == OrderStage::RefundPending || hasUnfinishedRefund(order)) {
        cautions << Problem{refundPendingCode, MessageId::OtherRefundUnfinished};
    } else if (order.payments && order.stage == OrderStage::Cancelled) {
        cautions << Problem{unpaidCancellationCode,
                            Message(MessageId::CancelledUnpaid, providerFor(order, intent))};
    }
    if (const Money recorded = recordedRefundsOf(order);
        recorded.minor > 0 || order.stage == OrderStage::RefundRecorded) {
        const Message what =
            recorded.minor > 0 ? Message(MessageId::RefundOnlyRecorded, recorded) : Message();
        cautions << Problem{refundRecordedCode, what + MessageId::CheckPaidByHand};
    }
    if (order.stage == OrderStage::Disputed) {
        cautions << Problem{"order_disputed", MessageId::OrderDisputed};
    } else if (order.stage == OrderStage::Unpaid) {
        cautions << Problem{"order_unpaid", Message(MessageId::OrderUnpaid, order.status)};
    } else if (order.stage == OrderStage::Unknown) {
        cautions << Problem{unknownStatusCode, Message(MessageId::UnknownStatus, order.status)};
    }
    return cautions;
}

} // namespace

Expectation expectationOf(const Order &order)
{
    return {.status = order.status,
            .amount = order.cardCharged ? order.cardCharged : order.total,
            .amountIsCeiling = !order.cardCharged && order.total};
}

Expectation expectationOf(const Order &order, Action action)
{
    if (!paysBack(action)) {
        return {.status = order.status};
    }
    Expectation expectation = expectationOf(order);
    if (action == Action::Receive) {
        expectation.amountIsCeiling = expectation.amount.has_value();
    }
    return expectation;
}

Expectation expectationOf(const Order &order, const Intent &intent)
{
    Expectation expectation = expectationOf(order, intent.action);
    if (order.payments && isForWholeOrder(intent.action)) {
        expectation.amount = leftOf(order);
        expectation.refunded = listedRefundsOf(order);
    }
    if (isPartialRefund(intent)) {
        expectation.amount = refundInputOf(intent).amount;
        expectation.amountIsCeiling = false;
    }
    return expectation;
}

bool meets(const Expectation &found, const Expectation &expected)
{
    if (found.refunded && expected.refunded && found.refunded != expected.refunded) {
        return false;
    }
    if (!found.status.isEmpty() && !expected.status.isEmpty()
        && found.status.compare(expected.status, Qt::CaseInsensitive) != 0) {
        return false;
    }
    if (!found.amount || !expected.amount) {
        return true;
    }
    if (!found.amount->currency.isEmpty() && !expected.amount->currency.isEmpty()
        && found.amount->currency != expected.amount->currency) {
        return false;
    }
    if (found.amountIsCeiling == expected.amountIsCeiling) {
        return found.amount->minor == expected.amount->minor;
    }
    return expected.amountIsCeiling ? found.amount->minor <= expected.amount->minor
                                    : expected.amount->minor <= found.amount->minor;
}

std::optional<Money> owedOn(const Order &order)
{
    const bool isCancelled = order.stage == OrderStage::Cancelled;
    const bool isDisputed = order.stage == OrderStage::Disputed
                            || !std::ranges::all_of(order.disputes.value_or(QList<OrderDispute>()),
                                                    &OrderDispute::isWon);
    if (isDisputed || !order.cardCharged || !order.refunded || (!isCancelled && !order.total)) {
        return std::nullopt;
    }
    Money refunded = order.payments ? listedRefundsOf(order) : *order.refunded;
    for (const OrderRefund &refund : isCancelled ? QList<OrderRefund>() : refundsOf(order)) {
        // It has not paid for what came back.
        if (refund.items == QList<ItemCount>{{shippingLineId, 1}}
            && refund.amount == order.shippingPaid) {
            refunded.minor -= refund.amount.minor;
        }
    }
    const qint64 held = addedWithinRange(addedWithinRange(0, order.cardCharged->minor),
                                         -addedWithinRange(0, refunded.minor));
    const qint64 owed = held - (isCancelled ? 0 : addedWithinRange(0, order.total->minor));
    // The payment and the total have each been rounded.
    const qint64 tolerance = isCancelled ? 0 : 1;
    return owed > tolerance ? std::optional(Money{owed, order.currency}) : std::nullopt;
}

bool showsDone(const Order &order, Action action)
{
    return (action == Action::Refund && order.stage == OrderStage::Refunded)
           || (action == Action::Cancel && order.stage == OrderStage::Cancelled);
}

bool showsDone(const Order &order, const Intent &intent)
{
    if (intent.action == Action::Receive) {
        return returnFor(order, intent).value_or(OrderReturn()).stage == ReturnStage::Refunded;
    }
    return (!isPartialRefund(intent) && showsDone(order, intent.action))
           || showsMarker(order, intent);
}

bool showsMarker(const Order &order, const Intent &intent)
{
    const std::optional<OrderRefund> refund = refundFor(order, intent);
    return order.markers.contains(intent.key)
           || (refund && !showsHalfCancelled(order, intent)
               && (refund->stage == RefundStage::Paid || refund->stage == RefundStage::Unconfirmed
                   || refund->stage == RefundStage::Accepted))
           || (intent.action == Action::Return && returnFor(order, intent));
}

bool showsHalfCancelled(const Order &order, const Intent &intent)
{
    if (intent.action != Action::Cancel || order.stage == OrderStage::Cancelled) {
        return false;
    }
    const std::optional<OrderRefund> refund = refundFor(order, intent);
    return refund && refund->stage == RefundStage::Paid;
}

bool provesDone(const Order &order, const Intent &intent)
{
    if (showsHalfCancelled(order, intent)) {
        return false;
    }
    if (const std::optional<OrderRefund> refund = refundFor(order, intent)) {
        return refund->stage == RefundStage::Paid || refund->stage == RefundStage::Accepted;
    }
    if (showsMarker(order, intent)) {
        return true;
    }
    if (!showsDone(order, intent)) {
        return false;
    }
    if (intent.action == Action::Receive) {
        return returnFor(order, intent)->refunded.value_or(Money()).minor > 0;
    }
    if (order.payments) {
        // A refund of ours would have its key; a cancellation has no other sign than the status.
        return intent.action == Action::Cancel;
    }
    const std::optional<Money> due =
        order.cardCharged ? order.cardCharged : intent.expectation.amount;
    if (!due) {
        return false;
    }
    if (due->minor == 0) {
        return intent.action == Action::Cancel;
    }
    return order.refunded && order.refunded->minor >= due->minor;
}

std::optional<Money> paidAsShown(const Order &order, const Intent &intent)
{
    if (const std::optional<OrderRefund> refund = refundFor(order, intent)) {
        return refund->amount;
    }
    if (showsMarker(order, intent)) {
        return std::nullopt;
    }
    if (const std::optional<OrderReturn> subject = returnFor(order, intent)) {
        return subject->refunded;
    }
    return order.payments ? unkeyedRefundsSince(order, intent.expectation.refunded)
                          : order.refunded;
}

std::optional<Problem> obstacleIn(const Order &order, const Intent &intent)
{
    if (concernsReturns(intent.action)) {
        return obstacleAmongReturns(order, intent);
    }
    if (showsDone(order, intent)) {
        return std::nullopt;
    }
    if (intent.action == Action::Cancel && order.isPastCancelling) {
        const bool canRefund = !order.payments || leftOf(order).minor > 0;
        return Problem{"past_cancelling",
                       canRefund ? MessageId::PastCancelling : MessageId::PastCancellingUnpaid};
    }
    if (order.isBeingEdited) {
        return Problem{"order_being_edited", MessageId::OrderBeingEdited};
    }
    return obstacleAmongPayments(order, intent);
}

std::optional<Problem> cautionIn(const Order &order, const Intent &intent)
{
    const bool paysNothing = expectationOf(order, intent).amount.value_or(Money{1}).minor == 0;
    // A refund that nothing shows as paid can be why nothing is left.
    const bool isAllPaid = !hasUnfinishedRefund(order) && recordedRefundsOf(order).minor == 0;
    if (!paysBack(intent.action) || (paysNothing && isAllPaid) || showsDone(order, intent)
        || refundFor(order, intent)) {
        return std::nullopt;
    }
    // Accepting one must not hide the next.
    const QList<Problem> cautions = cautionsIn(order, intent);
    const auto open = std::ranges::find_if(cautions, [&](const Problem &caution) {
        return !intent.acceptedRisks.contains(caution.code);
    });
    if (cautions.isEmpty()) {
        return std::nullopt;
    }
    return open == cautions.end() ? cautions.first() : *open;
}

std::optional<Problem> barredBy(const Order &order, const Intent &intent)
{
    if (!paysBack(intent.action) || intent.rules.paysOnlyRemainder || showsDone(order, intent)) {
        return std::nullopt;
    }
    const Message cause = paymentAgainst(order, intent);
    if (cause.isEmpty()) {
        return std::nullopt;
    }
    return Problem{paidAnotherWayCode, cause + MessageId::CouldPayTwice};
}

KnownPayment knownPaymentOf(const Order &order, const Intent &intent)
{
    return {showsDone(order, intent), barredBy(order, intent).value_or(Problem()).message};
}

Intent withOrder(Intent intent, const Order &order)
{
    intent.orderNumber = order.number;
    intent.expectation = expectationOf(order, intent);
    intent.knownPayment = knownPaymentOf(order, intent);
    intent.isTest = order.isTest;
    return intent;
}

bool hasRefund(const Order &order)
{
    return (order.refunded && order.refunded->minor > 0)
           || order.stage == OrderStage::PartlyRefunded;
}

bool looksPaidBack(const Order &order)
{
    const bool wasCharged = expectationOf(order).amount.value_or(Money{1}).minor > 0;
    return hasRefund(order) || order.stage == OrderStage::Refunded
           || (order.stage == OrderStage::Cancelled && !order.refunded && wasCharged);
}

bool isPaidBackWhole(const Order &order, const QList<Operation> &operations)
{
    return isClosed(order.stage) || std::ranges::any_of(operations, [](const Operation &each) {
               return isForWholeOrder(each.action) && !isPartialRefund(each) && each.isDone();
           });
}

std::optional<Operation> conflictAmong(const QList<Operation> &operations, const Intent &intent)
{
    const auto conflicting = std::ranges::find_if(operations, [&](const Operation &other) {
        const bool hasPaid = other.isDone() && areConflictingPayments(other.action, intent.action)
                             && !intent.rules.paysOnlyRemainder;
        return other.key != intent.key && (!other.isSettled() || hasPaid);
    });
    return conflicting == operations.end() ? std::nullopt : std::optional(*conflicting);
}

std::optional<Message> doubtAmong(const QList<Operation> &operations, const Intent &intent)
{
    for (const Operation &other : operations) {
        if (other.problem.code == payoutFailedCode && paysBack(intent.action)) {
            const QString &provider = other.storeIds.provider;
            return provider.isEmpty()
                       ? Message(MessageId::EarlierPayoutFailed, other.action)
                       : Message(MessageId::EarlierPayoutFailedAtProvider, other.action, provider);
        }
        const bool isSame = other.key == intent.key;
        const bool isSafeToRepeat = isSame && intent.rules.retryClass != RetryClass::SendOnce;
        if (isSafeToRepeat || !other.wasEverInDoubt() || other.problem.code != markedNotDoneCode) {
            continue;
        }
        const Message doubt = Message(MessageId::EarlierMarkedNotDone, other.action);
        if (areConflictingPayments(other.action, intent.action)
            || (isSame && paysBack(intent.action))
            || (other.action == Action::Refund && isPartialRefund(intent))) {
            return doubt + MessageId::PaysTwiceIfItWentThrough;
        }
        if (other.action == intent.action && !paysBack(intent.action)) {
            return doubt + MessageId::SecondOneIfItWentThrough;
        }
    }
    return std::nullopt;
}

std::optional<Operation> droppedAmong(const QList<Operation> &operations, const Intent &intent)
{
    const auto dropped = std::ranges::find_if(operations, [&](const Operation &other) {
        return paysBack(intent.action) && other.key != intent.key
               && other.problem.message.id() == MessageId::PaidRefundDropped;
    });
    return dropped == operations.end() ? std::nullopt : std::optional(*dropped);
}

QList<Message> risksOf(const Intent &intent, const std::optional<Order> &order,
                       const QList<Operation> &operations)
{
    const Order known = order.value_or(Order());
    QList<Message> risks{doubtAmong(operations, intent).value_or(Message()),
                         doubtAboutAmount(known, intent, operations).value_or(Message()),
                         doubtAboutItems(known, intent, operations).value_or(Message()),
                         cautionIn(known, intent).value_or(Problem()).message};
    risks.removeAll(Message());
    return risks;
}

int nextSequenceFor(const Intent &intent, const std::optional<Order> &order,
                    const QList<Operation> &operations)
{
    const Order known = order.value_or(Order{.id = intent.orderId});
    if (isPartialRefund(intent)) {
        return nextRefundSequence(known, operations);
    }
    if (intent.action == Action::Return) {
        return nextReturnSequence(known, operations);
    }
    int highest = intent.sequence;
    for (const Operation &other : operations) {
        highest = std::max(highest, other.action == intent.action ? other.sequence : 0);
    }
    return intent.sequence > 0 ? highest + 1 : 0;
}

Problem barredBy(const Operation &conflicting)
{
    if (conflicting.isSettled()) {
        return {paidAnotherWayCode, Message(MessageId::PaidBackAlready, conflicting.action)};
    }
    return {"order_busy", Message(MessageId::OrderBusy, conflicting.action)};
}

Message amountMessage(const Expectation &expectation)
{
    if (!expectation.amount) {
        return {};
    }
    return {expectation.amountIsCeiling ? MessageId::UpTo : MessageId::Value, *expectation.amount};
}

Message changeBetween(const Expectation &approved, const Expectation &found)
{
    Message change = MessageId::OrderChanged;
    if (found.status != approved.status && !found.status.isEmpty() && !approved.status.isEmpty()) {
        change = change + Message(MessageId::StatusChanged, approved.status, found.status);
    }
    if (found.refunded != approved.refunded && found.refunded && approved.refunded) {
        change = change + Message(MessageId::RefundsChanged, *approved.refunded, *found.refunded);
    }
    if (found.amount != approved.amount && found.amount && approved.amount) {
        change = change
                 + Message(MessageId::AmountChanged, amountMessage(approved), amountMessage(found));
    }
    return change;
}

} // namespace portal
