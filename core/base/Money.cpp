#include "core/base/Money.h"

#include "core/base/Text.h"

#include <QFile>
#include <QHash>
#include <QRegularExpression>

namespace portal {
namespace {

QHash<QString, int> readCurrencyTable()
{
    QFile file(":/iso4217.txt");
    if (!file.open(QIODevice::ReadOnly)) {
        qFatal("The ISO 4217 table is not linked in");
    }
    QHash<QString, int> table;
    while (!file.atEnd()) {
        QStringList words = QString::fromLatin1(file.readLine()).simplified().split(' ');
        bool isRow = false;
        const int digits = words.takeFirst().toInt(&isRow);
        for (const QString &code : isRow ? words : QStringList()) {
            table.insert(code, digits);
        }
    }
    return table;
}

QString unsignedAmount(const Money &money, const QLocale &locale)
{
    const int digits = minorDigits(money.currency).value_or(0);
    // Unsigned, since the lowest qint64 has no opposite.
    const quint64 minor = money.minor < 0 ? 0 - quint64(money.minor) : quint64(money.minor);
    quint64 scale = 1;
    for (int digit = 0; digit < digits; ++digit) {
        scale *= 10;
    }
    QString text = locale.toString(minor / scale);
    // Where a locale writes 2773 with no separator, Qt 6.4 also writes 2773.421 for 2.773.421.
    if (const qsizetype first = text.indexOf(locale.groupSeparator());
        first > 3 && text[0].isDigit()) {
        text.insert(first - 3, locale.groupSeparator());
    }
    if (digits > 0) {
        text += locale.decimalPoint();
        for (quint64 place = scale / 10; place > 0; place /= 10) {
            text += locale.toString(minor / place % 10);
        }
    }
    return text;
}

} // namespace

const QHash<QString, int> &currencyDigits()
{
    static const QHash<QString, int> table = readCurrencyTable();
    return table;
}

std::optional<int> minorDigits(const QString &currency)
{
    const QHash<QString, int> &table = currencyDigits();
    const auto row = table.constFind(currency);
    return row == table.constEnd() ? std::nullopt : std::optional(*row);
}

QString toDecimalText(const Money &money)
{
    return (money.minor < 0 ? "-" : "") + unsignedAmount(money, QLocale::c());
}

std::optional<Money> fromDecimalText(const QString &text, const QString &currency)
{
    static const QRegularExpression decimal(R"(\A(-?)([0-9]{1,14})(?:\.([0-9]+))?\z)");
    const QRegularExpressionMatch match = decimal.match(text);
    const std::optional<int> digits = minorDigits(currency);
    if (!digits || !match.hasMatch()) {
        return std::nullopt;
    }
    const QString places = match.captured(3).leftJustified(*digits + 1, '0');
    const qint64 minor =
        (match.captured(2) + places.left(*digits)).toLongLong() + (places[*digits] >= '5' ? 1 : 0);
    return Money{match.capturedLength(1) > 0 ? -minor : minor, currency};
}

QString toText(const Money &money, const QLocale &locale)
{
    if (!minorDigits(money.currency)) {
        return Tr::tr("%1 %2 minor units")
            .arg(locale.toString(money.minor), money.currency)
            .simplified();
    }
    // The C locale has no convention for money.
    const QLocale style = locale.language() == QLocale::C ? QLocale("en_US") : locale;
    const QString sign = money.minor < 0 ? style.negativeSign() : QString();
    const QString amount = unsignedAmount(money, style);

    static const QHash<QString, QString> symbols{
        {"USD", "$"}, {"EUR", "€"}, {"GBP", "£"}, {"JPY", "¥"}};
    QString symbol = symbols.value(money.currency);
    const bool meansAnotherCurrencyHere =
        symbol == style.currencySymbol()
        && money.currency != style.currencySymbol(QLocale::CurrencyIsoCode);
    if (symbol.isEmpty() || meansAnotherCurrencyHere) {
        return sign + money.currency + ' ' + amount;
    }
    // QLocale formats fractions only from a double, so it is asked just where the symbol goes.
    // Windows writes the 1 with decimals.
    static const QRegularExpression figure(R"(\p{Nd}(.?\p{Nd})*)");
    return sign + style.toCurrencyString(1, symbol).replace(figure, amount);
}

} // namespace portal
