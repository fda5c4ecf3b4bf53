#pragma once

#include "core/base/Clock.h"
#include "core/base/Result.h"

namespace portal {

/// Takes whoever has been recorded as erased out of a data folder's files: after a colleague's
/// erasure, a restore or a crash too. It has its own connections, and can run on any thread.
Result<void> finishErasures(const QString &dataDir, Clock &clock);

} // namespace portal
