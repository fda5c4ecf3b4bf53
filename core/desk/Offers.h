#pragma once

#include "core/desk/LookUpOrders.h"

/// What can still be asked for on an order, and why not.
namespace portal {

QList<Offer> offersFor(const OrderView &view, Desk &desk, OpenStore &store);

/// The store's returns and this outbox's, each with whether it can be received.
QList<ReturnView> returnsOf(const OrderView &view, Desk &desk, OpenStore &store);

} // namespace portal
