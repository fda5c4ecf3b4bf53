#include "core/outbox/Attempt.h"

#include "core/domain/Schedule.h"
#include "core/domain/Sending.h"
#include "core/outbox/Precheck.h"

namespace portal {

Attempt::Attempt(const Operation &operation, Journal &journal, StoreLink &link,
                 const LastSeen &lastSeen, Environment &environment, QObject *parent)
    : QObject(parent),
      m_operation(operation),
      m_journal(journal),
      m_link(link),
      m_lastSeen(lastSeen),
      m_environment(environment),
      m_slot(link.takeSlot()),
      m_notice(journal.sharedCommit().giveNotice()),
      m_profileRevision(link.profile().revision)
{}

void Attempt::start()
{
    readSubjectOf(m_operation, m_link, m_pending.get(),
                  [this](const Reading<Order> &read) { claim(read); });
}

void Attempt::abandon()
{
    if (m_operation.state != State::Sending) {
        finish({});
        return;
    }
    const Answer none{
        {.kind = ReplyKind::NoVerdict,
         .problem = {"no_reply", tr("The portal stopped waiting before the reply came.")}}};
    conclude(commitAnswer(m_answer.value_or(none)));
}

void Attempt::claim(const Reading<Order> &read)
{
    m_notice.reset();
    m_journal.sharedCommit().add<Operation>(
        m_pending.get(),
        [this, read, lastSeen = m_lastSeen(m_operation.orderId)] {
            return commitPrecheck(read, lastSeen);
        },
        [this, read](const Result<Operation> &committed) { send(committed, read); });
}

Result<Operation> Attempt::commitPrecheck(const Reading<Order> &read,
                                          const std::optional<Order> &lastSeen)
{
    return m_link.refresh().and_then([&]() -> Result<Operation> {
        const Step step = afterPrecheck(m_operation, read, m_environment.moment(), lastSeen);
        if (step.next.state == State::Sending && m_link.status().gate != Gate::Open) {
            return m_operation; // The store paused while the order was being read.
        }
        return m_journal.commitPrecheck(step, m_profileRevision);
    });
}

void Attempt::send(const Result<Operation> &committed, const Reading<Order> &read)
{
    if (!committed || committed->state != State::Sending) {
        finish(errorOf(committed));
        return;
    }
    // The attempt is on disk. From here on, a crash leaves an expired lease, and so doubt.
    m_operation = *committed;
    m_notice = m_journal.sharedCommit().giveNotice();
    keepLease();
    m_link.write(
        m_operation, m_pending.get(), [this](const Reply &reply) { takeReply(reply); },
        read ? std::optional(*read) : std::nullopt);
}

void Attempt::keepLease()
{
    m_environment.clock.after(schedule::leaseRenewal, m_pending.get(), [this] {
        // A lease that cannot be renewed expires, which is safe.
        m_journal.sharedCommit().add<void>(
            m_pending.get(),
            [this] { return m_journal.renewLease(m_operation.id, m_operation.attempts); },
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
    readSubjectOf(m_operation, m_link, m_pending.get(), [this, reply](const Reading<Order> &read) {
        record({reply, read ? std::optional(*read) : std::nullopt});
    });
}

void Attempt::record(const Answer &answer)
{
    m_answer = answer;
    m_notice.reset();
    m_slot.reset(); // The next request need not wait for the disk.
    m_journal.sharedCommit().add<Operation>(
        m_pending.get(), [this] { return commitAnswer(*m_answer); },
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
    m_notice.reset();
    m_slot.reset();
    m_pending.reset();
    emit finished(error);
    deleteLater();
}

} // namespace portal
