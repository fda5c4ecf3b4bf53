#pragma once

#include "core/domain/order/Order.h"

namespace portal {

/// A place in the results of one query. Later results have higher ones.
using Cursor = qint64;

/// What a list can be narrowed to. An order can be in several: a partly refunded one is open too.
enum class OrderGroup { Open, Refunded, Cancelled, Owed };
template<>
inline constexpr auto enumNames<OrderGroup> = std::array{"open", "refunded", "cancelled", "owed"};

bool isIn(OrderGroup group, const Order &order);

struct OrderFilter
{
    std::optional<OrderGroup> group;
    std::optional<QDate> firstDay; ///< in this computer's time zone, like the last
    std::optional<QDate> lastDay;
    QString sku; ///< the whole of it, in any letter case

    bool isSet() const { return group || firstDay || lastDay || !sku.isEmpty(); }
};

struct OrderQuery
{
    QString text; ///< every word must match; no character is syntax
    OrderFilter filter;
    int limit = 50;
    std::optional<Cursor> after;
    std::optional<Cursor> before; ///< asks for the results just before it
};

struct OrderHit
{
    Order order;
    Cursor cursor = 0;
};

struct FoundOrders
{
    QList<OrderHit> hits; ///< an exact number, id or key first, then the newest
    bool filterHidesMatches = false;
    bool mayMissItems = false; ///< a SKU was asked for, and some orders' items are not known
};

/// How fresh and how complete the local copy of a store's orders is.
struct CopyStatus
{
    qint64 orders = 0;
    std::optional<Instant> syncedAt; ///< nothing until one sync has run to its end
    qint64 skipped = 0;
    bool mayLackOlderOrders = false;
    bool isSyncing = false;
    bool readsOffered = true;
    QString problem;                   ///< why the last sync stopped
    std::optional<Instant> exportedAt; ///< the date of the latest order export that was imported

    bool isComplete() const { return syncedAt && skipped == 0 && !mayLackOlderOrders; }

    /// Until when it is known to reflect the store.
    std::optional<Instant> asOf() const { return std::max(syncedAt, exportedAt); }

    bool isFromExport() const { return exportedAt > syncedAt; }
    bool takesExports() const { return !readsOffered || !syncedAt; }
};

struct SyncSummary
{
    qint64 fetched = 0;
    qint64 skipped = 0;         ///< orders with no usable id
    bool pagesRepeated = false; ///< the store repeats its pages, so older orders may be missing
};

} // namespace portal
