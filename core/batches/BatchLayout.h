#pragma once

#include "core/sheets/Layout.h"

namespace portal {

/// `chosen` are the names or letters of columns that a person has spoken of.
Result<Layout> layoutOfBatch(const Sheet &sheet, const QStringList &chosen);

/// Nothing where choosing one would be a guess.
std::optional<int> evidentOrderColumn(const Layout &layout);

bool namesAmount(const QString &plainName);

/// The currency's code or sign in the heading of amounts; empty if it has none. Nothing for a
/// heading, such as "Refund %", whose figures may be something else than money.
std::optional<QString> currencyOfHeading(const QString &name);

/// Whether that column's cell and the next may be one amount, such as 12,50, cut at its comma.
bool mayBeSplitAmount(const Layout &layout, const QStringList &cells, int column);

using MayBeAmount = std::function<bool(const QString &order, const QString &figure)>;

/// Gives each order a row of its own, if the sheet is a list such as "#1001, #1002, #1003".
/// "1001,1003" stays one row where it may be an order and its amount.
void unfoldList(Sheet &sheet, const MayBeAmount &mayBeAmount);

} // namespace portal
