#pragma once

#include "core/domain/operation/Operation.h"

#include <QJsonValue>

namespace portal::woo {

/// The metadata that has a refund's key, and its items.
inline constexpr QLatin1String noteField("merchant_portal");

/// What refundFrom() reads.
QString refundFields();

/// WooCommerce saves a refund's metadata last, so a half-finished one is known only by its reason.
/// The customer sees that, so it is a short form of the key: "Ref. MP-1234-2".
QString reasonFor(const Intent &intent);

/// An entry of an order's own list, which does not say whether it was paid.
std::optional<OrderRefund> listedRefundFrom(const QJsonValue &json, const Order &order);

/// A whole refund. It is paid only if WooCommerce says that a gateway paid it.
std::optional<OrderRefund> refundFrom(const QJsonValue &json, const Order &order,
                                      std::optional<Instant> storeTime);

} // namespace portal::woo
