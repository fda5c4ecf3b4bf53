#include "core/domain/TypedAmount.h"

#include <QRegularExpression>

namespace portal {
namespace {

QString bareNumber(const QString &text)
{
    static const QRegularExpression ornament(
        R"(\A\s*[A-Za-z]{0,3}\p{Sc}?|\p{Sc}?[A-Za-z]{0,3}\s*\z|[\s'’\x{66c}\p{Cf}])",
        QRegularExpression::UseUnicodePropertiesOption);
    constexpr char32_t arabicDecimalPoint = 0x66b;
    QString number;
    for (const char32_t character :
         text.normalized(QString::NormalizationForm_KC).remove(ornament).toUcs4()) {
        if (QChar::isDigit(character)) {
            number += QString::number(QChar::digitValue(character));
        } else {
            number += character == arabicDecimalPoint ? "." : QString::fromUcs4(&character, 1);
        }
    }
    return number;
}

} // namespace

QList<qint64> readingsOfAmount(const QString &text, int digits)
{
    constexpr qsizetype mostWholeDigits = 12;
    const QString number = bareNumber(text);
    QList<qint64> readings;
    for (const auto &[point, comma] : {std::pair(".", ","), std::pair(",", ".")}) {
        // Groups of two are India's.
        const QRegularExpressionMatch match =
            QRegularExpression(
                QString(R"(\A(\d+|[1-9]\d{0,2}(?:[%2]\d{2,3})*[%2]\d{3})(?:[%1](\d{0,%3}))?\z)")
                    .arg(point, comma, QString::number(digits)))
                .match(number);
        const QString whole = match.captured(1).remove(comma);
        const qint64 value = (whole + match.captured(2).leftJustified(digits, '0')).toLongLong();
        if (match.hasMatch() && whole.size() <= mostWholeDigits && !readings.contains(value)) {
            readings << value;
        }
    }
    return readings;
}

} // namespace portal
