#pragma once

#include "core/domain/Step.h"

/// The changes that the dispatcher makes. Sending.cpp follows the pre-check table and the reply
/// table of docs/guarantees.md row by row.
namespace portal {

/// Leaves the operation `sending`, under a lease, when it is to be sent now. `lastSeen` is the
/// order as the local copy has it, which may show a payment that `read` does not.
Step afterPrecheck(Operation operation, const Reading<Order> &read, const Moment &moment,
                   const std::optional<Order> &lastSeen = {});

/// Whether the order alone will do, when the read of its returns has failed.
bool canDoWithoutReturns(const Operation &operation, const ReadFailure &read);

/// Another kind of payment got there first.
Step afterBar(const Operation &operation, const Problem &bar, Instant now);

/// A refusal says nothing about an earlier attempt that is in doubt, so the order must. It
/// also has the amount of a return's refund, where the reply has none.
bool needsSecondLook(const Operation &operation, const Reply &reply);

bool holdsLease(const Operation &operation, int attempt);

/// `secondLook` is the order as read after the reply, where that was needed and possible.
Step afterReply(const Operation &operation, int attempt, const Reply &reply,
                const std::optional<Order> &secondLook, const Moment &moment);

Step afterLeaseExpired(const Operation &operation, Instant now);
Step afterGrowingOld(const Operation &operation);
Step afterAddressChanged(const Operation &operation, Instant now);
Step afterRestore(const Operation &operation, Instant now);

} // namespace portal
