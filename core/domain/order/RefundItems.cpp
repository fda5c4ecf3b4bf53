#include "core/domain/order/RefundItems.h"

#include "core/domain/books/Tally.h"
#include "core/domain/operation/Inputs.h"
#include "core/domain/operation/Keys.h"
#include "core/domain/order/Labels.h"
#include "core/domain/order/Payments.h"
#include "core/domain/rules/Decisions.h"
#include "core/domain/rules/OrderRules.h"

namespace portal {
namespace {

/// One that was made in the store has no key, and may name its items all the same.
QString nameOf(const OrderRefund &refund)
{
    return refund.key.isEmpty() ? '#' + refund.id : refund.key;
}

QHash<QString, QList<ItemCount>> itemsByKey(const Order &order, const QList<Operation> &operations)
{
    QHash<QString, QList<ItemCount>> items;
    for (const Operation &operation : operations) {
        if (isPartialRefund(operation) && !canAskAgain(operation)) {
            items[operation.key] = refundInputOf(operation).items;
        }
    }
    for (const OrderRefund &refund : refundsOf(order)) {
        if (!refund.items.isEmpty()) {
            items[nameOf(refund)] = refund.items;
        }
    }
    return items;
}

qint64 countOf(const OrderItem &item, const QList<ItemCount> &lines)
{
    qint64 count = 0;
    for (const ItemCount &line : lines) {
        count += line.id == item.id ? line.quantity : 0;
    }
    return count;
}

std::optional<Money> shippingWithoutTax(const Order &order)
{
    if (order.shippingPaid && order.shippingTax) {
        return Money{order.shippingPaid->minor - order.shippingTax->minor, order.currency};
    }
    return order.shipping;
}

/// The order as it stood before the refund under `key`.
Order withRefundsBefore(Order order, const QString &key)
{
    const QList<OrderRefund> all = refundsOf(order);
    const auto own = std::ranges::find(all, key, &OrderRefund::key);
    order.payments = QList{OrderPayment{.refunds = QList<OrderRefund>(all.begin(), own)}};
    return order;
}

RefundParts partsOfLines(const RefundInput &input, const Order &before)
{
    const QList<ReturnableItem> items = refundableItemsOf(before, {});
    const RuleResult<Money> price = priceOf(input.items, items);
    if (!price || qAbs(price->minor + input.extraMinor - input.amount.minor) > input.items.size()) {
        return {};
    }
    const Money none{0, before.currency};
    // Nothing says what an extra amount was for.
    RefundParts parts = input.extraMinor == 0 ? RefundParts{none, none} : RefundParts();
    for (const ReturnableItem &line : items) {
        const OrderItem &item = line.item;
        const qint64 count = countOf(item, input.items);
        if (count > 0 && !item.tax) {
            parts.tax.reset();
        } else if (count > 0 && parts.tax) {
            parts.tax->minor += shareOf(*item.tax, line, count).minor;
        }
        if (count > 0 && item.id == shippingLineId) {
            parts.shipping = shippingWithoutTax(before);
        }
    }
    return parts;
}

} // namespace

QList<ReturnableItem> refundableItemsOf(const Order &order, const QList<Operation> &operations,
                                        const QString &exceptKey)
{
    QHash<QString, QList<ItemCount>> refunds = itemsByKey(order, operations);
    refunds.remove(exceptKey);
    QHash<QString, qint64> refunded;
    for (const QList<ItemCount> &lines : std::as_const(refunds)) {
        for (const auto &[id, quantity] : lines) {
            refunded[id] += quantity;
        }
    }
    const qint64 step = order.payments.value_or(QList<OrderPayment>()).value(0).refundStep;
    QList<ReturnableItem> items;
    for (const ReturnableItem &line : returnableItemsOf(order)) {
        if (const OrderItem &item = line.item;
            item.isPaidFor && item.total && item.total->minor > 0) {
            items.append({item, std::max<qint64>(0, line.left - refunded.value(item.id)), step});
        }
    }
    if (order.shippingPaid && order.shippingPaid->minor > 0) {
        items.append({{.quantity = 1,
                       .total = order.shippingPaid,
                       .id = shippingLineId,
                       .tax = order.shippingTax},
                      refunded.contains(shippingLineId) ? 0 : 1});
    }
    return items;
}

Money shareOf(const Money &whole, const ReturnableItem &line, qint64 count)
{
    const qint64 quantity = *line.item.quantity;
    const qint64 step = whole.minor % line.step == 0 ? line.step : 1;
    const qint64 steps = whole.minor / step;
    const auto ofFirst = [&](qint64 units) {
        // In two parts, since the total times the count could overflow.
        return (steps / quantity * units + steps % quantity * units / quantity) * step;
    };
    const qint64 before = quantity - line.left;
    return {ofFirst(before + count) - ofFirst(before), whole.currency};
}

RuleResult<Money> priceOf(const QList<ItemCount> &chosen, const QList<ReturnableItem> &items)
{
    Money price;
    for (const ReturnableItem &line : items) {
        const auto &[item, left, step] = line;
        const qint64 count = countOf(item, chosen);
        const qint64 before = *item.quantity - left;
        if (count > left && item.id == shippingLineId) {
            return refusal(ErrorCode::Refused, MessageId::ShippingRefundedBefore);
        }
        if (count > left) {
            return refusal(ErrorCode::Refused, Message(MessageId::TooManyToRefund, count,
                                                       labelOf(item), *item.quantity, before));
        }
        const qint64 share = shareOf(*item.total, line, count).minor;
        price = {addedWithinRange(price.minor, share), item.total->currency};
    }
    if (price.minor == 0) {
        return refusal(ErrorCode::InvalidInput, MessageId::NoItemChosen);
    }
    return price;
}

RefundParts partsOf(const Operation &operation, const Order &order)
{
    const Expectation figure = amountOf(operation);
    if (!figure.amount || figure.amountIsCeiling) {
        return {};
    }
    if (const RefundInput input = refundInputOf(operation);
        isPartialRefund(operation) && !input.items.isEmpty()) {
        return partsOfLines(input, withRefundsBefore(order, operation.key));
    }
    // The payment and the total have each been rounded.
    const bool isWholeOrder =
        order.total && order.total->currency == figure.amount->currency
        && qAbs(double(order.total->minor) - double(figure.amount->minor)) <= 1
        && order.returned.value_or(Money()).minor == 0;
    if (isWholeOrder) {
        return {order.tax, shippingWithoutTax(order)};
    }
    // A return or a replacement since has changed the order's totals, and not what was bought.
    const Order before = withRefundsBefore(order, operation.key);
    RefundInput everything{*figure.amount};
    for (const ReturnableItem &line : refundableItemsOf(before, {})) {
        everything.items.append({line.item.id, *line.item.quantity});
    }
    return order.payments ? partsOfLines(everything, before) : RefundParts();
}

std::optional<Money> estimateForReturning(const QList<ItemCount> &lines, const Order &order)
{
    double returned = 0;
    double bought = 0;
    for (const OrderItem &item : order.items) {
        if (!item.total || item.total->minor < 0 || item.quantity <= 0) {
            return std::nullopt;
        }
        bought += double(item.total->minor);
        returned += double(item.total->minor)
                    * double(std::min(countOf(item, lines), *item.quantity))
                    / double(*item.quantity);
    }
    if (returned <= 0 || !order.cardCharged || order.cardCharged->minor <= 0) {
        return std::nullopt;
    }
    const double charged = double(addedWithinRange(0, order.cardCharged->minor));
    return Money{qint64(charged * returned / bought), order.currency};
}

std::optional<Message> doubtAboutItems(const Order &order, const Intent &intent,
                                       const QList<Operation> &operations)
{
    if (!isPartialRefund(intent) || refundInputOf(intent).items.isEmpty()) {
        return std::nullopt;
    }
    const QHash<QString, QList<ItemCount>> known = itemsByKey(order, operations);
    for (const OrderRefund &refund : refundsOf(order)) {
        if (known.value(nameOf(refund)).isEmpty()) {
            return Message(MessageId::RefundOfUnknownItems, refund.amount);
        }
    }
    return std::nullopt;
}

} // namespace portal
