#pragma once

#include "core/views/NextSteps.h"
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
    void showSteps(const NextSteps &steps);
    void take(NextStep step);

    ActionController &m_actionController;
    OperationRecord m_record;
    NextSteps m_steps;
    QLabel *m_title;
    StatusPill *m_pill;
    QLabel *m_summary;
    QLabel *m_explanation;
    QLabel *m_origin;
    QMap<NextStep, QPushButton *> m_buttons; ///< only the likely one is shown
    QPushButton *m_more;
    QPushButton *m_pause;
    QPushButton *m_receipt;
};

} // namespace portal::ui
