#pragma once

#include "core/domain/operation/Step.h"

/// The changes that follow a request. Sending.cpp follows the reply table of
/// docs/reference/guarantees.md row by row.
namespace portal {

/// Whether the order must be read after this reply. That is so if the reply is unclear, does not
/// show the payout or a return's amount, or is a refusal after an attempt that may have paid.
bool needsSecondLook(const Operation &operation, const Reply &reply);

bool holdsLease(const Operation &operation, int attempt);

/// `secondLook` is the order as read after the reply, where that was needed and possible.
Step afterReply(const Operation &operation, int attempt, const Reply &reply,
                const std::optional<Order> &secondLook, const Moment &moment);

Step afterLeaseExpired(const Operation &operation, Instant now);
Step afterGrowingOld(const Operation &operation);
Step afterAddressChanged(const Operation &operation, Instant now);
/// For when the record of it may lack a request that was sent.
Step afterRestore(const Operation &operation, Instant now, MessageId cause = MessageId::Restored);

} // namespace portal
