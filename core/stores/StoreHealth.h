#pragma once

#include "core/backends/HttpReplies.h"
#include "core/base/Clock.h"
#include "core/stores/Credentials.h"
#include "core/stores/StoreRegistry.h"

namespace portal {

/// Whether this process may talk to a store. Sending and sync share it, so a refused key or a
/// request to slow down that one of them meets stops the other too.
class StoreHealth final : public QObject
{
    Q_OBJECT

public:
    /// `profile` is followed as it changes. A wait that the store asks for is written to it.
    StoreHealth(StoreProfile &profile, const Credentials &credentials, StoreRegistry &registry,
                const Clock &clock);

    LinkStatus status() const;
    void observe(const ConnectionSign &sign);
    /// Ends a pause for a refused key or a redirect. A change of the profile may have mended those.
    void forgetPause() { m_pause.reset(); }

signals:
    void changed();
    void cameBack(); ///< the store has answered after being unreachable

private:
    void waitFor(Duration period);

    StoreProfile &m_profile;
    const Credentials &m_credentials;
    StoreRegistry &m_registry;
    const Clock &m_clock;
    std::optional<LinkStatus> m_pause;
    bool m_isUnreachable = false;
};

} // namespace portal
