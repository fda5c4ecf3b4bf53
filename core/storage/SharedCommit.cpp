#include "core/storage/SharedCommit.h"

using namespace std::chrono_literals;

namespace portal {

SharedCommit::SharedCommit(Database &database, Clock &clock) : m_database(database), m_clock(clock)
{}

void SharedCommit::add(const Job &job)
{
    if (m_jobs.isEmpty()) {
        // Waiting for company pays only as far as the disk is slow.
        m_clock.after(std::clamp<Duration>(m_lastCommit / 4, 0ms, 10ms), this,
                      [this] { commit(); });
    }
    m_jobs.append(job);
}

void SharedCommit::commit()
{
    QList<std::pair<QPointer<QObject>, Callback<void>>> answers;
    const Instant start = m_clock.now();
    const Result<void> committed = m_database.write([&](Sql &) -> Result<void> {
        for (const Job &job : std::exchange(m_jobs, {})) {
            if (job.context) {
                answers.emplaceBack(job.context, job.run());
            }
        }
        return {};
    });
    m_lastCommit = m_clock.now() - start;
    for (const auto &[context, answer] : answers) {
        if (context) {
            answer(committed);
        }
    }
}

} // namespace portal
