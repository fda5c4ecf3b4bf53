#include "ui/outbox/OutboxPage.h"

#include "core/domain/TimeText.h"
#include "ui/orders/OrderPanel.h"
#include "ui/widgets/EmptyState.h"
#include "ui/widgets/RowList.h"

using namespace std::chrono_literals;

namespace portal::ui {
namespace {

constexpr int pageSize = 100;

Row rowOf(const Operation &operation)
{
    QString section = OutboxPage::tr("Waiting");
    if (operation.review) {
        section = OutboxPage::tr("Needs you");
    } else if (operation.isSettled()) {
        section = OutboxPage::tr("Done");
    }
    const QString &cause = operation.problem.message;
    return {.id = operation.key,
            .section = section,
            .title = titleOf(operation),
            .subtitle = dayAndTimeText(operation.settledAt.value_or(operation.askedAt)) + "  ·  "
                        + (cause.isEmpty() ? operation.askedBy : cause),
            .amount = amountText(operation),
            .status = statusOf(operation)};
}

} // namespace

OutboxPage::OutboxPage(DeskThread &desk)
    : m_desk(desk),
      m_settledLimit(pageSize),
      m_reload(50ms, [this] { reload(); }),
      m_results(new QStackedWidget),
      m_list(new RowList("outboxList", tr("Operations"))),
      m_empty(new EmptyState("noOperations")),
      m_panel(new OrderPanel(desk, tr("Choose an operation to see its order and its history.")))
{
    auto *header = new QWidget;
    auto *words = new QVBoxLayout(header);
    words->setContentsMargins(22, 18, 22, 4);
    words->setSpacing(2);
    words->addWidget(makeLabel(tr("Outbox"), "title"));
    words->addWidget(
        makeParagraph(tr("Refunds and cancellations saved on this computer."), "muted"));

    m_empty->describe("clock", tr("Opening the outbox…"), {});
    m_results->addWidget(m_empty);
    m_results->addWidget(m_list);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(listWithDetails(header, m_results, m_panel));
    setFocusProxy(m_list);

    connect(&desk, &DeskThread::outboxChanged, &m_reload, &Coalescer::request);
    connect(m_list, &RowList::chosen, this, &OutboxPage::open);
    connect(m_list, &RowList::activated, m_panel, &OrderPanel::focusActions);
    connect(m_list, &RowList::nearEnd, this, [this] {
        if (std::ranges::count_if(m_operations, &Operation::isSettled) == m_settledLimit) {
            m_settledLimit += pageSize;
            reload();
        }
    });
}

void OutboxPage::setOverview(const Overview &overview)
{
    if (std::exchange(m_store, overview.profile.id) != m_store) {
        m_settledLimit = pageSize;
        m_list->setCurrentId({});
        m_panel->closeOrder();
        showOperations(QList<Operation>());
        reload();
    }
}

void OutboxPage::showEvent(QShowEvent *event)
{
    QWidget::showEvent(event);
    reload();
}

void OutboxPage::reload()
{
    if (!isVisible() || m_store == StoreId()) {
        return;
    }
    m_desk.ask(
        m_store, this,
        [limit = m_settledLimit](Desk &desk, OpenStore &open) {
            return ManageOutbox(desk, open).byUrgency(limit);
        },
        [this, store = m_store](const Result<QList<Operation>> &operations) {
            if (store == m_store) {
                showOperations(operations);
            }
        });
}

void OutboxPage::showOperations(const Result<QList<Operation>> &operations)
{
    m_operations = operations.value_or(QList<Operation>());
    QList<Row> rows;
    std::ranges::transform(std::as_const(m_operations), std::back_inserter(rows), rowOf);
    m_list->setRows(rows);
    if (operations) {
        m_empty->describe("outbox", tr("Nothing here yet"),
                          tr("Each refund and cancellation is saved here before it is sent, and "
                             "stays here with what the store answered."));
    } else {
        m_empty->describe("alert", tr("Could not read the outbox"), operations.error().message);
    }
    m_results->setCurrentWidget(rows.isEmpty() ? static_cast<QWidget *>(m_empty) : m_list);
    if (!rows.isEmpty() && m_list->currentId().isEmpty()) {
        open(rows.first().id);
    }
}

void OutboxPage::open(const QString &key)
{
    const auto operation = std::ranges::find(std::as_const(m_operations), key, &Operation::key);
    if (operation != m_operations.cend()) {
        m_list->setCurrentId(key);
        m_panel->openOrder(m_store, operation->orderId);
    }
}

} // namespace portal::ui
