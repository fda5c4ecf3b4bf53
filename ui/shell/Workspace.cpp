#include "ui/shell/Workspace.h"

#include "ui/batches/BatchesPage.h"
#include "ui/operations/UndoToast.h"
#include "ui/orders/ErasureController.h"
#include "ui/orders/OrdersPage.h"
#include "ui/outbox/OutboxPage.h"
#include "ui/reports/ReportsPage.h"
#include "ui/settings/SettingsPage.h"
#include "ui/shell/StatusLine.h"
#include "ui/stores/StoreController.h"
#include "ui/team/ApprovalsPage.h"
#include "ui/team/TeamController.h"

namespace portal::ui {

Workspace::Workspace(SessionThread &session, ActionController &actionController,
                     StoreController &storeController, theme::Choice appearance)
    : m_sidebar(new Sidebar),
      m_pages(new QStackedWidget),
      m_orders(new OrdersPage(session, actionController)),
      m_outbox(new OutboxPage(session, actionController, storeController)),
      m_settings(new SettingsPage(session, storeController, actionController.team(), appearance)),
      m_batches(new BatchesPage(session)),
      m_reports(new ReportsPage(session)),
      m_approvals(new ApprovalsPage(session, actionController.team())),
      m_erasure(new ErasureController(session, this)),
      m_toast(new UndoToast(session, actionController)),
      m_statusLine(new StatusLine)
{
    // In the order of Page.
    m_pages->addWidget(m_orders);
    m_pages->addWidget(m_outbox);
    m_pages->addWidget(m_settings);
    m_pages->addWidget(m_batches);
    m_pages->addWidget(m_reports);
    m_pages->addWidget(m_approvals);
    auto *overlay = new QGridLayout;
    overlay->setContentsMargins(20, 0, 0, 18);
    overlay->addWidget(m_toast, 0, 0, Qt::AlignLeft | Qt::AlignBottom);

    auto *grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(0);
    grid->addWidget(m_sidebar, 0, 0);
    grid->addWidget(m_pages, 0, 1);
    grid->addLayout(overlay, 0, 1);
    grid->addWidget(m_statusLine, 1, 0, 1, 2);
    grid->setRowStretch(0, 1);

    connect(m_sidebar, &Sidebar::pageChosen, this, &Workspace::showPage);
    connect(m_sidebar, &Sidebar::storeChosen, this, &Workspace::storeChosen);
    connect(m_statusLine, &StatusLine::newKeyChosen, this,
            [this, &storeController] { storeController.replaceKey(m_store); });
    connect(m_statusLine, &StatusLine::sendNowChosen, this,
            [this, &storeController] { storeController.sendNow(m_store.id); });
    connect(m_statusLine, &StatusLine::syncChosen, this,
            [this, &session] { session.sync(m_store.id); });
    connect(m_orders, &OrdersPage::batchWanted, this,
            [this](Action action, const QList<OrderId> &orders, const QString &sku) {
                m_batches->start(BatchRequest::ofOrders(action, orders, sku));
            });
    for (const OrderPanel *panel : {&m_orders->panel(), &m_outbox->panel()}) {
        connect(panel, &OrderPanel::lookUpWanted, this,
                [this](const QString &text, const OrderId &order) {
                    showPage(Page::Orders);
                    m_orders->lookUp(text, order);
                });
        connect(panel, &OrderPanel::erasureWanted, this,
                [this](const QString &email) { m_erasure->erase(m_store.id, email); });
    }
    connect(m_erasure, &ErasureController::told, this, &Workspace::told);
    connect(m_batches, &BatchesPage::saved, this, [this] { showPage(Page::Batches); });
    connect(m_batches, &BatchesPage::operationChosen, this, &Workspace::showOperation);
    connect(m_approvals, &ApprovalsPage::operationChosen, this, [this](const Operation &operation) {
        emit storeChosen(operation.store);
        showOperation(operation);
    });
    connect(m_statusLine, &StatusLine::signInChosen, this,
            [this, &actionController] { actionController.team().join(m_team); });
    connect(m_orders, &OrdersPage::told, this, &Workspace::told);
    connect(m_batches, &BatchesPage::told, this, &Workspace::told);
    connect(m_reports, &ReportsPage::told, this, &Workspace::told);
    connect(&actionController, &ActionController::confirmed, this, [this] {
        if (m_pages->currentWidget() == m_orders) {
            m_orders->focusSearch();
        }
    });
}

void Workspace::setOverview(const Overview &shown, const SessionOverview &session)
{
    m_store = shown.profile;
    m_sidebar->setStores(session.stores, m_store.id);
    m_orders->setOverview(shown);
    m_outbox->setOverview(shown);
    m_batches->setOverview(shown);
    m_reports->setOverview(shown);
    m_settings->setOverview(shown, session);
    m_team = session.team;
    m_sidebar->setTeam(m_team);
    m_approvals->refresh();
    m_toast->setStores(session.stores, m_store.id);
    m_statusLine->setOverview(shown, session);
}

void Workspace::showPage(Page page)
{
    m_sidebar->setPage(page);
    m_pages->setCurrentIndex(int(page));
    if (page == Page::Orders) {
        m_orders->focusSearch();
    } else {
        m_pages->currentWidget()->setFocus();
    }
}

void Workspace::showOperation(const Operation &operation)
{
    m_outbox->showOperation(operation);
    showPage(Page::Outbox);
}

void Workspace::eraseCustomer()
{
    m_erasure->askForEmail(m_store.id);
}

void Workspace::perform(OrderCommand command)
{
    if (m_pages->currentWidget() == m_orders) {
        m_orders->perform(command);
    } else if (m_pages->currentWidget() == m_outbox) {
        m_outbox->perform(command);
    }
}

} // namespace portal::ui
