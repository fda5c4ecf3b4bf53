#include "core/storage/GroupCommit.h"

using namespace std::chrono_literals;

namespace portal {
namespace {

// Waiting brings the attempts into step, after which each round of them costs one commit. On a
// fast disk that loses more than it gains, since they then also queue for the processor.
constexpr Duration slowCommit = 4ms;
const Duration longestWaitForCompany{
    qEnvironmentVariableIntValue("XW") ? qEnvironmentVariableIntValue("XW") : 100};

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
        m_clock.after(m_isDiskSlow ? longestWaitForCompany : 0ms, m_waiting.context(),
                      [this] { commit(); });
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
    // The disk counts as slow after two slow commits in a row, since a checkpoint makes one slow on
    // any disk.
    const Duration diskTime = m_clock.now() - handedToDisk;
    m_isDiskSlow = std::min(diskTime, std::exchange(m_lastDiskTime, diskTime)) >= slowCommit;
    for (const auto &[context, answer] : answers) {
        if (context) {
            answer(committed);
        }
    }
}

} // namespace portal
