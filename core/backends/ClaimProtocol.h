#pragma once

#include "core/backends/ApiCall.h"
#include "core/domain/operation/Claim.h"

namespace portal {

struct FoundClaims
{
    QList<HeldClaim> claims; ///< oldest first
    std::optional<Instant> storeTime;
};

/// How a store keeps claims. The best is something of which only one can be created under a name.
/// Otherwise any list on the order will do that shows each entry as soon as it is written: each
/// desk adds its claim and then reads the list, and holds the order only if its claim is alone
/// there.
class ClaimProtocol
{
public:
    virtual ~ClaimProtocol() = default;

    /// It reads nothing where the order may have another claim, or the reply is lost. find() then
    /// tells.
    virtual ReadCall<std::optional<HeldClaim>> create(const Claim &claim) const = 0;
    virtual ReadCall<FoundClaims> find(const OrderId &order) const = 0;
    /// It can be repeated, and never touches a later claim on the same order.
    virtual ReadCall<void> remove(const HeldClaim &claim) const = 0;
    /// Leaves the key on the order, where a read gives it in Order::markedDone; or removes it. It
    /// reads false where the store will never take it.
    virtual ReadCall<bool> markDone(const OrderId &order, const QString &key,
                                    bool isDone) const = 0;
};

} // namespace portal
