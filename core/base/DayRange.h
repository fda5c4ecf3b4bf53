#pragma once

#include "core/base/Time.h"

#include <QDate>

namespace portal {

/// Whole days in this computer's time zone. An end that is absent is open.
struct DayRange
{
    std::optional<QDate> first;
    std::optional<QDate> last;

    Instant begin() const { return first ? startOf(*first) : Instant::min(); }
    Instant end() const { return last ? startOf(last->addDays(1)) : Instant::max(); }
    bool holds(Instant instant) const { return instant >= begin() && instant < end(); }

    static Instant startOf(QDate day) { return fromEpochMs(day.startOfDay().toMSecsSinceEpoch()); }
    bool operator==(const DayRange &) const = default;
};

} // namespace portal
