#pragma once

#include "core/domain/Order.h"

namespace portal {

struct OrderQuery
{
    QString text; ///< every word must occur; no character is syntax
    std::optional<OrderStage> stage;
    std::optional<Instant> createdSince;
    int limit = 50;
    std::optional<Order> after; ///< the last order of the page before

    bool isFiltered() const { return stage || createdSince; }
};

/// How fresh and how complete the local copy of a store's orders is.
struct CopyStatus
{
    qint64 orders = 0;
    std::optional<Instant> syncedAt; ///< nothing until one sync has run to its end
    bool isSyncing = false;
    bool readsOffered = true;
    QString problem; ///< why the last sync stopped
};

struct SyncSummary
{
    qint64 fetched = 0;
    qint64 skipped = 0;         ///< orders with no usable id
    bool pagesRepeated = false; ///< the store ignores the offset, so older orders may be missing
};

} // namespace portal
