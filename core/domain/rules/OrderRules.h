#pragma once

#include "core/domain/operation/Operation.h"

/// What an order, as a store shows it, says about an action on it.
namespace portal {

/// What paying the order back is expected to pay: the card charge, or if that is not known, at most
/// the total.
Expectation expectationOf(const Order &order);

/// The same for that action. The store sets a return's refund, so there the charge is a ceiling,
/// and what pays nothing back expects only the status.
Expectation expectationOf(const Order &order, Action action);

/// The same for that intent. Where the store lists each refund, it is the intent's own amount, or
/// else what is left.
Expectation expectationOf(const Order &order, const Intent &intent);

/// Whether the order is still as it was approved. A figure that is missing on either side is not a
/// difference.
bool meets(const Expectation &found, const Expectation &expected);
/// Says what differs between the two.
Message changeBetween(const Expectation &approved, const Expectation &found);
/// "$29.90", "up to $29.90", or empty.
Message amountMessage(const Expectation &expectation);

/// What the store still holds of a cancelled order, or beyond what the order now comes to, as after
/// a return. Any refund that may have paid that counts against it, and a disputed order has none,
/// so that it never invites paying twice.
std::optional<Money> owedOn(const Order &order);

/// Whether the order has the status that the action leads to.
bool showsDone(const Order &order, Action action);

/// Whether the order shows the intent as done: by its status, by our marker, or by a refunded
/// return. For a partial refund, only the marker counts.
bool showsDone(const Order &order, const Intent &intent);

bool showsMarker(const Order &order, const Intent &intent);

/// Whether the order has the paid refund of this cancellation, and is not cancelled yet.
bool showsHalfCancelled(const Order &order, const Intent &intent);

/// Enough to settle an attempt that is in doubt: our marker, or the status and the amount.
bool provesDone(const Order &order, const Intent &intent);

/// What an order that shows the intent as done says that it paid.
std::optional<Money> paidAsShown(const Order &order, const Intent &intent);

/// Why the order cannot take this action, for example because too little is left to refund.
/// barredBy() covers an order that was paid back in another way.
std::optional<Problem> obstacleIn(const Order &order, const Intent &intent);

/// Why only a person who has been told may pay the order back: it is disputed or unpaid, another
/// refund is not finished, or its status is a word that nobody has explained.
std::optional<Problem> cautionIn(const Order &order, const Intent &intent);
/// Why the action could pay the order a second time, if it could.
std::optional<Problem> barredBy(const Order &order, const Intent &intent);

KnownPayment knownPaymentOf(const Order &order, const Intent &intent);

/// The intent, as approved by someone who was shown that order.
Intent withOrder(Intent intent, const Order &order);

/// Whether the order shows a refund: as an amount, or as a status such as "partially refunded".
bool hasRefund(const Order &order);
/// Whether the order has a refund or is closed. A cancelled order with no stated refund may have
/// been paid back, unless it was never charged.
bool looksPaidBack(const Order &order);
/// Whether the order or this outbox shows that the whole order was refunded or cancelled.
bool isPaidBackWhole(const Order &order, const QList<Operation> &operations);

/// The one among an order's operations that forbids `intent`, if there is one.
std::optional<Operation> conflictAmong(const QList<Operation> &operations, const Intent &intent);

/// Why one of an order's operations may have done this, though it was marked not done or its
/// payout has failed.
std::optional<Message> doubtAmong(const QList<Operation> &operations, const Intent &intent);

/// Another of the order's operations whose refund the store has dropped. That is no proof that the
/// money came back, so only a person who is told of it may pay more.
std::optional<Operation> droppedAmong(const QList<Operation> &operations, const Intent &intent);

/// Every warning that paying may be a mistake, from the order and this outbox's operations on it.
QList<Message> risksOf(const Intent &intent, const std::optional<Order> &order,
                       const QList<Operation> &operations);
/// The number for a deliberate further one; zero for an action that has no number.
int nextSequenceFor(const Intent &intent, const std::optional<Order> &order,
                    const QList<Operation> &operations);
/// Why another operation of this outbox on the order forbids a new one.
Problem barredBy(const Operation &conflicting);

} // namespace portal
