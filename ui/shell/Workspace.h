#pragma once

#include "ui/orders/OrderPanel.h"
#include "ui/shell/Sidebar.h"
#include "ui/theme/Appearance.h"

namespace portal::ui {

class ApprovalsPage;
class BackupController;
class BatchesPage;
class ErasureController;
class OrdersPage;
class OutboxPage;
class ReportsPage;
class SettingsPage;
class StatusLine;
class StoreController;
class UndoToast;

/// One store's pages, between the sidebar and the status line. Every page but the orders is made
/// when it is first wanted, so that the window opens sooner.
class Workspace final : public QWidget
{
    Q_OBJECT

public:
    Workspace(SessionThread &session, ActionController &actionController,
              StoreController &storeController, BackupController &backupController,
              theme::Choice appearance);

    void setOverview(const Overview &shown, const SessionOverview &session);
    void showPage(Page page);

    /// Its store must be the one that is shown.
    void showOperation(const Operation &operation);
    void perform(OrderCommand command);
    void eraseCustomer();
    /// For the demo, whose window must never hold a real store.
    void lockStores();
    bool areStoresLocked() const { return m_areStoresLocked; }

    UndoToast &toast() const { return *m_toast; }
    OrdersPage &orders() const { return *m_orders; }
    BatchesPage &batches();

signals:
    void storeChosen(portal::StoreId store);
    void told(const portal::Status &status);

    void settingsChanged();
    void appearanceChosen(portal::theme::Choice choice);
    void pageMade(QWidget *page);

private:
    QWidget *widgetOf(Page page);
    OutboxPage &outbox();
    SettingsPage &settings();
    ReportsPage &reports();
    ApprovalsPage &approvals();
    void adopt(QWidget *page);
    void connectPanel(const OrderPanel &panel);

    SessionThread &m_session;
    ActionController &m_actionController;
    StoreController &m_storeController;
    BackupController &m_backupController;
    theme::Choice m_appearance;
    bool m_areStoresLocked = false;
    Overview m_shown;
    SessionOverview m_overview;

    Sidebar *m_sidebar;
    QStackedWidget *m_pages;
    OrdersPage *m_orders;
    OutboxPage *m_outbox = nullptr;
    SettingsPage *m_settings = nullptr;
    BatchesPage *m_batches = nullptr;
    ReportsPage *m_reports = nullptr;
    ApprovalsPage *m_approvals = nullptr;
    ErasureController *m_erasure;
    UndoToast *m_toast;
    StatusLine *m_statusLine;
};

} // namespace portal::ui
