#pragma once

#include "core/domain/order/Order.h"

#include <QJsonValue>

/// An order's payments, and how far each of their refunds has got.
namespace portal::medusa {

/// What paymentFrom() needs, for the `fields` parameter.
QStringList paymentFields();

/// A payment by itself does not show which refunds are finished, so each is in progress. Nothing
/// unless every capture and refund can be read, since a missing one would count as none.
std::optional<OrderPayment> paymentFrom(const QJsonValue &value, const OrderId &order);

/// The captured payments in an order's JSON, or nothing unless all can be read. `storeTime` is
/// when the store answered.
std::optional<QList<OrderPayment>> paymentsFrom(const QJsonValue &json, const Order &order,
                                                std::optional<Instant> storeTime);

} // namespace portal::medusa
