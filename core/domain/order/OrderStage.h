#pragma once

#include "core/base/EnumNames.h"

#include <QMap>

namespace portal {

/// What a store's word for an order's status means to the portal. The local copy stores these by
/// position, so a new one goes at the end.
enum class OrderStage {
    Open,
    Refunded,
    Cancelled,
    PartlyRefunded,
    Unpaid,
    Disputed,
    RefundPending,
    Unknown,        ///< a word that neither the portal nor a person has explained
    RefundRecorded, ///< it has a refund that the store has only written down
};
template<>
inline constexpr auto enumNames<OrderStage> =
    std::array{"open",     "refunded",       "cancelled", "partly_refunded", "unpaid",
               "disputed", "refund_pending", "unknown",   "refund_recorded"};

/// How far the goods have got. The local copy stores these by position too.
enum class Fulfilment { Unknown, Pending, Fulfilled, PartlyShipped, Shipped, Delivered };
template<>
inline constexpr auto enumNames<Fulfilment> =
    std::array{"unknown", "pending", "fulfilled", "partly_shipped", "shipped", "delivered"};

constexpr bool isClosed(OrderStage stage)
{
    return stage == OrderStage::Refunded || stage == OrderStage::Cancelled;
}

/// Letters, digits and pictures in lower case, so that "On hold" and "on_hold" are one word.
QString plainStatus(const QString &status);

/// What people have said that one store's unknown words mean, by plainStatus().
using StatusMeanings = QMap<QString, OrderStage>;

} // namespace portal
