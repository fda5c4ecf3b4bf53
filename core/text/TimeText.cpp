#include "core/text/TimeText.h"

#include "core/base/DisplayLocale.h"
#include "core/base/Text.h"
#include "core/text/Language.h"

#include <QThreadStorage>
#include <QTimeZone>

#include <memory>
#include <unicode/datefmt.h>
#include <unicode/timezone.h>

namespace portal {
namespace {

/// Through ICU, since QLocale has no date with a month's short name, nor one without its year.
QString dayText(QDate day, const char *fields)
{
    static QThreadStorage<QHash<QString, std::shared_ptr<icu::DateFormat>>> formats;
    const QString locale = localeOfDates().name();
    std::shared_ptr<icu::DateFormat> &format = formats.localData()[locale + fields];
    if (!format) {
        UErrorCode status = U_ZERO_ERROR;
        format.reset(
            icu::DateFormat::createInstanceForSkeleton(fields, qPrintable(locale), status));
        if (!format) {
            return day.toString(Qt::ISODate);
        }
        format->setTimeZone(*icu::TimeZone::getGMT());
    }
    icu::UnicodeString text;
    format->format(UDate(day.startOfDay(QTimeZone::utc()).toMSecsSinceEpoch()), text);
    return QString::fromUtf16(text.getBuffer(), text.length());
}

QString clockText(QTime time)
{
    const QLocale locale = displayLocale();
    return locale.language() == QLocale::C ? time.toString("HH:mm")
                                           : locale.toString(time, QLocale::ShortFormat);
}

} // namespace

QString shortTimeText(Instant instant)
{
    const QDateTime time = toLocalTime(instant);
    const QDate today = QDate::currentDate();
    if (time.date() == today) {
        return clockText(time.time());
    }
    return Tr::tr("%1, %2", "day, time")
        .arg(dayText(time.date(), time.date().year() == today.year() ? "MMMd" : "yMMMd"),
             clockText(time.time()));
}

QString dayAndTimeText(Instant instant)
{
    const bool isToday = toLocalTime(instant).date() == QDate::currentDate();
    return isToday ? Tr::tr("Today, %1").arg(shortTimeText(instant)) : shortTimeText(instant);
}

QString fullDayText(QDate day)
{
    return dayText(day, "yMMMd");
}

QString shortDayText(QDate day)
{
    return dayText(day, "MMMd");
}

QString fullTimeText(Instant instant)
{
    const QDateTime local = toLocalTime(instant);
    // As an offset, since Windows has no abbreviations: it gives a long name, in its own language.
    const QDateTime time = local.toOffsetFromUtc(local.offsetFromUtc());
    return Tr::tr("%1, %2 %3", "day, time zone")
        .arg(dayText(time.date(), "yMMMd"), clockText(time.time()), time.timeZoneAbbreviation());
}

QString ageText(Instant then, Instant now)
{
    using namespace std::chrono_literals;
    const Duration age = now - then;
    if (age < 1min) {
        return Tr::tr("just now");
    }
    if (age < 1h) {
        return Tr::tr("%1 min ago").arg(age / 1min);
    }
    if (age < 24h) {
        return Tr::tr("%1 h ago").arg(age / 1h);
    }
    return Tr::tr("%Ln days ago", nullptr, int(age / 24h));
}

} // namespace portal
