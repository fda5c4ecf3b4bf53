#pragma once

#include "core/desk/DeskThread.h"
#include "core/desk/Overview.h"
#include "ui/widgets/Parts.h"

#include <QStackedWidget>

namespace portal::ui {

class EmptyState;
class OrderPanel;
class OrderSearchBar;
class RowList;

class OrdersPage final : public QWidget
{
    Q_OBJECT

public:
    explicit OrdersPage(DeskThread &desk);

    void setOverview(const Overview &overview);
    void focusSearch();

private:
    void search();
    void reload();
    void loadMore();
    void load(const OrderQuery &query);
    void loadUnsettled();
    void showOrders();
    void explainEmptyList();
    void openFirstMatch();
    void open(const QString &id);

    DeskThread &m_desk;
    Overview m_overview;
    QList<Order> m_orders;
    QHash<QString, Status> m_unsettled; ///< by order id; shown in place of the order's status
    std::optional<Error> m_error;
    int m_latestLoad = 0;
    bool m_isLoading = false;
    bool m_hasMore = false;
    bool m_opensWhenLoaded = false;
    Coalescer m_reload;
    Coalescer m_reloadUnsettled;

    OrderSearchBar *m_searchBar;
    QStackedWidget *m_results;
    RowList *m_list;
    EmptyState *m_empty;
    OrderPanel *m_panel;
};

} // namespace portal::ui
