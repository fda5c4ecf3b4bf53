#pragma once

#include "core/base/Time.h"
#include "core/domain/order/OrderId.h"

namespace portal {

/// The right to pay one order back, which only one request has at a time, on any desk.
struct Claim
{
    OrderId order;
    QString token; ///< new for each attempt, so that the holder knows its own claim
    QString key;   ///< of the operation
    QString holder;
};

struct HeldClaim : Claim
{
    QString id;     ///< given by whoever keeps the claims
    Duration age{}; ///< by that keeper's clock
};

/// A claim that its operation no longer needs. The outbox keeps it until it is known to be gone.
struct ClaimRelease
{
    qint64 id = 0;
    OrderId order;
    QString token;
    QString doneKey; ///< a key that a person has marked done, which other desks must learn first
    bool isDone = false;                 ///< false where that mark is taken back
    std::optional<Instant> missingSince; ///< by the keeper's clock, since ours can jump
};

} // namespace portal
