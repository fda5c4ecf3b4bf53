#pragma once

#include "core/domain/EnumNames.h"
#include "core/domain/Time.h"

#include <QDate>

/// Dates as exports and spreadsheets write them. A time with no zone is this computer's.
namespace portal {

enum class DateOrder { DayFirst, MonthFirst };
template<>
inline constexpr auto enumNames<DateOrder> = std::array{"day-first", "month-first"};

/// Nothing for what is no date in that order. A bare number counts days from `dayZero`.
std::optional<Instant> timeIn(const QString &cell, DateOrder order, QDate dayZero);

} // namespace portal
