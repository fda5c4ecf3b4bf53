#pragma once

#include "core/base/Time.h"

/// Times in this computer's zone, written as the locale writes them.
namespace portal {

/// "14:02" for today; with the day for any other, and with the year for another year.
QString shortTimeText(Instant instant);

/// The same, but "Today, 14:02".
QString dayAndTimeText(Instant instant);

/// With year and time zone, for what is kept or passed on.
QString fullTimeText(Instant instant);

/// "31 Jan 2030", or "31 Jan".
QString fullDayText(QDate day);
QString shortDayText(QDate day);

/// "just now", "2 min ago", "3 days ago".
QString ageText(Instant then, Instant now);

} // namespace portal
