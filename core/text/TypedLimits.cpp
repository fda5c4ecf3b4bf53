#include "core/text/TypedLimits.h"

#include "core/base/Money.h"
#include "core/base/Text.h"
#include "core/text/TypedAmount.h"

#include <QRegularExpression>

namespace portal {

Result<Limits> limitsIn(const QString &text)
{
    static const QRegularExpression code("[A-Za-z]+");
    constexpr qsizetype longest = 1000;
    const auto invalid = [](const QString &cause) {
        return failure(ErrorCode::InvalidInput,
                       Tr::tr("%1 Write a limit as 500, or with a currency that differs as "
                              "500; JPY 75000.")
                           .arg(cause));
    };
    if (text.size() > longest) {
        return invalid(Tr::tr("That is too long."));
    }
    Limits limits;
    for (const QString &entry : text.split(';')) {
        if (entry.trimmed().isEmpty()) {
            continue;
        }
        const QString currency = code.match(entry).captured().toUpper();
        // Dinars are written with three decimals, so their "1,500" need not be a thousand.
        if (minorDigits(currency) > 2 && readingsOfAmount(entry, 3).size() > 1) {
            return invalid(Tr::tr("\"%1\" can be read in two ways. Use no thousands mark, and at "
                                  "most two decimals.")
                               .arg(clipped(entry.trimmed(), 40)));
        }
        const QList<qint64> readings = readingsOfAmount(entry, 2);
        if (readings.size() != 1 || (!currency.isEmpty() && !minorDigits(currency))) {
            return invalid(Tr::tr("\"%1\" is not an amount.").arg(clipped(entry.trimmed(), 40)));
        }
        if (limits.contains(currency)) {
            return invalid(Tr::tr("Two limits are for the same currency."));
        }
        limits.insert(currency, readings.first());
    }
    return limits;
}

QString limitsText(const Limits &limits)
{
    QStringList entries;
    for (const auto &[currency, hundredths] : limits.asKeyValueRange()) {
        QString entry = currency + ' ' + QString::number(hundredths / 100);
        if (hundredths % 100 != 0) {
            entry += '.' + QString::number(hundredths % 100).rightJustified(2, '0');
        }
        entries << entry.trimmed();
    }
    return entries.join("; ");
}

} // namespace portal
