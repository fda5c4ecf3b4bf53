#pragma once

#include "app/cli/Command.h"
#include "core/sheets/SheetSource.h"
#include "core/sheets/SheetWriter.h"

namespace portal::cli {

/// --sheet and --encoding.
QList<QCommandLineOption> sheetOptions();

/// The file that the first argument names; "-" is standard input.
SheetSource sheetSourceOf(const Invocation &call);

QCommandLineOption overwriteOption();
SheetTarget sheetTargetOf(const Invocation &call, const QString &path);

} // namespace portal::cli
