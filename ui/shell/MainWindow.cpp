#include "ui/shell/MainWindow.h"

#include "core/desk/ManageOutbox.h"
#include "ui/orders/OrdersPage.h"
#include "ui/outbox/OutboxPage.h"
#include "ui/shell/StatusLine.h"
#include "ui/theme/Theme.h"
#include "ui/widgets/EmptyState.h"
#include "ui/widgets/Notice.h"

#include <QShortcut>

using namespace std::chrono_literals;

namespace portal::ui {

MainWindow::MainWindow(DeskThread &desk, const QString &firstStore)
    : m_desk(desk),
      m_firstStore(firstStore),
      m_reload(100ms, [this] { reload(); }),
      m_column(new QVBoxLayout),
      m_failure(new Notice("failure")),
      m_body(new QStackedWidget),
      m_obstacle(new EmptyState("obstacle")),
      m_sidebar(new Sidebar),
      m_pages(new QStackedWidget),
      m_orders(new OrdersPage(desk)),
      m_outbox(new OutboxPage(desk)),
      m_statusLine(new StatusLine)
{
    reload(); // The answer waits for the event loop, and the desk works on it meanwhile.
    setWindowTitle(tr("Merchant Portal"));
    setWindowIcon(QIcon(":/icons/merchant-portal.svg"));
    resize(1240, 760);

    m_workspace = makeWorkspace();
    m_body->addWidget(m_obstacle);
    m_body->addWidget(m_workspace);
    m_column->setContentsMargins({});
    m_column->setSpacing(0);
    m_column->addWidget(m_failure);
    m_column->addWidget(m_body, 1);
    setCentralWidget(makeFrame("page"));
    centralWidget()->setLayout(m_column);
    setStyleSheet(theme::styleSheet());
    addShortcuts();

    // A fault that lasts is reported again and again, which keeps its notice up.
    m_failureExpiry.setSingleShot(true);
    m_failureExpiry.setInterval(20s);
    connect(&m_failureExpiry, &QTimer::timeout, m_failure, &Notice::hide);
    connect(&desk, &DeskThread::failed, this, &MainWindow::showFailure);
    connect(&desk, &DeskThread::connectionChanged, &m_reload, &Coalescer::request);
    connect(&desk, &DeskThread::syncProgressed, &m_reload, &Coalescer::request);
    connect(&desk, &DeskThread::outboxChanged, &m_reload, &Coalescer::request);
    connect(&desk, &DeskThread::ordersChanged, &m_reload, &Coalescer::request);

    // Ages grow and waits end with no event to say so.
    auto *ticker = new QTimer(this);
    connect(ticker, &QTimer::timeout, &m_reload, &Coalescer::request);
    ticker->start(5s);
}

QWidget *MainWindow::makeWorkspace()
{
    m_pages->addWidget(m_orders);
    m_pages->addWidget(m_outbox);
    auto *row = new QHBoxLayout;
    row->addWidget(m_sidebar);
    row->addWidget(m_pages, 1);
    auto *workspace = new QWidget;
    auto *layout = new QVBoxLayout(workspace);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(row, 1);
    layout->addWidget(m_statusLine);

    connect(m_sidebar, &Sidebar::pageChosen, this, &MainWindow::showPage);
    connect(m_sidebar, &Sidebar::storeChosen, this, [this](StoreId store) {
        m_store = store;
        reload();
    });
    connect(m_statusLine, &StatusLine::sendNowChosen, this, &MainWindow::tryNow);
    connect(m_statusLine, &StatusLine::syncChosen, this, [this] { m_desk.sync(m_store); });
    return workspace;
}

void MainWindow::addShortcuts()
{
    const auto add = [this](const QKeySequence &keys, auto action) {
        connect(new QShortcut(keys, m_workspace), &QShortcut::activated, this, action);
    };
    add(QKeySequence::Find, [this] { showPage(Page::Orders); });
    add(Qt::CTRL | Qt::Key_1, [this] { showPage(Page::Orders); });
    add(Qt::CTRL | Qt::Key_2, [this] { showPage(Page::Outbox); });
    add(Qt::Key_F5, [this] { m_desk.sync(m_store); });
}

void MainWindow::setBanner(QWidget *banner)
{
    m_column->insertWidget(0, banner);
}

void MainWindow::tryNow()
{
    m_desk.ask(
        m_store, this,
        [](Desk &desk, OpenStore &open) { return ManageOutbox(desk, open).sendNow(); },
        [this, store = m_store](const Result<void> &result) {
            if (!result) {
                showFailure(result.error().message);
            }
            m_desk.sync(store);
        });
}

void MainWindow::reload()
{
    m_desk.ask(this, overviewsOf,
               [this](const Result<QList<Overview>> &stores) { showStores(stores); });
}

void MainWindow::showStores(const Result<QList<Overview>> &stores)
{
    if (!stores || stores->isEmpty()) {
        if (stores) {
            m_obstacle->describe("orders", tr("No store is connected yet"),
                                 tr("Connect one from a terminal, and it appears here:\n\n"
                                    "merchant-portal-cli store add NAME --url https://…\n"
                                    "merchant-portal-cli store set-key\n\n"
                                    "To look around first, start \"merchant-portal --demo\"."));
        } else {
            m_obstacle->describe("alert", tr("The outbox cannot be used"), stores.error().message);
        }
        m_body->setCurrentWidget(m_obstacle);
        return;
    }
    const auto wanted = std::ranges::find_if(*stores, [this](const Overview &store) {
        return m_store == StoreId()
                   ? store.profile.name.compare(m_firstStore, Qt::CaseInsensitive) == 0
                   : store.profile.id == m_store;
    });
    const Overview &shown = wanted == stores->end() ? stores->first() : *wanted;
    if (wanted == stores->end() && m_store == StoreId() && !m_firstStore.isEmpty()) {
        showFailure(tr("There is no store named \"%1\". This is \"%2\".")
                        .arg(m_firstStore, shown.profile.name));
    }
    m_store = shown.profile.id;
    m_sidebar->setStores(*stores, m_store);
    m_orders->setOverview(shown);
    m_outbox->setOverview(shown);
    m_statusLine->setOverview(shown, *stores);
    if (m_body->currentWidget() != m_workspace) {
        m_body->setCurrentWidget(m_workspace);
        showPage(Page::Orders);
    }
}

void MainWindow::showPage(Page page)
{
    m_sidebar->setPage(page);
    if (page == Page::Orders) {
        m_pages->setCurrentWidget(m_orders);
        m_orders->focusSearch();
    } else {
        m_pages->setCurrentWidget(m_outbox);
        m_outbox->setFocus();
    }
}

void MainWindow::showFailure(const QString &message)
{
    m_failure->showError(message);
    m_failureExpiry.start();
}

} // namespace portal::ui
