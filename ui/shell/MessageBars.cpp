#include "ui/shell/MessageBars.h"

using namespace std::chrono_literals;

namespace portal::ui {

MessageBars::MessageBars(SessionThread &session)
    : m_session(session),
      m_notify(1s,
               [this] {
                   if (m_alerts.latest) {
                       emit notificationWanted(notificationFor(m_alerts));
                   }
               }),
      m_fault(new Notice("failure", Notice::Shape::Bar)),
      m_message(new Notice("message", Notice::Shape::Bar)),
      m_alert(new Notice("alert", Notice::Shape::Bar))
{
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(1);
    for (Notice *bar : {m_fault, m_message, m_alert}) {
        layout->addWidget(bar);
    }

    m_faultExpiry.setSingleShot(true);
    m_faultExpiry.setInterval(20s);
    connect(&m_faultExpiry, &QTimer::timeout, m_fault, &Notice::hide);
    connect(m_message->addButton(tr("Dismiss"), "dismissMessage"), &QPushButton::clicked, this,
            [this] {
                m_messages = m_messages.mid(1);
                showFirstMessage();
            });
    connect(m_alert->addButton(tr("Show"), "showAlert"), &QPushButton::clicked, this,
            &MessageBars::openLatestAlert);
    connect(m_alert->addButton(tr("Dismiss"), "dismissAlerts"), &QPushButton::clicked, this,
            [this] { acknowledge(&Alerts::acknowledgeUpTo); });
}

void MessageBars::showFault(const QString &message)
{
    m_fault->showError(message);
    m_faultExpiry.start();
}

void MessageBars::tell(const Status &status)
{
    m_messages.removeAll(status);
    m_messages.prepend(status);
    showFirstMessage();
}

void MessageBars::showFirstMessage()
{
    if (m_messages.isEmpty()) {
        m_message->hide();
    } else {
        m_message->showStatus(m_messages.first());
    }
}

void MessageBars::setAlerts(const PendingAlerts &alerts)
{
    m_alerts = alerts;
    const qint64 id = alerts.latest ? alerts.latest->id : 0;
    if (m_highestAlertId && id > *m_highestAlertId) {
        m_notify.request();
    }
    m_highestAlertId = std::max(id, m_highestAlertId.value_or(0));
    if (alerts.latest) {
        m_alert->showStatus(alertStatus(alerts));
    } else {
        m_alert->hide();
    }
}

void MessageBars::setApprovals(const ApprovalCount &approvals)
{
    const ApprovalCount before = std::exchange(m_approvals, approvals);
    if (approvals.requests > 0 && approvals.latestId > before.latestId) {
        emit notificationWanted(notificationFor(approvals));
    }
}

void MessageBars::openLatestAlert()
{
    if (const std::optional<Alert> latest = m_alerts.latest) {
        acknowledge(&Alerts::acknowledge);
        emit alertOpened(latest->operation);
    }
}

void MessageBars::forgetOutbox()
{
    m_fault->hide();
    m_highestAlertId.reset();
}

void MessageBars::acknowledge(Result<void> (Alerts::*how)(qint64))
{
    m_session.ask(
        this,
        [how, id = m_alerts.latest.value_or(Alert()).id](Session &session) {
            return (Alerts(session).*how)(id);
        },
        [this](const Result<void> &result) {
            if (!result) {
                showFault(result.error().message);
            }
            emit acknowledged();
        });
}

} // namespace portal::ui
