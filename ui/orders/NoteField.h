#pragma once

#include "core/session/SessionThread.h"
#include "ui/widgets/Parts.h"

namespace portal::ui {

/// Adds a note to an order. What has been typed and not added waits with its own order.
class NoteField final : public QWidget
{
    Q_OBJECT

public:
    explicit NoteField(SessionThread &session);

    void setOrder(StoreId store, const OrderId &order);

private:
    using Subject = std::pair<StoreId, QString>;

    void add();

    SessionThread &m_session;
    StoreId m_store{};
    OrderId m_order;
    QMap<Subject, QString> m_drafts;
    QLineEdit *m_text;
    QPushButton *m_add;
    QLabel *m_problem;
};

} // namespace portal::ui
