#pragma once

#include "core/domain/operation/Evidence.h"

namespace portal {

/// A change to an operation, with the line of history that is committed beside it.
struct Step
{
    Operation next;
    std::optional<Event> event; ///< nothing when it would only repeat the line before
};

/// The current time and a random number, passed in so that the rules stay pure functions.
struct Moment
{
    Instant now;
    double jitter = 0.5;
};

/// The state changes from which the rules in Sending.h, PrecheckRules.h and Decisions.h are built.
namespace moves {

/// A step to `next`, with a line of history that says how it now stands.
Step noted(const Operation &next, EventKind kind, const Evidence &evidence = {});
/// Back to `queued`, or to `unknown` if any attempt was ever in doubt.
Operation waiting(Operation operation, const Problem &problem);

/// The latest attempt may have taken effect.
Operation doubted(Operation operation, const Problem &problem, Instant now);

/// The store has paid a cancellation's refund. The next attempt cancels the order.
Operation halfCancelled(Operation operation, const QString &refundId, Instant now);

Operation backedOff(Operation operation, const Moment &moment);
Operation inReview(Operation operation, Review review, const Problem &problem);
Operation settled(Operation operation, State state, const Problem &problem, Instant now);
Operation succeeded(Operation operation, Outcome outcome, const std::optional<Money> &paid,
                    Instant now);

/// Succeeded, on the evidence of an order that shows it as done.
Operation doneByReading(Operation operation, const Order &order, Instant now);

} // namespace moves
} // namespace portal
