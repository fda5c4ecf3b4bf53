#pragma once

#include "core/backends/Backend.h"

#include <memory>

namespace portal {

/// The kinds of store that this version can talk to. The first is the default.
QStringList backendKinds();

Result<std::unique_ptr<Backend>> makeBackend(const StoreProfile &profile);

} // namespace portal
