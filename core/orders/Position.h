#pragma once

#include "core/domain/order/Order.h"

#include <algorithm>

/// An order's row id. It falls as time goes on, so a first sync, which gets the newest orders
/// first, only ever appends, and a search reads its results in the order that they are stored in.
namespace portal::position {

inline constexpr qint64 slotsPerSecond = 1024;
inline constexpr qint64 lastSecond = qint64(1) << 33; // in the year 2242

/// Orders with no date come after all the others.
inline constexpr qint64 firstUndated = (lastSecond + 1) * slotsPerSecond;

/// The lowest position of an order made in that second.
inline qint64 ofSecond(Instant time)
{
    return (lastSecond - std::clamp<qint64>(toEpochMs(time) / 1000, 0, lastSecond))
           * slotsPerSecond;
}

/// Where the order belongs. If that is taken, it gets the next free position.
inline qint64 wantedBy(const Order &order)
{
    constexpr qint64 highestNumber = (qint64(1) << 60) - 1;
    const qint64 rank =
        highestNumber - std::clamp<qint64>(order.number.toLongLong(), 0, highestNumber);
    return order.createdAt ? ofSecond(*order.createdAt) + rank % slotsPerSecond
                           : firstUndated + rank;
}

} // namespace portal::position
