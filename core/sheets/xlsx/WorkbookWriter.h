#pragma once

#include "core/sheets/SheetWriter.h"

namespace portal {

/// Writes an .xlsx file a row at a time. Times are in this computer's zone.
Result<void> writeWorkbook(const QString &path, const QStringList &heading, const RowSource &rows);

} // namespace portal
