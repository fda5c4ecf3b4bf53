#pragma once

#include "core/backends/HttpReplies.h"
#include "core/domain/operation/Operation.h"

#include <QJsonArray>
#include <QJsonObject>

/// Flightdeck's JSON shapes. A field that is missing or of another type is "not known".
namespace portal::flightdeck {

std::optional<Money> moneyFrom(const QJsonValue &cents, const QString &currency);
std::optional<Order> orderFrom(const QJsonValue &value);
QList<OrderItem> itemsFrom(const QJsonArray &items, const QString &currency);

std::optional<OrderReturn> returnFrom(const QJsonValue &value, const QString &currency);
std::optional<OrderId> orderOfReturn(const QJsonValue &value);

/// Those that a checkout names when it fails after the payment, beside its error or within it.
StoreIds paymentIdsFrom(const QJsonObject &body);

/// The code and message of `{"error": {...}}`.
std::optional<StoreError> errorFrom(const QJsonObject &body);

} // namespace portal::flightdeck
