#include "core/text/TypedAmount.h"

#include <QLocale>
#include <QRegularExpression>

namespace portal {
namespace {

QString bareNumber(QString text)
{
    static const QRegularExpression ornament(
        R"(\A[\s\p{Cf}]*\p{L}{0,3}\p{Sc}?|\p{Sc}?(?:\p{L}{1,3}\.?)?[\s\p{Cf}]*\z|[\s'’\p{Cf}])",
        QRegularExpression::UseUnicodePropertiesOption);
    // Nearly every cell of a large file is like this.
    if (std::ranges::all_of(text, [](QChar each) {
            return (each >= '0' && each <= '9') || each == '.' || each == ',';
        })) {
        return text;
    }
    const QLocale locale;
    for (const auto &[mark, plain] :
         {std::pair(locale.groupSeparator(), ""), std::pair(locale.decimalPoint(), ".")}) {
        if (mark != "." && mark != ",") {
            text.replace(mark, plain);
        }
    }
    QString number;
    for (const char32_t character :
         text.normalized(QString::NormalizationForm_KC).remove(ornament).toUcs4()) {
        number += QChar::isDigit(character) ? QString::number(QChar::digitValue(character))
                                            : QString::fromUcs4(&character, 1);
    }
    return number;
}

QRegularExpression numberPattern(const char *point, const char *comma)
{
    // Groups of two are India's.
    return QRegularExpression(
        QString(R"(\A(\d+|[1-9]\d{0,2}(?:[%2]\d{2,3})*[%2]\d{3})(?:[%1](\d*))?\z)")
            .arg(point, comma));
}

} // namespace

DecimalMark localDecimalMark()
{
    return QLocale().decimalPoint() == "," ? DecimalMark::Comma : DecimalMark::Point;
}

QList<qint64> readingsOfAmount(const QString &text, int digits, std::optional<DecimalMark> mark)
{
    constexpr qsizetype mostWholeDigits = 12;
    constexpr qsizetype longestText = 1000;
    static const QRegularExpression withPoint = numberPattern(".", ",");
    static const QRegularExpression withComma = numberPattern(",", ".");
    const QString number = text.size() > longestText ? QString() : bareNumber(text);
    QList<qint64> readings;
    for (const DecimalMark tried : {DecimalMark::Point, DecimalMark::Comma}) {
        const QRegularExpressionMatch match =
            tried == mark.value_or(tried)
                ? (tried == DecimalMark::Point ? withPoint : withComma).match(number)
                : QRegularExpressionMatch();
        if (!match.hasMatch()) {
            continue;
        }
        const QString whole = match.captured(1).remove('.').remove(',');
        const qint64 value = (whole + match.captured(2).leftJustified(digits, '0')).toLongLong();
        if (whole.size() <= mostWholeDigits && match.capturedLength(2) <= digits
            && !readings.contains(value)) {
            readings << value;
        }
    }
    return readings;
}

} // namespace portal
