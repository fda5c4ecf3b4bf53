#include "core/domain/Step.h"

#include "core/domain/Schedule.h"

namespace portal::moves {

Operation waiting(Operation operation, const Problem &problem)
{
    operation.state = operation.wasEverInDoubt() ? State::Unknown : State::Queued;
    operation.problem = problem;
    operation.outcome.reset();
    operation.attestedBy.clear();
    operation.review.reset();
    operation.observed.reset();
    operation.leaseUntil.reset();
    operation.settledAt.reset();
    return operation;
}

Operation doubted(Operation operation, const Problem &problem, Instant now)
{
    operation.doubtedAt = now;
    return waiting(std::move(operation), problem);
}

Operation backedOff(Operation operation, const Moment &moment)
{
    operation.nextTryAt = moment.now + schedule::backOff(++operation.setbacks, moment.jitter);
    return operation;
}

Operation inReview(Operation operation, Review review, const Problem &problem)
{
    operation = waiting(std::move(operation), problem);
    operation.review = review;
    operation.approved = false;
    return operation;
}

Operation settled(Operation operation, State state, const Problem &problem, Instant now)
{
    operation = waiting(std::move(operation), problem);
    operation.state = state;
    operation.settledAt = now;
    operation.approved = false;
    operation.paused = false;
    return operation;
}

Operation succeeded(Operation operation, Outcome outcome, const std::optional<Money> &paid,
                    Instant now)
{
    operation = settled(std::move(operation), State::Succeeded, {}, now);
    operation.outcome = outcome;
    operation.paid = paid;
    return operation;
}

} // namespace portal::moves
