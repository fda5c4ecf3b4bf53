#pragma once

#include "tests/support/Cli.h"

namespace portal::test {

/// Syncs the store of `cli`, and saves refunds of `count` open orders that were paid by card, in
/// one commit. Gives their ids. The sandbox needs a quarter more orders than that.
QStringList saveBacklog(const Cli &cli, int count);

} // namespace portal::test
