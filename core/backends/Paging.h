#pragma once

#include "core/domain/order/Order.h"

namespace portal {

struct PageQuery
{
    QString
        cursor; ///< from the page before; empty for the first. Only its backend knows its meaning
    int limit = 1;
    std::optional<Instant> updatedSince;
    QList<OrderId> orders; ///< only these, if there are any; see StoreKind::watchesPaidFor
};

/// A part of a store's list of orders, which is newest first.
struct OrderPage
{
    QList<Order> orders;
    qint64 skipped = 0; ///< entries that could not be read as orders
    std::optional<Instant> storeTime;
    /// For a store whose list or feed of changes only names orders. Each is then read by itself.
    QList<OrderId> ordersToRead;
    std::optional<Instant> latestChange; ///< where the orders do not say when they last changed
    QString next;     ///< the cursor of the next page; empty at the end of the list
    QString resumeAt; ///< the cursor to go on from after an interruption of any length
};

// For a store that pages by offset. Its cursors are those offsets.
qint64 offsetOf(const PageQuery &query);
/// Fills in the cursors of the page that `query` has brought.
OrderPage withOffsetCursors(OrderPage page, const PageQuery &query);

} // namespace portal
