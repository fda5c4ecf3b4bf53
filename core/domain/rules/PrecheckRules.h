#pragma once

#include "core/domain/operation/Claim.h"
#include "core/domain/operation/Step.h"

/// What is decided just before a request would leave. PrecheckRules.cpp follows the pre-check table
/// of docs/reference/guarantees.md row by row.
namespace portal {

/// Leaves the operation `sending`, under a lease, when it is to be sent now. `lastSeen` is the
/// order as the local copy has it, which may show a payment that `read` does not.
Step afterPrecheck(Operation operation, const Reading<Order> &read, const Moment &moment,
                   const std::optional<Order> &lastSeen = {});
/// Whether the order alone will do, when an optional further read has failed.
bool canDoWithoutDetails(const Operation &operation, const ReadFailure &read);
/// For an operation whose order has been paid back in another way.
Step afterBlock(const Operation &operation, const Problem &blocker, Instant now);

/// While another of the team's requests on its order may be under way.
Step whileOrderIsBusy(const Operation &operation, const Problem &problem, const Moment &moment);

/// A send-once request may have left, so the operation only looks for its effect.
bool awaitsEffect(const Operation &operation);
/// Whether the operation must keep its claim, because its request may still pay.
bool keepsClaim(const Operation &operation);
/// The claim could not be taken or looked at. It never sends.
Step afterFailedClaim(const Operation &operation, const ReadFailure &failure, const Moment &moment);
/// The pre-check, while another request holds the claim on the order. It never sends.
Step whileClaimedByAnother(const Operation &operation, const HeldClaim &other,
                           const Reading<Order> &read, const Moment &moment);
/// Whether `other` has expired, and either its result or a person's decision is known.
bool mayClear(const HeldClaim &other, const Operation &operation, const Reading<Order> &read);

} // namespace portal
