#pragma once

#include "core/services/outbox/OutboxService.h"
#include "core/session/SessionThread.h"
#include "core/views/Overview.h"

#include <QWidget>

class QLabel;

namespace portal::ui {

class ActionController;
class Notice;
class OperationCard;
class TimelineView;

/// An operation that has no order, with its history.
class OperationPanel final : public QWidget
{
    Q_OBJECT

public:
    OperationPanel(SessionThread &session, ActionController &actionController);

    void open(const Operation &operation, const Overview &store);
    void showEvidence();

private:
    void showRecord(const OperationRecord &record, const Overview &store);

    SessionThread &m_session;
    ActionController &m_actionController;
    OperationRecord m_record;
    QLabel *m_title;
    Notice *m_notice;
    OperationCard *m_card;
    TimelineView *m_timeline;
};

} // namespace portal::ui
