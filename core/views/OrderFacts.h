#pragma once

#include "core/services/orders/OrderService.h"
#include "core/text/Language.h"

/// What the order page says about an order beside its money, the same in the window and in "show".
namespace portal {

/// A fact that may lead somewhere.
struct LinkedFact
{
    QString label;
    QString text;
    QString link; ///< an https address, or empty

    bool operator==(const LinkedFact &) const = default;
};

/// Each parcel, then the shipping method and the addresses.
QList<LinkedFact> deliveryOf(const Order &order);
/// The method, and the ids by which the provider and the store know each payment and refund.
QList<LinkedFact> paymentIdsOf(const Order &order);
QList<LinkedFact> disputesOf(const Order &order);

/// "3 other orders, 1 with a refund ($12.00)."; empty where the customer is not known.
QString otherOrdersText(const OrderView &view);
/// "3 Mar, $29.90, Refunded".
QString summaryText(const Order &order);

/// The order's status, unless an operation that may have paid it back is still in doubt.
Status orderStatus(const OrderView &view);

/// For the customer. It says only what the store shows, and is empty where that is nothing.
QString parcelStatusOf(const Order &order, Language language = currentLanguage());

} // namespace portal
