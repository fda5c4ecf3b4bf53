#include "ui/shell/QuitController.h"

#include "ui/operations/QuestionDialog.h"

#include <QEvent>

namespace portal::ui {

QuitController::QuitController(SessionThread &session, QWidget *window)
    : QObject(window), m_session(session), m_window(window)
{
    window->installEventFilter(this);
}

void QuitController::begin()
{
    if (std::exchange(m_isAsking, true)) {
        return;
    }
    m_session.ask(this, overviewsOf, [this](const Result<QList<Overview>> &stores) {
        if (!m_isAsking) {
            return;
        }
        // An outbox that cannot be read sends nothing either way.
        const QList<Overview> known = stores.value_or(QList<Overview>());
        if (const std::optional<Confirmation> question = confirmationForQuitting(known)) {
            ask(*question, canSendUnattended(known));
        } else {
            m_isAsking = false;
            emit decidedToQuit();
        }
    });
}

void QuitController::callOff()
{
    m_isAsking = false;
    returnFromBackground();
}

void QuitController::returnFromBackground()
{
    if (m_isInBackground) {
        m_window->show();
    }
}

void QuitController::ask(const Confirmation &question, bool offersBackground)
{
    auto *dialog = new QuestionDialog(question, m_window);
    connect(dialog, &QDialog::finished, this, [this] { m_isAsking = false; });
    connect(dialog, &QDialog::accepted, this, &QuitController::decidedToQuit, Qt::QueuedConnection);
    if (offersBackground) {
        connect(dialog->offerInstead(tr("Keep sending in the background"), "background"),
                &QPushButton::clicked, this, [this, dialog] {
                    dialog->reject();
                    m_isInBackground = true;
                    m_window->hide();
                });
    }
    dialog->open();
}

void QuitController::setOverview(const SessionOverview &overview)
{
    if (m_isInBackground && !canSendUnattended(overview.stores)) {
        m_isInBackground = false;
        emit notificationWanted(statusAfterSendingUnattended(overview));
        emit decidedToQuit();
    }
}

bool QuitController::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == QEvent::Show) {
        m_isInBackground = false;
    }
    return QObject::eventFilter(watched, event);
}

} // namespace portal::ui
