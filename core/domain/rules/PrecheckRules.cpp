#include "core/domain/rules/PrecheckRules.h"

#include "core/base/Assert.h"
#include "core/domain/operation/Conclusion.h"
#include "core/domain/operation/Keys.h"
#include "core/domain/operation/Schedule.h"
#include "core/domain/order/Payments.h"
#include "core/domain/order/Returns.h"
#include "core/domain/rules/OrderRules.h"
#include "core/domain/rules/Payouts.h"

namespace portal {

using namespace moves;

namespace {

bool isSendOnce(const Operation &operation)
{
    return operation.rules.retryClass == RetryClass::SendOnce;
}

/// A store that forgets keys may have forgotten another desk's, so only the order shows its work.
bool reliesOnReading(const Operation &operation)
{
    return isSendOnce(operation) || operation.rules.keyLifetime || operation.isHalfCancelled();
}

Step send(const Operation &operation, Instant now)
{
    if (operation.stopped) {
        const Problem stopped{"stopped", operation.isHalfCancelled()
                                             ? MessageId::BatchStoppedHalfWay
                                             : MessageId::BatchStopped};
        return noted(inReview(operation, Review::Stopped, stopped), EventKind::Checked);
    }
    PORTAL_ASSERT(!operation.isSettled() && !awaitsEffect(operation));
    Operation next = operation;
    next.state = State::Sending;
    // One that comes from a backup may have been sent at any time since it was saved.
    next.firstSentAt =
        operation.firstSentAt.value_or(operation.wasEverInDoubt() ? operation.createdAt : now);
    next.leaseUntil = now + schedule::lease;
    next.sendOverride = false;
    next.unreadableReads = 0;
    ++next.attempts;
    Message message = MessageId::SendingSecondHalf;
    if (!operation.isHalfCancelled()) {
        next.storeIds.refundId.clear();
        message = next.attempts == 1 ? MessageId::Sending : MessageId::SendingAgain;
    }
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

bool mayStillShow(const Operation &operation, Instant now)
{
    return awaitsEffect(operation)
           && std::chrono::abs(now - *operation.doubtedAt) < schedule::effectSearch;
}

/// A missing effect proves nothing: the store may still be working on the request.
Step afterMissingEffect(const Operation &operation, const Moment &moment)
{
    Problem missing{"effect_not_found", MessageId::EffectNotFound};
    // The store's own error is kept, since it is the best clue that a person will have.
    const bool wasRefused =
        operation.problem.code == doubtfulRefusalCode || operation.problem.code == storeErrorCode;
    if (mayStillShow(operation, moment.now)) {
        Step step = tryLater(operation, wasRefused ? operation.problem : missing, {}, moment);
        step.next.nextTryAt =
            std::min(step.next.nextTryAt, *operation.doubtedAt + schedule::effectSearch);
        return step;
    }
    if (wasRefused) {
        missing.message = operation.problem.message + missing.message;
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
            known.blockedReason = {};
        }
    }
    return known;
}

/// Rejects the operation. If an earlier attempt may have paid, it goes to review instead.
Step afterObstacle(const Operation &operation, const Problem &obstacle, Review review, Instant now)
{
    return noted(operation.wasEverInDoubt() ? inReview(operation, review, obstacle)
                                            : settled(operation, State::Rejected, obstacle, now),
                 EventKind::Checked);
}

/// Nothing where no known payment stands in the way of sending.
std::optional<Step> afterKnownPayment(const Operation &operation, Instant now)
{
    if (!operation.knownPayment.blockedReason.isEmpty()) {
        return afterBlock(operation, {paidAnotherWayCode, operation.knownPayment.blockedReason},
                          now);
    }
    if (operation.knownPayment.isThisAction && !operation.wasEverInDoubt()
        && !operation.sendOverride) {
        // The local copy says done, but the store cannot confirm it: ask a person.
        const Problem seen{"seen_done", MessageId::LastSeenDone};
        return noted(inReview(operation, Review::UnreadableOrder, seen), EventKind::Checked);
    }
    return std::nullopt;
}

/// For a refund that the store lists, or has listed, under the operation's key without showing it
/// as finished. Nothing where there is none, or where a person has chosen to send despite it.
std::optional<Step> afterUnfinishedRefund(Operation operation, const Order &order,
                                          const Moment &moment)
{
    const std::optional<OrderRefund> listed = refundFor(order, operation);
    // The desk that sent it must keep its claim until the refund can no longer be dropped.
    const bool isUnconfirmed =
        listed && listed->stage == RefundStage::Unconfirmed && operation.wasEverInDoubt();
    if (isUnconfirmed || (listed && listed->stage == RefundStage::InProgress)) {
        // The store answers after its provider has, and by then it has dropped a refund that
        // failed. Much later, the refund could be another desk's.
        if (operation.problem.code == doubtfulRefusalCode
            && moment.now - *operation.doubtedAt < schedule::longestStoreCall) {
            return noted(withPayoutShownBy(
                             succeeded(operation, Outcome::Confirmed, listed->amount, moment.now),
                             order, moment.now),
                         EventKind::Checked);
        }
        operation.storeIds.refundId = listed->id;
        // A person's "send" is dropped, since nobody can know the result of a refund that is still
        // running.
        operation.sendOverride = false;
        return tryLater(operation, {"refund_in_progress", MessageId::RefundInProgress}, {}, moment);
    }
    const bool isAmiss =
        listed ? listed->stage == RefundStage::Unfinished : !operation.storeIds.refundId.isEmpty();
    if (!isAmiss || operation.sendOverride || showsMarker(order, operation)) {
        return std::nullopt;
    }
    const Problem problem = listed ? Problem{"refund_unfinished", MessageId::RefundUnfinished}
                                   : Problem{"refund_dropped", MessageId::RefundDropped};
    return noted(inReview(operation, Review::EffectNotFound, problem), EventKind::Checked);
}

/// Nothing where the order is safe to pay back, or a person has accepted that it may not be.
std::optional<Step> afterCaution(const Operation &operation, const Order &order,
                                 const Moment &moment)
{
    std::optional<Problem> caution = cautionIn(order, operation);
    if (!caution || operation.acceptedRisks.contains(caution->code)) {
        return std::nullopt;
    }
    // The pending refund may be this very one.
    if (caution->code == refundPendingCode && operation.wasEverInDoubt() && !operation.sendOverride
        && (!order.payments || moment.now - *operation.doubtedAt < schedule::longestStoreCall)) {
        return tryLater(operation, {refundPendingCode, MessageId::RefundPending}, {}, moment);
    }
    const Expectation found = expectationOf(order, operation);
    if (!meets(found, operation.expectation)) {
        caution->message = caution->message + changeBetween(operation.expectation, found);
    }
    Operation next = inReview(operation, Review::UnsafeStatus, *caution);
    next.observed = found;
    return noted(next, EventKind::Checked);
}

/// Once the store may have forgotten the key, it would take a repeat for a new request.
Operation sendOnceIfKeyHasAged(Operation operation, Instant now)
{
    const std::optional<Duration> &lifetime = operation.rules.keyLifetime;
    if (lifetime && !isSendOnce(operation) && operation.wasEverInDoubt()
        && std::chrono::abs(now - operation.firstSentAt.value_or(operation.createdAt))
               > *lifetime - schedule::keyLifetimeMargin) {
        operation.rules.retryClass = RetryClass::SendOnce;
        // Whoever chose to send it was not told that this could pay twice.
        operation.sendOverride = false;
    }
    return operation;
}

/// The id of the latest refund under the operation's key that the store lists as failed, if any.
QString failedRefundOf(const Operation &operation, const Order &order)
{
    const auto latest =
        std::ranges::find(order.failedRefunds.crbegin(), order.failedRefunds.crend(), operation.key,
                          &OrderRefund::key);
    return latest == order.failedRefunds.crend() || refundFor(order, operation) ? QString()
                                                                                : latest->id;
}

/// A request in doubt may have made a refund that has failed since. Only a person sends it again.
std::optional<Step> afterUnnoticedFailure(Operation operation, const Order &order)
{
    const QString failed = failedRefundOf(operation, order);
    if (failed.isEmpty() || failed == operation.storeIds.refundId || !operation.wasEverInDoubt()) {
        return std::nullopt;
    }
    operation.storeIds.refundId = failed;
    return noted(
        inReview(operation, Review::EffectNotFound, {"refund_failed", MessageId::RefundFailed}),
        EventKind::Checked);
}

/// Once a person has seen that the refund failed, the next one gets a key of its own.
Operation afreshIfRefundHasFailed(Operation operation, const Order &order, Instant now)
{
    if (!failedRefundOf(operation, order).isEmpty()) {
        operation.storeIds.refundId.clear();
        operation.firstSentAt = now;
    }
    return operation;
}

/// The second of a cancellation's two requests, which pays nothing.
Step afterFirstHalf(const Operation &operation, const Order &order, Instant now)
{
    if (order.isPastCancelling && !operation.sendOverride) {
        const Problem shipped{"order_changed",
                              changeBetween(operation.expectation, {.status = order.status})};
        return noted(inReview(operation, Review::OrderChanged, shipped), EventKind::Checked);
    }
    return send(operation, now);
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
    operation.storeIds.provider = providerFor(order, operation);

    if (const std::optional<Step> failed = afterUnnoticedFailure(operation, order)) {
        return *failed;
    }
    // An attempt that only looks for an effect has taken no claim, so the next one sends.
    if (const std::optional<Step> changed = afterFirstHalfChanged(operation, order, moment.now)) {
        return *changed;
    }
    if (operation.isHalfCancelled() && showsHalfCancelled(order, operation)) {
        return afterFirstHalf(operation, order, moment.now);
    }
    operation = sendOnceIfKeyHasAged(
        afreshIfRefundHasFailed(std::move(operation), order, moment.now), moment.now);
    if (const std::optional<Step> unfinished = afterUnfinishedRefund(operation, order, moment)) {
        return *unfinished;
    }
    if (showsDone(order, operation)) {
        const bool onlyReads = reliesOnReading(operation) || operation.stopped;
        if (!operation.wasEverInDoubt() || (onlyReads && provesDone(order, operation))) {
            return noted(doneByReading(operation, order, moment.now), EventKind::Checked);
        }
        // Others' refunds have left nothing that a further request could ask for.
        if (const auto obstacle = obstacleAmongPayments(order, operation);
            obstacle && !awaitsEffect(operation)) {
            return afterObstacle(operation, *obstacle, Review::OrderChanged, moment.now);
        }
        // A keyed request is sent again: only the store can say which request did the work, and a
        // repeat finishes a half-done one.
        return sendIfClassAllows(operation, moment);
    }

    // For two minutes after a lost reply, a changed order does not start a review: our request may
    // still be running.
    if (order.payments && mayStillShow(operation, moment.now)) {
        return afterMissingEffect(operation, moment);
    }
    if (const std::optional<Step> held = afterKnownPayment(operation, moment.now)) {
        return *held;
    }
    if (std::optional<Problem> obstacle = obstacleIn(order, operation)) {
        // Our own request may have paid, and then failed on this.
        if (operation.wasEverInDoubt() && !meets(found, operation.expectation)) {
            obstacle->message = obstacle->message + changeBetween(operation.expectation, found);
        }
        if (obstacle->code == keyConflictCode) {
            obstacle->message =
                obstacle->message + adviceOnRepeating(nextSequenceFor(operation, order, {}));
        }
        return afterObstacle(operation, *obstacle, Review::OrderChanged, moment.now);
    }
    if (const std::optional<Step> held = afterCaution(operation, order, moment)) {
        return *held;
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
    const Problem changed{"order_changed", changeBetween(operation.expectation, found)};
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
    const bool maySkipCheck = operation.sendOverride && !reliesOnReading(operation);

    switch (read.fault) {
    case ReadFault::NeverConnected:
    case ReadFault::StorePaused:
        // Sending would fail in the same way, and would use up a person's "send".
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
        return reliesOnReading(operation) ? review() : sendUnchecked(operation, moment.now);
    }
    return tryLater(operation, read.problem, read.evidence, moment);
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
        Step unread = afterFailedRead(operation, read.error(), moment);
        // Even without a fresh reading, an order that was unsafe when last seen is not paid back.
        if (unread.next.state == State::Sending && lastSeen) {
            return afterCaution(operation, *lastSeen, moment).value_or(unread);
        }
        return unread;
    }
    // If this reading lacks the returns, the refunded ones from the local copy still count.
    Order order = *read;
    if (!order.returns && lastSeen && hasRefundedReturn(*lastSeen)) {
        order.returns = lastSeen->returns;
    }
    return afterOrderRead(operation, order, moment);
}

bool canDoWithoutDetails(const Operation &operation, const ReadFailure &read)
{
    if (!concernsReturns(operation.action)) {
        return true;
    }
    // A person's "send" allows going on without returns that cannot be read. The order itself is
    // still checked.
    const bool isUnreadable = read.fault == ReadFault::NoAnswer || read.fault == ReadFault::NotJson;
    const bool isAbsent =
        read.fault == ReadFault::NotOffered || read.fault == ReadFault::NoSuchOrder;
    return !isSendOnce(operation) && (isAbsent || (isUnreadable && operation.sendOverride));
}

Step afterBlock(const Operation &operation, const Problem &blocker, Instant now)
{
    return afterObstacle(operation, blocker, Review::PaidAnotherWay, now);
}

Step whileOrderIsBusy(const Operation &operation, const Problem &problem, const Moment &moment)
{
    return tryLater(operation, problem, {}, moment);
}

bool awaitsEffect(const Operation &operation)
{
    return isSendOnce(operation) && operation.wasEverInDoubt() && !operation.sendOverride;
}

bool keepsClaim(const Operation &operation)
{
    return operation.state == State::Sending || (!operation.isSettled() && awaitsEffect(operation));
}

Step afterFailedClaim(const Operation &operation, const ReadFailure &failure, const Moment &moment)
{
    Step step = afterFailedRead(operation, failure, moment);
    return step.next.state == State::Sending
               ? tryLater(operation, failure.problem, failure.evidence, moment)
               : step;
}

Step whileClaimedByAnother(const Operation &operation, const HeldClaim &other,
                           const Reading<Order> &read, const Moment &moment)
{
    // The other desk may be half way through its request, so the order counts only if it shows our
    // action as done.
    Step unclaimed = afterPrecheck(operation, read, moment);
    if (unclaimed.next.state == State::Succeeded) {
        return unclaimed;
    }
    Operation waiter = operation;
    waiter.storeIds = unclaimed.next.storeIds.orElse(operation.storeIds);
    const Message holder =
        other.holder.isEmpty() ? MessageId::AnotherDesk : Message::verbatim(other.holder);
    if (other.age <= schedule::claimExpiry || !read || mayClear(other, operation, read)) {
        return tryLater(waiter, {"order_claimed", Message(MessageId::OrderClaimed, holder)}, {},
                        moment);
    }
    waiter.abandonedClaim = other.token;
    const Problem abandoned{"claim_abandoned",
                            Message(MessageId::ClaimAbandoned, holder, other.key)};
    return noted(inReview(waiter, Review::ClaimAbandoned, abandoned), EventKind::Checked);
}

bool mayClear(const HeldClaim &other, const Operation &operation, const Reading<Order> &read)
{
    if (other.age <= schedule::claimExpiry || !read) {
        return false;
    }
    const bool isFinished =
        (other.key == keyFor(Action::Cancel, other.order) && read->stage == OrderStage::Cancelled)
        || std::ranges::any_of(refundsOf(*read), [&](const OrderRefund &refund) {
               return refund.key == other.key && refund.stage == RefundStage::Paid;
           });
    return isFinished || (operation.sendOverride && operation.abandonedClaim == other.token);
}

} // namespace portal
