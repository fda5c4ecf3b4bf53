#pragma once

#include "core/domain/order/Order.h"

/// An order as the local copy keeps it, the same for every backend.
namespace portal {

/// A CBOR array whose meaning is in its order, so changing it takes a new format version.
QByteArray toDocument(const Order &order);
Order fromDocument(const QByteArray &document);

/// `newer`, with whatever it does not know taken from `older`.
Order laidOver(Order newer, const Order &older);

} // namespace portal
