#pragma once

#include "core/views/Overview.h"
#include "ui/orders/OrderPanel.h"

namespace portal::ui {

class OperationPanel;
class OutboxSearchBar;
class RowList;
class StoreController;

/// Every operation of a store: what needs a person, what is waiting, what is done.
class OutboxPage final : public QWidget
{
    Q_OBJECT

public:
    OutboxPage(SessionThread &session, ActionController &actionController,
               StoreController &storeController);

    void setOverview(const Overview &overview);
    /// Clears the search, which might hide it.
    void showOperation(const Operation &operation);
    void perform(OrderCommand command);

    OrderPanel &panel() const { return *m_panel; }

protected:
    void showEvent(QShowEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    QWidget *makeHeader(StoreController &storeController);
    void open(const Operation &operation);
    void closeOperation();
    void reload();
    void showOperations(const Result<QList<Operation>> &operations);
    void openKey(const QString &key);

    SessionThread &m_session;
    Overview m_overview;
    QList<Operation> m_operations;
    int m_limit;
    Coalescer m_reload;
    int m_searches = 0;         ///< so that the answer to an earlier one is known
    bool m_isSearching = false; ///< one at a time, since each reads the whole outbox

    OutboxSearchBar *m_searchBar;
    QPushButton *m_pause;
    QPushButton *m_sendNow;
    QPushButton *m_together;
    QStackedWidget *m_results;
    RowList *m_list;
    EmptyState *m_empty;
    OrderPanel *m_panel;
    OperationPanel *m_orderless;
    QStackedWidget *m_details;
};

} // namespace portal::ui
