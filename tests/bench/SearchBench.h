#pragma once

#include "core/session/Session.h"

namespace portal::bench {

/// Prints the times of each kind of query, and of the mix, beside those of a LIKE scan.
void measureSearch(Session &session, OpenStore &store);

} // namespace portal::bench
