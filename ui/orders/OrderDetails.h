#pragma once

#include "core/services/orders/OrderService.h"
#include "core/session/SessionThread.h"
#include "ui/widgets/Parts.h"

namespace portal::ui {

class CustomerOrders;
class FactSection;
class NoteField;
class OrderFigures;
class TimelineView;

/// All that is known of an order, below its buttons and its operations.
class OrderDetails final : public QWidget
{
    Q_OBJECT

public:
    explicit OrderDetails(SessionThread &session);

    void setView(StoreId store, const OrderView &view);
    QWidget *noteField() const;

signals:
    void copyParcelChosen();
    void openInStoreChosen();
    void eraseChosen();
    void lookUpChosen(const QString &text, const portal::OrderId &order);

private:
    FactSection *m_disputes;
    FactSection *m_delivery;
    QPushButton *m_copyParcel;
    OrderFigures *m_figures;
    TimelineView *m_timeline;
    NoteField *m_note;
    CustomerOrders *m_customer;
    FactSection *m_payment;
    QLabel *m_idLine;
    QPushButton *m_openInStore;
    QPushButton *m_erase;
};

} // namespace portal::ui
