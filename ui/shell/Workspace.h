#pragma once

#include "ui/orders/OrderPanel.h"
#include "ui/shell/Sidebar.h"
#include "ui/theme/Appearance.h"

namespace portal::ui {

class ApprovalsPage;
class BatchesPage;
class ErasureController;
class OrdersPage;
class OutboxPage;
class ReportsPage;
class SettingsPage;
class StatusLine;
class StoreController;
class UndoToast;

/// One store's pages, between the sidebar and the status line.
class Workspace final : public QWidget
{
    Q_OBJECT

public:
    Workspace(SessionThread &session, ActionController &actionController,
              StoreController &storeController, theme::Choice appearance);

    void setOverview(const Overview &shown, const SessionOverview &session);
    void showPage(Page page);

    /// Its store must be the one that is shown.
    void showOperation(const Operation &operation);
    void perform(OrderCommand command);
    void eraseCustomer();

    UndoToast &toast() const { return *m_toast; }
    SettingsPage &settings() const { return *m_settings; }
    OrdersPage &orders() const { return *m_orders; }
    BatchesPage &batches() const { return *m_batches; }

signals:
    void storeChosen(portal::StoreId store);
    void told(const portal::Status &status);

private:
    StoreProfile m_store;
    std::optional<TeamOverview> m_team;
    Sidebar *m_sidebar;
    QStackedWidget *m_pages;
    OrdersPage *m_orders;
    OutboxPage *m_outbox;
    SettingsPage *m_settings;
    BatchesPage *m_batches;
    ReportsPage *m_reports;
    ApprovalsPage *m_approvals;
    ErasureController *m_erasure;
    UndoToast *m_toast;
    StatusLine *m_statusLine;
};

} // namespace portal::ui
