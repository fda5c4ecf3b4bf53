#pragma once

#include "core/base/Time.h"

#include <QObject>
#include <QTimer>

#include <functional>

namespace portal {

/// Time and timers, behind one seam so that tests run on virtual time.
class Clock
{
public:
    virtual ~Clock() = default;

    /// Wall time, which processes share and which may jump either way.
    virtual Instant now() const = 0;

    /// Runs `task` once, unless `context` is gone by then. Jumps of the wall time do not move it.
    virtual void after(Duration delay, QObject *context, std::function<void()> task) = 0;
};

class SystemClock final : public Clock
{
public:
    Instant now() const override
    {
        return std::chrono::floor<Duration>(std::chrono::system_clock::now());
    }

    void after(Duration delay, QObject *context, std::function<void()> task) override
    {
        if (delay <= Duration()) {
            QMetaObject::invokeMethod(context, std::move(task), Qt::QueuedConnection);
            return;
        }
        // QTimer::singleShot() outlives its context, and every timer makes the others slower.
        auto *timer = new QTimer(context);
        timer->setSingleShot(true);
        timer->setTimerType(Qt::PreciseTimer);
        QObject::connect(timer, &QTimer::timeout, timer, &QObject::deleteLater);
        QObject::connect(timer, &QTimer::timeout, context, std::move(task));
        timer->start(delay);
    }
};

/// Gives a number in [0, 1).
using RandomSource = std::function<double()>;

} // namespace portal
