#pragma once

#include "core/backends/Backend.h"

namespace portal::woo {

ReadCall<Order> readingOrder(const QUrl &address, const OrderId &id);
ReadCall<OrderPage> readingPage(const QUrl &address, const PageQuery &query);

/// Whether the orders' gateways can refund, and whether their refunds were paid.
QList<FurtherRead> readingDetails(const QUrl &address, const QList<Order> &orders);

} // namespace portal::woo
