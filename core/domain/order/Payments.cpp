#include "core/domain/order/Payments.h"

#include "core/base/Text.h"
#include "core/domain/books/Tally.h"
#include "core/domain/operation/Keys.h"
#include "core/domain/order/Labels.h"
#include "core/domain/order/RefundItems.h"
#include "core/domain/rules/Decisions.h"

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

/// `refunds` are oldest first.
QList<OrderRefund *> unkeyedSince(QList<OrderRefund> &refunds, const std::optional<Money> &before)
{
    QList<OrderRefund *> found;
    qint64 toSkip = before.value_or(Money()).minor;
    for (OrderRefund &refund : refunds) {
        if (toSkip > 0) {
            toSkip -= refund.amount.minor;
        } else if (refund.key.isEmpty() && refund.stage != RefundStage::Recorded) {
            found << &refund;
        }
    }
    return found;
}

std::optional<Problem> conflictOverKey(const Order &order, const Intent &intent)
{
    for (const OrderRefund &refund : refundsOf(order)) {
        if (refund.key != intent.key) {
            continue;
        }
        const Message what = Message::joined(
            MessageId::Facts,
            {Message(MessageId::Value, refund.amount), refundLinesMessage(refund.items, order),
             refund.createdAt ? Message(MessageId::Value, *refund.createdAt)
                              : Message::verbatim(intent.key)});
        return Problem{keyConflictCode, Message(MessageId::NumberTakenByOtherRefund, what)};
    }
    return std::nullopt;
}

bool isRefundOf(const Intent &intent, const OrderRefund &refund, const OrderPayment &payment)
{
    if (refund.key != intent.key || !isPartialRefund(intent)) {
        return refund.key == intent.key;
    }
    const RefundInput input = refundInputOf(intent);
    const bool hasOtherItems =
        !input.items.isEmpty() && !refund.items.isEmpty() && input.items != refund.items;
    return refund.amount == input.amount && !hasOtherItems
           && (input.paymentId.isEmpty() || input.paymentId == payment.id);
}

OrderStage stageByPayments(const Order &order)
{
    if (order.stage == OrderStage::Cancelled || order.stage == OrderStage::Disputed) {
        return order.stage;
    }
    if (hasUnfinishedRefund(order)) {
        return OrderStage::RefundPending;
    }
    const bool isUsedUp = leftOf(order).minor == 0;
    if (recordedRefundsOf(order).minor > 0 && (isUsedUp || order.stage != OrderStage::Unknown)) {
        return OrderStage::RefundRecorded;
    }
    if (order.refunded->minor > 0 && isUsedUp) {
        return OrderStage::Refunded;
    }
    if (order.stage == OrderStage::Unknown) {
        return order.stage;
    }
    if (order.refunded->minor > 0) {
        return OrderStage::PartlyRefunded;
    }
    return order.cardCharged->minor > 0 ? OrderStage::Open : OrderStage::Unpaid;
}

Problem whyNoPayment(const Order &order, const Intent &intent)
{
    if (order.payments->isEmpty()) {
        return {noCardChargeCode,
                order.isPastCancelling ? MessageId::NothingCaptured : MessageId::NoCapturedPayment};
    }
    if (const QString named = refundInputOf(intent).paymentId; !named.isEmpty()) {
        return {"payment_not_found", Message(MessageId::PaymentNotFound, clipped(named, 60))};
    }
    constexpr qsizetype mostChoices = 20;
    QList<Message> choices;
    for (const OrderPayment &payment : paymentsWithMoneyLeft(order).mid(0, mostChoices)) {
        choices << Message(MessageId::PaymentChoice, paymentNumber(payment.id, order),
                           leftOf(payment));
    }
    if (const Money recorded = recordedRefundsOf(order); choices.isEmpty() && recorded.minor > 0) {
        return {"nothing_left",
                Message(MessageId::RefundOnlyRecorded, recorded) + MessageId::RecordTakesRest};
    }
    if (choices.isEmpty()) {
        return {"nothing_left", hasUnfinishedRefund(order) ? MessageId::UnfinishedRefundTakesRest
                                                           : MessageId::NothingLeft};
    }
    return {"several_payments",
            Message(MessageId::SeveralPayments, Message::joined(MessageId::List, choices))};
}

Problem cannotPay(const Order &order, const OrderPayment &payment)
{
    const QString method = order.paymentMethod.isEmpty() ? payment.provider : order.paymentMethod;
    return {"manual_payment", (method.isEmpty() ? MessageId::NoMethodToRefund
                                                : Message(MessageId::MethodCannotRefund, method))
                                  + MessageId::PayBackByHand};
}

