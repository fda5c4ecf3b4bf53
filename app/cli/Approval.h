#pragma once

#include "app/cli/Command.h"
#include "core/services/actions/Consent.h"
#include "core/views/Confirmation.h"

namespace portal::cli {

QCommandLineOption yesOption();

/// Asks on the terminal, unless --yes was given.
Result<Consent> getApproval(const Invocation &call, const Confirmation &confirmation);

} // namespace portal::cli
