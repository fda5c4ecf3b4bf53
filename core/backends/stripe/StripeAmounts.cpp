#include "core/backends/stripe/StripeAmounts.h"

#include "core/backends/JsonFields.h"

#include <QStringList>

namespace portal::stripe {
namespace {

int decimalsOf(const QString &currency)
{
    static const QStringList none{"BIF", "CLP", "DJF", "GNF", "JPY", "KMF", "KRW", "MGA",
                                  "PYG", "RWF", "VND", "VUV", "XAF", "XOF", "XPF"};
    static const QStringList three{"BHD", "JOD", "KWD", "OMR", "TND"};
    if (none.contains(currency)) {
        return 0;
    }
    return three.contains(currency) ? 3 : 2;
}

/// 10 to that power, or 1 for a power below zero.
qint64 factorFor(int places)
{
    qint64 factor = 1;
    for (int place = 0; place < places; ++place) {
        factor *= 10;
    }
    return factor;
}

/// How many more decimals Stripe gives the currency than ISO 4217 does: 2 for ISK, -2 for MGA.
int extraDecimalsOf(const QString &currency)
{
    return decimalsOf(currency) - minorDigits(currency).value_or(0);
}

} // namespace

std::optional<Money> moneyFrom(const QJsonValue &amount, const QString &currency)
{
    constexpr qint64 largest = 1'000'000'000'000;
    const qint64 units = integerFrom(amount).value_or(-1);
    const int extra = extraDecimalsOf(currency);
    if (units < 0 || units > largest || !minorDigits(currency) || units % factorFor(extra) != 0) {
        return std::nullopt;
    }
    return Money{units / factorFor(extra) * factorFor(-extra), currency};
}

qint64 unitsOf(const Money &money)
{
    const int extra = extraDecimalsOf(money.currency);
    return money.minor / factorFor(-extra) * factorFor(extra);
}

qint64 refundStepOf(const QString &currency)
{
    // With three decimals, the last one must be zero.
    return decimalsOf(currency) == 3 ? 10 : factorFor(-extraDecimalsOf(currency));
}

} // namespace portal::stripe
