#pragma once

#include "core/outbox/AlertTable.h"
#include "core/text/Status.h"

namespace portal {

class Session;

/// The alerts of every store. They outlast a restart, whichever program raised them.
class Alerts final
{
public:
    explicit Alerts(Session &session);

    Result<PendingAlerts> pending();
    Result<void> acknowledge(qint64 id);

    /// What has come since a person looked is left.
    Result<void> acknowledgeUpTo(qint64 id);

private:
    Session &m_session;
};

/// "Refund of #1042 was refused", with the cause. There must be an alert.
Status alertStatus(const PendingAlerts &alerts);

/// The same without the store's words, which may name a customer: a lock screen can show it.
Status notificationFor(const PendingAlerts &alerts);

} // namespace portal
