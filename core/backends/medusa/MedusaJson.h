#pragma once

#include "core/domain/Operation.h"

#include <QJsonObject>

/// Medusa's JSON, to and from the portal's values. Its amounts are decimals in major units.
namespace portal::medusa {

/// What orderFrom() needs, for the `fields` parameter.
QString orderFields();

std::optional<Money> moneyFrom(const QJsonValue &amount, const QString &currency);
QJsonValue toJson(const Money &money);

/// Nothing unless every capture and refund can be read, since a missing one would count as none.
std::optional<OrderPayment> paymentFrom(const QJsonValue &value);

/// Nothing for one without an id. It has no payments unless they can all be read.
std::optional<Order> orderFrom(const QJsonValue &value);

/// Nothing for a body that is not one of Medusa's errors.
std::optional<Problem> errorFrom(const QJsonObject &body);

} // namespace portal::medusa
