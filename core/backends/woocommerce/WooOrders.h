#pragma once

#include "core/domain/order/Order.h"

#include <QJsonValue>

namespace portal::woo {

/// What orderFrom() reads. Asking for no more spares the shop work, and keeps the key of the
/// order's payment page out of the reply.
QString orderFields();

/// The metadata by which other desks learn that a person has marked `key` done.
QString markedDoneField(const QString &key);

/// An order's own list does not say whether a refund was paid, so each is in progress until
/// withRefunds() has been given it. It has no payments where its amounts cannot be read.
std::optional<Order> orderFrom(const QJsonValue &json);

/// The order with those of `known` in place of its refunds of the same ids.
Order withRefunds(Order order, const QList<OrderRefund> &known);

} // namespace portal::woo
