#pragma once

#include "core/orders/OrderCache.h"
#include "core/outbox/OutboxQueries.h"

namespace portal {

/// A store's operations as the books count them, beside its orders.
struct Books
{
    using Visit = std::function<void(const BookEntry &, const std::optional<Order> &)>;

    OutboxQueries &operations;
    OrderCache &orders;

    /// Oldest first. Each operation comes once, however often it was sent or asked for.
    Result<void> forEach(const DayRange &days, const Visit &visit) const;

    /// The same, for those given.
    Result<void> forEach(const QList<Operation> &some, const Visit &visit) const;
};

} // namespace portal
