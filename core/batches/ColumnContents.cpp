#include "core/batches/ColumnContents.h"

#include "core/sheets/CellValues.h"
#include "core/sheets/Encoding.h"

namespace portal {

void ColumnContents::take(const QString &cell)
{
    const CellKind kind = kindOf(cell);
    ++filled;
    ++kinds[kind];
    if ((kind == CellKind::Count || kind == CellKind::Money) && isAboveZero(cell)) {
        ++(kind == CellKind::Money && withoutMinus(cell) ? negative : positive);
    }
    hasDigits = hasDigits || hasDigit(cell);
    isUndecoded = isUndecoded || portal::isUndecoded(cell);
    if (values.size() <= mostValues && !values.contains(cell, Qt::CaseInsensitive)) {
        values << cell;
    }
}

qint64 ColumnContents::count(const QList<CellKind> &wanted) const
{
    qint64 sum = 0;
    for (const CellKind kind : wanted) {
        sum += kinds.value(kind);
    }
    return sum;
}

bool ColumnContents::holdsDecisions() const
{
    const bool areBits = values.contains("0") && values.size() == 1 + values.count("1");
    return areBits || count({CellKind::No}) > 0 || (blank > 0 && isMostly({CellKind::Yes}));
}

ColumnShape ColumnContents::shape() const
{
    if (holdsDecisions()) {
        return ColumnShape::Refusals;
    }
    if (!holdsFigures()) {
        return ColumnShape::Words;
    }
    return holdsOnlyNegatives() ? ColumnShape::NegativeFigures : ColumnShape::Figures;
}

} // namespace portal
