#pragma once

#include "core/base/Time.h"
#include "core/domain/order/OrderId.h"

namespace portal {

/// What someone has written about an order. It is never sent to the store.
struct OrderNote
{
    OrderId order;
    Instant at;
    QString author;
    QString text;
};

} // namespace portal
