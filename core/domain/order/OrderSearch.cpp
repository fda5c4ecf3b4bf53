#include "core/domain/order/OrderSearch.h"

#include "core/domain/rules/OrderRules.h"

namespace portal {

bool isIn(OrderGroup group, const Order &order)
{
    switch (group) {
    case OrderGroup::Open:
        return !isClosed(order.stage);
    case OrderGroup::Refunded:
        return order.stage == OrderStage::Refunded
               || (order.stage != OrderStage::Cancelled && hasRefund(order));
    case OrderGroup::Cancelled:
        return order.stage == OrderStage::Cancelled;
    case OrderGroup::Owed:
        return owedOn(order) || order.stage == OrderStage::RefundPending;
    }
    Q_UNREACHABLE();
}

} // namespace portal
