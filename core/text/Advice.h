#pragma once

#include <QString>

namespace portal {

/// Where a message is read. A remedy is a command in one, and a page or button in the other.
enum class Surface { CommandLine, Window };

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
