#include "core/domain/rules/Decisions.h"

#include "core/base/Text.h"
#include "core/domain/operation/Keys.h"
#include "core/domain/operation/Schedule.h"
#include "core/text/TimeText.h"
#include "core/text/Wording.h"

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
Result<void> checkSamePurpose(const Operation &stored, const Intent &intent)
{
    if (sequenceOf(stored) == 0
        || (!isAnotherPurpose(stored.reason, intent.reason)
            && !isAnotherPurpose(stored.note, intent.note))) {
        return {};
    }
    QStringList facts{
        amountText(stored), stored.reason, stored.note,
        Tr::tr("asked for by %1 on %2").arg(stored.askedBy, fullTimeText(stored.askedAt))};
    facts.removeAll(QString());
    return failure(ErrorCode::Conflict, Tr::tr("An earlier %1 has this number, with another reason "
                                               "or note (%2). Nothing was saved or sent.")
                                            .arg(nounFor(stored.action), facts.join("; ")));
}

Step saved(Operation operation, const Intent &intent, const QString &message, Instant now,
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
    static_cast<Intent &>(operation) = intent;
    operation.input = sentInput;
    if (intent.expectation.status.isEmpty()) {
        // The person saw no status, so nothing contradicts what was known.
        operation.knownPayment = intent.knownPayment.orElse(known);
    }
    operation = renewed(std::move(operation), now);
    operation.sendOverride = (hasFailed || wasMarkedNotDone) && intent.agreement.isAttended
                             && sendingMayRepeat(operation);
    // What may have been paid already cannot be undone, so there is nothing to wait for.
    operation.heldUntil = hold > Duration() && canWithdraw(operation)
                              ? now + std::min(hold, schedule::longestHold)
                              : Instant();

    QStringList sentences{message.arg(intent.askedBy)};
    if (!intent.summary.isEmpty()) {
        sentences << intent.summary;
    }
    if (!intent.reason.isEmpty()) {
        sentences << Tr::tr("Reason: %1").arg(intent.reason);
    }
    if (!intent.note.isEmpty()) {
        sentences << Tr::tr("Note: %1").arg(intent.note);
    }
    if (!intent.agreement.record.isEmpty()) {
        sentences << intent.agreement.record;
    }
    return {operation, Event{EventKind::Saved, sentences.join('\n')}};
}

tl::unexpected<Error> notInThatState(const Operation &operation, const QString &rule)
{
    return failure(ErrorCode::Refused,
                   Tr::tr("%1 This one stands at \"%2\".").arg(rule, statusOf(operation).label));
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
    return saved(operation, intent, Tr::tr("Saved by %1."), now, hold);
}

Result<std::optional<Step>> askedAgain(const Operation &stored, const Intent &intent, Instant now,
                                       Duration hold)
{
    const bool mayTakeNewInput = canAskAgain(stored) && !stored.outcome && !stored.wasEverInDoubt()
                                 && stored.orderId == intent.orderId;
    if (intent.fingerprint != stored.fingerprint && !mayTakeNewInput) {
        QStringList facts{amountText(stored), stored.summary, fullTimeText(stored.askedAt)};
        facts.removeAll(QString());
        return failure(
            ErrorCode::Conflict,
            Tr::tr("The key %1 has been used with other input (%2), so nothing was saved or sent.")
                .arg(stored.key, facts.join("; ")));
    }
    if (!canAskAgain(stored)) {
        return checkSamePurpose(stored, intent).map([] { return std::optional<Step>(); });
    }
    return saved(stored, intent, Tr::tr("Asked for again by %1."), now, hold);
}

Result<Step> withdrawn(const Operation &operation, const QString &actor, Instant now)
{
    if (!canWithdraw(operation)) {
        return notInThatState(operation,
                              Tr::tr("Only an operation that cannot have reached the store can be "
                                     "taken back."));
    }
    return Step{settled(operation, State::Withdrawn, {}, now),
                Event{EventKind::Withdrawn, Tr::tr("Taken back by %1.").arg(actor)}};
}

