#include "core/domain/rules/Decisions.h"

#include "core/domain/operation/Inputs.h"
#include "core/domain/operation/Keys.h"
#include "core/domain/operation/Schedule.h"
#include "core/domain/rules/OrderRules.h"

namespace portal {

using namespace moves;

namespace {

Operation renewed(Operation operation, Instant now)
{
    operation = waiting(std::move(operation), {});
    operation.askedAt = now;
    operation.nextTryAt = now;
    operation.consecutiveFailures = 0;
    operation.unreadableReads = 0;
    operation.paused = false;
    operation.stopped = false;
    return operation;
}

/// A numbered action can be wanted twice, so another reason may mean a second one.
RuleResult<void> checkSamePurpose(const Operation &stored, const Intent &intent)
{
    if (stored.sequence == 0
        || (!isAnotherPurpose(stored.reason, intent.reason)
            && !isAnotherPurpose(stored.note, intent.note))) {
        return {};
    }
    const Message facts = Message::joined(
        MessageId::Facts, {amountMessage(amountOf(stored)), Message::verbatim(stored.reason),
                           Message::verbatim(stored.note),
                           Message(MessageId::AskedByOn, stored.askedBy, stored.askedAt)});
    return refusal(ErrorCode::Conflict, Message(MessageId::NumberUsedForOtherPurpose, facts));
}

Step saved(Operation operation, const Intent &intent, const Message &opening, Instant now,
           Duration hold)
{
    // A store can drop a refund that its provider has paid, so only a person sends it again.
    const bool hasFailed = operation.payout == Payout::Failed;
    const bool wasMarkedNotDone = operation.problem.code == markedNotDoneCode;
    if (hasFailed) {
        operation.doubtedAt = operation.settledAt;
    }
    const KnownPayment known = hasFailed ? KnownPayment() : operation.knownPayment;
    const QString sentInput = operation.wasEverInDoubt() ? operation.input : intent.input;
    const StoreIds ids = operation.storeIds;
    static_cast<Intent &>(operation) = intent;
    operation.storeIds = ids;
    // The store may have forgotten the keys before it, and another desk would then use those.
    if (!operation.wasEverInDoubt()) {
        operation.storeIds.idempotencyKey.clear();
    }
    operation.input = sentInput;
    operation.savedAt = now;
    operation.isBeforeTeam = false;
    operation.approvedBy.clear();
    operation.teamBatch.clear();
    if (intent.expectation.status.isEmpty()) {
        // The person saw no status, so nothing contradicts what was known.
        operation.knownPayment = intent.knownPayment.orElse(known);
    }
    operation = renewed(std::move(operation), now);
    operation.sendOverride = (hasFailed || wasMarkedNotDone) && intent.agreement.isAttended
                             && sendingMayRepeat(operation);
    // There is no hold for an undo if an earlier attempt may have paid.
    operation.heldUntil = hold > Duration() && canWithdraw(operation)
                              ? now + std::min(hold, schedule::longestHold)
                              : Instant();

    const Message reason =
        intent.reason.isEmpty()
            ? Message()
            : Message(MessageId::Reason, Message(MessageId::ReasonName, intent.reason));
    const Message note = intent.note.isEmpty() ? Message() : Message(MessageId::Note, intent.note);
    return {operation,
            Event{EventKind::Saved,
                  Message::joined(MessageId::Lines,
                                  {opening, intent.summary,
                                   restocks(operation) ? MessageId::BackInStock : Message(), reason,
                                   note, intent.agreement.how, intent.agreement.warnings})}};
}

} // namespace

bool isAnotherPurpose(const QString &stored, const QString &given)
{
    return !given.isEmpty()
           && given.simplified().compare(stored.simplified(), Qt::CaseInsensitive) != 0;
}

Step firstAsked(const Intent &intent, Instant now, Duration hold)
{
    Operation operation;
    operation.createdAt = now;
    return saved(operation, intent, Message(MessageId::SavedBy, intent.askedBy), now, hold);
}

RuleResult<std::optional<Step>> askedAgain(const Operation &stored, const Intent &intent,
                                           Instant now, Duration hold)
{
    const bool mayTakeNewInput = canAskAgain(stored) && !stored.outcome && !stored.wasEverInDoubt()
                                 && stored.orderId == intent.orderId;
    if (intent.fingerprint != stored.fingerprint && !mayTakeNewInput) {
        const Message facts =
            Message::joined(MessageId::Facts, {amountMessage(amountOf(stored)), stored.summary,
                                               Message(MessageId::Value, stored.askedAt)});
        return refusal(ErrorCode::Conflict,
                       Message(MessageId::KeyUsedWithOtherInput, stored.key, facts));
    }
    if (!canAskAgain(stored)) {
        return checkSamePurpose(stored, intent).map([] { return std::optional<Step>(); });
    }
    return saved(stored, intent, Message(MessageId::AskedAgainBy, intent.askedBy), now, hold);
}

RuleResult<Step> withdrawn(const Operation &operation, const QString &actor, Instant now)
{
    if (!canWithdraw(operation)) {
        return refusal(ErrorCode::Refused, MessageId::CannotTakeBack);
    }
    if (operation.isPublished()) {
        Operation next = operation;
        next.stopped = true;
        next.paused = false;
        next.heldUntil = {};
        return Step{next, Event{EventKind::Stopped, Message(MessageId::TakeBackAskedBy, actor)}};
    }
    return Step{settled(operation, State::Withdrawn, {}, now),
                Event{EventKind::Withdrawn, Message(MessageId::TakenBackBy, actor)}};
}

bool isBeingTakenBack(const Operation &operation)
{
    return operation.isPublished() && operation.stopped && operation.state == State::Queued;
}

Step afterTakeBackConfirmed(const Operation &operation, Instant now)
{
    return {settled(operation, State::Withdrawn, {}, now),
            Event{EventKind::Withdrawn, MessageId::TakeBackConfirmed}};
}

RuleResult<Step> resolved(const Operation &operation, Decision decision, const QString &note,
                          const QString &actor, Instant now, const Agreement &agreement)
{
    if (note.trimmed().isEmpty()) {
        return refusal(ErrorCode::InvalidInput, MessageId::DecisionNeedsNote);
    }
    if (const RuleResult<void> length = checkNoteLength(note); !length) {
        return tl::unexpected(length.error());
    }
    if (!canResolve(operation, decision)) {
        const bool isPaid = operation.isHalfCancelled() && decision == Decision::NotDone;
        return refusal(ErrorCode::Refused,
                       isPaid ? MessageId::HalfCancelled : MessageId::CannotDecide);
    }

    Operation next = operation;
    Message message;
    switch (decision) {
    case Decision::Send:
        message = Message::joined(MessageId::Lines, {Message(MessageId::ChoseToSend, actor, note),
                                                     agreement.how, agreement.warnings});
        if (operation.review == Review::UnsafeStatus) {
            next.acceptedRisks << operation.problem.code;
        }
        next = renewed(next, now);
        next.expectation = operation.observed.value_or(operation.expectation);
        // After a restore, "send" must not skip the pre-check: only that can see the payments that
        // the backup lacks. A send-once action never skips it, and needs the override to be sent at
        // all.
        next.sendOverride = operation.review != Review::Restored
                            || operation.rules.retryClass == RetryClass::SendOnce;
        break;
    case Decision::Done:
        message = Message(MessageId::MarkedDoneBy, actor, note);
        if (operation.payout == Payout::Failed) {
            next.doubtedAt = operation.settledAt;
        }
        next = succeeded(next, Outcome::Attested, std::nullopt, now);
        next.attestedBy = actor;
        break;
    case Decision::NotDone:
        message = Message(MessageId::MarkedNotDoneBy, actor, note);
        next = settled(next, State::Rejected, {markedNotDoneCode, message}, now);
        break;
    }
    return Step{next, Event{EventKind::Resolved, message}};
}

Step stopped(const Operation &operation, const QString &actor, Instant now)
{
    if (const RuleResult<Step> takenBack = withdrawn(operation, actor, now)) {
        return *takenBack;
    }
    Operation next = operation;
    next.stopped = true;
    next.sendOverride = false;
    // A stopped operation sends nothing anyway, and a pause would keep it from reaching its review.
    next.paused = false;
    return {next, Event{EventKind::Stopped, Message(MessageId::BatchStoppedBy, actor)}};
}

RuleResult<Step> pausedOrResumed(const Operation &operation, bool paused, const QString &actor)
{
    if (operation.isSettled()) {
        return refusal(ErrorCode::Refused, MessageId::CannotPause);
    }
    if (paused && operation.stopped) {
        return refusal(ErrorCode::Refused, MessageId::StoppedNeedsNoPause);
    }
    Operation next = operation;
    next.paused = paused;
    return Step{next, paused ? Event{EventKind::Paused, Message(MessageId::PausedBy, actor)}
                             : Event{EventKind::Resumed, Message(MessageId::ResumedBy, actor)}};
}

RuleResult<void> checkStillAsShown(const Operation &stored, const Operation &shown,
                                   Decision decision)
{
    // Versions are not compared, since every back-off raises them.
    const bool mayHavePaidSince =
        stored.doubtedAt != shown.doubtedAt || stored.state == State::Sending;
    if (decision == Decision::NotDone && mayHavePaidSince && !stored.isSettled()) {
        return refusal(ErrorCode::Overtaken, MessageId::SentAgainMeanwhile);
    }
    if (stored.review != shown.review || stored.observed != shown.observed) {
        return refusal(ErrorCode::Overtaken, MessageId::ChangedMeanwhile);
    }
    return {};
}

bool canAskAgain(const Operation &operation)
{
    // A cancellation cannot be made twice. What it has left unpaid takes a refund.
    const bool isFinal = operation.action == Action::Cancel && operation.rules.paysOnlyRemainder;
    const bool isUnpaid = operation.payout == Payout::Failed && !isFinal;
    return operation.state == State::Rejected || operation.state == State::Withdrawn || isUnpaid;
}

bool canWithdraw(const Operation &operation)
{
    return operation.state == State::Queued;
}

bool canResolve(const Operation &operation, Decision decision)
{
    // The store has shown its money as paid, so the books must not lose it.
    if (operation.hasPaidFirstHalf() && decision == Decision::NotDone) {
        return false;
    }
    if (operation.outcome == Outcome::Attested) {
        return decision != Decision::Done;
    }
    // The payment provider may have paid all the same.
    if (operation.problem.code == payoutFailedCode) {
        return decision == Decision::Done;
    }
    if (operation.review == Review::NeedsApproval) {
        return operation.state == State::Unknown && decision != Decision::Send;
    }
    return operation.state == State::Unknown || operation.review;
}

std::optional<Decision> likelyDecision(const Operation &operation,
                                       const std::optional<Order> &order)
{
    const bool mayHavePaid = operation.wasEverInDoubt() || operation.outcome;
    if (mayHavePaid && order && provesDone(*order, operation)) {
        return Decision::Done;
    }
    // What could pay twice, or undo a stop, is never the first offer.
    if (!sendingMayRepeat(operation) && !operation.stopped) {
        return Decision::Send;
    }
    return order && showsDone(*order, operation) ? std::nullopt : std::optional(Decision::NotDone);
}

bool canBeResolvedInBulk(const Operation &operation)
{
    using enum Review;
    return !operation.isCopy && !operation.isHalfCancelled()
           && (operation.review == Restored || operation.review == AddressChanged
               || operation.review == TooOld || operation.review == Stopped
               || operation.review == ForeignReply);
}

bool sendingMayRepeat(const Operation &operation)
{
    // In these two reviews, the request in doubt can be another desk's.
    const bool mayHavePaid = operation.wasEverInDoubt()
                             || operation.review == Review::EffectNotFound
                             || operation.review == Review::ClaimAbandoned;
    return operation.rules.retryClass == RetryClass::SendOnce && mayHavePaid;
}

bool sendingNeedsAsking(const Operation &operation)
{
    const Expectation found = operation.observed.value_or(operation.expectation);
    return sendingMayRepeat(operation) || operation.review == Review::UnsafeStatus
           || operation.review == Review::NumberTaken
           || found.amount != operation.expectation.amount
           || found.refunded != operation.expectation.refunded;
}

bool shouldOfferFurtherRefund(const Operation &operation)
{
    return isPartialRefund(operation) && operation.state == State::Rejected
           && operation.problem.code == keyConflictCode;
}

bool shouldOfferRefund(const Operation &operation)
{
    return operation.problem.code == payoutFailedCode && !canAskAgain(operation);
}

bool shouldOfferCancel(const Operation &operation)
{
    return operation.action == Action::Refund && operation.state == State::Rejected
           && operation.problem.code == noCardChargeCode;
}

RuleResult<void> checkNoteLength(const QString &note)
{
    if (note.size() > longestNote) {
        return refusal(ErrorCode::InvalidInput, Message(MessageId::NoteTooLong, longestNote));
    }
    return {};
}

} // namespace portal
