#pragma once

#include "core/base/CancelToken.h"
#include "core/domain/operation/Evidence.h"
#include "core/domain/store/StoreKind.h"
#include "core/stores/SecretStore.h"

#include <map>

namespace portal {

/// Why a secret cannot be used.
struct SecretFault
{
    bool isRefused = false; ///< by the store; otherwise it is missing
    Problem problem;

    Error toError() const;
    ReadFailure toReadFailure() const { return {ReadFault::StorePaused, problem}; }
};

using SecretResult = tl::expected<QString, SecretFault>;

/// One store's secrets. Each is fetched when it is first needed, since a keychain may ask a person
/// for its password.
class Credentials final : public QObject
{
    Q_OBJECT

public:
    /// `profile` is followed as it changes. `givenAtLaunch` stand in for the keychain.
    Credentials(const StoreProfile &profile, const StoreKind &kind, SecretStore &keychain,
                const Secrets &givenAtLaunch);

    void whenKnown(const QString &name, QObject *context,
                   const std::function<void(const SecretResult &)> &done);
    /// Nothing until it has been fetched.
    std::optional<SecretResult> known(const QString &name) const;
    std::optional<SecretFault> faultOf(const QString &name) const;
    /// Every value that this process holds, to be struck out of replies.
    Secrets inMemory() const;

    /// The setting that it goes with is not filled in. This needs no keychain.
    std::optional<SecretFault> missingSettingOf(const QString &name) const;
    /// False where fetching it could make a program wait on a keychain that it does not otherwise
    /// need.
    bool mayBeAtHand(const QString &name) const;

    /// Unless empty, `value` stands in for the keychain until the program ends.
    void setForThisRun(const QString &name, const QString &value);
    /// Those that are in no keychain.
    const Secrets &forThisRun() const { return m_forThisRun; }
    KeySource sourceOf(const QString &name) const;

    void noteRefused(const QString &name);
    /// For when the profile or the keychain has changed.
    void fetchAgain();

signals:
    void fetched(const QString &name);

private:
    struct Entry
    {
        std::optional<SecretResult> result;
        CancelToken fetching;
    };

    void fetch(const QString &name);
    SecretResult usable(const Secret &secret, const Result<QString> &stored) const;

    const StoreProfile &m_profile;
    const StoreKind &m_kind;
    SecretStore &m_keychain;
    const Secrets m_givenAtLaunch;
    Secrets m_forThisRun;
    std::map<QString, Entry> m_entries; ///< those that have been asked for
};

} // namespace portal
