#pragma once

#include "app/cli/Command.h"
#include "core/sheets/SheetSource.h"

namespace portal::cli {

QCommandLineOption sheetOption();

/// The file that the first argument names; "-" is standard input.
SheetSource sheetSourceOf(const Invocation &call);

} // namespace portal::cli
