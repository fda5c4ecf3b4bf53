#pragma once

#include "core/domain/order/Order.h"
#include "core/orders/ExportFields.h"
#include "core/orders/StatusSigns.h"
#include "core/sheets/CellDates.h"
#include "core/text/TypedAmount.h"

namespace portal {

/// What a person says about an export, where the file does not.
struct ExportChoices
{
    ExportCorrections columns;
    QString currency; ///< for rows that name none
    std::optional<DecimalMark> mark;
    std::optional<DateOrder> dateOrder;
    QStringList ignoredColumns;
    StatusMeanings meanings;
};

struct SkippedRow
{
    int number = 0;
    QString cause;
    OrderId id; ///< empty where it could not be read, like the number
    QString orderNumber;
};

/// The orders of a sheet that a store has exported, with a row for each order or for each item.
class OrderExport final
{
public:
    /// Fails only where the columns cannot be told. Anything else that is missing is a question().
    static Result<OrderExport> of(Sheet sheet, const ExportChoices &choices);

    const Layout &layout() const { return m_layout; }
    const ExportColumns &columns() const { return m_columns; }

    /// What a person must say before it can be read without guessing; empty if nothing.
    const QString &question() const { return m_question; }

    qsizetype size() const { return m_rowsOfOrders.size(); }
    Order orderAt(qsizetype index) const;
    const QList<SkippedRow> &skipped() const { return m_skipped; }
    /// Each distinct status or heading whose meaning is not built in.
    const QList<StatusSign> &ownWords() const { return m_ownWords; }
    /// What was left unread: columns, dates and doubtful totals.
    QStringList notes() const;

private:
    OrderExport(Sheet sheet, Layout layout, ExportColumns columns, ExportChoices choices,
                const QList<int> &ignored);

    void learnSpellings();
    void learnWords(const QList<StatusSign> &signs);
    void checkOrders();
    QString questionAboutStatus() const;
    bool hasDoubtfulFigure(const QList<QStringList> &rows, ExportField field) const;
    void groupRows();
    QList<QStringList> rowsAt(const QList<qsizetype> &places) const;
    Result<Order> orderOf(const QList<QStringList> &rows) const;
    QStringList mergedCellsOf(const QList<QStringList> &rows) const;
    void readStatus(Order &order, const QList<QStringList> &rows) const;
    void readPeopleAndItems(Order &order, const QList<QStringList> &rows,
                            const QStringList &cells) const;
    Result<void> readFigures(Order &order, const QStringList &cells) const;
    Result<void> readDate(Order &order, const QString &cell) const;
    QString cell(const QStringList &cells, ExportField field) const
    {
        return cells.value(m_columns.value(field, -1));
    }

    Sheet m_sheet;
    Layout m_layout;
    ExportColumns m_columns;
    ExportChoices m_choices;
    QList<int> m_emailColumns;
    QList<int> m_phoneColumns;
    QList<int> m_unmatchedColumns;
    StatusSigns m_signs;
    std::optional<QTimeZone> m_zone;
    QString m_question;
    QList<QList<qsizetype>> m_rowsOfOrders;
    QList<SkippedRow> m_skipped;
    QList<StatusSign> m_ownWords;
    QStringList m_droppedDates;
    qint64 m_doubtfulTotals = 0;
};

} // namespace portal
