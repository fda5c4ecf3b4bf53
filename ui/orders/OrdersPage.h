#pragma once

#include "core/desk/Overview.h"
#include "ui/orders/OrderPanel.h"
#include "ui/orders/OrderResults.h"

namespace portal::ui {

class OrderSearchBar;
class RowList;

class OrdersPage final : public QWidget
{
    Q_OBJECT

public:
    OrdersPage(DeskThread &desk, Errands &errands);

    void setOverview(const Overview &overview);
    void focusSearch();

    /// On the open order, or else on the first that matches what has been typed.
    void perform(OrderCommand command);

private:
    void search();
    void loadUnsettled();
    void showResults(bool isNewSearch);
    void explainEmptyList();
    void openFirstMatch();
    void openTypedId();
    void open(const QString &id);

    DeskThread &m_desk;
    Overview m_overview;
    OrderResults m_results;
    QHash<QString, Status> m_unsettled; ///< by order id; shown in place of the order's status
    Coalescer m_reloadUnsettled;
    bool m_opensWhenFound = false;
    std::optional<OrderCommand> m_commandWhenFound;

    OrderSearchBar *m_searchBar;
    QStackedWidget *m_listOrEmpty;
    RowList *m_list;
    EmptyState *m_empty;
    OrderPanel *m_panel;
};

} // namespace portal::ui
