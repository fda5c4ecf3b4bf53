#pragma once

#include <QElapsedTimer>
#include <QFile>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTimer>

#include <algorithm>
#include <iostream>

namespace portal::bench {

inline double millisecondsOf(const QElapsedTimer &timer)
{
    return double(timer.nsecsElapsed()) / 1e6;
}

template<typename Task>
double timed(Task task)
{
    QElapsedTimer timer;
    timer.start();
    task();
    return millisecondsOf(timer);
}

inline double percentile(QList<double> values, int percent)
{
    std::ranges::sort(values);
    return values.value((values.size() * percent + 99) / 100 - 1);
}

inline void print(const QJsonObject &figures)
{
    std::cout << QJsonDocument(figures).toJson(QJsonDocument::Compact).constData() << std::endl;
}

/// The most that this process has had resident, as Linux counts it.
inline double peakMegabytes()
{
    QFile status("/proc/self/status");
    const QString text = status.open(QIODevice::ReadOnly) ? status.readAll() : QByteArray();
    return text.section("VmHWM:", 1).simplified().section(' ', 0, 0).toDouble() / 1024;
}

/// Finds the longest time for which this thread's event loop did not run.
class StallMeter final : public QTimer
{
public:
    StallMeter()
    {
        setTimerType(Qt::PreciseTimer);
        connect(this, &QTimer::timeout, this, [this] {
            m_longest = std::max(m_longest, m_gap.isValid() ? millisecondsOf(m_gap) : 0);
            m_gap.start();
        });
        setInterval(2);
    }

    double longest() const { return m_longest; }

private:
    QElapsedTimer m_gap;
    double m_longest = 0;
};

} // namespace portal::bench
