#pragma once

#include "core/batches/BatchColumns.h"
#include "core/sheets/Layout.h"

namespace portal {

/// Accounts for every column: it is used, checked against the order, known to be harmless, or has
/// a question. `paysAmounts` says that an amount column would be paid, and not only checked.
/// Fails for answers that name no column, or contradict each other.
Result<BatchColumns> columnsOfBatch(const Sheet &sheet, const Layout &layout,
                                    const ColumnAnswers &answers, bool paysAmounts);

} // namespace portal
