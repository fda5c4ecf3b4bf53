#pragma once

#include "core/base/CancelToken.h"
#include "core/base/Clock.h"
#include "core/domain/operation/Schedule.h"

namespace portal {

/// Says whether a pre-check's reading is still fresh enough to send on.
///
/// Its age counts from when it was asked for, because an answer can lie unread while this thread
/// waits for another process's lock. A slow store would then never be fresh enough, so a second
/// reading is forgiven the time during which the thread was awake and waiting for it.
class ReadingAge final
{
public:
    explicit ReadingAge(Clock &clock) : m_clock(clock) {}

    bool hasBeenAsked() const { return m_askedAt.has_value(); }
    void noteAsked()
    {
        m_awake = {};
        if (std::exchange(m_askedAt, m_clock.now())) {
            m_waiting.renew();
            countAwakeTime();
        }
    }
    void noteAnswered() { m_waiting.cancel(); }
    bool isFresh() const
    {
        return m_askedAt
               && std::chrono::abs(m_clock.now() - *m_askedAt - m_awake) <= schedule::oldestReading;
    }

private:
    void countAwakeTime()
    {
        static constexpr Duration tick = std::chrono::milliseconds(100);
        m_clock.after(tick, m_waiting.context(), [this] {
            m_awake += tick;
            countAwakeTime();
        });
    }

    Clock &m_clock;
    std::optional<Instant> m_askedAt;
    Duration m_awake{};
    CancelToken m_waiting; ///< owns the timer
};

} // namespace portal
