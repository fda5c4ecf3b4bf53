#include "core/sheets/Heading.h"

#include "core/sheets/CellValues.h"
#include "core/text/OperationText.h"

#include <QRegularExpression>

namespace portal {
namespace {

struct Candidate
{
    qsizetype place = -1;
    int weight = 0;
    qsizetype filledCells = 0;
    QList<int> knownColumns;
    bool hasData = false;

    /// A title such as "Orders" can look like a heading. It gives way to a later candidate if no
    /// data lies between them.
    bool yieldsTo(const Candidate &later) const
    {
        return later.weight > weight || (later.weight == weight && later.filledCells > filledCells)
               || (!hasData && later.filledCells >= filledCells);
    }
};

Candidate candidateAt(qsizetype place, const QStringList &cells, const WeighCell &weigh)
{
    Candidate candidate{.place = place, .filledCells = cells.size() - cells.count(QString())};
    for (int column = 0; column < cells.size(); ++column) {
        if (const int weight = weigh(cells[column]); weight > 0) {
            candidate.weight += weight;
            candidate.knownColumns << column;
        }
    }
    return candidate;
}

/// A heading has no figure in it, though a date may stand beside several of its names.
bool canBeHeading(const Candidate &row, const QStringList &cells, bool isBelowData)
{
    const qsizetype firstFigure = std::ranges::find_if(cells, isFigure) - cells.begin();
    return row.weight > 0
           && (firstFigure == cells.size()
               || (!isBelowData && row.knownColumns.size() > 1
                   && firstFigure > row.knownColumns.last()));
}

/// "1001 (urgent)" and "Please refund 1002" count as data, so that the preview reports them. A year
/// is taken for part of a title.
bool looksLikeData(const QString &cell)
{
    static const QRegularExpression number(R"(\A\W*\d|#\s?\d|\b(?!20\d\d\b)\d{3,}\b)");
    return looksLikeReference(cell) || cell.contains(number);
}

} // namespace

Heading headingOf(const Sheet &sheet, const WeighCell &weigh)
{
    Candidate best;
    std::optional<qsizetype> firstData;
    const qsizetype searched = std::min<qsizetype>(sheet.rows.size(), Sheet::mostRowsAboveData);
    for (qsizetype place = 0; place < searched; ++place) {
        const QStringList cells = sheet.rows[place].cells();
        best.hasData =
            best.hasData || std::ranges::any_of(best.knownColumns, [&](int column) {
                return looksLikeReference(cells.value(column)) && hasDigit(cells.value(column));
            });
        const Candidate row = candidateAt(place, cells, weigh);
        if (canBeHeading(row, cells, best.hasData) && best.yieldsTo(row)) {
            best = row;
        } else if (!firstData && std::ranges::any_of(cells, looksLikeData)) {
            firstData = place;
        }
    }
    return best.place >= 0 ? Heading{best.place} : Heading{firstData.value_or(0) - 1, true};
}

} // namespace portal
