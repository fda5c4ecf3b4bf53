#pragma once

#include "core/services/outbox/ManageOutbox.h"
#include "core/session/DeskThread.h"

#include <QWidget>

class QLabel;

namespace portal::ui {

class Errands;
class Notice;
class OperationCard;
class OrderTimeline;

/// An operation that has no order, with its history.
class OperationPanel final : public QWidget
{
    Q_OBJECT

public:
    OperationPanel(DeskThread &desk, Errands &errands);

    void open(const Operation &operation, Gate gate);
    void showEvidence();

private:
    void showRecord(const OperationRecord &record, Gate gate);

    DeskThread &m_desk;
    Errands &m_errands;
    OperationRecord m_record;
    QLabel *m_title;
    Notice *m_notice;
    OperationCard *m_card;
    OrderTimeline *m_timeline;
};

} // namespace portal::ui
