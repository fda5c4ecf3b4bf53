#pragma once

#include <QByteArray>
#include <QString>

/// Each feeds bytes to some of our parsers, and gives the rule that their results break, if any.
namespace portal::test {

/// A CSV or a pasted list.
QString fuzzText(const QByteArray &input);
/// A workbook's parts, each after a line "@name". Mutating a zip file would only spoil its
/// checksums.
QString fuzzWorkbook(const QByteArray &input);
/// Amounts, dates, limits, order numbers and markers.
QString fuzzTyped(const QByteArray &input);
/// A JSON object with a store's `kind`, an HTTP `status` and a list of `bodies`. The first is an
/// order.
QString fuzzReplies(const QByteArray &input);

using FuzzTarget = QString (*)(const QByteArray &);

/// By the name of its folder in cases/. Null for any other.
inline FuzzTarget fuzzTargetNamed(const QString &name)
{
    if (name == "text" || name == "workbook") {
        return name == "text" ? fuzzText : fuzzWorkbook;
    }
    if (name == "typed") {
        return fuzzTyped;
    }
    return name == "replies" ? fuzzReplies : nullptr;
}

} // namespace portal::test
