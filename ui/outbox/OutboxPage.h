#pragma once

#include "core/desk/DeskThread.h"
#include "core/desk/Overview.h"
#include "ui/widgets/Parts.h"

#include <QStackedWidget>

namespace portal::ui {

class EmptyState;
class OrderPanel;
class RowList;

/// Every operation of a store: what needs a person, what is waiting, what is done.
class OutboxPage final : public QWidget
{
    Q_OBJECT

public:
    explicit OutboxPage(DeskThread &desk);

    void setOverview(const Overview &overview);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void reload();
    void showOperations(const Result<QList<Operation>> &operations);
    void open(const QString &key);

    DeskThread &m_desk;
    StoreId m_store{};
    QList<Operation> m_operations;
    int m_settledLimit;
    Coalescer m_reload;

    QStackedWidget *m_results;
    RowList *m_list;
    EmptyState *m_empty;
    OrderPanel *m_panel;
};

} // namespace portal::ui
