#pragma once

#include "core/services/orders/OrderService.h"
#include "ui/widgets/Parts.h"
#include "ui/widgets/StatusPill.h"

namespace portal::ui {

class ActionController;

/// One operation: where it stands, what a person can do about it, and its evidence.
class OperationCard final : public QFrame
{
    Q_OBJECT

public:
    explicit OperationCard(ActionController &actionController);

    void setRecord(const OperationRecord &record, const OrderView &view);

private:
    QLayout *makeChoices(ActionController &actionController);
    void showChoices(const OrderView &view);

    OperationRecord m_record;
    QLabel *m_title;
    StatusPill *m_pill;
    QLabel *m_summary;
    QLabel *m_explanation;
    QLabel *m_origin;
    QPushButton *m_cancelInstead;
    QPushButton *m_refundInstead;
    QPushButton *m_askAgain;
    QPushButton *m_withdraw;
    QPushButton *m_approve;
    QPushButton *m_takeOver;
    QMap<Decision, QPushButton *> m_decisions;
    QPushButton *m_pause;
    QPushButton *m_receipt;
};

} // namespace portal::ui
