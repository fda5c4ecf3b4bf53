#pragma once

#include "core/domain/order/Order.h"

#include <QJsonValue>

namespace portal::medusa {

/// What to ask for, so that takeDelivery() finds all that it reads.
QStringList deliveryFields();

/// The addresses, the parcels, and how far the goods have got.
void takeDelivery(Order &order, const QJsonValue &json);

/// "acme" for "pp_acme_acme", "acme-ideal" for "pp_acme-ideal_acme".
QString providerName(const QString &providerId);

} // namespace portal::medusa
