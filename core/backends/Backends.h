#pragma once

#include "core/backends/Backend.h"
#include "core/domain/store/StoreKind.h"

#include <memory>

namespace portal {

/// The kinds of store that this version can talk to. The first is the default.
QList<StoreKind> storeKinds();

/// Their names.
QStringList backendKinds();

/// The default, for a name that is not among them.
StoreKind storeKindNamed(const QString &name);

Result<std::unique_ptr<Backend>> makeBackend(const StoreProfile &profile);

} // namespace portal
