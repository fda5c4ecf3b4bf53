#pragma once

#include "core/domain/order/Labels.h"
#include "core/text/Status.h"

namespace portal {

/// What has become of its money, or where that is simply paid, of its goods.
Status orderStatus(const Order &order);

/// "Shipped", "Not shipped"; no label where the store does not say.
Status deliveryStatus(const Order &order);

/// As on an envelope, a line to each part.
QStringList linesOf(const Address &address);

/// How it was paid: "Visa ending 4242", "paypal"; empty where the store does not say.
QString paymentMethodText(const Order &order);

Status returnStatus(const OrderReturn &subject);

/// For a search by SKU that could not look into every order.
QString unknownItemsText();

/// "payment 2", by its place among the order's.
QString labelOf(const OrderPayment &payment, const Order &order);

/// "the card ending 4242", "the card that was charged", or "the original payment method".
QString cardText(const Order &order);

/// What it has refunded; nothing where that is zero or not known.
QString amountText(const OrderReturn &subject);

/// "2 × Mug, 1 × Apron", for all of its items.
QString itemsText(const Order &order);

// An order's figures in three parts: what was bought, what it came to, and how it was paid.
QList<LabelledText> itemsOf(const Order &order);
QList<LabelledText> totalsOf(const Order &order);
QList<LabelledText> tendersOf(const Order &order);

} // namespace portal
