#include "core/sheets/CellValues.h"

#include "core/base/Text.h"
#include "core/domain/order/OrderId.h"
#include "core/sheets/Sheet.h"
#include "core/text/TypedInput.h"

#include <QHash>
#include <QRegularExpression>

namespace portal {
namespace {

// No currency has more places. With four, "1.234" can still be read both ways.
constexpr int mostPlaces = 4;

/// Without a list's bullet, a sentence's punctuation, or what keeps a spreadsheet's cell as text.
QString unadorned(const QString &cell)
{
    static const QRegularExpression ornament(
        R"(\p{Cf}|\A[\s\p{Cf}]*(?:[-*•–>]\s+|•|\d{1,3}[.)]\s+(?=\S))?=?['"`]*|['"`]*[.,;]?[\s\p{Cf}]*\z)");
    return cell.left(600).normalized(QString::NormalizationForm_KC).remove(ornament).trimmed();
}

} // namespace

Result<QString> referenceIn(const QString &cell)
{
    static const QRegularExpression plain(R"(\A#?[0-9]{1,100}\z)");
    static const QRegularExpression rounded(R"(\A#?\d(?:[.,]\d+[eE][+-]?|[eE][+-])\d{1,3}\z)");
    // "101 102" is two orders.
    static const QRegularExpression grouped(
        R"(\A#?(?!\d{3} )[1-9]\d{0,2}([,.' ])\d{3}(\1\d{3})*\z)");
    static const QRegularExpression withZeroDecimals(R"(\A(\d+)[.,]00?\z)");
    if (plain.match(cell).hasMatch() || looksLikeUuid(cell)) {
        return cell;
    }
    QString text = unadorned(cell);
    if (rounded.match(text).hasMatch()) {
        return unreadableSheet(
            Tr::tr("A spreadsheet has rounded this to %1, and its last digits are lost. Export it "
                   "again, with the column formatted as text.")
                .arg(text));
    }
    if (const QRegularExpressionMatch groups = grouped.match(text); groups.hasMatch()) {
        return text.remove(groups.captured(1));
    }
    return text.replace(withZeroDecimals, "\\1");
}

bool looksLikeReference(const QString &cell)
{
    static const QRegularExpression word(R"(\A[^\s\d_]*[\d_]\S*\z)");
    const QString text = unadorned(cell);
    return word.match(text).hasMatch() || typedOrderNumber(text);
}

bool hasDigit(const QString &cell)
{
    return std::ranges::any_of(cell, [](QChar each) { return each.isDigit(); });
}

bool isAboveZero(const QString &cell)
{
    return std::ranges::any_of(cell, [](QChar each) { return each.digitValue() > 0; });
}

bool isFigure(const QString &cell)
{
    static const QRegularExpression figure(R"(\A\P{L}*\d\P{L}*\z)");
    return figure.match(cell).hasMatch();
}

bool looksLikeUuid(const QString &cell)
{
    static const QRegularExpression uuid(
        R"(\A[[:xdigit:]]{8}(-[[:xdigit:]]{4}){3}-[[:xdigit:]]{12}\z)");
    return uuid.match(cell).hasMatch();
}

QString currencyIn(const QString &cell)
{
    static const QRegularExpression code(R"((?<![A-Za-z])[A-Za-z]{3}(?![A-Za-z]))");
    if (cell.contains(u'€')) {
        return "EUR";
    }
    const QString named =
        code.match(cell.normalized(QString::NormalizationForm_KC)).captured().toUpper();
    return minorDigits(named) ? named : QString();
}

bool fitsCurrency(const QString &cell, const QString &currency)
{
    static const QHash<QString, QChar> signs{
        {"USD", u'$'}, {"EUR", u'€'}, {"GBP", u'£'}, {"JPY", u'¥'}};
    if (const QString named = currencyIn(cell); !named.isEmpty()) {
        return named == currency;
    }
    // Other currencies share these signs, so only these four can be told apart by them.
    return !signs.contains(currency) || std::ranges::none_of(signs, [&](QChar sign) {
        return sign != signs[currency] && cell.contains(sign);
    });
}

void DecimalMarkFinder::take(const QString &cell)
{
    if (cell.contains('.') || cell.contains(',')) {
        const bool fitsPoint = !readingsOfAmount(cell, mostPlaces, DecimalMark::Point).isEmpty();
        const bool fitsComma = !readingsOfAmount(cell, mostPlaces, DecimalMark::Comma).isEmpty();
        m_sawPoint = m_sawPoint || (fitsPoint && !fitsComma);
        m_sawComma = m_sawComma || (fitsComma && !fitsPoint);
    }
}

std::optional<DecimalMark> DecimalMarkFinder::mark() const
{
    if (m_sawPoint == m_sawComma) {
        return std::nullopt;
    }
    return m_sawPoint ? DecimalMark::Point : DecimalMark::Comma;
}

QList<Money> amountsIn(const QString &cell, const QString &currency,
                       std::optional<DecimalMark> mark)
{
    const std::optional<int> digits = minorDigits(currency);
    qint64 surplus = 1;
    for (int place = digits.value_or(0); place < mostPlaces; ++place) {
        surplus *= 10;
    }
    QList<Money> amounts;
    for (const qint64 reading : readingsOfAmount(cell, mostPlaces, mark)) {
        if (digits && reading % surplus == 0) {
            amounts.append({reading / surplus, currency});
        }
    }
    return amounts;
}

QList<Money> minorAmountsIn(const QString &cell, const QString &currency)
{
    // Read as yen, which have no decimals, and so count as minor units do.
    QList<Money> amounts = amountsIn(cell, "JPY", {});
    for (Money &amount : amounts) {
        amount.currency = currency;
    }
    return amounts;
}

QString emailIn(const QString &cell)
{
    static const QRegularExpression address(R"([^\s<>:;,"]++@[^\s<>;,"]+)");
    const QRegularExpressionMatch match = address.match(cell.left(400));
    return match.hasMatch() ? match.captured() : cell;
}

QString ambiguityOf(const QString &cell, std::optional<DecimalMark> mark)
{
    if (cell.isEmpty() || mark || readingsOfAmount(cell, mostPlaces, mark).size() < 2) {
        return {};
    }
    return Tr::tr("\"%1\" is ambiguous: its mark could stand before decimals or between thousands.")
        .arg(clipped(cell, 40));
}

} // namespace portal
