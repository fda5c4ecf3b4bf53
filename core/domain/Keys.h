#pragma once

#include "core/domain/Operation.h"

#include <QJsonObject>

namespace portal {

/// The same on every computer and after every crash, because only the business event goes in.
QString keyFor(Action action, const OrderId &order);

/// The order that a key somewhere in `text` is for.
std::optional<OrderId> orderIdInKey(const QString &text);

/// Starts an intent with its identity: key, canonical input and fingerprint.
Intent intentFor(StoreId store, Action action, const OrderId &order, const QJsonObject &input = {});

} // namespace portal
