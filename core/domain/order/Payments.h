#pragma once

#include "core/domain/order/Returns.h"

/// What an order's payments and their refunds say about refunding it. Every sum is added up from
/// the single refunds, since a store's own totals can be wrong.
namespace portal {

/// The order with those payments, and with the sums and the stage that follow from them. Only a
/// refund that has been paid counts as refunded.
Order withPayments(Order order, const QList<OrderPayment> &payments);

/// The same, with a later reading of one of its payments. Known refunds keep their stages.
Order withPayment(const Order &order, OrderPayment payment);

/// Never below zero. Every listed refund counts against it, finished or not.
Money leftOf(const OrderPayment &payment);
Money leftOf(const Order &order);

QList<OrderPayment> paymentsWithMoneyLeft(const Order &order);

/// Of all its payments, oldest first.
QList<OrderRefund> refundsOf(const Order &order);

/// The sum of all listed refunds, finished or not.
Money listedRefundsOf(const Order &order);
/// The part of that which the store has only written down.
Money recordedRefundsOf(const Order &order);
bool hasUnfinishedRefund(const Order &order);
/// The listed refund that has the intent's key, and its amount and items if it names any. If there
/// are several, a paid one is preferred.
std::optional<OrderRefund> refundFor(const Order &order, const Intent &intent);

/// The sum of the refunds that have no key, after skipping the oldest refunds up to the amount
/// `before`. A cancellation leaves only such refunds behind.
Money unkeyedRefundsSince(const Order &order, const std::optional<Money> &before);

/// refundsOf(), where one without a key gets that of the settled operation that accounts for it.
QList<OrderRefund> keyedRefundsOf(const Order &order, const QList<Operation> &operations);

/// The paid refunds that none of this outbox's `operations` accounts for.
QList<OrderRefund> othersRefundsOf(const Order &order, const QList<Operation> &operations);

/// The payment that the refund names, or else the only one with money left.
std::optional<OrderPayment> paymentFor(const Order &order, const Intent &intent);

/// The payment provider that the intent's money goes through, or those that it may.
QString providerFor(const Order &order, const Intent &intent);
/// Why the order's payments forbid paying it back. Nothing where they are not known.
std::optional<Problem> obstacleAmongPayments(const Order &order, const Intent &intent);

/// A warning, where the store or this outbox shows another refund of a partial refund's amount.
std::optional<Message> doubtAboutAmount(const Order &order, const Intent &intent,
                                        const QList<Operation> &operations);

/// Where a whole refund has gone through and more has been captured since, says how to refund that.
std::optional<Message> leftAfterWholeRefund(const Order &order, const Intent &intent,
                                            const QList<Operation> &operations);
/// The first sequence number that neither the outbox nor the store's notes use.
int nextRefundSequence(const Order &order, const QList<Operation> &operations);
/// The highest sequence number that either uses, or 0.
int highestRefundSequence(const Order &order, const QList<Operation> &operations);

} // namespace portal
