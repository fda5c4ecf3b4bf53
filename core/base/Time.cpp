#include "core/base/Time.h"

#include <QTimeZone>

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

} // namespace portal
