#include "core/domain/rules/OrderRules.h"

#include "core/base/Text.h"
#include "core/domain/operation/Keys.h"
#include "core/domain/order/Payments.h"
#include "core/domain/order/RefundItems.h"
#include "core/domain/order/Returns.h"
#include "core/text/Wording.h"

namespace portal {
namespace {

/// Empty where the order shows no payment that forbids receiving the return.
QString paymentAgainstReceiving(const Order &order, const Intent &intent)
{
    const std::optional<OrderReturn> subject = returnFor(order, intent);
    if (subject && hasRefundedTwin(order, *subject)) {
        return Tr::tr("This return was created twice, and the other has been refunded.");
    }
    if (const auto item = subject ? itemRefundedAlready(order, *subject) : std::nullopt) {
        return Tr::tr("Other returns have refunded so many of \"%1\" that the order has too few "
                      "left for this one.")
            .arg(labelOf(*item));
    }
    const qint64 refunded = order.refunded.value_or(Money()).minor;
    const bool isUsedUp = refunded > 0 && order.cardCharged && refunded >= order.cardCharged->minor;
    if (isUsedUp || isPaidBackBesidesReturns(order)) {
        return Tr::tr("The store shows %1 already refunded on this order.")
            .arg(toText(*order.refunded));
    }
    return order.stage == OrderStage::PartlyRefunded && !hasRefundedReturn(order)
               ? Tr::tr("The store shows this order as partly refunded.")
               : QString();
}

QString paymentAgainst(const Order &order, const Intent &intent)
{
    if (order.stage == OrderStage::Cancelled) {
        return Tr::tr("The store shows this order as cancelled.");
    }
    if (order.stage == OrderStage::Refunded) {
        return Tr::tr("The store shows this order as refunded.");
    }
    if (intent.action == Action::Receive) {
        return paymentAgainstReceiving(order, intent);
    }
    if (order.refunded && order.refunded->minor > 0) {
        return Tr::tr("The store shows %1 already refunded on this order.")
            .arg(toText(*order.refunded));
    }
    return order.stage == OrderStage::PartlyRefunded || hasRefundedReturn(order)
               ? Tr::tr("The store shows this order as partly refunded.")
               : QString();
}

bool areConflictingPayments(Action first, Action second)
{
    return first != second && paysBack(first) && paysBack(second);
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
           || (refund
               && (refund->stage == RefundStage::Paid || refund->stage == RefundStage::Unconfirmed))
           || (intent.action == Action::Return && returnFor(order, intent));
}

bool provesDone(const Order &order, const Intent &intent)
{
    if (const std::optional<OrderRefund> refund = refundFor(order, intent)) {
        return refund->stage == RefundStage::Paid;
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
        return Problem{"past_cancelling",
                       Tr::tr("The store does not cancel an order that is completed or has a "
                              "fulfilment. Refund it instead.")};
    }
    if (order.isBeingEdited) {
        return Problem{
            "order_being_edited",
            Tr::tr("An edit, a return, an exchange or a claim is open on this order, and the store "
                   "would pay and then fail. Confirm or cancel that in the store first.")};
    }
    return obstacleAmongPayments(order, intent);
}

std::optional<Problem> cautionIn(const Order &order, const Intent &intent)
{
    const bool paysNothing = expectationOf(order, intent).amount.value_or(Money{1}).minor == 0;
    if (!paysBack(intent.action) || paysNothing || showsDone(order, intent)
        || refundFor(order, intent)) {
        return std::nullopt;
    }
    if (!order.exportFault.isEmpty()) {
        return Problem{"skipped_in_export", Tr::tr("The order export's row for it could not be "
                                                   "read, so it may have been paid back. %1")
                                                .arg(order.exportFault)};
    }
    if (order.markedDone.contains(intent.key)) {
        return Problem{"marked_done_elsewhere",
                       Tr::tr("Someone has marked this very refund as done, though the store does "
                              "not list it. Check at the payment provider whether it was paid.")};
    }
    if (!order.markedDone.isEmpty()) {
        return Problem{"marked_done_unlisted",
                       Tr::tr("Someone has marked another refund of this order as done (%1), "
                              "though the store does not list it under that key. Check at the "
                              "payment provider what has been paid back.")
                           .arg(order.markedDone.join(", "))};
    }
    if (order.stage == OrderStage::RefundPending || hasUnfinishedRefund(order)) {
        return Problem{refundPendingCode,
                       Tr::tr("Another refund of this order is not finished. If that goes through "
                              "as well, the customer gets both.")};
    }
    if (order.payments && order.stage == OrderStage::Cancelled) {
        return Problem{unpaidCancellationCode,
                       Tr::tr("This order was cancelled, and the store did not pay all of it back. "
                              "Check at the payment provider (%1) that it has not paid either.")
                           .arg(providerFor(order, intent))};
    }
    if (order.stage == OrderStage::Disputed) {
        return Problem{"order_disputed",
                       Tr::tr("The store shows this order as disputed. The customer's bank may "
                              "take the money back as well.")};
    }
    if (order.stage == OrderStage::Unpaid) {
        return Problem{
            "order_unpaid",
            Tr::tr("The store shows this order as \"%1\", so the customer may never have paid.")
                .arg(order.status)};
    }
    if (order.stage == OrderStage::Unknown) {
        return Problem{unknownStatusCode,
                       Tr::tr("The store shows this order as \"%1\". The portal does not know "
                              "whether such an order is safe to pay back.")
                           .arg(order.status)};
    }
    return std::nullopt;
}

std::optional<Problem> barredBy(const Order &order, const Intent &intent)
{
    if (!paysBack(intent.action) || intent.rules.paysOnlyRemainder || showsDone(order, intent)) {
        return std::nullopt;
    }
    const QString cause = paymentAgainst(order, intent);
    if (cause.isEmpty()) {
        return std::nullopt;
    }
    return Problem{
        paidAnotherWayCode,
        Tr::tr("%1 A %2 as well could pay it twice.").arg(cause, nounFor(intent.action))};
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

std::optional<QString> doubtAmong(const QList<Operation> &operations, const Intent &intent)
{
    for (const Operation &other : operations) {
        if (other.problem.code == payoutFailedCode && paysBack(intent.action)
            && !other.storeIds.provider.isEmpty()) {
            return Tr::tr("The payout of an earlier %1 has failed. Check at the payment provider "
                          "(%2) that it paid nothing: the store also drops a refund whose answer "
                          "it has missed.")
                .arg(nounFor(other.action), other.storeIds.provider);
        }
        if (other.problem.code == payoutFailedCode && paysBack(intent.action)) {
            return Tr::tr("The payout of an earlier %1 has failed. Check in the store that it paid "
                          "nothing.")
                .arg(nounFor(other.action));
        }
        // Under its own key, a store that enforces keys makes asking again safe.
        const bool isSame = other.key == intent.key;
        if ((isSame && intent.rules.retryClass != RetryClass::SendOnce) || !other.wasEverInDoubt()
            || other.problem.code != markedNotDoneCode) {
            continue;
        }
        const QString doubt =
            Tr::tr("An earlier %1 may have reached the store, and was marked not done.")
                .arg(nounFor(other.action));
        if (areConflictingPayments(other.action, intent.action)
            || (isSame && paysBack(intent.action))
            || (other.action == Action::Refund && isPartialRefund(intent))) {
            return Tr::tr("%1 If it did go through, this can pay the order twice.").arg(doubt);
        }
        if (other.action == intent.action && !paysBack(intent.action)) {
            return Tr::tr("%1 If it did go through, this makes a second one.").arg(doubt);
        }
    }
    return std::nullopt;
}

QStringList risksOf(const Intent &intent, const std::optional<Order> &order,
                    const QList<Operation> &operations)
{
    const Order known = order.value_or(Order());
    QStringList risks{doubtAmong(operations, intent).value_or(QString()),
                      doubtAboutAmount(known, intent, operations).value_or(QString()),
                      doubtAboutItems(known, intent, operations).value_or(QString()),
                      cautionIn(known, intent).value_or(Problem()).message};
    risks.removeAll(QString());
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
    int highest = sequenceOf(intent);
    for (const Operation &other : operations) {
        highest = std::max(highest, other.action == intent.action ? sequenceOf(other) : 0);
    }
    return sequenceOf(intent) > 0 ? highest + 1 : 0;
}

Problem barredBy(const Operation &conflicting)
{
    if (conflicting.isSettled()) {
        return {paidAnotherWayCode,
                Tr::tr("This order's %1 has gone through, so another way of paying it back could "
                       "pay it twice.")
                    .arg(nounFor(conflicting.action))};
    }
    return {"order_busy", Tr::tr("This order's %1 is not settled yet. Let it finish, or take it "
                                 "back or resolve it in the outbox first.")
                              .arg(nounFor(conflicting.action))};
}

} // namespace portal
