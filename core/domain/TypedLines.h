#pragma once

#include "core/domain/Order.h"

/// From what a person types about a return, to the store's ids.
namespace portal {

/// Each line is "SKU=QUANTITY", in any letter case, or the same with the item's id.
Result<QList<ItemCount>> itemsNamedBy(const QStringList &lines, const Order &order);

/// In the store's spelling where the order has it, so that one return has one key.
Result<QString> returnNamedBy(const QString &typed, const Order &order);

} // namespace portal
