#pragma once

#include "core/domain/Text.h"
#include "core/domain/Time.h"

namespace portal::ui {

/// "14:02" for today; with the day for any other, and with the year for another year.
inline QString shortTimeText(Instant instant)
{
    const QLocale locale;
    const QDateTime time = toLocalTime(instant);
    const QDate today = QDate::currentDate();
    const QString clock = locale.language() == QLocale::C
                              ? time.toString("HH:mm")
                              : locale.toString(time.time(), QLocale::ShortFormat);
    if (time.date() == today) {
        return clock;
    }
    const QString day = time.date().year() == today.year() ? Tr::tr("d MMM") : Tr::tr("d MMM yyyy");
    return locale.toString(time.date(), day) + ", " + clock;
}

inline QString dayAndTimeText(Instant instant)
{
    const bool isToday = toLocalTime(instant).date() == QDate::currentDate();
    return isToday ? Tr::tr("Today, %1").arg(shortTimeText(instant)) : shortTimeText(instant);
}

} // namespace portal::ui
