#include "core/domain/order/RefundItems.h"

#include "core/domain/books/Tally.h"
#include "core/domain/operation/Inputs.h"
#include "core/domain/operation/Keys.h"
#include "core/domain/order/Labels.h"
#include "core/domain/order/Payments.h"
#include "core/domain/rules/Decisions.h"

namespace portal {
namespace {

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
            items[refund.key] = refund.items;
        }
    }
    return items;
}

/// What the item's first `count` units cost, rounded down.
qint64 costOfFirst(qint64 count, const OrderItem &item)
{
    // In two parts, since the total times the count could overflow.
    return item.total->minor / *item.quantity * count
           + item.total->minor % *item.quantity * count / *item.quantity;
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
    QList<ReturnableItem> items;
    for (const auto &[item, left] : returnableItemsOf(order)) {
        if (item.isPaidFor && item.total && item.total->minor > 0) {
            items.append({item, std::max<qint64>(0, left - refunded.value(item.id))});
        }
    }
    return items;
}

RuleResult<Money> priceOf(const QList<ItemCount> &chosen, const QList<ReturnableItem> &items)
{
    Money price;
    for (const auto &[item, left] : items) {
        qint64 count = 0;
        for (const ItemCount &line : chosen) {
            count += line.id == item.id ? line.quantity : 0;
        }
        const qint64 before = *item.quantity - left;
        if (count > left) {
            return refusal(ErrorCode::Refused, Message(MessageId::TooManyToRefund, count,
                                                       labelOf(item), *item.quantity, before));
        }
        const qint64 share = costOfFirst(before + count, item) - costOfFirst(before, item);
        price = {addedWithinRange(price.minor, share), item.total->currency};
    }
    if (price.minor == 0) {
        return refusal(ErrorCode::InvalidInput, MessageId::NoItemChosen);
    }
    return price;
}

std::optional<Message> doubtAboutItems(const Order &order, const Intent &intent,
                                       const QList<Operation> &operations)
{
    if (!isPartialRefund(intent) || refundInputOf(intent).items.isEmpty()) {
        return std::nullopt;
    }
    const QHash<QString, QList<ItemCount>> known = itemsByKey(order, operations);
    for (const OrderRefund &refund : refundsOf(order)) {
        if (known.value(refund.key).isEmpty()) {
            return Message(MessageId::RefundOfUnknownItems, refund.amount);
        }
    }
    return std::nullopt;
}

} // namespace portal
