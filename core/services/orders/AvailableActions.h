#pragma once

#include "core/services/orders/OrderService.h"

/// What can still be asked for on an order, and why not.
namespace portal {

/// None for an action that this kind of store lacks.
QList<AvailableAction> availableActionsFor(const OrderView &view, Session &session,
                                           OpenStore &store);

/// Whether the action is offered, and would do something new.
bool isOpen(const OrderView &view, Action action);

/// Whether its button can be pressed. A command can still ask for any that is available.
bool isWorthOffering(const AvailableAction &offer);

/// Whether an operation that came to nothing can be asked for once more, just as it was.
bool offersAskingAgain(const OrderView &view, const Operation &operation);

/// The store's returns and this outbox's, each with whether it can be received.
QList<ReturnView> returnsOf(const OrderView &view, Session &session, OpenStore &store);

} // namespace portal
