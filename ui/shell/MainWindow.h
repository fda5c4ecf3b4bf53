#pragma once

#include "core/desk/DeskThread.h"
#include "ui/shell/Sidebar.h"
#include "ui/widgets/Parts.h"

#include <QMainWindow>
#include <QStackedWidget>

namespace portal::ui {

class EmptyState;
class Notice;
class OrdersPage;
class OutboxPage;
class StatusLine;

class MainWindow final : public QMainWindow
{
    Q_OBJECT

public:
    /// Opens on the store named `firstStore`, if there is one.
    explicit MainWindow(DeskThread &desk, const QString &firstStore = {});

    /// Puts a bar across the top, above every page.
    void setBanner(QWidget *banner);

    /// Ends the shown store's back-offs and pauses, and updates its orders.
    void tryNow();

private:
    QWidget *makeWorkspace();
    void addShortcuts();
    void reload();
    void showStores(const Result<QList<Overview>> &stores);
    void showPage(Page page);
    void showFailure(const QString &message);

    DeskThread &m_desk;
    QString m_firstStore;
    StoreId m_store{};
    Coalescer m_reload;
    QTimer m_failureExpiry;

    QVBoxLayout *m_column;
    Notice *m_failure;
    QStackedWidget *m_body;
    EmptyState *m_obstacle;
    QWidget *m_workspace = nullptr;
    Sidebar *m_sidebar;
    QStackedWidget *m_pages;
    OrdersPage *m_orders;
    OutboxPage *m_outbox;
    StatusLine *m_statusLine;
};

} // namespace portal::ui
