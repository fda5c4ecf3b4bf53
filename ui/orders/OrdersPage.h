#pragma once

#include "core/base/CancelToken.h"
#include "core/views/Overview.h"
#include "ui/orders/OrderPanel.h"
#include "ui/orders/OrderResults.h"

namespace portal::ui {

class OrderSearchBar;
class RowList;
class SelectionPanel;

class OrdersPage final : public QWidget
{
    Q_OBJECT

public:
    OrdersPage(SessionThread &session, ActionController &actionController);

    void setOverview(const Overview &overview);
    void focusSearch();

    /// On the open order, or else on the one that what has been typed stands for.
    void perform(OrderCommand command);

    void importOrders();

    /// Searches for `text` with no filter, and opens `order` if one is given.
    void lookUp(const QString &text, const OrderId &order);

    OrderPanel &panel() const { return *m_panel; }

signals:
    void batchWanted(portal::Action action, const QList<portal::OrderId> &orders,
                     const QString &sku);
    void told(const portal::Status &status);

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    void search();
    void loadUnsettled();
    void showResults(bool isNewSearch);
    void explainEmptyList();
    void performOnMatch(OrderCommand command);
    void openFirstMatch();
    void openTypedId();
    void open(const QString &id);
    void selectEveryMatch();
    void showSelection();
    void askForBatch(Action action, const QString &sku);

    SessionThread &m_session;
    Overview m_overview;
    OrderResults m_results;
    QHash<QString, Status> m_unsettled; ///< by order id; shown in place of the order's status
    Coalescer m_reloadUnsettled;
    CancelToken m_selecting;           ///< owns the answer that is waited for
    std::function<void()> m_whenFound; ///< for a key that was pressed before the results came

    OrderSearchBar *m_searchBar;
    QStackedWidget *m_listOrEmpty;
    RowList *m_list;
    EmptyState *m_empty;
    OrderPanel *m_panel;
    QStackedWidget *m_details;
    SelectionPanel *m_selection;
    QPushButton *m_import;
};

} // namespace portal::ui
