#include "core/storage/GroupCommit.h"

using namespace std::chrono_literals;

namespace portal {
namespace {

// A commit holds this thread up. Waiting lets the requests that have just been made leave first,
// and brings the attempts into step, after which each round of them costs one commit.
constexpr Duration shortestWait = 3ms;
constexpr Duration longestWait = 100ms;

} // namespace

GroupCommit::GroupCommit(Database &database, Clock &clock) : m_database(database), m_clock(clock) {}

Permit GroupCommit::giveNotice()
{
    ++m_notices;
    return Permit([self = QPointer(this)] {
        if (self) {
            --self->m_notices;
        }
    });
}

void GroupCommit::add(const Job &job)
{
    m_jobs.append(job);
    if (!m_waiting.isActive()) {
        m_waiting.renew();
        m_clock.after(std::clamp(m_usualDiskTime * 4 / 5, shortestWait, longestWait),
                      m_waiting.context(), [this] { commit(); });
    }
    m_clock.after({}, m_waiting.context(), [this] {
        if (m_notices == 0) {
            commit();
        }
    });
}

void GroupCommit::commit()
{
    m_waiting.cancel();
    QList<std::pair<QPointer<QObject>, Callback<void>>> answers;
    Instant handedToDisk;
    const Result<void> committed = m_database.write([&](Sql &) -> Result<void> {
        for (const Job &job : std::exchange(m_jobs, {})) {
            if (job.context) {
                answers.emplaceBack(job.context, job.run());
            }
        }
        handedToDisk = m_clock.now();
        return {};
    });
    // The shorter of the last two, since a checkpoint makes one commit slow on any disk.
    const Duration diskTime = m_clock.now() - handedToDisk;
    m_usualDiskTime = std::min(diskTime, std::exchange(m_lastDiskTime, diskTime));
    for (const auto &[context, answer] : answers) {
        if (context) {
            answer(committed);
        }
    }
}

} // namespace portal
