#pragma once

#include "core/domain/operation/Evidence.h"

namespace portal {

/// A change to an operation, with the line of history that is committed beside it.
struct Step
{
    Operation next;
    std::optional<Event> event; ///< nothing when it would only repeat the line before
};

/// The time and the chance that a change needs, so that changes stay pure functions.
struct Moment
{
    Instant now;
    double jitter = 0.5;
};

/// The moves that the rules in Sending.h and Decisions.h are made of.
namespace moves {

/// With a line of history that says where it now stands.
Step noted(const Operation &next, EventKind kind, const Evidence &evidence = {});
/// Back to `queued`, or to `unknown` if any attempt was ever in doubt.
Operation waiting(Operation operation, const Problem &problem);

/// The latest attempt may have taken effect.
Operation doubted(Operation operation, const Problem &problem, Instant now);

Operation backedOff(Operation operation, const Moment &moment);
Operation inReview(Operation operation, Review review, const Problem &problem);
Operation settled(Operation operation, State state, const Problem &problem, Instant now);
Operation succeeded(Operation operation, Outcome outcome, const std::optional<Money> &paid,
                    Instant now);

/// Succeeded, on the evidence of an order that shows it as done.
Operation doneByReading(Operation operation, const Order &order, Instant now);

} // namespace moves
} // namespace portal
