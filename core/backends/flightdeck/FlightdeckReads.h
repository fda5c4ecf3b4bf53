#pragma once

#include "core/backends/Backend.h"

namespace portal::flightdeck {

Reading<Order> orderIn(const OrderId &id, const HttpResult &result);
Reading<OrderPage> pageIn(const PageQuery &query, const HttpResult &result);
/// That order's returns, from the list of all of its customer's.
Reading<OrderDetails> returnsIn(const Order &order, const HttpResult &result);

} // namespace portal::flightdeck
