#pragma once

#include "core/session/SessionThread.h"
#include "core/views/Closing.h"

#include <QWidget>

namespace portal::ui {

/// Decides with the person what closing the window means, and ends a run in the background.
class QuitController final : public QObject
{
    Q_OBJECT

public:
    QuitController(SessionThread &session, QWidget *window);

    /// Asks the session afresh, so that a refund confirmed a moment ago is counted.
    void begin();

    /// Something has gone wrong that the person must see: the window stays, or comes back.
    void callOff();

    /// For a fault that may last, which must not make it impossible to quit.
    void returnFromBackground();

    void setOverview(const SessionOverview &overview);

signals:
    void decidedToQuit();
    void notificationWanted(const portal::Status &status);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void ask(const Confirmation &question, bool offersBackground);

    SessionThread &m_session;
    QWidget *m_window;
    bool m_isAsking = false;
    bool m_isInBackground = false;
};

} // namespace portal::ui
