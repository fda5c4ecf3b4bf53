#pragma once

#include <QByteArray>
#include <QDate>

namespace portal {

/// What a workbook's number stands for, by the way that it is shown.
enum class NumberFormat : quint8 {
    Plain,
    Percent,     ///< 0.1 is shown as 10%
    PercentSign, ///< 10 is shown as 10%
    Date,
    Blank, ///< nothing is shown
};

/// `code` is empty for a format that is built in.
NumberFormat numberFormatOf(int id, const QString &code);

/// As a spreadsheet shows it, but so that it cannot be misread. A date counts from `dayZero`.
QByteArray numberText(double number, NumberFormat format, QDate dayZero);

} // namespace portal
