#include "core/domain/Payments.h"

#include "core/domain/Decisions.h"
#include "core/domain/Keys.h"
#include "core/domain/Tally.h"
#include "core/domain/Text.h"
#include "core/domain/TimeText.h"
#include "core/domain/Wording.h"

namespace portal {
namespace {

QList<OrderPayment> knownPaymentsOf(const Order &order)
{
    return order.payments.value_or(QList<OrderPayment>());
}

qint64 refundedOf(const OrderPayment &payment)
{
    qint64 sum = 0;
    for (const OrderRefund &refund : payment.refunds) {
        sum = addedWithinRange(sum, refund.amount.minor);
    }
    return sum;
}

/// `refunds` are oldest first, and have only keys for notes.
QList<OrderRefund *> unkeyedSince(QList<OrderRefund> &refunds, const std::optional<Money> &before)
{
    QList<OrderRefund *> found;
    qint64 toSkip = before.value_or(Money()).minor;
    for (OrderRefund &refund : refunds) {
        if (toSkip > 0) {
            toSkip -= refund.amount.minor;
        } else if (refund.note.isEmpty()) {
            found << &refund;
        }
    }
    return found;
}

std::optional<Problem> conflictOverKey(const Order &order, const Intent &intent)
{
    for (const OrderRefund &refund : refundsOf(order)) {
        if (refundKeyIn(refund.note) == intent.key) {
            return Problem{keyConflictCode,
                           Tr::tr("The store has another refund, of %1, under the key %2. %3")
                               .arg(toText(refund.amount), intent.key, adviceOnRepeating())};
        }
    }
    return std::nullopt;
}

Problem whyNoPayment(const Order &order, const Intent &intent)
{
    if (order.payments->isEmpty()) {
        return {noCardChargeCode, Tr::tr("No payment of this order has been captured, so there is "
                                         "nothing to refund. It can be cancelled instead.")};
    }
    if (const QString named = refundInputOf(intent).paymentId; !named.isEmpty()) {
        return {"payment_not_found",
                Tr::tr("This order has no captured payment \"%1\".").arg(clipped(named, 60))};
    }
    QStringList choices;
    for (const OrderPayment &payment : paymentsWithMoneyLeft(order)) {
        choices << Tr::tr("%1 with %2 left").arg(labelOf(payment, order), toText(leftOf(payment)));
    }
    if (choices.isEmpty()) {
        return {"nothing_left", Tr::tr("All that was paid for this order has been refunded.")};
    }
    return {"several_payments",
            Tr::tr("This order was paid in several payments, and a refund goes to one: %1. Choose "
                   "it in the refund dialog, or give \"refund\" its number with --payment.")
                .arg(clipped(choices.join(", "), 600))};
}

} // namespace

Order withPayments(Order order, const QList<OrderPayment> &payments)
{
    Money captured{0, order.currency};
    Money refunded{0, order.currency};
    for (const OrderPayment &payment : payments) {
        captured.minor = addedWithinRange(captured.minor, payment.captured.minor);
        refunded.minor = addedWithinRange(refunded.minor, refundedOf(payment));
    }
    order.payments = payments;
    order.cardCharged = captured;
    order.refunded = refunded;
    if (order.stage == OrderStage::Open && refunded.minor > 0 && leftOf(order).minor == 0) {
        order.stage = OrderStage::Refunded;
        order.status = nameOf(order.stage);
    }
    return order;
}

Order withPayment(const Order &order, const OrderPayment &payment)
{
    QList<OrderPayment> payments = knownPaymentsOf(order);
    std::ranges::replace_if(
        payments, [&](const OrderPayment &each) { return each.id == payment.id; }, payment);
    return withPayments(order, payments);
}

Money leftOf(const OrderPayment &payment)
{
    return {std::max<qint64>(0, payment.captured.minor - refundedOf(payment)),
            payment.captured.currency};
}

Money leftOf(const Order &order)
{
    Money left{0, order.currency};
    for (const OrderPayment &payment : knownPaymentsOf(order)) {
        left.minor = addedWithinRange(left.minor, leftOf(payment).minor);
    }
    return left;
}

QList<OrderPayment> paymentsWithMoneyLeft(const Order &order)
{
    QList<OrderPayment> payments = knownPaymentsOf(order);
    payments.removeIf([](const OrderPayment &each) { return leftOf(each).minor == 0; });
    return payments;
}

QList<OrderRefund> refundsOf(const Order &order)
{
    QList<OrderRefund> refunds;
    for (const OrderPayment &payment : knownPaymentsOf(order)) {
        refunds += payment.refunds;
    }
    std::ranges::stable_sort(refunds, {}, &OrderRefund::createdAt);
    return refunds;
}

std::optional<OrderRefund> refundFor(const Order &order, const Intent &intent)
{
    for (const OrderPayment &payment : knownPaymentsOf(order)) {
        for (const OrderRefund &refund : payment.refunds) {
            if (refundKeyIn(refund.note) != intent.key) {
                continue;
            }
            const RefundInput input = refundInputOf(intent);
            const bool isItsPayment = input.paymentId.isEmpty() || input.paymentId == payment.id;
            if (!isPartialRefund(intent) || (refund.amount == input.amount && isItsPayment)) {
                return refund;
            }
        }
    }
    return std::nullopt;
}

Money unkeyedRefundsSince(const Order &order, const std::optional<Money> &before)
{
    QList<OrderRefund> refunds = keyedRefundsOf(order, {});
    Money sum{0, order.currency};
    for (const OrderRefund *refund : unkeyedSince(refunds, before)) {
        sum.minor = addedWithinRange(sum.minor, refund->amount.minor);
    }
    return sum;
}

QList<OrderRefund> keyedRefundsOf(const Order &order, const QList<Operation> &operations)
{
    QList<OrderRefund> refunds = refundsOf(order);
    for (OrderRefund &refund : refunds) {
        refund.note = refundKeyIn(refund.note);
    }
    for (const Operation &operation : operations) {
        if (!operation.outcome || refundFor(order, operation)) {
            continue;
        }
        // A cancellation leaves no key, and nor does what a person has done in the store instead.
        qint64 due = payoutOf(operation).amount.value_or(Money()).minor;
        const bool hasNoKey = operation.action == Action::Cancel
                              || operation.outcome == Outcome::Confirmed
                              || operation.outcome == Outcome::Attested;
        for (OrderRefund *refund : unkeyedSince(refunds, operation.expectation.refunded)) {
            if (hasNoKey && refund->amount.minor <= due) {
                due -= refund->amount.minor;
                refund->note = operation.key;
            }
        }
    }
    return refunds;
}

std::optional<OrderPayment> paymentFor(const Order &order, const Intent &intent)
{
    const QString named = refundInputOf(intent).paymentId;
    QList<OrderPayment> fitting = knownPaymentsOf(order);
    fitting.removeIf([&](const OrderPayment &each) {
        return named.isEmpty() ? leftOf(each).minor == 0 : each.id != named;
    });
    return fitting.size() == 1 ? std::optional(fitting.first()) : std::nullopt;
}

std::optional<Problem> obstacleAmongPayments(const Order &order, const Intent &intent)
{
    if (!order.payments || intent.action != Action::Refund || refundFor(order, intent)) {
        return std::nullopt;
    }
    if (const std::optional<Problem> conflict = conflictOverKey(order, intent)) {
        return conflict;
    }
    const std::optional<OrderPayment> payment = paymentFor(order, intent);
    if (!payment) {
        return whyNoPayment(order, intent);
    }
    const Money wanted = refundInputOf(intent).amount;
    const Money left = leftOf(*payment);
    if (isPartialRefund(intent)
        && (wanted.currency != left.currency || wanted.minor > left.minor)) {
        return Problem{"amount_too_large", Tr::tr("%1 is more than the %2 that is left to refund.")
                                               .arg(toText(wanted), toText(left))};
    }
    return std::nullopt;
}

std::optional<QString> doubtAboutAmount(const Order &order, const Intent &intent,
                                        const QList<Operation> &operations)
{
    if (!isPartialRefund(intent) || refundFor(order, intent)) {
        return std::nullopt;
    }
    const Money amount = refundInputOf(intent).amount;
    const auto warning = [&](const std::optional<Instant> &time) {
        const QString earlier =
            time ? Tr::tr("%1 was refunded on this order on %2.")
                       .arg(toText(amount), fullTimeText(*time))
                 : Tr::tr("%1 has been refunded on this order before.").arg(toText(amount));
        return Tr::tr("%1 This pays the same amount a second time.").arg(earlier);
    };
    for (const OrderRefund &refund : refundsOf(order)) {
        if (refund.amount == amount) {
            return warning(refund.createdAt);
        }
    }
    for (const Operation &other : operations) {
        if (other.key != intent.key && other.outcome && payoutOf(other).amount == amount) {
            return warning(other.settledAt);
        }
    }
    return std::nullopt;
}

int nextRefundSequence(const Order &order, const QList<Operation> &operations)
{
    QSet<QString> used;
    for (const Operation &operation : operations) {
        used << operation.key;
    }
    for (const OrderRefund &refund : refundsOf(order)) {
        used << refundKeyIn(refund.note);
    }
    int sequence = 1;
    while (used.contains(partialRefundKey(order.id, sequence))) {
        ++sequence;
    }
    return sequence;
}

QList<ReturnableItem> refundableItemsOf(const Order &order, const QList<Operation> &operations,
                                        const QString &exceptKey)
{
    QHash<QString, qint64> refunded;
    for (const Operation &operation : operations) {
        if (isPartialRefund(operation) && operation.key != exceptKey && !canAskAgain(operation)) {
            for (const auto &[id, quantity] : refundInputOf(operation).items) {
                refunded[id] += quantity;
            }
        }
    }
    QList<ReturnableItem> items;
    for (const auto &[item, left] : returnableItemsOf(order)) {
        if (item.total && item.total->minor > 0) {
            items.append({item, std::max<qint64>(0, left - refunded.value(item.id))});
        }
    }
    return items;
}

Result<Money> priceOf(const QList<ItemCount> &chosen, const QList<ReturnableItem> &items)
{
    Money price;
    for (const auto &[item, left] : items) {
        qint64 count = 0;
        for (const ItemCount &line : chosen) {
            count += line.id == item.id ? line.quantity : 0;
        }
        if (count > left) {
            return failure(ErrorCode::Refused,
                           Tr::tr("%1 × %2 is more than can be refunded. Ordered: %3. Refunded "
                                  "before: %4.")
                               .arg(QString::number(count), labelOf(item),
                                    QString::number(*item.quantity),
                                    QString::number(*item.quantity - left)));
        }
        // In two parts, since the total times the count could overflow.
        const qint64 share = item.total->minor / *item.quantity * count
                             + item.total->minor % *item.quantity * count / *item.quantity;
        price = {addedWithinRange(price.minor, share), item.total->currency};
    }
    if (price.minor == 0) {
        return failure(ErrorCode::InvalidInput,
                       Tr::tr("Choose at least one item that was paid for."));
    }
    return price;
}

} // namespace portal
