#include "core/stores/StoreHealth.h"

namespace portal {

StoreHealth::StoreHealth(StoreProfile &profile, const Credentials &credentials,
                         StoreRegistry &registry, const Clock &clock)
    : m_profile(profile), m_credentials(credentials), m_registry(registry), m_clock(clock)
{
    connect(&credentials, &Credentials::fetched, this, [this](const QString &name) {
        if (name == apiKeyName) {
            emit changed();
        }
    });
}

LinkStatus StoreHealth::status() const
{
    const Instant now = m_clock.now();
    const std::optional<SecretResult> key = m_credentials.known(apiKeyName);
    LinkStatus status{.gate = Gate::Open};
    if (m_profile.archived) {
        status = {.gate = Gate::Removed, .problem = MessageId::StoreRemoved};
    } else if (!key) {
        status = {.gate = Gate::FetchingKey, .problem = MessageId::WaitingForKeychain};
    } else if (!*key) {
        status = {.gate = Gate::NoKey, .problem = key->error().problem.message};
    } else if (m_pause) {
        status = *m_pause;
    } else if (m_profile.waitFrom <= now && now < m_profile.waitUntil) {
        // Bounded at both ends, so that a clock that is set back does not stretch the wait.
        const Instant until = std::chrono::ceil<std::chrono::minutes>(m_profile.waitUntil);
        status = {.gate = Gate::Waiting,
                  .problem = Message(MessageId::Throttled, Message(MessageId::ShortTime, until))};
    } else if (m_profile.paused) {
        status = {.gate = Gate::Paused,
                  .problem = Message(MessageId::SendingPaused) + MessageId::AdviceOnResuming};
    }
    status.unreachable = m_isUnreachable;
    status.keySource = m_credentials.sourceOf(apiKeyName);
    return status;
}

void StoreHealth::observe(const ConnectionSign &sign)
{
    using enum ConnectionSign::Kind;
    if (sign.kind == None) {
        return;
    }
    const bool wasUnreachable = std::exchange(m_isUnreachable, sign.kind == Unreachable);
    if (sign.kind == Unauthorized) {
        m_pause = {.gate = Gate::KeyRefused,
                   .problem =
                       Message(MessageId::KeyNotAccepted) + sign.cause + MessageId::AdviceOnKey};
    } else if (sign.kind == Moved) {
        m_pause = {.gate = Gate::Redirected,
                   .problem = Message(MessageId::AddressRedirects) + MessageId::AdviceOnAddress};
    } else if (sign.kind == Throttled) {
        waitFor(sign.wait);
    } else if (wasUnreachable == m_isUnreachable) {
        return;
    }
    emit changed();
    if (wasUnreachable && !m_isUnreachable) {
        emit cameBack();
    }
}

void StoreHealth::waitFor(Duration period)
{
    const Instant now = m_clock.now();
    const Instant earlierEnd = m_profile.waitFrom <= now ? m_profile.waitUntil : now;
    m_profile.waitFrom = now;
    m_profile.waitUntil = std::max(earlierEnd, now + period);
    // If this is not stored, the worst that follows is being throttled again.
    std::ignore = m_registry.setWait(m_profile.id, m_profile.waitFrom, m_profile.waitUntil);
}

} // namespace portal
