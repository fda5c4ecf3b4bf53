#pragma once

#include "core/sheets/Sheet.h"

class QIODevice;

namespace portal {

/// Reads CSV, TSV or a plain list, in UTF-8 or in what its byte-order mark says.
Result<Sheet> readDelimitedText(QIODevice &device, Extent extent);

} // namespace portal
