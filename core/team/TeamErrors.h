#pragma once

#include "core/base/Result.h"

namespace portal {

/// What goes wrong with a team's database, in words that name the cause and the next step.

/// `said` is libpq's message.
Error errorOfConnecting(const QString &said, bool needsPassword);
/// For a statement that has failed. The portal's own refusals have a code as their message.
Error errorOfStatement(const QString &sqlState, const QString &message, const QString &detail);
Error errorOfLostConnection();

} // namespace portal
