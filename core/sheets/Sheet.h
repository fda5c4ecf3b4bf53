#pragma once

#include "core/base/Result.h"

#include <QByteArray>
#include <QSet>
#include <QStringList>

namespace portal {

/// A row that is not empty. Its cells are kept packed, which takes a tenth of the memory.
struct SheetRow
{
    int number = 0;        ///< in the file, counting empty rows too
    bool isHidden = false; ///< or struck through
    QByteArray packed;

    /// Trimmed, and without the empty ones at its end.
    QStringList cells() const;
    qsizetype width() const;
};

/// A grid of text, the same whether it came from a CSV, a workbook or the clipboard.
struct Sheet
{
    static constexpr qint64 mostBytes = 50'000'000;
    static constexpr qint64 mostUnpackedBytes = 500'000'000;
    static constexpr int mostRows = 200'000; ///< below the heading
    static constexpr int mostRowsAboveData = 50;
    static constexpr int mostColumns = 1000;
    static constexpr qint64 mostCellBytes = 1'000'000; ///< in a workbook, with its markup

    QList<SheetRow> rows;
    QString name;                ///< within a workbook
    QStringList namesInWorkbook; ///< of its visible sheets
    QSet<int> hiddenColumns;
    char separator = '\t'; ///< of a text; a workbook's cells are as if pasted from it
};

enum class Extent { Whole, FirstRow };

/// Fills a sheet cell by cell, and holds it to its limits.
class SheetBuilder final
{
public:
    explicit SheetBuilder(Extent extent = Extent::Whole) : m_extent(extent) {}

    /// Columns must come from left to right.
    void setCell(int column, QByteArrayView utf8);
    void endRow(int number, bool isHidden = false);
    /// Counts text that is held elsewhere against the limit.
    void noteText(qsizetype bytes);

    void refuse(const QString &cause);
    /// It has refused, or has all that was wanted.
    bool isFinished() const
    {
        return m_refusal || (m_extent == Extent::FirstRow && !m_sheet.rows.isEmpty());
    }

    Result<Sheet> take();

private:
    Extent m_extent;
    Sheet m_sheet;
    QByteArray m_row;
    int m_column = 0;
    qint64 m_textBytes = 0;
    std::optional<Error> m_refusal;
};

tl::unexpected<Error> unreadableSheet(const QString &cause);
QString tooManyRowsText();

/// "A" for 0, "AA" for 26.
QString columnLetter(int column);

} // namespace portal
