#include "core/outbox/FollowUps.h"

#include "core/domain/operation/Schedule.h"

#include <QPointer>

namespace portal {

FollowUps::FollowUps(StoreLink &link, Environment &environment)
    : m_link(link), m_environment(environment)
{}

void FollowUps::start()
{
    if (!std::exchange(m_hasStarted, true)) {
        tick();
    }
}

void FollowUps::runOnce(QObject *context, const std::function<void()> &done)
{
    m_paces.clear();
    runDue();
    whenIdle(context, done);
}

void FollowUps::whenIdle(QObject *context, const std::function<void()> &done)
{
    if (m_underWay.isEmpty()) {
        done();
    } else {
        connect(this, &FollowUps::idle, context, done, Qt::SingleShotConnection);
    }
}

void FollowUps::runSoon()
{
    if (m_hasStarted && !std::exchange(m_runsSoon, true)) {
        m_environment.clock.after({}, this, [this] {
            m_runsSoon = false;
            runDue();
        });
    }
}

void FollowUps::tick()
{
    m_environment.clock.after(schedule::firstBackOff, this, [this] { tick(); });
    runDue();
}

void FollowUps::runDue()
{
    const QMap<qint64, Job> listed = jobs();
    m_paces.removeIf(
        [&](QHash<qint64, Pace>::iterator pace) { return !listed.contains(pace.key()); });
    constexpr int briskTries = 12;
    const Duration longest = m_link.kind().lookInterval;
    const Instant now = m_environment.clock.now();
    for (const auto &[id, job] : listed.asKeyValueRange()) {
        Pace &pace = m_paces[id];
        // A time further off than the longest wait is from before the clock was set back.
        const bool isDue = pace.nextAt <= now || pace.nextAt > now + longest;
        if (isDue && !m_underWay.contains(id)) {
            const Duration wait = schedule::backOff(++pace.tries, m_environment.random());
            pace.nextAt = now + (pace.tries > briskTries ? longest : wait);
            run(id, job);
        }
    }
}

void FollowUps::run(qint64 id, const Job &job)
{
    if (!m_underWay.contains(id)) {
        m_underWay << id;
        m_queued.append({id, job});
        startQueued();
    }
}

void FollowUps::startQueued()
{
    // The other slots stay free for what a person is waiting for.
    constexpr int mostAtOnce = RequestSlots::count / 2;
    while (m_running < mostAtOnce && !m_queued.isEmpty()) {
        ++m_running;
        m_link.whenSlotFree(this, [this, next = m_queued.takeFirst()](const Permit &slot) {
            next.second(Permit([self = QPointer(this), id = next.first, slot] {
                // Later, since a permit may be dropped in the middle of a destructor.
                if (self) {
                    self->m_environment.clock.after({}, self, [self, id] { self->finish(id); });
                }
            }));
        });
    }
}

void FollowUps::finish(qint64 id)
{
    --m_running;
    m_underWay.remove(id);
    startQueued();
    if (m_underWay.isEmpty()) {
        emit idle();
    }
}

} // namespace portal
