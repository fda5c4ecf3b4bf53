#include "core/outbox/Attempt.h"

#include "core/base/Assert.h"
#include "core/domain/operation/Inputs.h"
#include "core/domain/operation/Keys.h"
#include "core/domain/operation/Schedule.h"
#include "core/domain/rules/PrecheckRules.h"
#include "core/domain/rules/Sending.h"
#include "core/outbox/Precheck.h"

namespace portal {

Attempt::Attempt(const Operation &operation, Journal &journal, StoreLink &link, TeamClaims &team,
                 const LastSeen &lastSeen, Environment &environment, QObject *parent)
    : QObject(parent),
      m_operation(operation),
      m_journal(journal),
      m_link(link),
      m_team(team),
      m_lastSeen(lastSeen),
      m_environment(environment),
      m_slot(link.requestSlots().take()),
      m_notice(journal.groupCommit().giveNotice()),
      m_profileRevision(link.profile().revision),
      m_readingAge(environment.clock),
      m_hadSendOverride(operation.sendOverride)
{
    m_pending.renew();
}

void Attempt::start(bool hasTeamsClaim, bool isStoreQuick)
{
    m_isStoreQuick = isStoreQuick;
    if (awaitsEffect(m_operation) || (hasTeamsClaim && !m_link.claims())) {
        precheck();
    } else {
        askTeam();
    }
}

void Attempt::abandon()
{
    if (m_operation.state != State::Sending) {
        finish({});
        return;
    }
    if (!m_hasSent) {
        finish(errorOf(commitNotSent()));
        return;
    }
    const Answer none{
        {.kind = ReplyKind::Inconclusive, .problem = {"no_reply", MessageId::StoppedWaiting}}};
    conclude(commitAnswer(m_answer.value_or(none)));
}

void Attempt::noteClaim()
{
    // The random part keeps a restored copy of this outbox from making the same token.
    m_claimToken = QString("%1-%2-%3-%4")
                       .arg(m_link.profile().uid)
                       .arg(m_operation.id)
                       .arg(m_operation.version)
                       .arg(quint32(m_environment.random() * std::numeric_limits<quint32>::max()));
    m_notice.release();
    m_journal.groupCommit().add<Operation>(
        m_pending.context(), [this] { return m_journal.noteClaim(m_operation, m_claimToken); },
        [this](const Result<Operation> &noted) {
            if (!noted) {
                finish(noted.error());
                return;
            }
            m_operation = *noted;
            m_notice = m_journal.groupCommit().giveNotice();
            keepLease();
            askTeam();
        });
}

/// Where the store keeps claims too, the team is asked twice. The first time spares the store a
/// token to look for after each refusal. The second tells the team the token.
void Attempt::askTeam()
{
    const auto goOn = [this](const std::optional<TeamClaims::Refusal> &refusal) {
        using enum TeamClaims::Refusal::Kind;
        if (!refusal && !m_link.claims()) {
            precheck();
        } else if (!refusal) {
            m_claimToken.isEmpty() ? noteClaim() : acquireClaim();
        } else if (refusal->kind == OrderBusy) {
            commitAndFinish(
                whileOrderIsBusy(m_operation, refusal->problem, m_environment.moment()));
        } else if (refusal->kind == PaidAnotherWay) {
            commitAndFinish(afterBlock(m_operation, refusal->problem, m_environment.clock.now()));
        } else {
            finish(Error{ErrorCode::Overtaken});
        }
    };
    if (m_operation.isPublished()) {
        m_team.acquire(m_operation, m_pending.context(), goOn);
    } else {
        goOn({});
    }
}

void Attempt::acquireClaim()
{
    m_claimAskedAt = m_environment.clock.now();
    const Claim claim{m_operation.orderId, m_claimToken, m_operation.key, m_operation.askedBy};
    // Looked up now, since one can be released and forgotten while the answer is on its way.
    const QStringList former = m_journal.formerClaimsOn(m_operation.store, m_operation.orderId);
    m_link.claims()->acquire(claim, m_pending.context(),
                             [this, former](const Reading<HeldClaim> &held) {
                                 if (!held) {
                                     commitAndFinish(afterFailedClaim(m_operation, held.error(),
                                                                      m_environment.moment()));
                                 } else if (held->token == m_claimToken) {
                                     precheck();
                                 } else if (former.contains(held->token)) {
                                     releaseOwn(*held);
                                 } else {
                                     waitFor(*held);
                                 }
                             });
}

/// For a claim of this outbox that has not been released yet, as after a crash. Finishing makes
/// the operation due again, and the next attempt asks under a new token. If this one asked again,
/// its first request could still arrive after the claim's release, and nobody would look for that.
void Attempt::releaseOwn(const HeldClaim &former)
{
    m_link.claims()->release(former.order, former.token, m_pending.context(),
                             [this](const Reading<Claims::Release> &released) {
                                 if (released) {
                                     finish({});
                                 } else {
                                     commitAndFinish(afterFailedClaim(m_operation, released.error(),
                                                                      m_environment.moment()));
                                 }
                             });
}

void Attempt::waitFor(const HeldClaim &other)
{
    readOrder([this, other](const Reading<Order> &order) {
        const Step step = whileClaimedByAnother(m_operation, other, order, m_environment.moment());
        if (!mayClear(other, m_operation, order)) {
            commitAndFinish(step);
            return;
        }
        // The next attempt finds out whether this worked.
        m_link.claims()->release(
            other.order, other.token, m_pending.context(),
            [this, step](const Reading<Claims::Release> &) { commitAndFinish(step); });
    });
}

void Attempt::readOrder(const ReadHandler &next)
{
    const auto read = m_readingAge.hasBeenAsked() ? readSubjectEndingWithOrder : readSubjectOf;
    m_readingAge.noteAsked();
    read(m_operation, m_link, m_pending.context(), [this, next](const Reading<Order> &order) {
        m_readingAge.noteAnswered();
        next(order);
    });
}

void Attempt::precheck()
{
    readOrder([this](const Reading<Order> &order) { decide(order); });
}

void Attempt::decide(const Reading<Order> &read)
{
    // Another attempt can use the slot during the commit, and this one then waits for the next. A
    // crash in that wait leaves doubt, so it is only for what can safely be sent again.
    if (m_isStoreQuick && read && m_operation.rules.retryClass != RetryClass::SendOnce) {
        m_slot.release();
    }
    m_notice.release();
    m_journal.groupCommit().add<std::optional<Operation>>(
        m_pending.context(),
        [this, read, lastSeen = m_lastSeen(m_operation.orderId)] {
            return commitPrecheck(read, lastSeen);
        },
        [this, read](const Result<std::optional<Operation>> &committed) {
            if (!committed || (*committed && (*committed)->state != State::Sending)) {
                finish(errorOf(committed));
                return;
            }
            m_notice = m_journal.groupCommit().giveNotice();
            if (!*committed) {
                withSlot([this] { precheck(); });
                return;
            }
            // The attempt is on disk. From here on, a crash leaves an expired lease, and so doubt.
            m_earlierRefundId = std::exchange(m_operation, **committed).storeIds.refundId;
            if (m_claimToken.isEmpty()) {
                keepLease();
            }
            sendIfFresh(read);
        });
}

Result<std::optional<Operation>> Attempt::commitPrecheck(const Reading<Order> &read,
                                                         const std::optional<Order> &lastSeen)
{
    return m_link.refresh().and_then([&]() -> Result<std::optional<Operation>> {
        const Step step = afterPrecheck(m_operation, read, m_environment.moment(), lastSeen);
        if (step.next.state == State::Sending) {
            // The store may have been paused while the order was being read.
            if (m_link.status().gate != Gate::Open || isClaimTooOld()) {
                return m_operation;
            }
            if (read && !m_readingAge.isFresh()) {
                return std::nullopt;
            }
        }
        return m_journal.commitPrecheck(step, m_profileRevision);
    });
}

void Attempt::commitAndFinish(const Step &step)
{
    m_notice.release();
    m_journal.groupCommit().add<Operation>(
        m_pending.context(),
        [this, step] { return m_journal.commitPrecheck(step, m_profileRevision); },
        [this](const Result<Operation> &committed) { finish(errorOf(committed)); });
}

bool Attempt::isClaimTooOld() const
{
    return !m_claimToken.isEmpty()
           && std::chrono::abs(m_environment.clock.now() - m_claimAskedAt)
                  > schedule::oldestOwnClaim;
}

void Attempt::sendIfFresh(const Reading<Order> &read)
{
    if (!isAcknowledged()) {
        announce(read);
        return;
    }
    if (!m_slot.isHeld()) {
        waitForSlot(read);
        return;
    }
    // The commit itself can take seconds.
    if (read && !m_readingAge.isFresh()) {
        readOrder([this](const Reading<Order> &again) { recheck(again); });
        return;
    }
    PORTAL_ASSERT(!m_journal.isInTransaction());
    PORTAL_ASSERT(m_operation.state == State::Sending && m_operation.attempts > 0);
    PORTAL_ASSERT(!m_operation.review && !m_operation.paused);
    PORTAL_ASSERT(read || m_operation.rules.retryClass != RetryClass::SendOnce);
    PORTAL_ASSERT(!m_link.claims() || !m_claimToken.isEmpty());
    PORTAL_ASSERT(!isPartialRefund(m_operation) || refundInputOf(m_operation).amount.minor > 0);
    m_claimToken.clear();
    m_hasSent = true;
    m_link.client().write(m_operation, read ? std::optional(*read) : std::nullopt,
                          m_pending.context(), [this](const Reply &reply) { takeReply(reply); });
}

void Attempt::withSlot(const std::function<void()> &next)
{
    if (m_slot.isHeld()) {
        next();
        return;
    }
    m_link.requestSlots().whenFree(m_pending.context(), [this, next](const Permit &slot) {
        m_slot = slot;
        next();
    });
}

/// For a committed attempt whose slot has been lent out.
void Attempt::waitForSlot(const Reading<Order> &read)
{
    // If the store has stopped answering, it should not count as being sent for long.
    m_environment.clock.after(schedule::oldestReading, m_pending.context(), [this] {
        if (!m_slot.isHeld() && !m_hasSent) {
            finish(errorOf(commitNotSent()));
        }
    });
    withSlot([this, read] {
        const Result<Operation> stored = m_journal.operation(m_operation.id);
        if (!stored || !holdsLease(*stored, m_operation.attempts)) {
            finish(errorOf(stored));
        } else if (stored->stopped || isHeldBack(*stored)) {
            finish(errorOf(commitNotSent()));
        } else {
            sendIfFresh(read);
        }
    });
}

bool Attempt::isHeldBack(const Operation &stored)
{
    return isClaimTooOld() || stored.paused || !m_link.refresh()
           || m_link.status().gate != Gate::Open || m_link.profile().revision != m_profileRevision;
}

/// As it was before the attempt was committed.
Operation Attempt::unsent(const Operation &stored) const
{
    Operation earlier = moves::waiting(stored, {});
    earlier.sendOverride = m_hadSendOverride && !stored.stopped;
    earlier.storeIds = stored.storeIds.orElse({.refundId = m_earlierRefundId});
    return earlier;
}

/// An old acknowledgement is no good: a desk that stood still may have been taken over since.
bool Attempt::isAcknowledged() const
{
    return !m_operation.isPublished()
           || (m_announcedAt
               && std::chrono::abs(m_environment.clock.now() - *m_announcedAt) <= schedule::lease);
}

void Attempt::announce(const Reading<Order> &read)
{
    const auto giveUp = [this] {
        finish(errorOf(commitNotSent()).value_or(Error{ErrorCode::Overtaken}));
    };
    // Where both the store and the team are slow, each answer could outdate the other for ever.
    constexpr int mostAnnouncements = 3;
    if (++m_announcements > mostAnnouncements) {
        giveUp();
        return;
    }
    m_team.acknowledge(m_operation, m_pending.context(),
                       [=, this, askedAt = m_environment.clock.now()](
                           const std::optional<TeamClaims::Refusal> &refusal) {
                           if (refusal) {
                               giveUp();
                           } else {
                               m_announcedAt = askedAt;
                               sendIfFresh(read);
                           }
                       });
}

/// For an attempt that is on disk, and whose request will not leave.
Result<Operation> Attempt::commitNotSent()
{
    return m_journal.change(m_operation.id, [this](const Operation &stored) -> Result<Step> {
        if (!holdsLease(stored, m_operation.attempts)) {
            return tl::unexpected(Error{ErrorCode::Overtaken});
        }
        return Step{unsent(stored), Event{EventKind::Checked, MessageId::NotSentAfterAll}};
    });
}

/// Judges a second reading, taken after the attempt was committed and before anything was sent.
void Attempt::recheck(const Reading<Order> &read)
{
    const Result<Operation> stored = m_journal.operation(m_operation.id);
    if (!stored || !holdsLease(*stored, m_operation.attempts)) {
        finish(errorOf(stored));
        return;
    }
    const Step step = afterPrecheck(unsent(*stored), read, m_environment.moment(),
                                    m_lastSeen(m_operation.orderId));
    if (step.next.state != State::Sending) {
        finish(errorOf(m_journal.commitIfUnchanged(step)));
    } else if (isHeldBack(*stored)) {
        finish(errorOf(commitNotSent()));
    } else {
        sendIfFresh(read);
    }
}

/// Renews the lease until the attempt ends. An attempt with a claim starts this before asking for
/// the claim.
void Attempt::keepLease()
{
    m_environment.clock.after(schedule::leaseRenewal, m_pending.context(), [this] {
        // A lease that cannot be renewed expires, which is safe.
        m_journal.groupCommit().add<void>(
            m_pending.context(),
            [this] {
                return m_operation.state == State::Sending
                           ? m_journal.renewLease(m_operation.id, m_operation.attempts)
                           : m_journal.renewClaiming(m_operation);
            },
            [this](const Result<void> &) { keepLease(); });
    });
}

void Attempt::takeReply(const Reply &reply)
{
    if (!needsSecondLook(m_operation, reply)) {
        record({reply});
        return;
    }
    if (reply.kind == ReplyKind::Success) {
        m_answer = {reply}; // It stands, should the look be abandoned.
    }
    readSubjectOf(m_operation, m_link, m_pending.context(),
                  [this, reply](const Reading<Order> &read) {
                      record({reply, read ? std::optional(*read) : std::nullopt});
                  });
}

void Attempt::record(const Answer &answer)
{
    m_answer = answer;
    m_notice.release();
    m_slot.release(); // The next request need not wait for the disk.
    m_journal.groupCommit().add<Operation>(
        m_pending.context(), [this] { return commitAnswer(*m_answer); },
        [this](const Result<Operation> &recorded) { conclude(recorded); });
}

Result<Operation> Attempt::commitAnswer(const Answer &answer)
{
    return m_journal.change(m_operation.id, [&](const Operation &stored) {
        return afterReply(stored, m_operation.attempts, answer.reply, answer.secondLook,
                          m_environment.moment());
    });
}

void Attempt::conclude(const Result<Operation> &recorded)
{
    if (recorded && recorded->state == State::Succeeded && !recorded->orderId.isEmpty()) {
        // The order in a reply comes without its returns.
        emit succeeded(recorded->orderId,
                       m_answer && m_answer->reply.order && !concernsReturns(recorded->action));
    }
    finish(errorOf(recorded));
}

void Attempt::finish(const std::optional<Error> &error)
{
    if (!m_claimToken.isEmpty()) {
        // If this fails, the next attempt lets go of it.
        std::ignore = m_journal.dropClaim(m_operation.id, m_claimToken);
    }
    m_notice.release();
    m_slot.release();
    m_pending.cancel();
    emit finished(error);
    deleteLater();
}

} // namespace portal
