#pragma once

#include "core/domain/order/Order.h"

#include <QJsonArray>
#include <QJsonObject>

/// Stripe has no orders, so a charge stands for one.
namespace portal::stripe {

/// The field of a refund's metadata that has its key and its items.
inline constexpr QLatin1String noteField("merchant_portal");

/// A charge has at most ten of its refunds in it. With more, the order lacks its payments until
/// withRefunds() has the whole list.
std::optional<Order> orderFrom(const QJsonValue &charge);
/// `list` is a list object. The order stays without payments unless all of it can be read.
Order withRefunds(Order order, const QJsonValue &list);

std::optional<OrderRefund> refundFrom(const QJsonValue &json, const Order &order);
bool hasFailed(const QJsonValue &refund);

/// The id of an object that may be expanded or not.
QString idOfLinked(const QJsonValue &value);

void takeCheckoutSession(Order &order, const QJsonValue &session);
void takeDisputes(Order &order, const QJsonArray &disputes);

} // namespace portal::stripe
