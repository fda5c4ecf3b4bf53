#pragma once

#include "core/sheets/Layout.h"

namespace portal {

/// What people and shops call the columns that both a batch and an order export have, as
/// Layout::plainName() spells it.
namespace names {

QStringList orderId();
QStringList orderNumber();
QStringList email();
QStringList currency();

} // namespace names

/// Whether it is a shop's own export of orders, with a "Financial Status" and orders under "Name".
bool isShopExport(const Layout &layout);
/// Whether that kind of export has such a column. It tells an order's past, and asks for nothing.
bool namesShopHistory(const QString &name);

/// Whether a heading rules ids out, as "Order no." does and "Order" does not.
bool namesOnlyOrderNumbers(const QString &name);
/// Also "Name", in the kind of export that calls an order's number so.
QList<int> orderNumberColumns(const Layout &layout);

/// A pattern for the words by which a heading says that it counts in minor units.
inline constexpr QLatin1String minorUnitWords("cents|pence|minor(?:.units)?");

/// Whether a column of that name counts in cents, as "total_cents" does.
bool namesMinorUnits(const QString &name);

} // namespace portal
