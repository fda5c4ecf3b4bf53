#pragma once

#include "core/session/Desk.h"

namespace portal::bench {

/// Prints the times of each kind of query, and of the mix, beside those of a LIKE scan.
void measureSearch(Desk &desk, OpenStore &store);

} // namespace portal::bench
