#pragma once

#include "core/backends/Backend.h"

namespace portal::stripe {

ReadCall<Order> readingCharge(const QUrl &address, const OrderId &id);
QList<FurtherRead> readingDetails(const QUrl &address, const Order &order);

/// The charges; or for what has changed, the events, since a charge does not say when it did.
ReadCall<OrderPage> readingPage(const QUrl &address, const PageQuery &query);

} // namespace portal::stripe
