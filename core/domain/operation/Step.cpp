#include "core/domain/operation/Step.h"

#include "core/domain/operation/Conclusion.h"
#include "core/domain/operation/Schedule.h"
#include "core/domain/order/Payments.h"
#include "core/domain/order/Returns.h"
#include "core/domain/rules/OrderRules.h"
#include "core/domain/rules/Payouts.h"

namespace portal::moves {

Step noted(const Operation &next, EventKind kind, const Evidence &evidence)
{
    Message message = next.problem.message;
    if (next.outcome) {
        const Conclusion conclusion = conclusionOf(next);
        message = Message(MessageId::Concluded,
                          conclusion.headline.isEmpty() ? conclusion.label : conclusion.headline,
                          conclusion.explanation);
    }
    return {next, Event{.kind = kind, .message = message, .evidence = evidence}};
}

Operation waiting(Operation operation, const Problem &problem)
{
    operation.state = operation.wasEverInDoubt() ? State::Unknown : State::Queued;
    operation.problem = problem;
    operation.outcome.reset();
    operation.payout.reset();
    operation.paid.reset();
    operation.paidAt.reset();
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

Operation halfCancelled(Operation operation, const QString &refundId, Instant now)
{
    // In doubt, since it can no longer be taken back.
    operation = doubted(std::move(operation), {"half_cancelled", MessageId::HalfCancelled}, now);
    operation.rules.retryClass = RetryClass::Convergent;
    operation.storeIds.refundId = refundId;
    operation.sendOverride = false;
    operation.consecutiveFailures = 0;
    operation.nextTryAt = now;
    return operation;
}

Operation backedOff(Operation operation, const Moment &moment)
{
    operation.nextTryAt =
        moment.now + schedule::backOff(++operation.consecutiveFailures, moment.jitter);
    return operation;
}

Operation inReview(Operation operation, Review review, const Problem &problem)
{
    operation = waiting(std::move(operation), problem);
    operation.review = review;
    operation.sendOverride = false;
    return operation;
}

Operation settled(Operation operation, State state, const Problem &problem, Instant now)
{
    operation = waiting(std::move(operation), problem);
    operation.state = state;
    operation.settledAt = now;
    operation.sendOverride = false;
    operation.paused = false;
    return operation;
}

Operation succeeded(Operation operation, Outcome outcome, const std::optional<Money> &paid,
                    Instant now)
{
    operation = settled(std::move(operation), State::Succeeded, {}, now);
    operation.outcome = outcome;
    operation.paid = paid;
    if (paysBack(operation.action) && operation.hasStoresWord() && (!paid || paid->minor > 0)) {
        operation.payout = Payout::Paid;
    }
    return operation;
}

Operation doneByReading(Operation operation, const Order &order, Instant now)
{
    if (const std::optional<OrderReturn> subject = returnFor(order, operation)) {
        operation.storeIds.returnId = subject->id;
    }
    operation.storeIds.refundId = refundFor(order, operation).value_or(OrderRefund()).id;
    const Outcome outcome = showsMarker(order, operation) ? Outcome::Replayed : Outcome::Confirmed;
    Operation done = succeeded(operation, outcome, paidAsShown(order, operation), now);
    if (refundFor(order, operation).value_or(OrderRefund()).stage == RefundStage::Unconfirmed) {
        done.payout = Payout::Pending;
    }
    return withPayoutShownBy(done, order, now);
}

} // namespace portal::moves
