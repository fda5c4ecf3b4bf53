#pragma once

#include "core/domain/EnumNames.h"
#include "core/domain/Money.h"
#include "core/domain/OrderId.h"
#include "core/domain/Time.h"

#include <QList>

namespace portal {

/// What a backend's own word for a status means to the portal.
enum class OrderStage { Open, Refunded, Cancelled };
template<>
inline constexpr auto enumNames<OrderStage> = std::array{"open", "refunded", "cancelled"};

struct OrderItem
{
    QString name;
    QString sku;
    std::optional<qint64> quantity;
    std::optional<Money> total;
    QString id;
    QString variantId;
};

struct ItemCount
{
    QString id;
    qint64 quantity = 0;
};

enum class ReturnStage { Open, Rejected, Refunded };
template<>
inline constexpr auto enumNames<ReturnStage> = std::array{"open", "rejected", "refunded"};

struct OrderReturn
{
    QString id;
    QString status; ///< the store's own word
    ReturnStage stage = ReturnStage::Open;
    QString reason; ///< our marker, or a shopper's words
    std::optional<Money> refunded;
    QList<ItemCount> lines; ///< by item id; empty where they are not known
};

struct OrderRefund
{
    Money amount;
    QString note; ///< our key, or someone's words
    std::optional<Instant> createdAt;
};

/// One that has been captured.
struct OrderPayment
{
    QString id;
    Money captured;
    QList<OrderRefund> refunds;
};

/// An order as a store described it. Only the id is certain: empty text and an absent figure
/// both mean "not known", never zero.
struct Order
{
    OrderId id;
    QString number;
    QString status; ///< the store's own word
    OrderStage stage = OrderStage::Open;
    QString currency;

    std::optional<Money> subtotal;
    std::optional<Money> discount;
    std::optional<Money> shipping;
    std::optional<Money> tax;
    std::optional<Money> total;
    std::optional<Money> cardCharged;
    std::optional<Money> storeCredit;
    std::optional<Money> giftCard;
    std::optional<Money> refunded;

    QString cardLast4;
    QString customerName;
    QString customerEmail;
    QString customerPhone;
    bool isTest = false;
    std::optional<Instant> createdAt;
    std::optional<Instant> updatedAt;

    QList<OrderItem> items;
    QStringList markers; ///< operation keys that the store shows on this order

    QString chargeId;
    QString personId;
    QString customerRef;
    std::optional<QList<OrderReturn>> returns; ///< nothing until they have been read

    std::optional<QList<OrderPayment>> payments; ///< nothing where the store gives only sums
    bool isPastCancelling = false;
};

} // namespace portal
