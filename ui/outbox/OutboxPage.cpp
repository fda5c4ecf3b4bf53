#include "ui/outbox/OutboxPage.h"

#include "core/base/Clock.h"
#include "core/domain/operation/Conclusion.h"
#include "core/text/MessageText.h"
#include "core/text/OperationText.h"
#include "core/text/Reasons.h"
#include "core/text/TimeText.h"
#include "ui/outbox/BulkResolveDialog.h"
#include "ui/outbox/OperationPanel.h"
#include "ui/outbox/OutboxSearchBar.h"
#include "ui/stores/StoreController.h"
#include "ui/widgets/EmptyState.h"
#include "ui/widgets/RowList.h"

#include <QKeyEvent>

using namespace std::chrono_literals;

namespace portal::ui {
namespace {

constexpr int pageSize = 100;

Row rowOf(const Operation &operation, Gate gate, Instant now)
{
    QString section = OutboxPage::tr("Waiting");
    QString when = nextTryText(operation, gate, now);
    if (operation.review) {
        section =
            operation.isPublished() ? OutboxPage::tr("Needs someone") : OutboxPage::tr("Needs you");
    } else if (operation.settledAt) {
        section = OutboxPage::tr("Done");
        when = dayAndTimeText(*operation.settledAt);
    }
    if (when.isEmpty()) {
        when = OutboxPage::tr("Asked %1").arg(ageText(operation.askedAt, now));
    }
    QStringList remarks{toText(operation.problem.message), toText(whatWasMade(operation))};
    remarks.removeAll(QString());
    // In a team, the name comes first, so that a long remark cannot push it out of view.
    const QStringList subtitle = operation.isPublished()
                                     ? QStringList{askerText(operation), when} + remarks.mid(0, 1)
                                     : QStringList{when, remarks.value(0, operation.askedBy)};
    return {.id = operation.key,
            .section = section,
            .title = titleOf(operation),
            .subtitle = subtitle.join("  ·  "),
            .amount = amountText(operation),
            .status = operationStatus(operation),
            .cells = {titleOf(operation), when, askerText(operation),
                      remarks.value(0, reasonText(operation.reason))}};
}

} // namespace

OutboxPage::OutboxPage(SessionThread &session, ActionController &actionController,
                       StoreController &storeController)
    : m_session(session),
      m_limit(pageSize),
      m_reload(50ms, [this] { reload(); }),
      m_searchBar(new OutboxSearchBar),
      m_pause(makeButton({}, "pauseStore")),
      m_sendNow(makeButton(tr("Send now"), "sendAllNow")),
      m_together(makeButton(tr("Decide on several at once…"), "decideTogether", "primary")),
      m_results(new QStackedWidget),
      m_list(new RowList("outboxList", tr("Operations"))),
      m_empty(new EmptyState("noOperations")),
      m_panel(new OrderPanel(session, actionController,
                             tr("Choose an operation to see its order and its history."))),
      m_orderless(new OperationPanel(session, actionController)),
      m_details(new QStackedWidget)
{
    m_details->addWidget(m_panel);
    m_details->addWidget(m_orderless);
    m_empty->describe("clock", tr("Opening the outbox…"), {});
    m_list->setColumns({{tr("Operation"), 25},
                        {tr("When"), 25},
                        {tr("Asked by"), 17},
                        {tr("Reason or remark"), 33}});
    m_list->setTextElideMode(Qt::ElideMiddle); // A title ends with the order's number.
    m_results->addWidget(m_empty);
    m_results->addWidget(m_list);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(
        listWithDetails("outboxDivider", makeHeader(storeController), m_results, m_details));
    setFocusProxy(m_list);

    connect(m_searchBar, &OutboxSearchBar::changed, this, [this] {
        // Otherwise a shortcut meant for what is being looked for would act on the open order.
        closeOperation();
        m_limit = pageSize;
        ++m_searches;
        m_reload.request();
    });
    connect(m_list, &RowList::chosen, this, &OutboxPage::openKey);
    connect(m_list, &RowList::activated, m_panel, &OrderPanel::focusActions);
    connect(m_list, &RowList::nearEnd, this, [this] {
        if (m_operations.size() == m_limit) {
            m_limit += pageSize;
            reload();
        }
    });
}

QWidget *OutboxPage::makeHeader(StoreController &storeController)
{
    QWidget *header = pageHeader(tr("Outbox"), tr("What the portal has asked of the store."),
                                 {m_pause, m_sendNow});
    header->layout()->addWidget(m_searchBar);
    header->layout()->addWidget(m_together);
    header->layout()->setAlignment(m_together, Qt::AlignLeft);
    m_together->hide();

    connect(m_pause, &QPushButton::clicked, this, [this, &storeController] {
        storeController.setPaused(m_overview.profile.id, !m_overview.profile.paused);
    });
    connect(m_sendNow, &QPushButton::clicked, this,
            [this, &storeController] { storeController.sendNow(m_overview.profile.id); });
    connect(m_together, &QPushButton::clicked, this, [this] {
        (new BulkResolveDialog(m_session, m_overview.profile.id, window()))->open();
    });
    return header;
}

void OutboxPage::setOverview(const Overview &overview)
{
    if (std::exchange(m_overview, overview).profile.uid != overview.profile.uid) {
        m_limit = pageSize;
        ++m_searches;
        closeOperation();
        showOperations(QList<Operation>());
    }
    const QString pause = overview.me.name.isEmpty() ? tr("Pause sending") : tr("Pause this desk");
    m_pause->setText(overview.profile.paused ? tr("Resume sending") : pause);
    m_pause->setEnabled(!overview.profile.readOnly);
    m_sendNow->setEnabled(canTryNow(overview) && overview.counts.inHand() > 0);
    // An overview follows every change of the outbox, and comes as time passes too.
    if (isVisible()) {
        m_reload.request();
        m_panel->reload();
    }
}

void OutboxPage::showOperation(const Operation &operation)
{
    m_searchBar->clear();
    open(operation);
}

void OutboxPage::closeOperation()
{
    m_list->setCurrentId({});
    m_panel->closeOrder();
    m_details->setCurrentWidget(m_panel);
}

void OutboxPage::open(const Operation &operation)
{
    m_list->setCurrentId(operation.key);
    if (operation.orderId.isEmpty()) {
        m_panel->closeOrder();
        m_orderless->open(operation, m_overview);
        m_details->setCurrentWidget(m_orderless);
    } else {
        m_panel->openOrder(operation.store, operation.orderId);
        m_details->setCurrentWidget(m_panel);
    }
}

void OutboxPage::perform(OrderCommand command)
{
    if (m_panel->hasOrder()) {
        m_panel->perform(command);
    } else if (m_orderless->isVisible() && command == OrderCommand::ShowEvidence) {
        m_orderless->showEvidence();
    }
}

void OutboxPage::showEvent(QShowEvent *event)
{
    QWidget::showEvent(event);
    reload();
}

void OutboxPage::keyPressEvent(QKeyEvent *event)
{
    if (isTyping(*event)) {
        m_searchBar->startTyping(event->text());
    } else {
        QWidget::keyPressEvent(event);
    }
}

void OutboxPage::reload()
{
    const StoreId store = m_overview.profile.id;
    if (!isVisible() || store == StoreId()) {
        return;
    }
    const auto take = [this, search = m_searches](const Result<QList<Operation>> &operations) {
        if (search == m_searches) {
            showOperations(operations);
        }
    };
    const OutboxFilter filter = m_searchBar->filter();
    if (!filter.isSet()) {
        m_session.ask(
            store, this,
            [limit = m_limit](Session &session, OpenStore &open) {
                return OutboxService(session, open).byUrgency(limit, limit);
            },
            take);
    } else if (std::exchange(m_isSearching, true)) {
        m_reload.request();
    } else {
        m_session.askAside(
            store, this,
            [filter, limit = m_limit](Session &session, OpenStore &open) {
                return OutboxService(session, open).matching(filter, limit);
            },
            [this, take](const Result<QList<Operation>> &operations) {
                m_isSearching = false;
                take(operations);
            });
    }
}

void OutboxPage::showOperations(const Result<QList<Operation>> &operations)
{
    m_operations = operations.value_or(QList<Operation>());
    QList<Row> rows;
    const Instant now = SystemClock().now();
    for (const Operation &operation : std::as_const(m_operations)) {
        rows.append(rowOf(operation, m_overview.link.gate, now));
    }
    m_list->setRows(rows);
    const bool isFiltered = m_searchBar->filter().isSet();
    m_together->setVisible(!isFiltered
                           && std::ranges::count_if(m_operations, canBeResolvedInBulk) > 1);
    if (operations && isFiltered) {
        m_empty->describe("search", tr("Nothing in the outbox matches"),
                          tr("Try fewer words, or other filters."));
    } else if (operations) {
        m_empty->describe(
            "outbox", tr("Nothing here yet"),
            tr("Each refund, cancellation and return is saved here before it is sent, and "
               "stays here with what the store answered."));
    } else {
        m_empty->describe("alert", tr("Could not read the outbox"), operations.error().message);
    }
    m_results->setCurrentWidget(rows.isEmpty() ? static_cast<QWidget *>(m_empty) : m_list);
    if (!rows.isEmpty() && m_list->currentId().isEmpty()) {
        open(m_operations.first());
    } else if (m_orderless->isVisible()) {
        openKey(m_list->currentId());
    }
}

void OutboxPage::openKey(const QString &key)
{
    const auto operation = std::ranges::find(std::as_const(m_operations), key, &Operation::key);
    if (operation != m_operations.cend()) {
        open(*operation);
    }
}

} // namespace portal::ui
