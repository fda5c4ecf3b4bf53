#pragma once

#include "core/domain/operation/Operation.h"
#include "core/domain/order/Order.h"

#include <QJsonObject>

namespace portal {

/// An operation's key. It is made only from the action and its order, so it is the same on every
/// computer and after every crash.
QString keyFor(Action action, const OrderId &order);

/// `subject` is the order, the return, the slug or the SKU. Only a return and a reorder have a
/// sequence number.
QString keyFor(Action action, const QString &subject, int sequence);

/// The key has no amount in it, so that another amount under the same number is a conflict.
QString partialRefundKey(const OrderId &order, int sequence);

bool isPartialRefund(const Intent &intent);

/// What a refund leaves in a store that keeps a note with it: its key, then its items.
QString refundNoteFor(const Intent &intent);
/// The key in the note of one of that order's refunds; empty where it has none.
QString refundKeyIn(const QString &note, const OrderId &order);
/// The same, where a cancellation's refund has its key too.
QString paymentKeyIn(const QString &note, const OrderId &order);
/// Those after `key`; none where that is empty.
QList<ItemCount> refundItemsIn(const QString &note, const QString &key);

/// Text that a send-once request leaves in the store, by which the portal recognises its effect.
/// Customers may see it.
struct Marker
{
    QString key;
    QString digest; ///< the start of the fingerprint, so that other input under the key shows
};

QString markerFor(const Intent &intent);

/// Empty where `text` has none for a return of that order.
Marker markerIn(const QString &text, const OrderId &order);

/// The order that a key somewhere in `text` is for.
std::optional<OrderId> orderIdInKey(const QString &text);

/// Starts an intent with its identity: key, canonical input and fingerprint.
Intent intentFor(StoreId store, Action action, const OrderId &order, const QJsonObject &input = {});

} // namespace portal
