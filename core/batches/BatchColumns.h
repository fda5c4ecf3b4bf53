#pragma once

#include "core/sheets/Layout.h"

namespace portal {

/// The columns of a batch's file that mean something. The order's is an instruction, and so is the
/// amount's where the store refunds amounts. The others are checked against the order.
struct BatchColumns
{
    std::optional<int> order; ///< nothing where choosing one would be a guess
    std::optional<int> amount;
    std::optional<int> email;
    std::optional<int> currency;
};

/// `chosen`, unless empty, is the name or letter of the order column.
Result<Layout> layoutOfBatch(const Sheet &sheet, const QString &chosen);
Result<BatchColumns> columnsOfBatch(const Layout &layout, const QString &chosen);

/// The currency's code or sign in the heading of amounts that are to be paid; empty if it has none.
/// Fails for a heading, such as "Refund %", whose figures may be something else than money.
Result<QString> currencyOfHeading(const QString &name);

/// For a batch that would refund whole orders where it could refund parts. Fails if a column of no
/// known name holds what may be meant as their amounts.
Result<void> checkNoStrayAmounts(const Layout &layout, const BatchColumns &columns);

/// Whether that column's cell and the next may be one amount, such as 12,50, cut at its comma.
bool mayBeSplitAmount(const Layout &layout, const QStringList &cells, int column);

/// Gives each order a row of its own, if the sheet is a list such as "#1001, #1002, #1003".
void unfoldList(Sheet &sheet);

} // namespace portal
