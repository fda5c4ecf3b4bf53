#pragma once

#include "app/cli/Command.h"

namespace portal::cli {

/// Keeps sending until the program is told to stop, and prints each operation that comes to rest.
Result<ExitCode> keepSending(Call &call, const QList<OpenStore *> &stores);

} // namespace portal::cli
