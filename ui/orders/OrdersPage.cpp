#include "ui/orders/OrdersPage.h"

#include "core/base/Text.h"
#include "core/text/OperationText.h"
#include "ui/orders/ImportDialog.h"
#include "ui/orders/OrderSearchBar.h"
#include "ui/orders/SelectionPanel.h"
#include "ui/widgets/Dialog.h"
#include "ui/widgets/EmptyState.h"
#include "ui/widgets/RowList.h"
#include "ui/widgets/SheetFiles.h"

#include <QKeyEvent>

using namespace std::chrono_literals;

namespace portal::ui {

OrdersPage::OrdersPage(SessionThread &session, ActionController &actionController)
    : m_session(session),
      m_results(session),
      m_reloadUnsettled(100ms, [this] { loadUnsettled(); }),
      m_searchBar(new OrderSearchBar),
      m_listOrEmpty(new QStackedWidget),
      m_list(new RowList("orderList", tr("Orders"))),
      m_empty(new EmptyState("noOrders")),
      m_panel(new OrderPanel(session, actionController,
                             tr("Choose an order to see it, refund it or cancel it."))),
      m_details(new QStackedWidget),
      m_selection(new SelectionPanel),
      m_import(makeButton(tr("Import an order export…"), "importOrders"))
{
    m_list->setUniformItemSizes(true);
    m_list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_details->addWidget(m_panel);
    m_details->addWidget(m_selection);
    m_list->setColumns({{tr("Order"), 13},
                        {tr("Date"), 17},
                        {tr("Customer"), 20},
                        {tr("Email"), 27},
                        {tr("Items"), 23}});
    m_empty->addButton(m_import);
    m_import->hide();
    m_listOrEmpty->addWidget(m_empty);
    m_listOrEmpty->addWidget(m_list);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(listWithDetails("ordersDivider", m_searchBar, m_listOrEmpty, m_details));

    connect(&session, &SessionThread::outboxChanged, &m_reloadUnsettled, &Coalescer::request);
    connect(&m_results, &OrderResults::changed, this, &OrdersPage::loadUnsettled);
    connect(&m_results, &OrderResults::changed, this, &OrdersPage::showResults);
    connect(m_searchBar, &OrderSearchBar::changed, this, [this] {
        // A batch must not take orders that the list no longer shows, or another item of them.
        if (m_list->selectedIds().size() > 1) {
            m_list->setCurrentId({});
        }
        search();
    });
    connect(m_searchBar, &OrderSearchBar::allWanted, m_list, &RowList::selectAll);
    connect(m_list, &RowList::allSelected, this, &OrdersPage::selectEveryMatch);
    connect(m_selection, &SelectionPanel::batchWanted, this, &OrdersPage::askForBatch);
    connect(m_searchBar, &OrderSearchBar::typed, this, [this](const QString &text) {
        // Typing closes the open order. Otherwise a shortcut meant for the next order would act on
        // this one.
        if (!text.isEmpty()) {
            m_list->setCurrentId({});
            m_panel->closeOrder();
        }
    });
    connect(m_searchBar, &OrderSearchBar::submitted, this, [this] {
        // The focus goes to the search box and not to Refund, which a space in the next caller's
        // name would press.
        focusSearch();
        openFirstMatch();
    });
    connect(m_searchBar, &OrderSearchBar::movedDown, this, [this] {
        if (!m_results.hits().isEmpty()) {
            open(m_results.hits().first().order.id.text());
            m_list->setFocus();
        }
    });
    connect(m_list, &RowList::chosen, this, &OrdersPage::open);
    connect(m_list, &RowList::selectedIdsChanged, this, &OrdersPage::showSelection);
    connect(m_import, &QPushButton::clicked, this, &OrdersPage::importOrders);
    connect(m_list, &RowList::activated, m_panel, &OrderPanel::focusActions);
    connect(m_list, &RowList::nearStart, &m_results, &OrderResults::extendUp);
    connect(m_list, &RowList::nearEnd, &m_results, &OrderResults::extendDown);
    connect(m_list, &RowList::startWanted, this, &OrdersPage::search);
    connect(m_empty, &EmptyState::actionChosen, this, &OrdersPage::openTypedId);
}

void OrdersPage::selectEveryMatch()
{
    if (m_results.holdsAll() && !m_results.isSearching()) {
        return;
    }
    m_selection->showCounting();
    m_session.askAside(
        m_overview.profile.id, m_selecting.context(),
        [query = m_searchBar->query()](Session &session, OpenStore &open) {
            return OrderService(session, open).allMatching(query);
        },
        [this](const Result<QList<OrderId>> &orders) {
            if (!orders) {
                m_selection->showError(orders.error().message);
                return;
            }
            QStringList ids;
            std::ranges::transform(*orders, std::back_inserter(ids), &OrderId::text);
            m_list->setSelectedIds(ids);
        });
}

void OrdersPage::showSelection()
{
    m_selecting.renew();
    const qsizetype count = m_list->selectedIds().size();
    if (count != 1) {
        m_panel->closeOrder();
    }
    if (count > 1) {
        m_selection->showCount(count, m_searchBar->query().filter.sku, m_overview);
    }
    m_details->setCurrentWidget(count > 1 ? static_cast<QWidget *>(m_selection) : m_panel);
}

void OrdersPage::askForBatch(Action action, const QString &sku)
{
    QList<OrderId> orders;
    for (const QString &id : m_list->selectedIds()) {
        orders << OrderId::fromStore(id).value_or(OrderId());
    }
    emit batchWanted(action, orders, sku);
}

void OrdersPage::lookUp(const QString &text, const OrderId &order)
{
    m_searchBar->clearFilters();
    m_searchBar->startTyping(text);
    focusSearch();
    if (!order.isEmpty()) {
        open(order.text());
    }
}

void OrdersPage::importOrders()
{
    chooseSheetToRead(this, tr("Choose the store's order export"),
                      [this, store = m_overview.profile.id](const QString &path) {
                          auto *dialog = new ImportDialog(m_session, store, path, window());
                          connect(dialog, &ImportDialog::imported, this, &OrdersPage::told);
                          dialog->open();
                      });
}

void OrdersPage::setOverview(const Overview &overview)
{
    m_searchBar->setHint(searchHint(overview));
    if (std::exchange(m_overview, overview).profile.uid != overview.profile.uid) {
        m_list->setCurrentId({});
        m_panel->closeOrder();
        search();
    }
    if (m_results.hits().isEmpty()) {
        explainEmptyList();
    }
    if (isVisible()) {
        m_panel->reload();
    }
}

void OrdersPage::keyPressEvent(QKeyEvent *event)
{
    // Wherever the keyboard is, what is typed is the next search.
    if (isTyping(*event)) {
        m_searchBar->startTyping(event->text());
    } else {
        QWidget::keyPressEvent(event);
    }
}

void OrdersPage::perform(OrderCommand command)
{
    if (m_list->selectedIds().size() > 1) {
        if (command == OrderCommand::Refund || command == OrderCommand::Cancel) {
            m_selection->perform(command == OrderCommand::Refund ? Action::Refund : Action::Cancel);
        }
        return;
    }
    focusSearch();
    if (m_panel->hasOrder()) {
        m_panel->perform(command);
    } else if (!m_searchBar->query().text.trimmed().isEmpty()) {
        performOnMatch(command);
    }
}

void OrdersPage::performOnMatch(OrderCommand command)
{
    if (m_results.isSearching()) {
        m_whenFound = [this, command] { performOnMatch(command); };
        return;
    }
    const Result<OrderId> id =
        OrderService::onlyOrderMeant(m_searchBar->query().text, m_results.hits());
    if (id) {
        open(id->text());
        m_panel->perform(command);
        return;
    }
    // A dialog and not a notice, so that it takes the Enter that was meant for the confirmation.
    auto *dialog = new Dialog(tr("Which order?"), 380, window());
    dialog->addToBody(makeParagraph(id.error().message));
    dialog->addBackButton(tr("Go back"));
    dialog->open();
}

void OrdersPage::focusSearch()
{
    m_searchBar->focusSearch();
}

void OrdersPage::search()
{
    m_whenFound = nullptr;
    m_results.search(m_overview.profile.id, m_searchBar->query());
}

void OrdersPage::loadUnsettled()
{
    QList<OrderId> shown;
    for (const OrderHit &hit : m_results.hits()) {
        shown.append(hit.order.id);
    }
    m_session.ask(
        m_overview.profile.id, this,
        [shown](Session &session, OpenStore &open) {
            return OutboxService(session, open).unsettledOf(shown);
        },
        [this](const Result<QList<Operation>> &operations) {
            m_unsettled.clear();
            for (const Operation &operation : operations.value_or(QList<Operation>())) {
                m_unsettled.insert(operation.orderId.text(), operationStatus(operation));
            }
            showResults(false);
        });
}

void OrdersPage::showResults(bool isNewSearch)
{
    QList<Row> rows;
    for (const OrderHit &hit : m_results.hits()) {
        Row &row = rows.emplaceBack(m_results.rowOf(hit));
        row.status = m_unsettled.value(row.id, row.status);
    }
    m_list->setRows(rows);
    m_list->setContinuesAbove(m_results.continuesAbove());
    if (isNewSearch) {
        m_list->scrollToTop();
    }
    if (rows.isEmpty()) {
        explainEmptyList();
    }
    m_searchBar->showCaveats(m_results.filterHidesMatches(), m_results.mayMissItems());
    m_searchBar->offerSelectingAll(rows.size() > 1 && m_searchBar->query().filter.isSet());
    m_listOrEmpty->setCurrentWidget(rows.isEmpty() ? static_cast<QWidget *>(m_empty) : m_list);
    if (isNewSearch && m_whenFound) {
        std::exchange(m_whenFound, nullptr)();
    }
}

void OrdersPage::explainEmptyList()
{
    const OrderQuery query = m_searchBar->query();
    const CopyStatus &copy = m_overview.copy;
    const bool hasText = !query.text.trimmed().isEmpty();
    const Result<OrderId> asId = OrderService::idIn(query.text, m_overview.profile);
    const QString openAsId = asId ? tr("Open as an order id") : QString();

    m_import->setVisible(!copy.readsOffered);
    if (m_results.error()) {
        m_empty->describe("alert", tr("Could not search"), m_results.error()->message, openAsId);
    } else if (m_results.filterHidesMatches() || (query.filter.isSet() && !hasText)) {
        m_empty->describe("search", tr("Nothing matches these filters"),
                          tr("Try another status, date or SKU."));
    } else if (copy.isFromExport() && hasText) {
        m_empty->describe("search", tr("No match in the imported orders"),
                          tr("The order may be newer than the export. Its id works in any case."),
                          openAsId);
    } else if (!copy.readsOffered) {
        m_empty->describe("orders", tr("This store offers no order list"),
                          hasText && !asId ? asId.error().message
                                           : tr("Paste an order's id above to refund or cancel it, "
                                                "or import an export to look orders up."),
                          openAsId);
    } else if (hasText) {
        m_empty->describe(
            "search", copy.isComplete() ? tr("No order matches") : tr("No match so far"),
            copy.isComplete()
                ? tr("Try fewer words, or part of the email or phone number.")
                : tr("The local copy is not complete, so the order may still be in the store."),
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
    const QString typed = m_searchBar->query().text;
    if (m_results.isSearching()) {
        m_whenFound = [this] { openFirstMatch(); };
    } else if (!m_results.hits().isEmpty()) {
        open(m_results.hits().first().order.id.text());
    } else if ((!m_overview.copy.readsOffered && !m_overview.copy.exportedAt)
               || std::ranges::any_of(typed, [](QChar each) { return each.isDigit(); })) {
        // A word with no digit is far more likely a mistyped name than an id.
        openTypedId();
    }
}

void OrdersPage::openTypedId()
{
    if (const Result<OrderId> id =
            OrderService::idIn(m_searchBar->query().text, m_overview.profile)) {
        open(id->text());
        focusSearch();
    }
}

void OrdersPage::open(const QString &id)
{
    m_list->setCurrentId(id);
    m_panel->openOrder(m_overview.profile.id, OrderId::fromStore(id).value_or(OrderId()));
}

} // namespace portal::ui
