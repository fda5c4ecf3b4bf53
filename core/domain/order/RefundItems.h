#pragma once

#include "core/domain/order/Returns.h"

/// Refunds of some of an order's items, where a store takes only an amount.
namespace portal {

/// The items that were paid for and then the shipping, less what any desk has refunded under a key
/// other than `exceptKey`. `operations` are this outbox's on the order.
QList<ReturnableItem> refundableItemsOf(const Order &order, const QList<Operation> &operations,
                                        const QString &exceptKey = {});
/// The part of `whole`, such as the item's total or its tax, that falls to its next `count` units.
Money shareOf(const Money &whole, const ReturnableItem &line, qint64 count);
/// What was paid for so many of each, with tax and discounts. However an item's units are split
/// over refunds, they come to exactly what it cost.
RuleResult<Money> priceOf(const QList<ItemCount> &chosen, const QList<ReturnableItem> &items);
/// The tax and the shipping in an amount that was paid back. Shipping is without its tax.
struct RefundParts
{
    std::optional<Money> tax;
    std::optional<Money> shipping;

    bool operator==(const RefundParts &) const = default;
};

/// Nothing for a part that the order's figures do not settle, as in a refund of a plain amount.
RefundParts partsOf(const Operation &operation, const Order &order);

/// The items' share of the card charge. A store that refunds a return works out its own amount.
std::optional<Money> estimateForReturning(const QList<ItemCount> &lines, const Order &order);

/// A warning, where the intent names items and a listed refund does not.
std::optional<Message> doubtAboutItems(const Order &order, const Intent &intent,
                                       const QList<Operation> &operations);

} // namespace portal
