#include "core/sheets/AmountToPay.h"

#include "core/base/Text.h"
#include "core/sheets/CellValues.h"

#include <QLocale>
#include <QRegularExpression>

namespace portal {
namespace {

// More than any currency has, so that too many can be told from no number at all.
constexpr int placesRead = 6;

tl::unexpected<Error> badAmount(const QString &cause, const QString &text)
{
    return failure(ErrorCode::InvalidInput, cause.arg(clipped(text.trimmed(), 40)));
}

/// Its code, and what any locale that uses it writes for it.
QStringList signsOf(const QString &currency)
{
    static const QMultiHash<QString, QString> signs = [] {
        QMultiHash<QString, QString> found;
        for (const QLocale &locale : QLocale::matchingLocales(
                 QLocale::AnyLanguage, QLocale::AnyScript, QLocale::AnyTerritory)) {
            const QString code = locale.currencySymbol(QLocale::CurrencyIsoCode);
            const QString sign = locale.currencySymbol().normalized(QString::NormalizationForm_KC);
            if (!found.contains(code, sign)) {
                found.insert(code, sign);
            }
        }
        return found;
    }();
    return signs.values(currency) << currency;
}

/// readingsOfAmount() ignores spaces, and letters at either end, so "12 50" would be 1250 and
/// "50c" 50.00. An amount that will be paid needs this stricter check.
bool isOneFigureOf(const QString &text, const QString &currency)
{
    static const QRegularExpression figure(
        R"(\A([^\d.,]*+)(?:\d{1,3}(?:[\s'’]\d{3})+(?:[.,]\d*)?|[\d.,٫٬]+)(\D*)\z)",
        QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression padding(R"([\s'\p{Cf}])");
    const QRegularExpressionMatch match =
        figure.match(text.left(1000).normalized(QString::NormalizationForm_KC));
    return match.hasMatch() && std::ranges::all_of(std::array{1, 2}, [&](int side) {
               const QString beside = match.captured(side).remove(padding);
               return beside.isEmpty() || isSignOf(beside, currency);
           });
}

qint64 readUnitsPerMinor(int digits)
{
    qint64 units = 1;
    for (int place = digits; place < placesRead; ++place) {
        units *= 10;
    }
    return units;
}

/// For "1,250" or "1.250". A wrong guess is wrong a thousandfold.
std::optional<qint64> likelierReading(const QString &text, const QList<qint64> &readings,
                                      const Money &charged, std::optional<DecimalMark> mark)
{
    const auto [asDecimals, asThousands] = std::ranges::minmax(readings);
    const int digits = minorDigits(charged.currency).value_or(0);
    const bool hasOwnMark = mark && text.contains(mark == DecimalMark::Point ? '.' : ',');
    if (hasOwnMark) {
        return digits == 0 ? std::nullopt : std::optional(asDecimals);
    }
    if (digits >= 3) {
        const bool isOutOfReach = !mark && asThousands / readUnitsPerMinor(digits) > charged.minor;
        return isOutOfReach ? std::optional(asDecimals) : std::nullopt;
    }
    return mark || digits == 0 ? std::optional(asThousands) : std::nullopt;
}

} // namespace

bool isSignOf(const QString &text, const QString &currency)
{
    return std::ranges::any_of(signsOf(currency), [&](const QString &sign) {
        // As in "US$" and "C$".
        return !sign.isEmpty() && text.endsWith(sign, Qt::CaseInsensitive)
               && currency.startsWith(text.chopped(sign.size()), Qt::CaseInsensitive);
    });
}

Result<Money> amountToPay(const QString &text, const Money &charged,
                          std::optional<DecimalMark> mark)
{
    static const QRegularExpression negative(R"(\A\D*[-−(]\D*\d|\d\s*-\s*\z)");
    static const QRegularExpression bareDecimals(R"(\A\s*\p{Sc}?(?=[.,]\d))");
    const QString &currency = charged.currency;
    const std::optional<int> digits = minorDigits(currency);
    const QList<qint64> readings =
        readingsOfAmount(QString(text).replace(bareDecimals, "0"), placesRead);
    if (text.trimmed().isEmpty()) {
        return failure(ErrorCode::InvalidInput, Tr::tr("Give the amount to refund."));
    }
    if (negative.match(text.left(100)).hasMatch() || readings == QList<qint64>{0}) {
        return badAmount(Tr::tr("A refund is more than zero, and \"%1\" is not."), text);
    }
    if (!digits || !fitsCurrency(text, currency)) {
        return badAmount(Tr::tr("\"%2\" is not in %1, which the order was paid in.").arg(currency),
                         text);
    }
    const QString example = toDecimalText({12'500'000 / readUnitsPerMinor(*digits), currency});
    if (readings.isEmpty() || !isOneFigureOf(text, currency)) {
        return badAmount(
            Tr::tr("\"%3\" is not an amount of %1. Write it as in %2.").arg(currency, example),
            text);
    }
    const std::optional<qint64> reading =
        readings.size() == 1 ? readings.first() : likelierReading(text, readings, charged, mark);
    if (!reading) {
        return badAmount(
            Tr::tr("\"%2\" is ambiguous: its mark could stand before decimals or between "
                   "thousands. Write it as in %1.")
                .arg(example),
            text);
    }
    if (*reading % readUnitsPerMinor(*digits) != 0) {
        return badAmount(
            *digits == 0
                ? Tr::tr("\"%2\" is too precise: %1 has no decimals.").arg(currency)
                : Tr::tr("\"%3\" is too precise: %1 has %2 decimals.").arg(currency).arg(*digits),
            text);
    }
    return Money{*reading / readUnitsPerMinor(*digits), currency};
}

Result<Money> typedAmountToPay(const QString &text, const Money &charged, DecimalMark habit)
{
    return amountToPay(text, charged,
                       minorDigits(charged.currency) == 2 ? std::nullopt : std::optional(habit));
}

Result<Money> minorAmountToPay(const QString &text, const Money &charged)
{
    // "$12" among cents is more likely twelve dollars.
    static const QRegularExpression count(R"(\A[^\p{L}\p{Sc}]*\z)");
    const QList<Money> amounts = minorAmountsIn(text, charged.currency);
    if (amounts.isEmpty() || std::ranges::max(amounts, {}, &Money::minor).minor == 0
        || !isOneFigureOf(text, charged.currency) || !count.match(text).hasMatch()) {
        return badAmount(Tr::tr("\"%2\" is not a whole number of minor units of %1 above zero.")
                             .arg(charged.currency),
                         text);
    }
    // A count has no decimals, so a mark in it stands between thousands.
    return std::ranges::max(amounts, {}, &Money::minor);
}

} // namespace portal
