#pragma once

#include "core/domain/order/Returns.h"

/// Refunds of some of an order's items, where a store takes only an amount.
namespace portal {

/// The items that were paid for, less those that any desk has refunded under a key other than
/// `exceptKey`. `operations` are this outbox's on the order.
QList<ReturnableItem> refundableItemsOf(const Order &order, const QList<Operation> &operations,
                                        const QString &exceptKey = {});
/// What was paid for so many of each, with tax and discounts. However an item's units are split
/// over refunds, they come to exactly what it cost.
RuleResult<Money> priceOf(const QList<ItemCount> &chosen, const QList<ReturnableItem> &items);
/// A warning, where the intent names items and a listed refund does not.
std::optional<Message> doubtAboutItems(const Order &order, const Intent &intent,
                                       const QList<Operation> &operations);

} // namespace portal
