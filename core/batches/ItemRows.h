#pragma once

#include "core/batches/RowRules.h"

/// A batch of items. Its rows name an order, a SKU and a quantity, and all the rows of one order
/// make one refund.
namespace portal {

/// What one row says.
struct ItemClaim
{
    int row = 0;
    QString sku;
    QString quantity; ///< a whole number, or "all" for each unit that has not been refunded
};

/// Stands for every unit that is left, whatever the language.
inline constexpr QLatin1String allUnits("all");

/// The refund of those items at what was paid for them, or the verdict on rows that give none.
/// `earlier` are this outbox's operations on the order, and `key` that of the refund.
tl::expected<RefundInput, Judgement> refundAskedBy(const QList<ItemClaim> &claims,
                                                   const std::optional<Order> &order,
                                                   const QList<Operation> &earlier,
                                                   const QString &key);

} // namespace portal
