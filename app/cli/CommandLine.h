#pragma once

#include "app/cli/ExitCode.h"

namespace portal::cli {

/// Finds the command that `arguments` name, checks its usage, opens the data folder and runs it.
Result<ExitCode> runCommandLine(const QStringList &arguments);

} // namespace portal::cli
