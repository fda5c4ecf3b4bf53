#pragma once

#include "core/text/Language.h"

#include <QString>

namespace portal {

enum class Remedy {
    SetKey,
    UnlockKeychain,
    Resume,
    EditAddress,
    EditHeader,
    TurnReadsOff,
    SetTenant,
    SetToken,
};

/// A sentence that says how to apply the remedy there.
QString adviceFor(Remedy remedy, Surface surface);

} // namespace portal
