#include "ui/shell/MainWindow.h"

#include "core/text/TimeText.h"
#include "ui/backups/BackupController.h"
#include "ui/batches/BatchesPage.h"
#include "ui/operations/UndoToast.h"
#include "ui/orders/OrdersPage.h"
#include "ui/shell/Help.h"
#include "ui/shell/MessageBars.h"
#include "ui/shell/QuitController.h"
#include "ui/shell/Workspace.h"
#include "ui/stores/StoreController.h"
#include "ui/stores/WelcomePage.h"
#include "ui/team/TeamController.h"
#include "ui/widgets/EmptyState.h"

#include <QCloseEvent>
#include <QCoreApplication>
#include <QThreadPool>

using namespace std::chrono_literals;

namespace portal::ui {

MainWindow::MainWindow(SessionThread &session, const QString &firstStore)
    : m_session(session),
      m_preferences(session.dataDir()),
      m_appearance(*this, m_preferences.appearance()),
      m_store(m_preferences.lastStore()),
      m_wantedStore(firstStore),
      m_reload(100ms, [this] { reload(); }),
      m_teamController(new TeamController(session, this)),
      m_actionController(new ActionController(session, *m_teamController, this)),
      m_storeController(new StoreController(session, this)),
      m_backupController(new BackupController(session, this)),
      m_quitController(new QuitController(session, this)),
      m_menus(new Menus(session.dataDir())),
      m_column(new QVBoxLayout),
      m_bars(new MessageBars(session)),
      m_body(new QStackedWidget),
      m_obstacle(new EmptyState("obstacle")),
      m_workspace(new Workspace(session, *m_actionController, *m_storeController,
                                *m_backupController, m_appearance.choice()))
{
    reload(); // The answer waits for the event loop, and the session works on it meanwhile.
    // The first date takes milliseconds to format, which would otherwise delay the first list.
    QThreadPool::globalInstance()->start([] { fullTimeText(SystemClock().now()); });
    setWindowTitle(tr("Merchant Portal"));
    setMinimumHeight(520); // Layouts would allow less, and then cut off text that wraps.
    setMenuBar(m_menus);
    m_menus->setHasStore(false);

    m_body->addWidget(m_obstacle);
    m_body->addWidget(m_workspace);
    m_column->setContentsMargins({});
    m_column->setSpacing(0);
    m_column->addWidget(m_bars);
    m_column->addWidget(m_body, 1);
    setCentralWidget(makeFrame("page"));
    centralWidget()->setLayout(m_column);
    setStyleSheet(theme::styleSheet());
    m_preferences.restoreLayout(*this);
    connectParts();
    connectBackups();
    connectMenus();

    // A timer refreshes "2 min ago" and the like, since no event does.
    auto *ticker = new QTimer(this);
    connect(ticker, &QTimer::timeout, &m_reload, &Coalescer::request);
    ticker->start(5s);
}

void MainWindow::connectParts()
{
    for (const auto change : {&SessionThread::connectionChanged, &SessionThread::syncProgressed,
                              &SessionThread::outboxChanged, &SessionThread::ordersChanged}) {
        connect(&m_session, change, &m_reload, &Coalescer::request);
    }
    connect(&m_session, &SessionThread::failed, m_bars, &MessageBars::showFault);
    connect(m_actionController, &ActionController::failed, m_bars, &MessageBars::tell);
    connect(m_storeController, &StoreController::failed, m_bars, &MessageBars::tell);
    connect(m_storeController, &StoreController::changed, this, &MainWindow::reload);
    connect(m_storeController, &StoreController::connected, this,
            [this](const ConnectedStore &store) {
                m_store = store.id;
                if (store.keyWarning) {
                    showMessage(*store.keyWarning);
                }
            });
    connect(m_teamController, &TeamController::told, m_bars, &MessageBars::tell);
    connect(m_teamController, &TeamController::changed, this, &MainWindow::reload);
    connect(m_workspace, &Workspace::storeChosen, this, &MainWindow::showStore);
    connect(m_workspace, &Workspace::told, m_bars, &MessageBars::tell);
    connect(m_workspace, &Workspace::pageMade, this,
            [this](QWidget *page) { m_preferences.restoreDividers(*page); });
    connect(m_workspace, &Workspace::settingsChanged, this, &MainWindow::reload);
    connect(m_workspace, &Workspace::appearanceChosen, this, [this](theme::Choice choice) {
        m_appearance.choose(choice);
        m_preferences.setAppearance(choice);
    });

    connect(m_bars, &MessageBars::acknowledged, this, &MainWindow::reload);
    connect(m_bars, &MessageBars::alertOpened, this, [this](const Operation &operation) {
        showStore(operation.store);
        m_workspace->showOperation(operation);
    });
    connect(m_bars, &MessageBars::notificationWanted, this, &MainWindow::notificationWanted);
    connect(m_actionController, &ActionController::failed, m_quitController,
            &QuitController::callOff);
    connect(&m_session, &SessionThread::failed, m_quitController,
            &QuitController::returnFromBackground);
    connect(m_quitController, &QuitController::notificationWanted, this,
            &MainWindow::notificationWanted);
    connect(m_quitController, &QuitController::decidedToQuit, this, [this] {
        m_isFinished = true;
        close();
        emit finished();
    });
}

void MainWindow::connectBackups()
{
    connect((*m_menus)[MenuItem::BackUp], &QAction::triggered, m_backupController,
            &BackupController::backUp);
    connect((*m_menus)[MenuItem::Restore], &QAction::triggered, m_backupController,
            &BackupController::restore);
    connect(m_obstacle, &EmptyState::actionChosen, m_backupController, &BackupController::restore);
    connect(m_backupController, &BackupController::told, m_bars, &MessageBars::tell);
    connect(m_backupController, &BackupController::outboxReopened, this, [this] {
        m_bars->forgetOutbox();
        reload();
    });
}

void MainWindow::connectMenus()
{
    using enum MenuItem;
    const auto on = [this](MenuItem item, auto task) {
        connect((*m_menus)[item], &QAction::triggered, this, task);
    };
    for (const auto &[item, command] : {std::pair(Refund, OrderCommand::Refund),
                                        {Cancel, OrderCommand::Cancel},
                                        {Return, OrderCommand::Return},
                                        {CopyStatus, OrderCommand::CopyStatus},
                                        {AddNote, OrderCommand::AddNote},
                                        {OpenInStore, OrderCommand::OpenInStore},
                                        {SaveReceipt, OrderCommand::SaveReceipt},
                                        {ShowEvidence, OrderCommand::ShowEvidence}}) {
        on(item, [this, command = command] { m_workspace->perform(command); });
    }
    for (const auto &[item, page] : {std::pair(Find, Page::Orders),
                                     {OrdersPage, Page::Orders},
                                     {OutboxPage, Page::Outbox},
                                     {BatchesPage, Page::Batches},
                                     {ReportsPage, Page::Reports},
                                     {ApprovalsPage, Page::Approvals},
                                     {SettingsPage, Page::Settings}}) {
        on(item, [this, page = page] { m_workspace->showPage(page); });
    }
    on(ConnectStore, &MainWindow::connectStore);
    on(JoinTeam, [this] { m_teamController->join(m_overview.team); });
    on(BatchFromFile, [this] { m_workspace->batches().startFromFile(); });
    on(BatchFromPaste, [this] { m_workspace->batches().startFromPaste(); });
    on(ImportOrders, [this] { m_workspace->orders().importOrders(); });
    on(EraseCustomer, [this] { m_workspace->eraseCustomer(); });
    on(Quit, &MainWindow::close);
    on(Undo, [this] { m_workspace->toast().undo(); });
    on(UpdateOrders, [this] { m_session.sync(m_store); });
    on(SendNow, &MainWindow::tryNow);
    on(PauseStore, [this] {
        if (const Overview *shown = shownStore()) {
            m_storeController->setPaused(m_store, !shown->profile.paused);
        }
    });
    on(NextStore, &MainWindow::showNextStore);
    on(ShowAlert, [this] { m_bars->openLatestAlert(); });
    on(Shortcuts, [this] { showShortcuts(*m_menus, this); });
    on(Log, [this] { showLog(m_session, this); });
    on(About, [this] { showAbout(m_session.dataDir(), this); });
    connect(&m_workspace->toast(), &UndoToast::undoableChanged, (*m_menus)[Undo],
            &QAction::setEnabled);
}

QWidget *MainWindow::welcome()
{
    if (!m_welcome) {
        m_welcome = new WelcomePage;
        connect(m_welcome, &WelcomePage::connectChosen, this, &MainWindow::connectStore);
        connect(m_welcome, &WelcomePage::demoChosen, this, &MainWindow::demoWanted);
        connect(m_welcome, &WelcomePage::teamChosen, (*m_menus)[MenuItem::JoinTeam],
                &QAction::trigger);
        connect(m_welcome, &WelcomePage::restoreChosen, m_backupController,
                &BackupController::restore);
        m_body->addWidget(m_welcome);
    }
    return m_welcome;
}

void MainWindow::launch()
{
    // The overview has usually come by now. Taking it first lets the session fetch the orders while
    // the window is laid out, and the first paint then has them.
    QCoreApplication::sendPostedEvents(nullptr, QEvent::MetaCall);
    show();
}

void MainWindow::setBanner(QWidget *banner)
{
    m_column->insertWidget(0, banner);
}

void MainWindow::lockStores()
{
    (*m_menus)[MenuItem::ConnectStore]->setEnabled(false);
    (*m_menus)[MenuItem::Restore]->setEnabled(false);
    (*m_menus)[MenuItem::JoinTeam]->setEnabled(false);
    m_workspace->lockStores();
}

void MainWindow::tryNow()
{
    m_storeController->sendNow(m_store);
}

void MainWindow::bringForward(const QString &storeName)
{
    m_wantedStore = storeName;
    reload();
    setWindowState(windowState() & ~Qt::WindowMinimized);
    show();
    raise();
    activateWindow();
}

void MainWindow::setDesktopScheme(theme::Scheme scheme)
{
    m_appearance.setDesktopScheme(scheme);
}

void MainWindow::showMessage(const Status &status)
{
    m_bars->tell(status);
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    event->setAccepted(m_isFinished);
    if (!m_isFinished) {
        // A setting that is being typed is saved when it loses the keyboard.
        if (QWidget *typedIn = focusWidget()) {
            typedIn->clearFocus();
            typedIn->setFocus();
        }
        m_preferences.saveLayout(*this, m_store);
        m_quitController->begin();
    }
}

void MainWindow::connectStore()
{
    m_storeController->connectStore(m_overview.stores.isEmpty() && !m_overview.team
                                        ? std::optional(m_overview.clerkName)
                                        : std::nullopt);
}

void MainWindow::reload()
{
    m_session.ask(this, overviewOfSession,
                  [this](const Result<SessionOverview> &overview) { takeOverview(overview); });
}

void MainWindow::takeOverview(const Result<SessionOverview> &overview)
{
    const bool wasInTeam = m_overview.team.has_value();
    m_overview = overview.value_or(SessionOverview());
    const QList<Overview> &stores = m_overview.stores;
    QWidget *page = m_workspace;
    if (!overview) {
        const bool offersRestore =
            overview.error().code == ErrorCode::DamagedFile && !m_workspace->areStoresLocked();
        m_obstacle->describe("alert", tr("The outbox cannot be used"), overview.error().message,
                             offersRestore ? tr("Restore a backup…") : QString());
        page = m_obstacle;
        m_quitController->returnFromBackground();
    } else if (stores.isEmpty()) {
        page = welcome();
        page->setDisabled(m_workspace->areStoresLocked());
    } else {
        const QString wanted = std::exchange(m_wantedStore, {});
        const auto named = std::ranges::find_if(stores, [&](const Overview &store) {
            return store.profile.name.compare(wanted, Qt::CaseInsensitive) == 0;
        });
        const Overview *shown = shownStore();
        const Overview &usual = shown ? *shown : stores.first();
        if (named == stores.end() && !wanted.isEmpty()) {
            m_bars->showFault(tr("There is no store named \"%1\". This is \"%2\".")
                                  .arg(wanted, usual.profile.name));
        }
        showStore((named == stores.end() ? usual : *named).profile.id);
    }
    m_menus->setHasStore(page == m_workspace);
    if (m_overview.team || wasInTeam) {
        setWindowTitle(m_overview.team ? tr("Merchant Portal (%1)").arg(m_overview.team->me.name)
                                       : tr("Merchant Portal"));
    }
    (*m_menus)[MenuItem::ApprovalsPage]->setVisible(m_overview.team.has_value());
    if (m_body->currentWidget() != page) {
        m_body->setCurrentWidget(page);
        if (page == m_workspace) {
            m_workspace->showPage(Page::Orders);
        } else {
            page->setFocus();
        }
    }
    if (overview) {
        m_bars->setAlerts(overview->alerts);
        m_bars->setApprovals(overview->team.value_or(TeamOverview()).approvals);
        m_quitController->setOverview(*overview);
    }
}

void MainWindow::showStore(StoreId store)
{
    m_store = store;
    if (const Overview *shown = shownStore()) {
        m_workspace->setOverview(*shown, m_overview);
        (*m_menus)[MenuItem::Return]->setVisible(hasAction(*shown, Action::Return));
    }
}

void MainWindow::showNextStore()
{
    if (const Overview *shown = shownStore()) {
        const QList<Overview> &stores = m_overview.stores;
        showStore(stores[(shown - stores.constData() + 1) % stores.size()].profile.id);
    }
}

const Overview *MainWindow::shownStore() const
{
    const auto found = std::ranges::find(m_overview.stores, m_store,
                                         [](const Overview &store) { return store.profile.id; });
    return found == m_overview.stores.end() ? nullptr : &*found;
}

} // namespace portal::ui
