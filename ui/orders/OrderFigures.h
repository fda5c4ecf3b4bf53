#pragma once

#include "core/services/orders/OrderService.h"
#include "ui/widgets/FactTable.h"

namespace portal::ui {

/// What was bought, what it came to and how it was paid, under a rule each.
class OrderFigures final : public QWidget
{
    Q_OBJECT

public:
    OrderFigures();

    void setView(const OrderView &view);

private:
    struct Part
    {
        QWidget *rule;
        FactTable *table;
    };

    QList<Part> m_parts;
};

} // namespace portal::ui
