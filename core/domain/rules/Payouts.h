#pragma once

#include "core/domain/operation/Step.h"

/// A store can accept a refund and not pay it. These rules follow the money after an operation has
/// succeeded.
namespace portal {

/// With the payout that the order shows. The order must have been read after the operation
/// succeeded. A payout that has failed stays so, until a person asks again.
Operation withPayoutShownBy(Operation operation, const Order &order, Instant now);

/// For a cancellation in doubt that takes two requests, where the order shows that its refund has
/// been paid, or has been dropped since.
std::optional<Step> afterFirstHalfChanged(Operation operation, const Order &order, Instant now);

/// What a reading of its order changes about an operation that is not being sent: the payout of one
/// that has succeeded, or the settling of one in doubt. Nothing where it changes nothing.
std::optional<Step> afterLook(const Operation &operation, const Order &order, Instant now);

} // namespace portal
