#include "ui/outbox/OperationPanel.h"

#include "core/text/OperationText.h"
#include "ui/operations/ActionController.h"
#include "ui/operations/OperationCard.h"
#include "ui/orders/TimelineView.h"
#include "ui/widgets/Notice.h"

namespace portal::ui {

OperationPanel::OperationPanel(SessionThread &session, ActionController &actionController)
    : m_session(session),
      m_actionController(actionController),
      m_title(makeParagraph({}, "title")),
      m_notice(new Notice("answer")),
      m_card(new OperationCard(actionController)),
      m_timeline(new TimelineView(tr("Timeline")))
{
    m_title->setObjectName("operationTitle");
    QFrame *content = makeFrame("panel");
    auto *column = new QVBoxLayout(content);
    column->setContentsMargins(24, 18, 24, 18);
    column->setSpacing(12);
    for (QWidget *part : QWidgetList{m_title, m_notice, m_card, m_timeline}) {
        column->addWidget(part);
    }
    column->addStretch();
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(scrolling(content));
}

void OperationPanel::open(const Operation &operation, const Overview &store)
{
    const bool isOpen = operation.id == m_record.operation.id;
    showRecord({operation, isOpen ? m_record.history : QList<HistoryEntry>()}, store);
    m_session.ask(
        operation.store, this,
        [key = operation.key](Session &session, OpenStore &open) {
            return OutboxService(session, open).record(key);
        },
        [this, store](const Result<OperationRecord> &record) {
            m_notice->hide();
            if (!record) {
                m_notice->showError(record.error().message);
            } else if (record->operation.id == m_record.operation.id) {
                showRecord(*record, store);
            }
        });
}

void OperationPanel::showEvidence()
{
    m_actionController.showEvidence(m_record);
}

void OperationPanel::showRecord(const OperationRecord &record, const Overview &store)
{
    const OrderView view{.records = {record}, .gate = store.link.gate, .me = store.me};
    m_record = record;
    m_title->setText(titleOf(record.operation));
    m_card->setRecord(record, view);
    m_timeline->setEntries(timelineOf(view));
}

} // namespace portal::ui
