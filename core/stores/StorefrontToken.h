#pragma once

#include "core/stores/Environment.h"

namespace portal {

/// The second credential, which some of a store's routes take in place of the API key. It is
/// fetched when it is first needed, and trouble with it holds back only those routes.
class StorefrontToken final : public QObject
{
    Q_OBJECT

public:
    /// `profile` is followed as it changes.
    StorefrontToken(const StoreProfile &profile, Environment &environment);

    /// Fails where the token or the tenant is missing, or the store has refused them.
    void whenKnown(QObject *context, Callback<QString> done);

    /// That failure, once it has been met.
    std::optional<Error> obstacle() const;

    /// Needs no keychain, so it can be asked before anything is saved.
    Result<void> checkTenant() const;

    /// Unless empty, it stands in for the keychain.
    void setForThisRun(const QString &token);
    const QString &forThisRun() const { return m_forThisRun; }

    void noteRefused(int httpStatus);

    /// For when the profile or the keychain has changed.
    void forget();

signals:
    void fetched();

private:
    void fetch();
    Result<QString> usable(const Result<QString> &stored) const;

    const StoreProfile &m_profile;
    Environment &m_environment;
    QString m_forThisRun;
    std::optional<Result<QString>> m_token;
    std::unique_ptr<QObject> m_fetch; ///< owns the question to the keychain
};

// What the outbox records for a failure of whenKnown().
Problem tokenProblem(const Error &obstacle);
tl::unexpected<ReadFailure> heldForToken(const Error &obstacle);

} // namespace portal
