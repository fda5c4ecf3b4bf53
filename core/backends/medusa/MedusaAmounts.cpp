#include "core/backends/medusa/MedusaAmounts.h"

#include <QLocale>
#include <QVariant>

namespace portal::medusa {

std::optional<Money> moneyFrom(const QJsonValue &amount, const QString &currency)
{
    // The shortest digits that give this double are the ones that the server wrote.
    return fromDecimalText(
        amount.isDouble() ? QString::number(amount.toDouble(), 'f', QLocale::FloatingPointShortest)
                          : amount.toString(),
        currency);
}

QJsonValue toJson(const Money &money)
{
    // Qt writes the shortest digits too, which are these as long as there are at most 15.
    return toDecimalText(money).toDouble();
}

std::optional<Money> RunningTotal::add(const QJsonValue &amount)
{
    // Rounding to this many places removes the error of adding doubles.
    constexpr int places = 8;
    if (moneyFrom(amount, m_rounded.currency).value_or(Money{-1}).minor < 0) {
        return std::nullopt;
    }
    m_exact += amount.toVariant().toDouble();
    const std::optional<Money> rounded =
        fromDecimalText(QString::number(m_exact, 'f', places), m_rounded.currency);
    if (!rounded) {
        return std::nullopt;
    }
    return Money{rounded->minor - std::exchange(m_rounded, *rounded).minor, rounded->currency};
}

} // namespace portal::medusa
