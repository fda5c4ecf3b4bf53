#pragma once

#include <QDateTime>

#include <chrono>
#include <optional>

namespace portal {

using Duration = std::chrono::milliseconds;
using Instant = std::chrono::sys_time<Duration>;

qint64 toEpochMs(Instant instant);
Instant fromEpochMs(qint64 milliseconds);
QDateTime toLocalTime(Instant instant);
QString toIsoText(Instant instant);

/// "Europe/Berlin": the zone of toLocalTime().
QString timeZoneName();

/// "2030-01-31-140205", in local time, for a file's name.
QString sortableTimeText(Instant instant);

/// Text that names no time zone is read as UTC.
std::optional<Instant> fromIsoText(const QString &text);

} // namespace portal
