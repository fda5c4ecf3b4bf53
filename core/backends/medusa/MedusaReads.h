#pragma once

#include "core/backends/Backend.h"

namespace portal::medusa {

Reading<Order> orderIn(const OrderId &id, const HttpResult &result);
Reading<OrderPage> pageIn(const PageQuery &query, const HttpResult &result);
/// Whether an edit, a return or the like is open on the order, from the list of its changes.
Reading<OrderDetails> openChangesIn(const HttpResult &result);

} // namespace portal::medusa
