#pragma once

#include "core/base/Time.h"

#include <QRandomGenerator>

namespace portal::test {

/// Chance that a seed repeats.
class Dice final
{
public:
    explicit Dice(quint32 seed) : m_generator(seed) {}

    double fraction() { return m_generator.generateDouble(); }
    bool chance(double probability) { return fraction() < probability; }

    /// Both ends may come up.
    qint64 between(qint64 lowest, qint64 highest)
    {
        return m_generator.bounded(lowest, highest + 1);
    }

    Duration between(Duration shortest, Duration longest)
    {
        return Duration(between(shortest.count(), longest.count()));
    }

    template<typename T>
    T oneOf(const QList<T> &choices)
    {
        return choices[between(0, choices.size() - 1)];
    }

private:
    QRandomGenerator m_generator;
};

} // namespace portal::test