QList<int> usedRefundSequences(const Order &order, const QList<Operation> &operations)
{
    QList<int> used;
    for (const Operation &operation : operations) {
        if (isPartialRefund(operation)) {
            used << operation.sequence;
        }
    }
    // Another desk's refund is known only by the key in the store's note.
    const QString stem = keyFor(Action::Refund, order.id) + ':';
    for (const OrderRefund &refund : refundsOf(order)) {
        if (refund.key.startsWith(stem)) {
            used << refund.key.mid(stem.size()).toInt();
        }
    }
    return used;
}

} // namespace

Order withPayments(Order order, const QList<OrderPayment> &payments)
{
    Money captured{0, order.currency};
    Money refunded{0, order.currency};
    for (const OrderPayment &payment : payments) {
        captured.minor = addedWithinRange(captured.minor, payment.captured.minor);
        for (const OrderRefund &refund : payment.refunds) {
            if (refund.stage == RefundStage::Paid) {
                refunded.minor = addedWithinRange(refunded.minor, refund.amount.minor);
                // The store's word now stands in for the person's.
                order.markedDone.removeAll(refund.key);
            }
        }
    }
    order.payments = payments;
    order.cardCharged = captured;
    order.refunded = refunded;
    order.stage = stageByPayments(order);
    if (order.stage == OrderStage::Refunded) {
        order.status = nameOf(order.stage);
    }
    return order;
}

