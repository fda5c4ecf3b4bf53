#pragma once

#include "core/base/DisplayLocale.h"

#include <QHash>
#include <QLocale>
#include <QString>

#include <optional>

namespace portal {

struct Money
{
    qint64 minor = 0;
    QString currency; ///< upper case; empty where the store named none

    bool operator==(const Money &) const = default;
};

/// The digits of the currency's minor unit in ISO 4217, or nothing for a code that it lacks.
std::optional<int> minorDigits(const QString &currency);

/// The same for every currency, by its code.
const QHash<QString, int> &currencyDigits();

/// "29.90": no symbol, no grouping, whatever the locale.
QString toDecimalText(const Money &money);

/// The reverse, by digits alone. Places beyond the currency's are rounded to the nearest. Nothing
/// for other text, or for a currency whose places are not known.
std::optional<Money> fromDecimalText(const QString &text, const QString &currency);

/// "$29.90" or "KWD 12.500". An unknown currency stays in minor units, since a guessed decimal
/// point could be wrong a hundredfold.
QString toText(const Money &money, const QLocale &locale = displayLocale());

} // namespace portal
