#include "core/domain/Decisions.h"

#include "core/domain/Keys.h"
#include "core/domain/Schedule.h"
#include "core/domain/Text.h"
#include "core/domain/Wording.h"

namespace portal {

using namespace moves;

namespace {

Operation renewed(Operation operation, Instant now)
{
    operation = waiting(std::move(operation), {});
    operation.askedAt = now;
    operation.nextTryAt = now;
    operation.setbacks = 0;
    operation.unreadableReads = 0;
    operation.paused = false;
    return operation;
}

Step saved(Operation operation, const Intent &intent, const QString &message, Instant now,
           Duration hold)
{
    const KnownPayment known = operation.knownPayment;
    static_cast<Intent &>(operation) = intent;
    if (intent.expectation.status.isEmpty()) {
        // The person saw no status, so nothing contradicts what was known.
        operation.knownPayment = intent.knownPayment.orElse(known);
    }
    operation = renewed(std::move(operation), now);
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
    return {operation, Event{EventKind::Saved, sentences.join('\n')}};
}

tl::unexpected<Error> notInThatState(const Operation &operation, const QString &rule)
{
    return failure(ErrorCode::Refused,
                   Tr::tr("%1 This one stands at \"%2\".").arg(rule, statusOf(operation).label));
}

} // namespace

Step firstAsked(const Intent &intent, Instant now, Duration hold)
{
    Operation operation;
    operation.createdAt = now;
    return saved(operation, intent, Tr::tr("Saved by %1."), now, hold);
}

Result<std::optional<Step>> askedAgain(const Operation &stored, const Intent &intent, Instant now,
                                       Duration hold)
{
    const bool mayTakeNewInput =
        canAskAgain(stored) && !stored.wasEverInDoubt() && stored.orderId == intent.orderId;
    if (intent.fingerprint != stored.fingerprint && !mayTakeNewInput) {
        const QString advice = sequenceOf(stored) > 0
                                   ? adviceOnRepeating()
                                   : Tr::tr("Its history shows what it was used for.");
        return failure(ErrorCode::Conflict,
                       Tr::tr("The key %1 has been used with other input, so nothing was saved or "
                              "sent. %2")
                           .arg(stored.key, advice));
    }
    if (!canAskAgain(stored)) {
        return std::optional<Step>();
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
                      const QString &actor, Instant now)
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
        message = Tr::tr("%1 chose to send it: %2").arg(actor, note);
        next = renewed(next, now);
        next.expectation = operation.observed.value_or(operation.expectation);
        // A restored outbox has forgotten later payments, so only the pre-check can see them, and
        // approval would let it be skipped. A send-once action needs it, and never skips.
        next.approved = operation.review != Review::Restored
                        || operation.rules.retryClass == RetryClass::SendOnce;
        break;
    case Decision::Done:
        message = Tr::tr("Marked done by %1: %2").arg(actor, note);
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
    return operation.state == State::Rejected || operation.state == State::Withdrawn;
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
    return operation.state == State::Unknown || operation.review;
}

bool canBeDecidedTogether(const Operation &operation)
{
    using enum Review;
    return operation.review == Restored || operation.review == AddressChanged
           || operation.review == TooOld || operation.review == ForeignReply;
}

bool sendingMayRepeat(const Operation &operation)
{
    return operation.rules.retryClass == RetryClass::SendOnce && operation.wasEverInDoubt();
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
