#include "core/domain/rules/Sending.h"

#include "core/base/Assert.h"
#include "core/domain/operation/Schedule.h"
#include "core/domain/order/Payments.h"
#include "core/domain/order/Returns.h"
#include "core/domain/rules/OrderRules.h"
#include "core/domain/rules/Payouts.h"

namespace portal {

using namespace moves;

namespace {

Operation afterSuccess(const Operation &operation, const Reply &reply,
                       const std::optional<Order> &secondLook, Instant now)
{
    std::optional<Money> paid = reply.paid;
    if (!paid && secondLook && provesDone(*secondLook, operation)) {
        paid = returnFor(*secondLook, operation).value_or(OrderReturn()).refunded;
    }
    const Operation done = succeeded(operation, reply.outcome, paid, now);
    const std::optional<Order> &shown = reply.order ? reply.order : secondLook;
    return shown ? withPayoutShownBy(done, *shown, now) : done;
}

Message messageFor(const Operation &next)
{
    return noted(next, EventKind::Replied).event->message;
}

Operation afterTimelyReply(const Operation &operation, const Reply &reply,
                           const std::optional<Order> &secondLook, const Moment &moment)
{
    switch (reply.kind) {
    case ReplyKind::Success:
        return afterSuccess(operation, reply, secondLook, moment.now);
    case ReplyKind::HalfCancelled:
        return halfCancelled(operation, reply.ids.refundId, moment.now);
    case ReplyKind::NeverConnected:
    case ReplyKind::Unauthorized:
    case ReplyKind::RateLimited:
    case ReplyKind::KeySpent:
        return backedOff(waiting(operation, reply.problem), moment);
    case ReplyKind::Unclear:
        if (secondLook && provesDone(*secondLook, operation)) {
            return doneByReading(doubted(operation, {}, moment.now), *secondLook, moment.now);
        }
        // After the same unclear reply several times, a person is asked. More tries would not help.
        if (reply.problem == operation.problem
            && operation.consecutiveFailures >= schedule::mostUnclearReplies) {
            return inReview(doubted(operation, {}, moment.now), Review::EffectNotFound,
                            reply.problem);
        }
        [[fallthrough]];
    case ReplyKind::Inconclusive:
    case ReplyKind::Redirected:
        return backedOff(doubted(operation, reply.problem, moment.now), moment);
    case ReplyKind::Refused:
        if (!needsSecondLook(operation, reply)) {
            return settled(operation, State::Rejected, reply.problem, moment.now);
        }
        if (secondLook && provesDone(*secondLook, operation)) {
            return doneByReading(operation, *secondLook, moment.now);
        }
        return inReview(operation, Review::RefusedInDoubt, reply.problem);
    case ReplyKind::KeyTaken:
        return inReview(operation, Review::EffectNotFound, reply.problem);
    case ReplyKind::Foreign:
        return inReview(operation, Review::ForeignReply, reply.problem);
    }
    Q_UNREACHABLE();
}

Step afterLateReply(const Operation &operation, int attempt, const Reply &reply, Instant now)
{
    const bool isSuccess = reply.kind == ReplyKind::Success;
    const Operation done = afterSuccess(operation, reply, std::nullopt, now);
    const Message said = isSuccess ? messageFor(done) : reply.problem.message;
    return {
        isSuccess && !operation.hasStoresWord() ? done : operation,
        Event{EventKind::LateReply, Message(MessageId::LateReply, said), attempt, reply.evidence}};
}

} // namespace

bool needsSecondLook(const Operation &operation, const Reply &reply)
{
    if (reply.kind == ReplyKind::Success) {
        // A replay or an empty reply does not show that money went out.
        const bool showsPayout = reply.outcome == Outcome::Placed || reply.order;
        return (operation.action == Action::Receive && !reply.paid)
               || (isForWholeOrder(operation.action) && !showsPayout);
    }
    if (reply.kind == ReplyKind::Unclear) {
        return true;
    }
    // With no card charge, no attempt can have paid.
    return reply.kind == ReplyKind::Refused && operation.wasEverInDoubt()
           && reply.problem.code != noCardChargeCode;
}

bool holdsLease(const Operation &operation, int attempt)
{
    return !operation.isCopy && operation.state == State::Sending && operation.attempts == attempt;
}

Step afterReply(const Operation &operation, int attempt, const Reply &reply,
                const std::optional<Order> &secondLook, const Moment &moment)
{
    Operation informed = operation;
    informed.storeIds = reply.ids.orElse(operation.storeIds);
    if (!holdsLease(operation, attempt)) {
        return afterLateReply(informed, attempt, reply, moment.now);
    }
    const Operation next = afterTimelyReply(informed, reply, secondLook, moment);
    // Without evidence nothing is done, and an attempt that may have paid is never forgotten.
    PORTAL_ASSERT(next.state != State::Succeeded || reply.kind == ReplyKind::Success || secondLook);
    PORTAL_ASSERT(next.state != State::Queued || !operation.wasEverInDoubt());
    return {next, Event{EventKind::Replied, messageFor(next), attempt, reply.evidence}};
}

Step afterLeaseExpired(const Operation &operation, Instant now)
{
    const Problem problem{"interrupted", MessageId::Interrupted};
    return {doubted(operation, problem, now),
            Event{EventKind::LeaseExpired, problem.message, operation.attempts}};
}

Step afterGrowingOld(const Operation &operation)
{
    const Problem problem{
        "too_old", Message(MessageId::TooOld, schedule::longestUnsettled / std::chrono::days(1))};
    return noted(inReview(operation, Review::TooOld, problem), EventKind::Review);
}

Step afterAddressChanged(const Operation &operation, Instant now)
{
    const Problem problem{"address_changed", MessageId::AddressChanged};
    const bool isInFlight = operation.state == State::Sending;
    return noted(inReview(isInFlight ? doubted(operation, problem, now) : operation,
                          Review::AddressChanged, problem),
                 EventKind::Review);
}

Step afterRestore(const Operation &operation, Instant now, MessageId cause)
{
    const Problem problem{"restored", cause};
    return noted(inReview(doubted(operation, problem, now), Review::Restored, problem),
                 EventKind::Review);
}

} // namespace portal
