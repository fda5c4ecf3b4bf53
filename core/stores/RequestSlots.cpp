#include "core/stores/RequestSlots.h"

namespace portal {

int RequestSlots::free() const
{
    // A page that probes an unreachable store must not make a refund wait for its answer.
    const int probes = m_takenByPages == 0 ? 1 : 2;
    return std::max(0, (m_isProbing ? probes : count) - m_taken);
}

Permit RequestSlots::take()
{
    ++m_taken;
    return Permit([self = QPointer(this)] {
        if (self) {
            --self->m_taken;
            self->serveSoon();
        }
    });
}

void RequestSlots::whenFree(QObject *context, const Task &task)
{
    m_waitingReads.append({context, task});
    serveSoon();
}

void RequestSlots::whenFreeForPage(QObject *context, const Task &task)
{
    m_waitingPages.append({context, task});
    serveSoon();
}

/// Not at once, since a permit may be given back in the middle of a destructor.
void RequestSlots::serveSoon()
{
    m_clock.after({}, this, [this] { serve(); });
}

void RequestSlots::serve()
{
    while (free() > 0 && !m_waitingReads.isEmpty()) {
        if (const Waiter read = m_waitingReads.takeFirst(); read.context) {
            read.task(take());
        }
    }
    emit freed();
    // A page leaves a slot for the next refund, unless one probe is all that is allowed.
    while ((free() > 1 || m_taken == 0) && !m_waitingPages.isEmpty()) {
        if (const Waiter page = m_waitingPages.takeFirst(); page.context) {
            page.task(takeForPage());
        }
    }
}

Permit RequestSlots::takeForPage()
{
    ++m_takenByPages;
    return Permit([self = QPointer(this), slot = take()] {
        if (self) {
            --self->m_takenByPages;
        }
    });
}

} // namespace portal
