#include "core/sheets/xlsx/NumberFormat.h"

#include <QDateTime>
#include <QRegularExpression>

namespace portal {

NumberFormat numberFormatOf(int id, const QString &code)
{
    static const QRegularExpression literal(R"("[^"]*"|\[[^\]]*\]|[\\_*].)");
    static const QRegularExpression datePart("[dmyhs]", QRegularExpression::CaseInsensitiveOption);
    if (code.isEmpty()) {
        // The numbers are those of ECMA-376, part 1, 18.8.30.
        const auto within = [id](int first, int last) { return id >= first && id <= last; };
        if (within(9, 10)) {
            return NumberFormat::Percent;
        }
        return within(14, 22) || within(27, 36) || within(45, 47) || within(50, 58)
                   ? NumberFormat::Date
                   : NumberFormat::Plain;
    }
    if (code.startsWith(";;")) {
        return NumberFormat::Blank;
    }
    const QString pattern = QString(code).remove(literal);
    if (code.contains('%')) {
        return pattern.contains('%') ? NumberFormat::Percent : NumberFormat::PercentSign;
    }
    return pattern.contains(datePart) ? NumberFormat::Date : NumberFormat::Plain;
}

QByteArray numberText(double number, NumberFormat format, QDate dayZero)
{
    constexpr int secondsPerDay = 86'400;
    constexpr double lastDay = 2'958'465;
    // A spreadsheet keeps only 15 digits. A longer number is written with an exponent, so that it
    // is refused later.
    const auto digitsOf = [](double value) { return QByteArray::number(value, 'G', 15); };
    if (format == NumberFormat::Percent || format == NumberFormat::PercentSign) {
        return digitsOf(format == NumberFormat::Percent ? number * 100 : number) + '%';
    }
    if (format == NumberFormat::Date && number >= 0 && number <= lastDay) {
        const qint64 seconds = qRound64(number * secondsPerDay);
        const QDateTime time = dayZero.startOfDay(Qt::UTC).addSecs(seconds);
        return time.toString(seconds % secondsPerDay == 0 ? "yyyy-MM-dd" : "yyyy-MM-dd HH:mm:ss")
            .toLatin1();
    }
    const QByteArray text = digitsOf(number);
    // Three decimals get a further zero, since "1.234" could be read as 1,234.
    return text.size() > 4 && text[text.size() - 4] == '.' ? text + '0' : text;
}

} // namespace portal
