#pragma once

#include "core/views/Overview.h"
#include "ui/widgets/IconView.h"
#include "ui/widgets/Parts.h"

namespace portal::ui {

/// The foot of the window: what is still to be sent, and how fresh the orders are.
class StatusLine final : public QFrame
{
    Q_OBJECT

public:
    StatusLine();

    void setOverview(const Overview &overview, const SessionOverview &session);

signals:
    void sendNowChosen();
    void newKeyChosen();
    void signInChosen();
    void syncChosen();

private:
    IconView *m_icon;
    QLabel *m_sending;
    QPushButton *m_newKey;
    QPushButton *m_signIn;
    QPushButton *m_sendNow;
    QLabel *m_copy;
};

} // namespace portal::ui
