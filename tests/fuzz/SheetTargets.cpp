#include "core/sheets/CellKind.h"
#include "core/sheets/CellValues.h"
#include "core/sheets/Layout.h"
#include "core/sheets/SheetSource.h"
#include "tests/fuzz/Targets.h"
#include "tests/support/Workbooks.h"

#include <QTemporaryDir>

namespace portal::test {
namespace {

QString brokenBy(const Result<Sheet> &sheet)
{
    if (!sheet) {
        return sheet.error().message.isEmpty() ? "a refusal names no cause" : "";
    }
    const Result<Layout> layout =
        Layout::of(*sheet, [](const QString &name) { return int(name.startsWith("order")); });
    int number = 0;
    for (qsizetype place = 0; place < sheet->rows.size(); ++place) {
        const QStringList cells = sheet->rows[place].cells();
        if (cells.isEmpty() || cells.size() > Sheet::mostColumns) {
            return "a row is empty, or too wide";
        }
        if (std::exchange(number, sheet->rows[place].number) > number) {
            return "the rows are out of order";
        }
        for (const QString &cell : cells) {
            std::ignore = kindOf(cell);
            std::ignore = referenceIn(cell);
        }
        std::ignore = layout && layout->isFurniture(*sheet, place, cells, 0);
    }
    return {};
}

} // namespace

QString fuzzText(const QByteArray &input)
{
    return brokenBy(readSheet({.text = input, .textName = "list"}));
}

QString fuzzWorkbook(const QByteArray &input)
{
    static const QTemporaryDir folder;
    Parts parts;
    QByteArray name;
    for (const QByteArray &line : input.split('\n')) {
        if (line.startsWith('@')) {
            name = line.mid(1, 200);
        } else {
            parts[name] += line;
        }
    }
    return brokenBy(readSheet({writeZip(folder.filePath("book.xlsx"), parts)}));
}

} // namespace portal::test
