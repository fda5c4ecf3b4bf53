#pragma once

#include "core/base/Money.h"
#include "ui/widgets/Parts.h"

namespace portal::ui {

/// What the demo store says of itself. It owes nothing to the portal's own records.
struct DemoState
{
    struct Payment
    {
        QString orderNumber;
        Money amount;
    };

    bool isOnline = true;
    bool willLoseReply = false;
    QList<Payment> payments;
};

/// Marks the window as a demo, and lets a person make its store misbehave.
class DemoBar final : public QFrame
{
    Q_OBJECT

public:
    DemoBar();

    void setState(const DemoState &state);
    void showStopped();

signals:
    void offlineChosen(bool offline);
    void loseReplyChosen(bool lose);

private:
    QLabel *m_paid;
    QPushButton *m_offline;
    QPushButton *m_loseReply;
};

} // namespace portal::ui
