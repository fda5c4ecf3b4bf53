#include "core/domain/Sending.h"

#include "core/domain/OrderRules.h"
#include "core/domain/Payments.h"
#include "core/domain/Returns.h"
#include "core/domain/Schedule.h"
#include "core/domain/Text.h"
#include "core/domain/Wording.h"

namespace portal {

using namespace moves;

namespace {

bool isSendOnce(const Operation &operation)
{
    return operation.rules.retryClass == RetryClass::SendOnce;
}

QString messageFor(const Operation &next)
{
    return next.outcome ? statusOf(next).label + ". " + outcomeSentence(next)
                        : next.problem.message;
}

Step noted(const Operation &next, EventKind kind, const Evidence &evidence = {})
{
    return {next, Event{.kind = kind, .message = messageFor(next), .evidence = evidence}};
}

Operation doneByReading(Operation operation, const Order &order, Instant now)
{
    if (const std::optional<OrderReturn> subject = returnFor(order, operation)) {
        operation.storeIds.returnId = subject->id;
    }
    return succeeded(operation,
                     showsMarker(order, operation) ? Outcome::Replayed : Outcome::Confirmed,
                     paidAsShown(order, operation), now);
}

Step send(const Operation &operation, Instant now)
{
    Operation next = operation;
    next.state = State::Sending;
    next.leaseUntil = now + schedule::lease;
    next.approved = false;
    next.unreadableReads = 0;
    ++next.attempts;
    const QString message = next.attempts == 1 ? Tr::tr("Sending to the store.")
                                               : Tr::tr("Sending again under the same key.");
    return {next, Event{.kind = EventKind::Sent, .message = message, .attempt = next.attempts}};
}

Step tryLater(const Operation &operation, const Problem &problem, const Evidence &evidence,
              const Moment &moment)
{
    Step step = noted(backedOff(waiting(operation, problem), moment), EventKind::Checked, evidence);
    if (problem == operation.problem) {
        step.event.reset();
    }
    return step;
}

bool awaitsEffect(const Operation &operation)
{
    return isSendOnce(operation) && operation.wasEverInDoubt() && !operation.approved;
}

bool mayStillShow(const Operation &operation, Instant now)
{
    return awaitsEffect(operation)
           && std::chrono::abs(now - *operation.doubtedAt) < schedule::effectSearch;
}

/// A missing effect proves nothing: the store may still be working on the request.
Step afterMissingEffect(const Operation &operation, const Moment &moment)
{
    Problem missing{"effect_not_found",
                    Tr::tr("The store does not show it, and it is not safe to send twice.")};
    // The store's words are the best clue that a person will have.
    const bool wasRefused = operation.problem.code == doubtfulRefusalCode;
    if (mayStillShow(operation, moment.now)) {
        Step step = tryLater(operation, wasRefused ? operation.problem : missing, {}, moment);
        step.next.nextTryAt =
            std::min(step.next.nextTryAt, *operation.doubtedAt + schedule::effectSearch);
        return step;
    }
    if (wasRefused) {
        missing.message.prepend(operation.problem.message + ' ');
    }
    return noted(inReview(operation, Review::EffectNotFound, missing), EventKind::Checked);
}

Step sendIfClassAllows(const Operation &operation, const Moment &moment)
{
    return awaitsEffect(operation) ? afterMissingEffect(operation, moment)
                                   : send(operation, moment.now);
}

KnownPayment uncontradicted(const Operation &operation, const Order &order)
{
    KnownPayment known = operation.knownPayment;
    if (!order.status.isEmpty()) {
        known.isThisAction &= concernsReturns(operation.action) && !order.returns;
        if (order.refunded) {
            known.bar.clear();
        }
    }
    return known;
}

/// What may have been done already cannot be called refused.
Step afterObstacle(const Operation &operation, const Problem &obstacle, Review review, Instant now)
{
    return noted(operation.wasEverInDoubt() ? inReview(operation, review, obstacle)
                                            : settled(operation, State::Rejected, obstacle, now),
                 EventKind::Checked);
}

/// Nothing where no known payment stands in the way of sending.
std::optional<Step> afterKnownPayment(const Operation &operation, Instant now)
{
    if (!operation.knownPayment.bar.isEmpty()) {
        return afterBar(operation, {paidAnotherWayCode, operation.knownPayment.bar}, now);
    }
    if (operation.knownPayment.isThisAction && !operation.wasEverInDoubt() && !operation.approved) {
        // An old look is too little to settle it for good, and too much to ignore.
        const Problem seen{"seen_done",
                           Tr::tr("When this order was last seen, its %1 was done already, and "
                                  "the store does not say how it stands now. Check in the store.")
                               .arg(nounFor(operation.action))};
        return noted(inReview(operation, Review::UnreadableOrder, seen), EventKind::Checked);
    }
    return std::nullopt;
}

Step afterOrderRead(Operation operation, const Order &order, const Moment &moment)
{
    const Expectation found = expectationOf(order, operation);
    operation.unreadableReads = 0;
    operation.knownPayment =
        knownPaymentOf(order, operation).orElse(uncontradicted(operation, order));
    operation.isTest = operation.isTest || order.isTest;
    if (operation.orderNumber.isEmpty()) {
        operation.orderNumber = order.number;
    }

    if (showsDone(order, operation)) {
        if (!operation.wasEverInDoubt()
            || (isSendOnce(operation) && provesDone(order, operation))) {
            return noted(doneByReading(operation, order, moment.now), EventKind::Checked);
        }
        // Others' refunds have left nothing that an approved request could ask for.
        if (const auto obstacle = obstacleAmongPayments(order, operation);
            obstacle && operation.approved) {
            return afterObstacle(operation, *obstacle, Review::OrderChanged, moment.now);
        }
        // Only the store can say which request did it, and a repeat finishes a half-done one.
        return sendIfClassAllows(operation, moment);
    }
    // What has changed may be our own request, half done: a cancellation refunds first.
    if (order.payments && mayStillShow(operation, moment.now)) {
        return afterMissingEffect(operation, moment);
    }
    if (const std::optional<Step> held = afterKnownPayment(operation, moment.now)) {
        return *held;
    }
    if (const std::optional<Problem> obstacle = obstacleIn(order, operation)) {
        return afterObstacle(operation, *obstacle, Review::OrderChanged, moment.now);
    }
    // A checkout that may have taken the money is finished, whatever has become of the old order.
    const bool mustBeFinished = operation.action == Action::Reorder && operation.wasEverInDoubt();
    if (mustBeFinished || meets(found, operation.expectation)) {
        if (found.amount && (!operation.expectation.amount || !found.amountIsCeiling)) {
            operation.expectation.amount = found.amount;
            operation.expectation.amountIsCeiling = found.amountIsCeiling;
        }
        operation.expectation.refunded = found.refunded;
        return sendIfClassAllows(operation, moment);
    }
    const Problem changed{"order_changed", changeText(operation.expectation, found)};
    Operation next = inReview(operation, Review::OrderChanged, changed);
    next.observed = found;
    return noted(next, EventKind::Checked);
}

Step sendUnchecked(const Operation &operation, Instant now)
{
    return afterKnownPayment(operation, now).value_or(send(operation, now));
}

Step afterFailedRead(Operation operation, const ReadFailure &read, const Moment &moment)
{
    const auto review = [&] {
        return noted(inReview(operation, Review::UnreadableOrder, read.problem), EventKind::Checked,
                     read.evidence);
    };
    const bool maySkipCheck = operation.approved && !isSendOnce(operation);

    switch (read.fault) {
    case ReadFault::NeverConnected:
    case ReadFault::StorePaused:
        // The write would fare no better, and would use up a person's approval.
        break;
    case ReadFault::NoAnswer:
        if (maySkipCheck) {
            return sendUnchecked(operation, moment.now);
        }
        break;
    case ReadFault::NotJson:
        if (maySkipCheck) {
            return sendUnchecked(operation, moment.now);
        }
        if (++operation.unreadableReads >= schedule::mostUnreadableReads) {
            return review();
        }
        break;
    case ReadFault::AnotherOrder:
        return review();
    case ReadFault::NotOffered:
    case ReadFault::NoSuchOrder:
        return isSendOnce(operation) ? review() : sendUnchecked(operation, moment.now);
    }
    return tryLater(operation, read.problem, read.evidence, moment);
}

Operation afterVerdict(const Operation &operation, const Reply &reply,
                       const std::optional<Order> &secondLook, const Moment &moment)
{
    switch (reply.kind) {
    case ReplyKind::Success:
        return succeeded(operation, reply.outcome,
                         !reply.paid && secondLook && provesDone(*secondLook, operation)
                             ? returnFor(*secondLook, operation).value_or(OrderReturn()).refunded
                             : reply.paid,
                         moment.now);
    case ReplyKind::NeverConnected:
    case ReplyKind::Unauthorized:
    case ReplyKind::RateLimited:
        return backedOff(waiting(operation, reply.problem), moment);
    case ReplyKind::NoVerdict:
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
    case ReplyKind::Foreign:
        return inReview(operation, Review::ForeignReply, reply.problem);
    }
    Q_UNREACHABLE();
}

Step afterLateReply(const Operation &operation, int attempt, const Reply &reply, Instant now)
{
    const bool isSuccess = reply.kind == ReplyKind::Success;
    const Operation done = succeeded(operation, reply.outcome, reply.paid, now);
    const QString said = isSuccess ? messageFor(done) : reply.problem.message;
    return {
        isSuccess && !operation.hasStoresWord() ? done : operation,
        Event{EventKind::LateReply, Tr::tr("Late reply: %1").arg(said), attempt, reply.evidence}};
}

} // namespace

Step afterPrecheck(Operation operation, const Reading<Order> &read, const Moment &moment,
                   const std::optional<Order> &lastSeen)
{
    if (lastSeen) {
        operation.knownPayment =
            knownPaymentOf(*lastSeen, operation).orElse(operation.knownPayment);
    }
    if (!read) {
        return afterFailedRead(operation, read.error(), moment);
    }
    // A read without the returns contradicts nothing that they have shown.
    Order order = *read;
    if (!order.returns && lastSeen && hasRefundedReturn(*lastSeen)) {
        order.returns = lastSeen->returns;
    }
    return afterOrderRead(operation, order, moment);
}

bool canDoWithoutReturns(const Operation &operation, const ReadFailure &read)
{
    if (!concernsReturns(operation.action)) {
        return true;
    }
    // A person's approval skips the part that cannot be read, and never the order that could.
    const bool isUnreadable = read.fault == ReadFault::NoAnswer || read.fault == ReadFault::NotJson;
    const bool isAbsent =
        read.fault == ReadFault::NotOffered || read.fault == ReadFault::NoSuchOrder;
    return !isSendOnce(operation) && (isAbsent || (isUnreadable && operation.approved));
}

Step afterBar(const Operation &operation, const Problem &bar, Instant now)
{
    return afterObstacle(operation, bar, Review::PaidAnotherWay, now);
}

bool needsSecondLook(const Operation &operation, const Reply &reply)
{
    if (reply.kind == ReplyKind::Success) {
        return operation.action == Action::Receive && !reply.paid;
    }
    // With no card charge, no attempt can have paid.
    return reply.kind == ReplyKind::Refused && operation.wasEverInDoubt()
           && reply.problem.code != noCardChargeCode;
}

bool holdsLease(const Operation &operation, int attempt)
{
    return operation.state == State::Sending && operation.attempts == attempt;
}

Step afterReply(const Operation &operation, int attempt, const Reply &reply,
                const std::optional<Order> &secondLook, const Moment &moment)
{
    Operation informed = operation;
    informed.storeIds = reply.ids.orElse(operation.storeIds);
    if (!holdsLease(operation, attempt)) {
        return afterLateReply(informed, attempt, reply, moment.now);
    }
    const Operation next = afterVerdict(informed, reply, secondLook, moment);
    return {next, Event{EventKind::Replied, messageFor(next), attempt, reply.evidence}};
}

Step afterLeaseExpired(const Operation &operation, Instant now)
{
    const Problem problem{"interrupted",
                          Tr::tr("The program that was sending it stopped before the reply.")};
    return {doubted(operation, problem, now),
            Event{EventKind::LeaseExpired, problem.message, operation.attempts}};
}

Step afterGrowingOld(const Operation &operation)
{
    const Problem problem{"too_old", Tr::tr("It has been unsettled for %1 days.")
                                         .arg(schedule::longestUnsettled / std::chrono::days(1))};
    return noted(inReview(operation, Review::TooOld, problem), EventKind::Review);
}

Step afterAddressChanged(const Operation &operation, Instant now)
{
    const Problem problem{"address_changed",
                          Tr::tr("The store's address was changed after this was saved.")};
    const bool isInFlight = operation.state == State::Sending;
    return noted(inReview(isInFlight ? doubted(operation, problem, now) : operation,
                          Review::AddressChanged, problem),
                 EventKind::Review);
}

Step afterRestore(const Operation &operation, Instant now)
{
    const Problem problem{"restored", Tr::tr("It comes from a backup, and may have been sent or "
                                             "taken back after that was made.")};
    return noted(inReview(doubted(operation, problem, now), Review::Restored, problem),
                 EventKind::Review);
}

} // namespace portal
