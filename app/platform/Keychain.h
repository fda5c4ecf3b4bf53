#pragma once

#include "core/base/Text.h"
#include "core/stores/SecretStore.h"

namespace portal {

/// The system's keychain, which on Windows is the credential store. It has no state, so threads
/// can share one.
class Keychain final : public SecretStore
{
public:
    void read(const QString &name, QObject *context, Callback<QString> done) override;
    void write(const QString &name, const QString &secret, QObject *context,
               Callback<void> done) override;
    void remove(const QString &name, QObject *context, Callback<void> done) override;
};

inline constexpr QLatin1String keychainService("merchant-portal");

inline tl::unexpected<Error> keychainFailure(const QString &cause)
{
    return failure(ErrorCode::NoCredential,
                   Tr::tr("The system keychain is not available (%1).").arg(cause.simplified()));
}

} // namespace portal
