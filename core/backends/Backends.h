#pragma once

#include "core/backends/Backend.h"

namespace portal {

/// The kinds of store that this version can talk to. The first is the default.
const QList<StoreKind> &storeKinds();
QStringList storeKindNames();
/// For a name that is not among them, a kind that can do nothing.
const StoreKind &storeKindNamed(const QString &name);

/// Those of every kind, each name once.
QList<Setting> allSettings();
QList<Secret> allSecrets();

Result<std::unique_ptr<Backend>> makeBackend(const StoreProfile &profile);

using BackendMaker = std::function<std::unique_ptr<Backend>(const StoreProfile &)>;
/// For a test of the seam, before any store is opened. The product's own are listed in
/// Backends.cpp.
void addBackend(const StoreKind &kind, const BackendMaker &maker);

} // namespace portal
