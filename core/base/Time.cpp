#include "core/base/Time.h"

#include "core/base/Text.h"

#include <QTimeZone>

using namespace std::chrono_literals;

namespace portal {

qint64 toEpochMs(Instant instant)
{
    return instant.time_since_epoch().count();
}

Instant fromEpochMs(qint64 milliseconds)
{
    return Instant(Duration(milliseconds));
}

QDateTime toLocalTime(Instant instant)
{
    return QDateTime::fromMSecsSinceEpoch(toEpochMs(instant));
}

QString toIsoText(Instant instant)
{
    return QDateTime::fromMSecsSinceEpoch(toEpochMs(instant), QTimeZone::utc())
        .toUTC()
        .toString(Qt::ISODateWithMs);
}

QString timeZoneName()
{
    return QString::fromUtf8(QTimeZone::systemTimeZoneId());
}

QString sortableTimeText(Instant instant)
{
    return QLocale::c().toString(toLocalTime(instant), "yyyy-MM-dd-HHmmss");
}

std::optional<Instant> fromIsoText(const QString &text)
{
    QDateTime time = QDateTime::fromString(text, Qt::ISODateWithMs);
    if (time.timeSpec() == Qt::LocalTime) {
        time.setTimeZone(QTimeZone::utc());
    }
    if (!time.isValid()) {
        return std::nullopt;
    }
    return fromEpochMs(time.toMSecsSinceEpoch());
}

QString ageText(Instant then, Instant now)
{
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
    return counted(age / 24h, Tr::tr("1 day ago"), Tr::tr("%1 days ago"));
}

} // namespace portal
