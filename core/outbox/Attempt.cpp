#include "core/outbox/Attempt.h"

#include "core/domain/Schedule.h"
#include "core/domain/Sending.h"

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
      m_profileRevision(link.profile().revision)
{}

void Attempt::start()
{
    if (m_operation.orderId.isEmpty()) {
        claim(tl::unexpected(ReadFailure{ReadFault::NotOffered}));
        return;
    }
    m_link.readOrderInSlot(m_operation.orderId, m_pending.get(),
                           [this](const Reading<Order> &read) { claim(read); });
}

void Attempt::abandon()
{
    if (m_operation.state == State::Sending) {
        record({.kind = ReplyKind::NoVerdict,
                .problem = {"no_reply", tr("The portal stopped waiting before the reply came.")}},
               std::nullopt);
    } else {
        finish({});
    }
}

void Attempt::claim(const Reading<Order> &read)
{
    if (const Result<void> refreshed = m_link.refresh(); !refreshed) {
        finish(refreshed.error());
        return;
    }
    const Step step =
        afterPrecheck(m_operation, read, m_environment.moment(), m_lastSeen(m_operation.orderId));
    if (step.next.state == State::Sending && m_link.status().gate != Gate::Open) {
        finish({}); // The store paused while the order was being read.
        return;
    }
    const Result<Operation> committed = m_journal.commitPrecheck(step, m_profileRevision);
    if (!committed) {
        finish(committed.error());
        return;
    }
    m_operation = *committed;
    if (m_operation.state != State::Sending) {
        finish({});
        return;
    }
    // The attempt is on disk. From here on, a crash leaves an expired lease, and so doubt.
    keepLease();
    m_link.write(m_operation, m_pending.get(), [this](const Reply &reply) { takeReply(reply); });
}

void Attempt::keepLease()
{
    m_environment.clock.after(schedule::leaseRenewal, m_pending.get(), [this] {
        // A lease that cannot be renewed expires, which is safe.
        std::ignore = m_journal.renewLease(m_operation.id, m_operation.attempts);
        keepLease();
    });
}

void Attempt::takeReply(const Reply &reply)
{
    if (!needsSecondLook(m_operation, reply)) {
        record(reply, std::nullopt);
        return;
    }
    m_link.readOrderInSlot(m_operation.orderId, m_pending.get(),
                           [this, reply](const Reading<Order> &read) {
                               record(reply, read ? std::optional(*read) : std::nullopt);
                           });
}

void Attempt::record(const Reply &reply, const std::optional<Order> &secondLook)
{
    const Result<Operation> recorded =
        m_journal.change(m_operation.id, [&](const Operation &stored) {
            return afterReply(stored, m_operation.attempts, reply, secondLook,
                              m_environment.moment());
        });
    if (recorded && recorded->state == State::Succeeded) {
        emit succeeded(recorded->orderId);
    }
    finish(errorOf(recorded));
}

void Attempt::finish(const std::optional<Error> &error)
{
    m_slot.reset();
    m_pending.reset();
    emit finished(error);
    deleteLater();
}

} // namespace portal
