#pragma once

#include "core/domain/Returns.h"

/// What an order's payments and their refunds say about refunding it. Every sum is added up from
/// the single refunds, since a store's own totals can be wrong.
namespace portal {

/// The order with those payments, and with the sums and the stage that follow from them.
Order withPayments(Order order, const QList<OrderPayment> &payments);

/// The same, with a later reading of one of its payments.
Order withPayment(const Order &order, const OrderPayment &payment);

/// Never below zero.
Money leftOf(const OrderPayment &payment);
Money leftOf(const Order &order);

QList<OrderPayment> paymentsWithMoneyLeft(const Order &order);

/// Of all its payments, oldest first.
QList<OrderRefund> refundsOf(const Order &order);

/// The first that has the intent's key in its note, and its amount if it names one.
std::optional<OrderRefund> refundFor(const Order &order, const Intent &intent);

/// What has been refunded under no key, beyond the first `before` of all refunds. That is all that
/// a cancellation leaves behind.
Money unkeyedRefundsSince(const Order &order, const std::optional<Money> &before);

/// refundsOf(), each with only a key for its note: its own, or else that of the settled operation
/// among `operations` that accounts for it, or else none.
QList<OrderRefund> keyedRefundsOf(const Order &order, const QList<Operation> &operations);

/// The one that a refund names, or else the only one with money left.
std::optional<OrderPayment> paymentFor(const Order &order, const Intent &intent);

/// Why the order's payments forbid a refund. Nothing where they are not known.
std::optional<Problem> obstacleAmongPayments(const Order &order, const Intent &intent);

/// A warning, where the store or this outbox shows another refund of a partial refund's amount.
std::optional<QString> doubtAboutAmount(const Order &order, const Intent &intent,
                                        const QList<Operation> &operations);

/// The first that neither the outbox nor the store's notes use.
int nextRefundSequence(const Order &order, const QList<Operation> &operations);

/// The items that have a price, less those that this outbox has refunded under any key but
/// `exceptKey`. The store does not record which items a refund was for.
QList<ReturnableItem> refundableItemsOf(const Order &order, const QList<Operation> &operations,
                                        const QString &exceptKey = {});

/// What was paid for so many of each, with tax and discounts. A share is rounded down, so that the
/// shares of one item never come to more than it cost.
Result<Money> priceOf(const QList<ItemCount> &chosen, const QList<ReturnableItem> &items);

} // namespace portal
