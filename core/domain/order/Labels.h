#pragma once

#include "core/domain/operation/Operation.h"
#include "core/domain/order/Order.h"

/// Names for an order and its parts that are the same in every language.
namespace portal {

/// "#1042", or the id where the number is not known.
QString orderLabel(const QString &number, const OrderId &id);
/// Its name, or else its SKU.
QString labelOf(const OrderItem &item);
/// "2 × Mug, 1 × Apron", for lines that name the order's items by id.
QString linesText(const QList<ItemCount> &lines, const Order &order);
/// The same for a refund's lines, among which may be the shipping.
Message refundLinesMessage(QList<ItemCount> lines, const Order &order);
/// What a partial refund is for, and from which payment.
Message summaryOfRefund(const Intent &intent, const Order &order);
/// Its place among the order's payments, from 1.
int paymentNumber(const QString &paymentId, const Order &order);

} // namespace portal
