#pragma once

#include "app/cli/Command.h"

namespace portal::cli {

/// Says how old and how complete the local copy is.
void tellFreshness(Call &call);

} // namespace portal::cli
