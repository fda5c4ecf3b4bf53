#pragma once

#include "core/domain/operation/Claim.h"
#include "core/domain/operation/Evidence.h"

#include <QObject>

namespace portal {

/// Keeps the claims on a store's orders, where every desk can see them. Each answer comes later,
/// unless `context` is gone by then. The caller holds one of the store's request slots.
class Claims
{
public:
    template<typename T>
    using Answer = std::function<void(const Reading<T> &)>;

    struct Release
    {
        bool wasHeld = false;
        std::optional<Instant> time; ///< by the keeper's clock
    };

    virtual ~Claims() = default;

    /// Gives the claim that the order then has. It is the caller's only if it has the caller's
    /// token.
    virtual void acquire(const Claim &claim, QObject *context, const Answer<HeldClaim> &done) = 0;
    /// Ends the order's claim if it has that token.
    virtual void release(const OrderId &order, const QString &token, QObject *context,
                         const Answer<Release> &done) = 0;
    /// Tells every desk that a person has marked the key done, or has taken that back. It gives
    /// false where they can never be told.
    virtual void markDone(const OrderId &order, const QString &key, bool isDone, QObject *context,
                          const Answer<bool> &done) = 0;
};

} // namespace portal
