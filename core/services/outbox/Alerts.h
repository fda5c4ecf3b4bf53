#pragma once

#include "core/text/Wording.h"

namespace portal {

class Session;

/// A refusal, a review or a payout gone wrong that nobody has acknowledged.
struct Alert
{
    qint64 id = 0; ///< a later one has a higher id
    QString storeName;
    Operation operation;
};

/// The latest alert, and how many there are in all.
struct PendingAlerts
{
    std::optional<Alert> latest;
    qint64 count = 0;
};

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
    Result<void> remove(const QString &condition, qint64 id);

    Session &m_session;
};

/// "Refund of #1042 was refused", with the cause. There must be an alert.
Status statusOf(const PendingAlerts &alerts);

/// The same without the store's words, which may name a customer: a lock screen can show it.
Status notificationFor(const PendingAlerts &alerts);

} // namespace portal
