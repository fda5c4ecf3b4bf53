#pragma once

#include "core/base/EnumNames.h"
#include "core/base/Time.h"

#include <QDate>
#include <QTimeZone>

/// Dates as exports and spreadsheets write them. A time with no zone is this computer's.
namespace portal {

enum class DateOrder { DayFirst, MonthFirst };
template<>
inline constexpr auto enumNames<DateOrder> = std::array{"day-first", "month-first"};

/// A spreadsheet keeps a date as the number of days since this one.
inline QDate spreadsheetDayZero()
{
    return {1899, 12, 30};
}

/// The zone that a heading such as "Created (UTC)" names, if it names one.
std::optional<QTimeZone> zoneOfHeading(const QString &name);

/// Nothing for what is no date in that order. `zone` is for a time of day that names none.
std::optional<Instant> timeIn(const QString &cell, DateOrder order,
                              const std::optional<QTimeZone> &zone = {});

} // namespace portal
