#pragma once

#include "core/sheets/Layout.h"

namespace portal {

/// The columns of a batch's file that mean something. Only the order's is an instruction; the
/// others are checked against the order.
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

/// Gives each order a row of its own, if the sheet is a list such as "#1001, #1002, #1003".
void unfoldList(Sheet &sheet);

} // namespace portal
