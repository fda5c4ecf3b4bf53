#pragma once

#include "app/cli/Command.h"
#include "core/desk/Confirmation.h"
#include "core/desk/Consent.h"

namespace portal::cli {

QCommandLineOption yesOption();

/// Asks on the terminal, unless --yes was given.
Result<Consent> getApproval(const Invocation &call, const Confirmation &confirmation);

} // namespace portal::cli
