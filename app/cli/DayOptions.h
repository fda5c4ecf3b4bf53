#pragma once

#include "app/cli/Command.h"
#include "core/base/DayRange.h"

namespace portal::cli {

/// --from and --to.
QList<QCommandLineOption> dayOptions();
Result<DayRange> daysOf(const Invocation &call);

/// Nothing where the option is not given.
Result<std::optional<QDate>> dayOf(const Invocation &call, const QString &option);

} // namespace portal::cli
