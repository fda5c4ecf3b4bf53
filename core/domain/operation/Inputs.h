#pragma once

#include "core/domain/operation/Operation.h"

/// What the actions that need more than an order carry, to and from an intent. Each function that
/// makes an intent gives it its identity, as intentFor() does.
namespace portal {

/// A deliberate repeat has the next number, and so a key of its own.
inline constexpr int highestSequence = 9999;

/// A refund names the order's shipping as one more item, under this id.
inline constexpr QLatin1String shippingLineId("shipping");

/// The input of a partial refund. A refund of all that is left has no input.
struct RefundInput
{
    Money amount;
    QString paymentId;      ///< empty where the order has only one
    QList<ItemCount> items; ///< that the amount was worked out from, if any; see shippingLineId
    qint64 extraMinor = 0;  ///< the part of the amount that is paid on top of those
};

struct ReturnInput
{
    QString personId;
    QList<ItemCount> items; ///< by the id of the order's item
};

struct ReceiveInput
{
    QString returnId;
    QString chargeId;
};

/// A reorder is paid from store credit only, so there is no field for a card.
struct ReorderInput
{
    QString customerRef;
    QList<ItemCount> variants;
    QString personId; ///< the customer's account; empty for a guest
};

/// A product or collection has a slug and a name. A variant has its product's slug, a SKU and a
/// price.
struct CatalogInput
{
    QString slug;
    QString name;
    QString sku;
    qint64 priceMinor = 0;
};

Intent partialRefundIntent(StoreId store, const OrderId &order, int sequence,
                           const RefundInput &input);
Intent returnIntent(StoreId store, const OrderId &order, int sequence, const ReturnInput &input);
Intent receiveIntent(StoreId store, const OrderId &order, const ReceiveInput &input);
Intent reorderIntent(StoreId store, const OrderId &order, int sequence, const ReorderInput &input);
Intent catalogIntent(StoreId store, Action action, const CatalogInput &input);

/// The same refund, which also puts its items back in stock. It keeps its fingerprint, since it
/// pays the same.
Intent withRestocking(Intent refund);
bool restocks(const Intent &refund);

RefundInput refundInputOf(const Intent &intent);
ReturnInput returnInputOf(const Intent &intent);
ReceiveInput receiveInputOf(const Intent &intent);
ReorderInput reorderInputOf(const Intent &intent);
CatalogInput catalogInputOf(const Intent &intent);

} // namespace portal
