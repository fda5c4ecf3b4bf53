#pragma once

#include "core/batches/BatchColumns.h"

namespace portal {

/// What the store and the other columns mean for one column.
struct FileTraits
{
    bool paysAmounts = false;
    bool hasAmount = false;
    bool hasTotal = false;
    bool hasSku = false;
    bool hasQuantity = false;
};

/// Why a person must look at the column before anything is paid; empty where nobody need. A column
/// with no role yet is asked about unless its heading and its cells both show that it is harmless.
QString questionAbout(const BatchColumn &column, const FileTraits &file);

} // namespace portal
