#pragma once

#include "core/desk/LookUpOrders.h"
#include "ui/widgets/FactTable.h"
#include "ui/widgets/Parts.h"
#include "ui/widgets/StatusPill.h"

namespace portal::ui {

class Errands;

/// One operation: where it stands, what a person can do about it, and how it got there.
class OperationCard final : public QFrame
{
    Q_OBJECT

public:
    explicit OperationCard(Errands &errands);

    /// `offers` are its order's, which say whether asking again could work.
    void setRecord(const OperationRecord &record, const QList<Offer> &offers);

private:
    QLayout *makeChoices(Errands &errands);
    void showChoices(const QList<Offer> &offers);
    void showTimeline(const QList<HistoryEntry> &history);

    Operation m_operation;
    QLabel *m_title;
    StatusPill *m_pill;
    QLabel *m_explanation;
    QPushButton *m_cancelInstead;
    QPushButton *m_askAgain;
    QPushButton *m_withdraw;
    QMap<Decision, QPushButton *> m_decisions;
    FactTable *m_timeline;
    QPushButton *m_showEvidence;
    QLabel *m_evidence;
};

} // namespace portal::ui
