#include "ui/orders/OrdersPage.h"

#include "ui/orders/OrderPanel.h"
#include "ui/orders/OrderSearchBar.h"
#include "ui/widgets/EmptyState.h"
#include "ui/widgets/RowList.h"
#include "ui/widgets/TimeText.h"

using namespace std::chrono_literals;

namespace portal::ui {
namespace {

constexpr int pageSize = 100;

Row rowOf(const Order &order, const QHash<QString, Status> &unsettled)
{
    QStringList subtitle{order.createdAt ? dayAndTimeText(*order.createdAt) : QString(),
                         order.customerEmail};
    subtitle.removeAll(QString());
    return {.id = order.id.text(),
            .title = orderLabel(order.number, order.id) + "   " + order.customerName,
            .subtitle = subtitle.join("  ·  "),
            .amount = order.total ? toText(*order.total) : QString(),
            .status = unsettled.value(order.id.text(), statusOf(order))};
}

} // namespace

OrdersPage::OrdersPage(DeskThread &desk)
    : m_desk(desk),
      m_reload(150ms, [this] { reload(); }),
      m_reloadUnsettled(100ms, [this] { loadUnsettled(); }),
      m_searchBar(new OrderSearchBar),
      m_results(new QStackedWidget),
      m_list(new RowList("orderList", tr("Orders"))),
      m_empty(new EmptyState("noOrders")),
      m_panel(new OrderPanel(desk, tr("Choose an order to see it, refund it or cancel it.")))
{
    m_results->addWidget(m_empty);
    m_results->addWidget(m_list);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(listWithDetails(m_searchBar, m_results, m_panel));

    connect(&desk, &DeskThread::ordersChanged, &m_reload, &Coalescer::request);
    connect(&desk, &DeskThread::outboxChanged, &m_reloadUnsettled, &Coalescer::request);
    connect(m_searchBar, &OrderSearchBar::changed, this, &OrdersPage::search);
    connect(m_searchBar, &OrderSearchBar::submitted, this, &OrdersPage::openFirstMatch);
    connect(m_searchBar, &OrderSearchBar::movedDown, this, [this] {
        if (!m_orders.isEmpty()) {
            open(m_orders.first().id.text());
            m_list->setFocus();
        }
    });
    connect(m_list, &RowList::chosen, this, &OrdersPage::open);
    connect(m_list, &RowList::activated, m_panel, &OrderPanel::focusActions);
    connect(m_list, &RowList::nearEnd, this, &OrdersPage::loadMore);
    connect(m_empty, &EmptyState::actionChosen, this, [this] {
        if (m_searchBar->query().isFiltered()) {
            m_searchBar->clearFilters();
        } else {
            openFirstMatch();
        }
    });
}

void OrdersPage::setOverview(const Overview &overview)
{
    if (std::exchange(m_overview, overview).profile.id != overview.profile.id) {
        m_orders.clear();
        m_list->setCurrentId({});
        m_panel->closeOrder();
        loadUnsettled();
        search();
    }
    if (m_orders.isEmpty()) {
        showOrders();
    }
}

void OrdersPage::focusSearch()
{
    m_searchBar->focusSearch();
}

void OrdersPage::search()
{
    OrderQuery query = m_searchBar->query();
    query.limit = pageSize;
    m_opensWhenLoaded = false;
    m_list->scrollToTop();
    load(query);
}

void OrdersPage::reload()
{
    if (m_isLoading) {
        m_reload.request();
    } else if (m_overview.profile.id != StoreId()) {
        OrderQuery query = m_searchBar->query();
        query.limit = std::max(pageSize, int(m_orders.size()));
        load(query);
    }
}

void OrdersPage::loadMore()
{
    if (m_hasMore && !m_isLoading) {
        OrderQuery query = m_searchBar->query();
        query.limit = pageSize;
        query.after = m_orders.last();
        load(query);
    }
}

void OrdersPage::load(const OrderQuery &query)
{
    m_isLoading = true;
    m_desk.ask(
        m_overview.profile.id, this,
        [query](Desk &desk, OpenStore &open) { return LookUpOrders(desk, open).find(query); },
        [this, query, ticket = ++m_latestLoad](const Result<QList<Order>> &result) {
            if (ticket != m_latestLoad) {
                return;
            }
            const QList<Order> found = result.value_or(QList<Order>());
            m_isLoading = false;
            m_error = errorOf(result);
            m_hasMore = found.size() == query.limit;
            m_orders = query.after ? m_orders + found : found;
            showOrders();
            if (std::exchange(m_opensWhenLoaded, false)) {
                openFirstMatch();
            }
        });
}

void OrdersPage::loadUnsettled()
{
    m_desk.ask(
        m_overview.profile.id, this,
        [](Desk &desk, OpenStore &open) { return ManageOutbox(desk, open).unsettled(); },
        [this](const Result<QList<Operation>> &operations) {
            m_unsettled.clear();
            for (const Operation &operation : operations.value_or(QList<Operation>())) {
                m_unsettled.insert(operation.orderId.text(), statusOf(operation));
            }
            showOrders();
        });
}

void OrdersPage::showOrders()
{
    QList<Row> rows;
    for (const Order &order : std::as_const(m_orders)) {
        rows.append(rowOf(order, m_unsettled));
    }
    m_list->setRows(rows);
    if (rows.isEmpty()) {
        explainEmptyList();
    }
    m_results->setCurrentWidget(rows.isEmpty() ? static_cast<QWidget *>(m_empty) : m_list);
}

void OrdersPage::explainEmptyList()
{
    const OrderQuery query = m_searchBar->query();
    const CopyStatus &copy = m_overview.copy;
    const bool hasText = !query.text.trimmed().isEmpty();
    const Result<OrderId> asId = OrderId::fromTyped(query.text);
    const QString openAsId = asId ? tr("Open as an order id") : QString();

    if (m_error) {
        m_empty->describe("alert", tr("Could not search"), m_error->message, openAsId);
    } else if (query.isFiltered()) {
        m_empty->describe("search", tr("Nothing matches these filters"),
                          tr("The status or date filter may be hiding the order."),
                          tr("Clear filters"));
    } else if (!copy.readsOffered) {
        m_empty->describe("orders", tr("This store offers no order list"),
                          hasText && !asId
                              ? asId.error().message
                              : tr("Paste an order's id above to refund or cancel it."),
                          openAsId);
    } else if (hasText) {
        m_empty->describe(
            "search", tr("No order matches"),
            tr("Try the number, or part of the name or email. An order that is not in "
               "the local copy can be opened by its id."),
            openAsId);
    } else if (!copy.problem.isEmpty()) {
        m_empty->describe("alert", tr("Could not fetch the orders"),
                          tr("%1\nYou can still paste an order's id above.").arg(copy.problem));
    } else if (!copy.syncedAt || copy.orders > 0) {
        m_empty->describe("clock", tr("Fetching orders…"), tr("They appear here as they arrive."));
    } else {
        m_empty->describe("orders", tr("No orders yet"), tr("The store has none."));
    }
}

void OrdersPage::openFirstMatch()
{
    if (m_isLoading) {
        // The list on screen is for what was typed before.
        m_opensWhenLoaded = true;
        return;
    }
    const Result<OrderId> id =
        m_orders.isEmpty() ? OrderId::fromTyped(m_searchBar->query().text) : m_orders.first().id;
    if (id) {
        open(id->text());
        m_panel->focusActions();
    }
}

void OrdersPage::open(const QString &id)
{
    m_list->setCurrentId(id);
    m_panel->openOrder(m_overview.profile.id, OrderId::fromStore(id).value_or(OrderId()));
}

} // namespace portal::ui
