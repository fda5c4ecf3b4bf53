#include "core/services/outbox/Alerts.h"

#include "core/base/Text.h"
#include "core/session/Session.h"
#include "core/text/MessageText.h"
#include "core/text/OperationText.h"

namespace portal {

Alerts::Alerts(Session &session) : m_session(session) {}

Result<PendingAlerts> Alerts::pending()
{
    return pendingAlertsIn(m_session.outbox());
}

Result<void> Alerts::acknowledge(qint64 id)
{
    return removeAlerts(m_session.outbox(), id, id);
}

Result<void> Alerts::acknowledgeUpTo(qint64 id)
{
    return removeAlerts(m_session.outbox(), 0, id);
}

Status alertStatus(const PendingAlerts &alerts)
{
    const Operation &operation = alerts.latest->operation;
    QString label =
        operation.review ? Tr::tr("%1 in %2 needs you") : Tr::tr("%1 in %2 was refused");
    if (operation.outcome) {
        label = operation.isDone() ? Tr::tr("%1 in %2 was paid twice")
                                   : Tr::tr("%1 in %2 was not paid out");
    }
    if (alerts.latest->isOverruled) {
        label = Tr::tr("%1 in %2 was in another desk's hands, so your change did not count");
    }
    label = label.arg(titleOf(operation), alerts.latest->storeName);
    if (alerts.count > 1) {
        label =
            Tr::tr("%1, and %2 more to look at").arg(label, QLocale().toString(alerts.count - 1));
    }
    return {label, operationStatus(operation).tone, toText(operation.problem.message)};
}

Status notificationFor(const PendingAlerts &alerts)
{
    Status status = alertStatus(alerts);
    status.explanation = Tr::tr("Open Merchant Portal to see why, and what to do next.");
    return status;
}

} // namespace portal
