#pragma once

#include "core/base/EnumNames.h"

#include <QList>
#include <QString>

namespace portal {

enum class DecimalMark { Point, Comma };
template<>
inline constexpr auto enumNames<DecimalMark> = std::array{"point", "comma"};

/// That of the default locale.
DecimalMark localDecimalMark();

/// What `text` can mean, in units of `digits` decimal places. People write both 1,234.50 and
/// 1.234,50 whatever their locale, so "1.250" has two meanings where there are three places.
/// A currency's sign or code beside the number is passed over. A known `mark` leaves one meaning.
QList<qint64> readingsOfAmount(const QString &text, int digits,
                               std::optional<DecimalMark> mark = {});

} // namespace portal
