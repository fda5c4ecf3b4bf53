#pragma once

#include "core/domain/books/Tally.h"
#include "core/sheets/SheetWriter.h"

/// An operation as a row, the same in the audit trail and in a batch's results. Scripts depend on
/// these headings, so they are not translated.
namespace portal {

QStringList entryHeading();
Cells cellsOf(const BookEntry &entry);

/// An empty cell for an amount that is not known, or whose decimal places are not.
Cell cellOf(const std::optional<Money> &money);

} // namespace portal
