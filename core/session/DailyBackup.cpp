#include "core/session/DailyBackup.h"

using namespace std::chrono_literals;

namespace portal {

DailyBackup::DailyBackup(const QString &dataDir, Clock &clock) : m_backups(dataDir), m_clock(clock)
{}

void DailyBackup::start()
{
    // Once the window is up.
    m_clock.after(2s, this, [this] { takeIfDue(); });
}

void DailyBackup::takeIfDue()
{
    const auto answer = m_thread.answerTo(this, [this](const Result<void> &taken) {
        m_clock.after(1h, this, [this] { takeIfDue(); });
        const QString problem = taken ? QString() : taken.error().message;
        if (std::exchange(m_lastProblem, problem) != problem && !taken) {
            emit failed(taken.error());
        }
    });
    m_thread.post(
        [backups = m_backups, now = m_clock.now(), answer] { answer(backups.takeDaily(now)); });
}

} // namespace portal
