#pragma once

#include "core/base/Result.h"
#include "core/domain/team/Roster.h"

namespace portal {

/// "500; JPY 75000" is 75,000 in yen and 500 in any other currency. Empty text is no limit.
Result<Limits> limitsIn(const QString &text);
/// The reverse.
QString limitsText(const Limits &limits);

} // namespace portal
