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
namespace {

void tabLast(const QList<QWidget *> &bars)
{
    QWidget *last = bars.first()->window();
    do {
        last = last->previousInFocusChain();
    } while (last->focusPolicy() == Qt::NoFocus || last->focusProxy());
    for (const QWidget *bar : bars) {
        for (QPushButton *button : bar->findChildren<QPushButton *>()) {
            QWidget::setTabOrder(std::exchange(last, button), button);
        }
    }
}

} // namespace

Workspace::Workspace(SessionThread &session, ActionController &actionController,
                     StoreController &storeController, BackupController &backupController,
                     theme::Choice appearance)
    : m_session(session),
      m_actionController(actionController),
      m_storeController(storeController),
      m_backupController(backupController),
      m_appearance(appearance),
      m_sidebar(new Sidebar),
      m_pages(new QStackedWidget),
      m_orders(new OrdersPage(session, actionController)),
      m_erasure(new ErasureController(session, this)),
      m_toast(new UndoToast(session, actionController)),
      m_statusLine(new StatusLine)
{
    m_pages->addWidget(m_orders);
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
            [this] { m_storeController.replaceKey(m_shown.profile); });
    connect(m_statusLine, &StatusLine::sendNowChosen, this,
            [this] { m_storeController.sendNow(m_shown.profile.id); });
    connect(m_statusLine, &StatusLine::syncChosen, this,
            [this] { m_session.sync(m_shown.profile.id); });
    connect(m_statusLine, &StatusLine::signInChosen, this,
            [this] { m_actionController.team().join(m_overview.team); });
    connect(m_orders, &OrdersPage::batchWanted, this,
            [this](Action action, const QList<OrderId> &orders, const QString &sku) {
                batches().start(BatchRequest::ofOrders(action, orders, sku));
            });
    connectPanel(m_orders->panel());
    connect(m_erasure, &ErasureController::told, this, &Workspace::told);
    connect(m_orders, &OrdersPage::told, this, &Workspace::told);
    connect(&actionController, &ActionController::confirmed, this, [this] {
        if (m_pages->currentWidget() == m_orders) {
            m_orders->focusSearch();
        }
    });
}

void Workspace::connectPanel(const OrderPanel &panel)
{
    connect(&panel, &OrderPanel::contentMade, this, [this] { tabLast({m_toast, m_statusLine}); });
    connect(&panel, &OrderPanel::lookUpWanted, this,
            [this](const QString &text, const OrderId &order) {
                showPage(Page::Orders);
                m_orders->lookUp(text, order);
            });
    connect(&panel, &OrderPanel::erasureWanted, this,
            [this](const QString &email) { m_erasure->erase(m_shown.profile.id, email); });
}

OutboxPage &Workspace::outbox()
{
    if (!m_outbox) {
        m_outbox = new OutboxPage(m_session, m_actionController, m_storeController);
        connectPanel(m_outbox->panel());
        adopt(m_outbox);
        m_outbox->setOverview(m_shown);
    }
    return *m_outbox;
}

SettingsPage &Workspace::settings()
{
    if (!m_settings) {
        m_settings = new SettingsPage(m_session, m_storeController, m_actionController.team(),
                                      m_backupController, m_appearance);
        connect(m_settings, &SettingsPage::changed, this, &Workspace::settingsChanged);
        connect(m_settings, &SettingsPage::appearanceChosen, this, &Workspace::appearanceChosen);
        if (m_areStoresLocked) {
            m_settings->lockStores();
        }
        adopt(m_settings);
        m_settings->setOverview(m_shown, m_overview);
    }
    return *m_settings;
}

BatchesPage &Workspace::batches()
{
    if (!m_batches) {
        m_batches = new BatchesPage(m_session);
        connect(m_batches, &BatchesPage::saved, this, [this] { showPage(Page::Batches); });
        connect(m_batches, &BatchesPage::operationChosen, this, &Workspace::showOperation);
        connect(m_batches, &BatchesPage::told, this, &Workspace::told);
        adopt(m_batches);
        m_batches->setOverview(m_shown);
    }
    return *m_batches;
}

ReportsPage &Workspace::reports()
{
    if (!m_reports) {
        m_reports = new ReportsPage(m_session);
        connect(m_reports, &ReportsPage::told, this, &Workspace::told);
        adopt(m_reports);
        m_reports->setOverview(m_shown);
    }
    return *m_reports;
}

ApprovalsPage &Workspace::approvals()
{
    if (!m_approvals) {
        m_approvals = new ApprovalsPage(m_session, m_actionController.team());
        connect(m_approvals, &ApprovalsPage::operationChosen, this,
                [this](const Operation &operation) {
                    emit storeChosen(operation.store);
                    showOperation(operation);
                });
        adopt(m_approvals);
    }
    return *m_approvals;
}

void Workspace::adopt(QWidget *page)
{
    m_pages->addWidget(page);
    // Qt has put the new page last for the Tab key, but these are below it.
    tabLast({m_toast, m_statusLine});
    emit pageMade(page);
}

QWidget *Workspace::widgetOf(Page page)
{
    switch (page) {
    case Page::Orders:
        return m_orders;
    case Page::Outbox:
        return &outbox();
    case Page::Settings:
        return &settings();
    case Page::Batches:
        return &batches();
    case Page::Reports:
        return &reports();
    case Page::Approvals:
        return &approvals();
    }
    Q_UNREACHABLE();
}

void Workspace::setOverview(const Overview &shown, const SessionOverview &session)
{
    m_shown = shown;
    m_overview = session;
    m_sidebar->setStores(session.stores, shown.profile.id);
    m_sidebar->setTeam(session.team);
    m_orders->setOverview(shown);
    if (m_outbox) {
        m_outbox->setOverview(shown);
    }
    if (m_batches) {
        m_batches->setOverview(shown);
    }
    if (m_reports) {
        m_reports->setOverview(shown);
    }
    if (m_settings) {
        m_settings->setOverview(shown, session);
    }
    if (m_approvals) {
        m_approvals->refresh();
    }
    m_toast->setStores(session.stores, shown.profile.id);
    m_statusLine->setOverview(shown, session);
}

void Workspace::showPage(Page page)
{
    m_sidebar->setPage(page);
    m_pages->setCurrentWidget(widgetOf(page));
    if (page == Page::Orders) {
        m_orders->focusSearch();
    } else {
        m_pages->currentWidget()->setFocus();
    }
}

void Workspace::lockStores()
{
    m_areStoresLocked = true;
    if (m_settings) {
        m_settings->lockStores();
    }
}

void Workspace::showOperation(const Operation &operation)
{
    outbox().showOperation(operation);
    showPage(Page::Outbox);
}

void Workspace::eraseCustomer()
{
    m_erasure->askForEmail(m_shown.profile.id);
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
