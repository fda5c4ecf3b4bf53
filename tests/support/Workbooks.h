#pragma once

#include <QByteArrayList>
#include <QMap>
#include <QString>

namespace portal::test {

using Parts = QMap<QByteArray, QByteArray>;

/// A cell of text, and one with a number. Style 1 is a percentage, 2 a date, 3 money, and 4 a
/// number with a percent sign after it.
QByteArray textCell(const QByteArray &text);
QByteArray numberCell(const QByteArray &number, int style = 0);

/// The parts of a workbook with one sheet. `columns` are its <col> elements.
Parts workbookOf(const QByteArrayList &rows, const QByteArray &columns = {});

/// Returns the path.
QString writeZip(const QString &path, const Parts &parts);

} // namespace portal::test