Order withPayment(const Order &order, OrderPayment payment)
{
    const QList<OrderRefund> known = refundsOf(order);
    for (OrderRefund &refund : payment.refunds) {
        if (const auto earlier = std::ranges::find(known, refund.id, &OrderRefund::id);
            earlier != known.end()) {
            refund.stage = earlier->stage;
        }
    }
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

Money listedRefundsOf(const Order &order)
{
    Money sum{0, order.currency};
    for (const OrderPayment &payment : knownPaymentsOf(order)) {
        sum.minor = addedWithinRange(sum.minor, refundedOf(payment));
    }
    return sum;
}

Money recordedRefundsOf(const Order &order)
{
    Money sum{0, order.currency};
    for (const OrderRefund &refund : refundsOf(order)) {
        if (refund.stage == RefundStage::Recorded) {
            sum.minor = addedWithinRange(sum.minor, refund.amount.minor);
        }
    }
    return sum;
}

bool hasUnfinishedRefund(const Order &order)
{
    return std::ranges::any_of(refundsOf(order), [](const OrderRefund &refund) {
        return refund.stage != RefundStage::Paid && refund.stage != RefundStage::Recorded;
    });
}

std::optional<OrderRefund> refundFor(const Order &order, const Intent &intent)
{
    std::optional<OrderRefund> found;
    for (const OrderPayment &payment : knownPaymentsOf(order)) {
        for (const OrderRefund &refund : payment.refunds) {
            if (isRefundOf(intent, refund, payment) && (!found || refund.stage < found->stage)) {
                found = refund;
            }
        }
    }
    return found;
}

Money unkeyedRefundsSince(const Order &order, const std::optional<Money> &before)
{
    QList<OrderRefund> refunds = refundsOf(order);
    Money sum{0, order.currency};
    for (const OrderRefund *refund : unkeyedSince(refunds, before)) {
        sum.minor = addedWithinRange(sum.minor, refund->amount.minor);
    }
    return sum;
}

QList<OrderRefund> keyedRefundsOf(const Order &order, const QList<Operation> &operations)
{
    QList<OrderRefund> refunds = refundsOf(order);

    for (const Operation &operation : operations) {
        if (!operation.outcome || refundFor(order, operation)) {
            continue;
        }
        // A cancellation leaves no key, and nor does what a person has done in the store instead.
        qint64 due = (operation.isDone() ? amountOf(operation).amount : operation.paid)
                         .value_or(Money())
                         .minor;
        const bool hasNoKey = operation.action == Action::Cancel
                              || operation.outcome == Outcome::Confirmed
                              || operation.outcome == Outcome::Attested;
        for (OrderRefund *refund : unkeyedSince(refunds, operation.expectation.refunded)) {
            if (hasNoKey && refund->amount.minor <= due) {
                due -= refund->amount.minor;
                refund->key = operation.key;
            }
        }
    }
    return refunds;
}

QList<OrderRefund> othersRefundsOf(const Order &order, const QList<Operation> &operations)
{
    QSet<QString> ownKeys;
    for (const Operation &operation : operations) {
        if (operation.isDone()) {
            ownKeys << operation.key;
        }
    }
    QList<OrderRefund> refunds = keyedRefundsOf(order, operations);
    QList<OrderRefund> others;
    for (const OrderRefund &refund : std::as_const(refunds)) {
        // Only a cancellation makes several; a second one under a refund's key is someone else's.
        const bool isOwn =
            refund.key == keyFor(Action::Cancel, order.id) || ownKeys.remove(refund.key);
        if (!isOwn && refund.stage == RefundStage::Paid) {
            others << refund;
        }
    }
    return others;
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

QString providerFor(const Order &order, const Intent &intent)
{
    const std::optional<OrderPayment> own =
        intent.action == Action::Refund ? paymentFor(order, intent) : std::nullopt;
    QStringList providers;
    for (const OrderPayment &payment : own ? QList{*own} : knownPaymentsOf(order)) {
        providers << payment.provider;
    }
    providers.removeAll(QString());
    providers.removeDuplicates();
    return providers.join(", ");
}

std::optional<Problem> obstacleAmongPayments(const Order &order, const Intent &intent)
{
    if (intent.action == Action::Cancel) {
        const QList<OrderPayment> open = paymentsWithMoneyLeft(order);
        const auto manual = std::ranges::find_if(open, &OrderPayment::isManual);
        return manual == open.end() ? std::nullopt : std::optional(cannotPay(order, *manual));
    }
    const std::optional<OrderRefund> listed = refundFor(order, intent);
    if (!order.payments || intent.action != Action::Refund
        || (listed && listed->stage != RefundStage::Unfinished)) {
        return std::nullopt;
    }
    if (const std::optional<Problem> conflict =
            listed ? std::nullopt : conflictOverKey(order, intent)) {
        return conflict;
    }
    const std::optional<OrderPayment> payment = paymentFor(order, intent);
    if (!payment) {
        return whyNoPayment(order, intent);
    }
    if (payment->isManual) {
        return cannotPay(order, *payment);
    }
    if (const QList<ItemCount> items = refundInputOf(intent).items; !items.isEmpty()) {
        const RuleResult<Money> price = priceOf(items, refundableItemsOf(order, {}, intent.key));
        if (!price && price.error().code == ErrorCode::Refused) {
            return Problem{"too_many_items", price.error().message};
        }
    }
    const Money wanted = refundInputOf(intent).amount;
    const Money left = leftOf(*payment);
    if (isPartialRefund(intent)
        && (wanted.currency != left.currency || wanted.minor > left.minor)) {
        return Problem{"amount_too_large", Message(MessageId::AmountTooLarge, wanted, left)};
    }
    if (isPartialRefund(intent) && wanted.minor % payment->refundStep != 0) {
        return Problem{"amount_too_precise", Message(MessageId::AmountNotMultiple, wanted,
                                                     Money{payment->refundStep, left.currency})};
    }
    return std::nullopt;
}

std::optional<Message> doubtAboutAmount(const Order &order, const Intent &intent,
                                        const QList<Operation> &operations)
{
    if (!isPartialRefund(intent) || refundFor(order, intent)) {
        return std::nullopt;
    }
    const Money amount = refundInputOf(intent).amount;
    const auto warning = [&](const std::optional<Instant> &time) {
        const Message earlier = time ? Message(MessageId::AmountRefundedOn, amount, *time)
                                     : Message(MessageId::AmountRefundedBefore, amount);
        return earlier + MessageId::SameAmountAgain;
    };
    for (const OrderRefund &refund : refundsOf(order)) {
        if (refund.amount == amount && refund.stage != RefundStage::Recorded) {
            return warning(refund.createdAt);
        }
    }
    for (const Operation &other : operations) {
        if (other.key != intent.key && other.isDone() && amountOf(other).amount == amount) {
            return warning(other.settledAt);
        }
    }
    return std::nullopt;
}

std::optional<Message> leftAfterWholeRefund(const Order &order, const Intent &intent,
                                            const QList<Operation> &operations)
{
    const Money left = leftOf(order);
    if (isPartialRefund(intent) || !refundFor(order, intent) || left.minor == 0) {
        return std::nullopt;
    }
    return Message(MessageId::CapturedSinceRefund, left, toDecimalText(left),
                   nextRefundSequence(order, operations));
}

int nextRefundSequence(const Order &order, const QList<Operation> &operations)
{
    const QList<int> used = usedRefundSequences(order, operations);
    int sequence = 1;
    while (used.contains(sequence)) {
        ++sequence;
    }
    return sequence;
}

int highestRefundSequence(const Order &order, const QList<Operation> &operations)
{
    return std::ranges::max(usedRefundSequences(order, operations) << 0);
}

} // namespace portal
