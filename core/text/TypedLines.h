#pragma once

#include "core/domain/order/Order.h"

/// From what a person types about a return or a refund, to the store's ids.
namespace portal {

/// Each line is "SKU=QUANTITY", in any letter case, or the same with the item's id.
Result<QList<ItemCount>> itemsNamedBy(const QStringList &lines, const Order &order);

/// `typed` is the id of one of the order's payments, or its number among them.
Result<QString> paymentNamedBy(const QString &typed, const Order &order);

/// In the store's spelling where the order has it, so that one return has one key.
Result<QString> returnNamedBy(const QString &typed, const Order &order);

} // namespace portal
