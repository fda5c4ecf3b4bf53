#include "core/stores/StoreLink.h"

#include "core/backends/Backends.h"

namespace portal {

Result<std::unique_ptr<StoreLink>> StoreLink::open(const StoreProfile &profile,
                                                   StoreRegistry &registry,
                                                   Environment &environment,
                                                   const Secrets &givenAtLaunch)
{
    return makeBackend(profile).map([&](std::unique_ptr<Backend> &&backend) {
        return std::unique_ptr<StoreLink>(
            new StoreLink(profile, std::move(backend), registry, environment, givenAtLaunch));
    });
}

StoreLink::StoreLink(const StoreProfile &profile, std::unique_ptr<Backend> backend,
                     StoreRegistry &registry, Environment &environment,
                     const Secrets &givenAtLaunch)
    : m_profile(profile),
      m_kind(storeKindNamed(profile.kind)),
      m_backend(std::move(backend)),
      m_registry(registry),
      m_credentials(m_profile, m_kind, environment.secrets, givenAtLaunch),
      m_slots(environment.clock),
      m_health(m_profile, m_credentials, registry, environment.clock),
      m_client(*this, environment)
{
    connect(&m_health, &StoreHealth::changed, this, [this] {
        m_slots.setProbing(status().unreachable);
        emit statusChanged();
    });
}

Result<void> StoreLink::refresh()
{
    const Result<StoreProfile> stored = m_registry.byId(m_profile.id);
    if (!stored) {
        return failureOf(stored);
    }
    if (stored->revision == m_profile.revision) {
        m_profile = *stored;
        return {};
    }
    return makeBackend(*stored).map([&](std::unique_ptr<Backend> &&backend) {
        m_profile = *stored;
        m_backend = std::move(backend);
        m_health.forgetPause();
        m_credentials.fetchAgain();
    });
}

void StoreLink::whenKeyKnown(QObject *context, const Callback<void> &done)
{
    m_credentials.whenKnown(apiKeyName, context, [done](const SecretResult &key) {
        done(key ? Result<void>() : tl::unexpected(key.error().toError()));
    });
}

void StoreLink::whenSecretKnownFor(
    Action action, QObject *context,
    const std::function<void(const std::optional<SecretFault> &)> &done)
{
    const QString name = m_kind.actions.value(action).secret;
    if (name.isEmpty()) {
        done(std::nullopt);
        return;
    }
    m_credentials.whenKnown(name, context, [done](const SecretResult &secret) {
        done(secret ? std::nullopt : std::optional(secret.error()));
    });
}

void StoreLink::whenSlotFree(QObject *context, const RequestSlots::Task &task)
{
    whenKeyKnown(context, [=, this](const Result<void> &) { m_slots.whenFree(context, task); });
}

QList<Action> StoreLink::heldActions() const
{
    QList<Action> held;
    for (const auto &[action, support] : m_kind.actions.asKeyValueRange()) {
        if (m_credentials.faultOf(support.secret)) {
            held << action;
        }
    }
    return held;
}

std::optional<SecretFault> StoreLink::faultOfHeldActions() const
{
    const QList<Action> held = heldActions();
    return held.isEmpty() ? std::nullopt
                          : m_credentials.faultOf(m_kind.actions[held.first()].secret);
}

} // namespace portal
