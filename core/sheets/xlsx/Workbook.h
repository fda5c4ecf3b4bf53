#pragma once

#include "core/sheets/Sheet.h"

namespace portal {

/// Reads the values of one sheet of an .xlsx file: the one named, or else the first visible one
/// that is not empty. A formula gives its stored result.
///
/// Debian 12's liborcus does not do for this: it finds no cells in what openpyxl writes.
Result<Sheet> readWorkbook(const QString &path, const QString &sheetName, Extent extent);

/// Of its visible sheets; none for a file that is no workbook.
QStringList sheetNamesIn(const QString &path);

/// How many cells its sheets have. Nothing unless every part of it is whole.
std::optional<qint64> cellCountOf(const QString &path);

} // namespace portal
