#pragma once

#include "core/domain/Operation.h"

#include <QJsonObject>

namespace portal {

/// The same on every computer and after every crash, because only the business event goes in.
QString keyFor(Action action, const OrderId &order);

/// `subject` is the order, the return, the slug or the SKU. Only a return and a reorder have a
/// sequence number.
QString keyFor(Action action, const QString &subject, int sequence);

/// Zero for a key that has none.
int sequenceIn(const QString &key);

/// What a send-once request leaves in the store, to be known by. Customers may see it.
struct Marker
{
    QString key;
    QString digest; ///< the start of the fingerprint, so that other input under the key shows
};

QString markerFor(const Intent &intent);

/// Empty where `text` has none.
Marker markerIn(const QString &text);

/// The order that a key somewhere in `text` is for.
std::optional<OrderId> orderIdInKey(const QString &text);

/// Starts an intent with its identity: key, canonical input and fingerprint.
Intent intentFor(StoreId store, Action action, const OrderId &order, const QJsonObject &input = {});

} // namespace portal
