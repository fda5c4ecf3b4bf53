#pragma once

#include "core/sheets/Sheet.h"

namespace portal {

/// Reads the values of one sheet of an .xlsx file: the one named, or else the first visible one
/// that is not empty. A formula gives its stored result.
///
/// Debian 12's liborcus does not do for this: it finds no cells in what openpyxl writes.
Result<Sheet> readWorkbook(const QString &path, const QString &sheetName);

/// Of its visible sheets; none for a file that is no workbook.
QStringList sheetNamesIn(const QString &path);

} // namespace portal
