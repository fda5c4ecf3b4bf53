#pragma once

#include "core/base/EnumNames.h"
#include "core/sheets/CellKind.h"

#include <QMap>
#include <QStringList>

namespace portal {

/// Enough of what a column holds to tell whether an earlier answer about it still fits.
enum class ColumnShape { Words, Refusals, Figures, NegativeFigures };

template<>
inline constexpr auto enumNames<ColumnShape> =
    std::array{"words", "refusals", "figures", "negative_figures"};

/// What the cells of one column come to. Every row counts, since the only "no" may be the last.
struct ColumnContents
{
    static constexpr qsizetype mostValues = 12;

    qint64 filled = 0;
    qint64 blank = 0;
    qint64 negative = 0;
    qint64 positive = 0;
    bool hasDigits = false;
    bool isUndecoded = false;
    QMap<CellKind, qint64> kinds;
    QStringList values; ///< the first distinct ones; one more than `mostValues` if there are more

    /// `cell` is not empty.
    void take(const QString &cell);

    qint64 count(const QList<CellKind> &wanted) const;
    bool isAll(const QList<CellKind> &wanted) const { return count(wanted) == filled; }
    bool isMostly(const QList<CellKind> &wanted) const
    {
        return filled > 0 && 2 * count(wanted) >= filled;
    }
    bool holdsFigures() const
    {
        return isMostly({CellKind::Count, CellKind::Money, CellKind::Percent});
    }
    bool holdsOnlyNegatives() const { return negative > 0 && positive == 0; }
    /// Yes and no, in words or as 1 and 0.
    bool holdsDecisions() const;
    ColumnShape shape() const;
};

} // namespace portal
