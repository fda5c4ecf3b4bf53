#pragma once

#include "core/services/orders/OrderService.h"
#include "ui/widgets/Parts.h"
#include "ui/widgets/Section.h"

namespace portal::ui {

/// The latest other orders of an order's customer. Hidden where the customer is not known.
class CustomerOrders final : public Section
{
    Q_OBJECT

public:
    CustomerOrders();

    void setView(const OrderView &view);

signals:
    /// With no `order`, it is for the list of them all.
    void chosen(const QString &email, const portal::OrderId &order);

private:
    QLabel *m_summary;
    QPushButton *m_showAll;
    QString m_email;
    QList<std::pair<OrderId, LabelledText>> m_shown;
};

} // namespace portal::ui
