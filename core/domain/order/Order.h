#pragma once

#include "core/base/EnumNames.h"
#include "core/base/Money.h"
#include "core/base/Time.h"
#include "core/domain/order/Delivery.h"
#include "core/domain/order/OrderId.h"
#include "core/domain/order/OrderStage.h"

#include <QList>

namespace portal {

/// The tax at one of the store's rates.
struct TaxShare
{
    QString rateId;
    Money amount;
};

struct OrderItem
{
    QString name;
    QString sku;
    std::optional<qint64> quantity;
    std::optional<Money> total;
    QString id;
    QString variantId;
    bool isPaidFor = true;    ///< false for a replacement, or for what was added after the payment
    std::optional<Money> tax; ///< the part of its total that is tax
    qint64 returned = 0;      ///< units that the store has taken back, whether refunded or not
    QList<TaxShare> taxes;    ///< where a refund must name each rate; never stored
};

struct ItemCount
{
    QString id;
    qint64 quantity = 0;

    bool operator==(const ItemCount &) const = default;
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

/// A store may list a refund before its payment provider has answered, and drop it if that fails.
/// The local copy stores these by position.
enum class RefundStage {
    Paid,
    Unconfirmed, ///< shown as finished, by a sign that another refund could have set early
    InProgress,
    Unfinished, ///< in progress for longer than any request lasts
    Accepted,   ///< the request is over, and the provider may take days to pay
    Recorded,   ///< the store has written it down, and does not show that it paid it
};
template<>
inline constexpr auto enumNames<RefundStage> =
    std::array{"paid", "unconfirmed", "in_progress", "unfinished", "accepted", "recorded"};

struct OrderRefund
{
    Money amount;
    QString key; ///< empty unless a portal made it
    std::optional<Instant> createdAt;
    QString id;
    RefundStage stage = RefundStage::Paid;
    QList<ItemCount> items; ///< empty where they are not known
};

/// A payment that has been captured.
struct OrderPayment
{
    QString id;
    Money captured;
    QList<OrderRefund> refunds;
    QString provider;
    QString reference;     ///< the provider's own id for it
    qint64 refundStep = 1; ///< a refund must be a multiple of so many minor units
    bool isManual = false; ///< its provider cannot pay a refund, as with a bank transfer
};

/// The customer's bank is asked to take the payment back.
struct OrderDispute
{
    QString id;
    QString status; ///< the store's own word, like the reason
    QString reason;
    std::optional<Money> amount;
    std::optional<Instant> openedAt;
    std::optional<Instant> answerBy;

    /// Until the shop has won, the bank may take the money back, or has done so.
    bool isWon() const { return plainStatus(status) == "won"; }
};

/// An order as a store described it. Only the id is certain: empty text and an absent figure
/// both mean "not known", never zero.
struct Order
{
    OrderId id;
    QString number;
    QString otherNumber; ///< where the store's staff and its customers know it by different ones
    QString status;      ///< the store's own word
    OrderStage stage = OrderStage::Open;
    Fulfilment fulfilment = Fulfilment::Unknown;
    QString currency;

    std::optional<Money> subtotal;
    std::optional<Money> returned; ///< items that the store has taken off its totals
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

    QStringList markedDone; ///< keys that a person has marked done, on any desk
    QString chargeId;
    QString personId;
    QString customerRef;
    std::optional<QList<OrderReturn>> returns; ///< nothing until they have been read

    std::optional<QList<OrderPayment>> payments; ///< nothing where the store gives only sums
    QList<OrderRefund> failedRefunds; ///< where the store goes on listing them; never stored
    bool isPastCancelling = false;
    bool isBeingEdited = false; ///< someone has begun an edit, a return or the like in the store
    QString exportFault;        ///< why the latest export's row for it could not be read

    Address shippingAddress;
    Address billingAddress;
    QString shippingMethod;
    std::optional<Money> shippingPaid; ///< with its tax, after discounts
    std::optional<Money> shippingTax;
    QList<OrderItem> shippingLines;           ///< where a refund must name each; never stored
    std::optional<QList<Shipment>> shipments; ///< nothing where the store does not list them
    std::optional<QList<OrderDispute>> disputes;
    QString paymentMethod;
    QString adminUrl;      ///< its page in the store's own admin, where the store names one
    bool isErased = false; ///< the customer's details have been removed
};

inline Order withMeanings(Order order, const StatusMeanings &meanings)
{
    if (order.stage == OrderStage::Unknown) {
        order.stage = meanings.value(plainStatus(order.status), order.stage);
    }
    return order;
}

} // namespace portal
