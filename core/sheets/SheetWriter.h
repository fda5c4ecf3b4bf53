#pragma once

#include "core/base/Money.h"
#include "core/base/Result.h"
#include "core/base/Time.h"

#include <variant>

namespace portal {

/// Text stays text in a spreadsheet, whatever it starts with, and the others stay numbers.
using Cell = std::variant<QString, qint64, Money, Instant>;
using Cells = QList<Cell>;
using AddRow = std::function<void(const Cells &)>;

/// Gives each row to the function that it is handed.
using RowSource = std::function<Result<void>(const AddRow &)>;

struct SheetTarget
{
    QString path;
    bool mayOverwrite = false; ///< even a file that is no earlier export of the same kind
};

/// Fails unless the name ends in .csv or .xlsx, its folder is there, and what it would replace is
/// empty, has this heading, or may be overwritten.
Result<void> checkSheetTarget(const SheetTarget &target, const QStringList &heading);

/// Replaces the file whole, or leaves it as it was. Only its owner can read it. Returns the number
/// of rows below the heading.
Result<qint64> writeSheet(const SheetTarget &target, const QStringList &heading,
                          const RowSource &rows);

} // namespace portal
