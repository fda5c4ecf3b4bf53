#pragma once

#include "core/stores/SecretStore.h"

namespace portal {

/// The system's keychain, through QtKeychain. Its fallback to a plain file is never turned on.
class Keychain final : public SecretStore
{
public:
    void read(const QString &name, QObject *context, Callback<QString> done) override;
    void write(const QString &name, const QString &secret, QObject *context,
               Callback<void> done) override;
    void remove(const QString &name, QObject *context, Callback<void> done) override;
};

} // namespace portal
