#pragma once

#include "core/stores/RequestSlots.h"
#include "core/stores/StoreClaims.h"
#include "core/stores/StoreClient.h"
#include "core/stores/StoreHealth.h"

namespace portal {

/// This process's connection to one store. It holds the parts together, and keeps them on the
/// store's latest profile.
class StoreLink final : public QObject
{
    Q_OBJECT

public:
    /// `givenAtLaunch` stand in for the keychain. It fails for a kind that this version lacks.
    static Result<std::unique_ptr<StoreLink>> open(const StoreProfile &profile,
                                                   StoreRegistry &registry,
                                                   Environment &environment,
                                                   const Secrets &givenAtLaunch);

    const StoreProfile &profile() const { return m_profile; }
    const StoreKind &kind() const { return m_kind; }
    const Backend &backend() const { return *m_backend; }
    Credentials &credentials() { return m_credentials; }
    RequestSlots &requestSlots() { return m_slots; }
    StoreHealth &health() { return m_health; }
    StoreClient &client() { return m_client; }
    /// Null for a store that keeps none.
    Claims *claims() { return m_backend->claimProtocol() ? &m_claims : nullptr; }

    LinkStatus status() const { return m_health.status(); }
    /// Takes up what other processes have stored: a new profile, a pause, a wait.
    Result<void> refresh();

    /// Calls back once the API key has been looked for, with the reason if there is none.
    void whenKeyKnown(QObject *context, const Callback<void> &done);
    /// The same for any other secret that the action needs.
    void whenSecretKnownFor(Action action, QObject *context,
                            const std::function<void(const std::optional<SecretFault> &)> &done);
    /// Waits for the API key, and then for a request slot.
    void whenSlotFree(QObject *context, const RequestSlots::Task &task);

    /// The actions that cannot go out for want of a secret that works, as far as is known.
    QList<Action> heldActions() const;
    /// Why the first of those cannot.
    std::optional<SecretFault> faultOfHeldActions() const;

signals:
    void statusChanged();

private:
    StoreLink(const StoreProfile &profile, std::unique_ptr<Backend> backend,
              StoreRegistry &registry, Environment &environment, const Secrets &givenAtLaunch);

    StoreProfile m_profile;
    const StoreKind &m_kind;
    std::unique_ptr<Backend> m_backend;
    StoreRegistry &m_registry;
    Credentials m_credentials;
    RequestSlots m_slots;
    StoreHealth m_health;
    StoreClient m_client;
    StoreClaims m_claims{*this};
};

} // namespace portal