Result<Step> resolved(const Operation &operation, Decision decision, const QString &note,
                      const QString &actor, Instant now, const Agreement &agreement)
{
    if (note.trimmed().isEmpty()) {
        return failure(ErrorCode::InvalidInput,
                       Tr::tr("A decision needs a note that says what you checked."));
    }
    if (const Result<void> length = checkNoteLength(note); !length) {
        return failureOf(length);
    }
    if (!canResolve(operation, decision)) {
        return notInThatState(
            operation,
            Tr::tr("Only an operation that is unknown or in review "
                   "takes a decision. Pause one that is being sent, and wait for its reply."));
    }

    Operation next = operation;
    QString message;
    switch (decision) {
    case Decision::Send:
        message = (Tr::tr("%1 chose to send it: %2").arg(actor, note) + '\n' + agreement.record)
                      .trimmed();
        if (operation.review == Review::UnsafeStatus) {
            next.acceptedRisks << operation.problem.code;
        }
        next = renewed(next, now);
        next.expectation = operation.observed.value_or(operation.expectation);
        // A restored outbox has forgotten later payments, so only the pre-check can see them, and
        // approval would let it be skipped. A send-once action needs it, and never skips.
        next.sendOverride = operation.review != Review::Restored
                            || operation.rules.retryClass == RetryClass::SendOnce;
        break;
    case Decision::Done:
        message = Tr::tr("Marked done by %1: %2").arg(actor, note);
        if (operation.payout == Payout::Failed) {
            next.doubtedAt = operation.settledAt;
        }
        next = succeeded(next, Outcome::Attested, std::nullopt, now);
        next.attestedBy = actor;
        break;
    case Decision::NotDone:
        message = Tr::tr("Marked not done by %1: %2").arg(actor, note);
        next = settled(next, State::Rejected, {markedNotDoneCode, message}, now);
        break;
    }
    return Step{next, Event{EventKind::Resolved, message}};
}

Step stopped(const Operation &operation, const QString &actor, Instant now)
{
    if (const Result<Step> takenBack = withdrawn(operation, actor, now)) {
        return *takenBack;
    }
    Operation next = operation;
    next.stopped = true;
    next.sendOverride = false;
    // It sends nothing now, and a pause would only keep it from its review.
    next.paused = false;
    return {next, Event{EventKind::Stopped, Tr::tr("%1 stopped its batch.").arg(actor)}};
}

Result<Step> pausedOrResumed(const Operation &operation, bool paused, const QString &actor)
{
    if (operation.isSettled()) {
        return notInThatState(operation,
                              Tr::tr("Only an unsettled operation can be paused or resumed."));
    }
    Operation next = operation;
    next.paused = paused;
    return Step{next, paused ? Event{EventKind::Paused, Tr::tr("Paused by %1.").arg(actor)}
                             : Event{EventKind::Resumed, Tr::tr("Resumed by %1.").arg(actor)}};
}

Result<void> checkStillAsShown(const Operation &stored, const Operation &shown, Decision decision)
{
    // Not by version, which every back-off raises.
    const bool mayHavePaidSince =
        stored.doubtedAt != shown.doubtedAt || stored.state == State::Sending;
    if (decision == Decision::NotDone && mayHavePaidSince && !stored.isSettled()) {
        return failure(ErrorCode::Overtaken,
                       Tr::tr("It has been sent again meanwhile, and that may have gone through. "
                              "Pause it, check in the store again, and then decide."));
    }
    if (stored.review != shown.review || stored.observed != shown.observed) {
        return failure(ErrorCode::Overtaken,
                       Tr::tr("It has changed meanwhile. Look at it again, and then decide."));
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
    if (operation.outcome == Outcome::Attested) {
        return decision != Decision::Done;
    }
    // The payment provider may have paid all the same.
    if (operation.problem.code == payoutFailedCode) {
        return decision == Decision::Done;
    }
    return operation.state == State::Unknown || operation.review;
}

bool canBeResolvedInBulk(const Operation &operation)
{
    using enum Review;
    return operation.review == Restored || operation.review == AddressChanged
           || operation.review == TooOld || operation.review == Stopped
           || operation.review == ForeignReply;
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

Result<void> checkNoteLength(const QString &note)
{
    if (note.size() > longestNote) {
        return failure(ErrorCode::InvalidInput,
                       Tr::tr("A reason or note can have at most %1 characters. Shorten it.")
                           .arg(longestNote));
    }
    return {};
}

} // namespace portal
