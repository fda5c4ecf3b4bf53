#pragma once

#include "core/desk/Overview.h"
#include "ui/orders/OrderResults.h"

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

    OrderSearchBar *m_searchBar;
    QStackedWidget *m_listOrEmpty;
    RowList *m_list;
    EmptyState *m_empty;
    OrderPanel *m_panel;
};

} // namespace portal::ui
