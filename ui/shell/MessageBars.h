#pragma once

#include "core/services/outbox/Alerts.h"
#include "core/session/SessionThread.h"
#include "core/views/TeamOverview.h"
#include "ui/widgets/Notice.h"

namespace portal::ui {

/// The bars above every page, for what a person must not miss after moving on.
class MessageBars final : public QWidget
{
    Q_OBJECT

public:
    explicit MessageBars(SessionThread &session);

    /// Goes away by itself. A fault that lasts is reported again and again, which keeps it up.
    void showFault(const QString &message);

    /// Stays until it is dismissed. The latest is shown first.
    void tell(const Status &status);

    void setAlerts(const PendingAlerts &alerts);
    void openLatestAlert();
    /// Notifies of a request that has come since the last call.
    void setApprovals(const ApprovalCount &approvals);

    /// After a restore, whose faults and alerts are not those from before.
    void forgetOutbox();

signals:
    void alertOpened(const portal::Operation &operation);
    void acknowledged();

    /// Only for an alert that is raised while the program runs.
    void notificationWanted(const portal::Status &status);

private:
    void acknowledge(Result<void> (Alerts::*how)(qint64));
    void showFirstMessage();

    SessionThread &m_session;
    QList<Status> m_messages;
    PendingAlerts m_alerts;
    std::optional<qint64> m_highestAlertId;
    ApprovalCount m_approvals;
    QTimer m_faultExpiry;
    Coalescer m_notify;

    Notice *m_fault;
    Notice *m_message;
    Notice *m_alert;
};

} // namespace portal::ui
