#include "core/domain/rules/TeamRules.h"

#include "core/domain/operation/Keys.h"
#include "core/domain/rules/Decisions.h"
#include "core/domain/rules/OrderRules.h"
#include "core/domain/rules/PrecheckRules.h"
#include "core/domain/rules/Sending.h"

namespace portal {

namespace {

/// How much it says about money having moved. As evidence_of() in the team's database.
int evidenceOf(const Operation &operation)
{
    if (operation.hasStoresWord()) {
        return operation.outcome == Outcome::Placed ? 4 : 3;
    }
    if (operation.outcome) {
        return 2;
    }
    return int(operation.attempts > 0
               && (operation.wasEverInDoubt() || operation.state == State::Sending));
}

/// As asking_id_of() in the team's database.
qint64 askingIdOf(const Operation &operation)
{
    return toEpochMs(std::max(operation.createdAt, operation.savedAt));
}

/// Whether the team has dealt with that asking, whatever was asked for under its key afterwards.
bool wasTakenFrom(const Operation &mine, const TeamRecord &record)
{
    return std::ranges::any_of(record.history, [&](const HistoryEntry &line) {
        return (line.kind == EventKind::TakenOver || line.kind == EventKind::Declined)
               && line.message.arguments().value(2).toLongLong() == askingIdOf(mine);
    });
}

Message whyApprovalIsWanted(const TeamRecord &record)
{
    Message why = MessageId::ApprovalWanted;
    for (const HistoryEntry &line : record.history) {
        why = line.kind == EventKind::ApprovalWanted ? line.message : why;
    }
    return why;
}

/// Approvals are the database's word, so they hold whether or not the operation's desk has heard.
Operation withApproval(Operation operation, const TeamRecord &record)
{
    operation.askedBy = record.operation.askedBy;
    operation.teamBatch = record.operation.teamBatch;
    operation.teamRevision = record.operation.teamRevision;
    if (record.approval == Approval::Granted || !operation.isSettled()) {
        operation.approvedBy = record.approval == Approval::Granted ? record.decidedBy : QString();
    }
    if (operation.isSettled() || operation.state == State::Sending) {
        return operation;
    }
    if (record.approval == Approval::Declined) {
        const Problem declined{"declined",
                               Message(MessageId::DeclinedBy, record.decidedBy, record.note)};
        return operation.wasEverInDoubt()
                   ? moves::inReview(operation, Review::Stopped, declined)
                   : moves::settled(operation, State::Rejected, declined, record.decidedAt);
    }
    if (record.approval == Approval::Wanted && !operation.review) {
        operation.review = Review::NeedsApproval;
        operation.problem = {"needs_approval", whyApprovalIsWanted(record)};
    } else if (record.approval != Approval::Wanted && operation.review == Review::NeedsApproval) {
        operation = moves::waiting(operation, {});
        operation.nextTryAt = {};
    }
    return operation;
}

/// The team's record, in place of whatever this desk had.
Merge adopted(const TeamRecord &record, const ActionRules &rules, Instant now)
{
    Operation next = withApproval(record.operation, record);
    if (next.isCopy) {
        return {{next}};
    }
    next.nextTryAt = now;
    next.heldUntil = {};
    next.consecutiveFailures = 0;
    next.rules.keyLifetime = rules.keyLifetime;
    next.rules.paysOnlyRemainder &= rules.paysOnlyRemainder;
    if (rules.retryClass == RetryClass::SendOnce && !next.hasPaidFirstHalf()) {
        next.rules.retryClass = RetryClass::SendOnce;
    }
    // For a keyed request, all that it does is skip the pre-check, which is how its amount is
    // checked.
    next.sendOverride &= next.rules.retryClass == RetryClass::SendOnce;
    const bool mayHaveBeenSent = record.isOutdated && !next.isSettled();
    return {.step = mayHaveBeenSent ? afterRestore(next, now, MessageId::TeamWentBack) : Step{next},
            .mustPublish = true};
}

/// This desk's operation, ready to replace the team's without losing what that one knew.
Merge prevailing(Operation mine, const Operation &theirs, Instant now)
{
    mine.fence = std::max(mine.fence, theirs.fence + 1);
    mine.attempts = std::max(mine.attempts, theirs.attempts);
    const bool mayHavePaid = theirs.wasEverInDoubt() || theirs.outcome;
    if (!mayHavePaid || mine.wasEverInDoubt()) {
        return {.step = {mine}, .mustPublish = true};
    }
    if (mine.isSettled()) {
        mine.doubtedAt = theirs.doubtedAt;
        return {.step = {mine}, .mustPublish = true};
    }
    // Whoever asked here was not warned of it.
    const Problem doubt{"earlier_in_doubt",
                        Message(MessageId::EarlierAskingInDoubt, theirs.askedBy)};
    mine = moves::inReview(moves::doubted(mine, doubt, now), Review::EffectNotFound, doubt);
    return {.step = moves::noted(mine, EventKind::Review), .mustPublish = true};
}

Message detailsOf(const Operation &operation)
{
    return Message::joined(MessageId::Facts, {amountMessage(amountOf(operation)), operation.summary,
                                              Message(MessageId::Value, operation.askedAt)});
}

/// Two desks took one number apart. Only a person can say whether they meant the same.
Step renumbered(Operation mine, const Operation &first, int sequence)
{
    mine.key = isPartialRefund(mine) ? partialRefundKey(mine.orderId, sequence)
                                     : keyFor(mine.action, mine.orderId.text(), sequence);
    mine.sequence = sequence;
    mine.desk.clear();
    mine.claim.clear();
    mine.fence = 1;
    mine.attempts = 0;
    mine.teamRevision = 0;
    mine.approvedBy.clear();
    mine.doubtedAt.reset();
    // The person is told of the first one here, so the pre-check need not ask about it again.
    if (mine.expectation.refunded && first.expectation.amount) {
        mine.expectation.status.clear();
        mine.expectation.refunded->minor += first.expectation.amount->minor;
    }
    const Problem taken{"number_taken", Message(MessageId::NumberTaken, first.askedBy,
                                                first.sequence, detailsOf(first), sequence)};
    return moves::noted(moves::inReview(mine, Review::NumberTaken, taken), EventKind::Review);
}

/// For an operation of this desk's that gives way to the team's.
Merge yielding(const LocalRecord &local, const TeamRecord &record, Merge merge)
{
    const Operation &mine = local.operation;
    const Operation &theirs = merge.step.next;
    const bool isSame = isSameAsking(mine, theirs) || wasTakenFrom(mine, record);
    const bool wasNeverAcknowledged =
        isSame && !record.isOutdated && theirs.attempts < mine.attempts;
    merge.releasesClaim = !mine.claim.isEmpty() && mine.claim != theirs.claim
                          && (!keepsClaim(mine) || mine.attempts == 0 || wasNeverAcknowledged);

    if (isSame) {
        const bool wasHeldBack =
            (mine.stopped && !theirs.stopped) || (mine.paused && !theirs.paused)
            || (mine.isSettled() && !mine.hasStoresWord() && mine.state != theirs.state);
        merge.isOverruled = local.isUnpublished && wasHeldBack && !mine.isBeforeTeam;
        if (merge.isOverruled && !merge.step.event) {
            merge.step.event = Event{EventKind::Joined,
                                     Message(MessageId::ChangeCameTooLate, mine.desk, theirs.desk)};
        }
    } else if (!mine.isSettled() && !mine.stopped && mine.sequence > 0 && evidenceOf(mine) == 0) {
        merge.renumbered = renumbered(mine, theirs, local.freeSequence);
        merge.step.event = Event{EventKind::Joined, Message(MessageId::Renumbered, mine.askedBy,
                                                            detailsOf(mine), local.freeSequence)};
    } else if (!canAskAgain(mine) && !mine.stopped) {
        merge.step.event = Event{EventKind::Joined, Message(MessageId::JoinedAsking, mine.askedBy,
                                                            detailsOf(mine), theirs.desk)};
        merge.isOverruled = mine.fingerprint != theirs.fingerprint;
    }
    return merge;
}

Merge mergedWithOwn(const LocalRecord &local, const TeamRecord &record, const ActionRules &rules,
                    Instant now)
{
    const Operation &mine = local.operation;
    const Operation theirs = withApproval(record.operation, record);
    const bool isSame = isSameAsking(mine, theirs);
    if (!record.isRefusal) {
        if (theirs.fence < mine.fence) {
            return {{mine}}; // The database has yet to judge this desk's.
        }
        if (!theirs.isCopy && theirs.fence == mine.fence && theirs.version <= mine.version) {
            return {{isSame ? withApproval(mine, record) : mine}};
        }
    }

    // After a hand-over, a doubt here is about a request that was never acknowledged.
    const bool isNew = !isSame && !wasTakenFrom(mine, record);
    const bool wasHandedOver = !isNew && !mine.isBeforeTeam && !record.isOutdated;
    const bool knowsMore =
        local.isUnpublished && evidenceOf(mine) > evidenceOf(theirs)
        && (mine.hasStoresWord() || !wasHandedOver)
        && (mine.outcome != Outcome::Attested || mine.isBeforeTeam || record.isOutdated);
    const bool asksAgain = isNew && !mine.isSettled() && canAskAgain(theirs)
                           && (mine.fingerprint == theirs.fingerprint
                               || (!theirs.wasEverInDoubt() && !theirs.outcome));
    if ((knowsMore || asksAgain) && mine.orderId == theirs.orderId) {
        return prevailing(mine, theirs, now);
    }
    return yielding(local, record, adopted(record, rules, now));
}

} // namespace

Merge merged(const std::optional<LocalRecord> &local, const TeamRecord &record,
             const ActionRules &rules, Instant now)
{
    if (!local) {
        return adopted(record, rules, now);
    }
    const Operation &mine = local->operation;
    // A database that has gone back in time knows less than this copy does.
    const bool isOlder =
        record.operation.teamRevision < mine.teamRevision
        || (mine.isCopy && record.isOutdated && evidenceOf(mine) > evidenceOf(record.operation)
            && mine.hasStoresWord());
    if (isOlder) {
        return {{mine}};
    }
    Merge merge =
        mine.isCopy ? adopted(record, rules, now) : mergedWithOwn(*local, record, rules, now);
    Operation &next = merge.step.next;
    // A database that has gone back cannot vouch for names that it has lost, but this desk can.
    if (isSameAsking(next, mine) && next.askedBy.startsWith(mine.askedBy) && next.isSettled()
        && mine.isSettled() && !mine.isBeforeTeam) {
        next.askedBy = mine.askedBy;
    }
    if (isSameAsking(next, mine) && next.isSettled() && mine.isSettled()
        && next.approvedBy.isEmpty()) {
        next.approvedBy = mine.approvedBy;
    }
    next.id = mine.id;
    next.version = std::max(next.version, mine.version);
    next.batch = merge.renumbered ? std::nullopt : mine.batch;
    return merge;
}

bool isSameAsking(const Operation &first, const Operation &second)
{
    return first.createdAt == second.createdAt && first.savedAt == second.savedAt
           && first.fingerprint == second.fingerprint;
}

bool mayTakeOver(const Operation &operation, const Member &member)
{
    const bool hasWorkLeft = !operation.isSettled() || operation.payout == Payout::Pending
                             || canResolve(operation, Decision::Done)
                             || canResolve(operation, Decision::NotDone);
    return operation.isCopy && hasWorkLeft
           && (member.role >= Role::Manager || operation.askedBy == member.name);
}

bool mayApprove(const Operation &operation, const Member &member)
{
    return operation.review == Review::NeedsApproval && member.role >= Role::Manager
           && operation.askedBy != member.name;
}

} // namespace portal
