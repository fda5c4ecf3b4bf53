#pragma once

#include "core/domain/Money.h"
#include "core/domain/Result.h"
#include "core/domain/Time.h"

#include <variant>

namespace portal {

/// Text stays text in a spreadsheet, whatever it starts with, and the others stay numbers.
using Cell = std::variant<QString, qint64, Money, Instant>;
using Cells = QList<Cell>;
using AddRow = std::function<void(const Cells &)>;

/// Gives each row to the function that it is handed.
using RowSource = std::function<Result<void>(const AddRow &)>;

/// Fails unless the name ends in .csv or .xlsx, and its folder is there.
Result<void> checkSheetPath(const QString &path);

/// Replaces the file whole, or leaves it as it was. Returns the number of rows below the heading.
Result<qint64> writeSheet(const QString &path, const QStringList &heading, const RowSource &rows);

} // namespace portal
