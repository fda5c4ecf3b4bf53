#pragma once

#include "core/domain/operation/Inputs.h"

/// What an order's returns say about creating or receiving one.
namespace portal {

/// The return that `intent` receives, or that carries its marker.
std::optional<OrderReturn> returnFor(const Order &order, const Intent &intent);

/// The order with what this outbox has done to its returns since they were read.
Order withOwnReturns(Order order, const QList<Operation> &operations);

struct ReturnableItem
{
    OrderItem item;
    qint64 left = 0; ///< not in a return that is open or refunded, as far as its lines are known
    qint64 step = 1; ///< a refund of it must be a multiple of so many minor units
};

/// The items that have an id and a quantity. The return made under `exceptKey` does not count.
QList<ReturnableItem> returnableItemsOf(const Order &order, const QString &exceptKey = {});

/// The first sequence number that neither the outbox nor the store's markers use.
int nextReturnSequence(const Order &order, const QList<Operation> &operations);

bool hasRefundedReturn(const Order &order);

/// Whether the order shows money paid back that its returns do not account for.
bool isPaidBackBesidesReturns(const Order &order);

/// Whether a return that was made under the same key as this one has been refunded.
bool hasRefundedTwin(const Order &order, const OrderReturn &subject);

/// One of the return's items that the refunded returns have left too few of.
std::optional<OrderItem> itemRefundedAlready(const Order &order, const OrderReturn &subject);

/// Why the order's returns rule this action out, for example because too few items are left.
std::optional<Problem> obstacleAmongReturns(const Order &order, const Intent &intent);

} // namespace portal
