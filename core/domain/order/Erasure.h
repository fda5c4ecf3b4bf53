#pragma once

#include "core/domain/order/Order.h"

#include <QHash>
#include <QSet>

/// What erasing a customer takes out of their orders, and how those orders are known again.
namespace portal {

/// Stands where a person's text has been removed.
inline constexpr QLatin1String erasedMark("[erased]");

/// A hash, by which an address is recognised without being kept.
QString digestOfEmail(const QString &email);

/// The customers who have been erased. It holds no personal detail.
struct Erased
{
    QHash<QString, Instant> digests; ///< each with the time of its latest erasure
    QSet<QString> orderIds;

    /// An order that the customer has placed since is not covered.
    bool covers(const Order &order) const;
};

/// Amounts, items, numbers and dates stay.
Order withoutCustomer(Order order);

} // namespace portal
