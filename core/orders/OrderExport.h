#pragma once

#include "core/domain/Order.h"
#include "core/domain/TypedAmount.h"
#include "core/orders/ExportFields.h"
#include "core/sheets/CellDates.h"

namespace portal {

/// What a person says about an export, where the file does not.
struct ExportChoices
{
    ExportCorrections columns;
    QString currency; ///< for rows that name none
    std::optional<DecimalMark> mark;
    std::optional<DateOrder> dateOrder;
};

struct SkippedRow
{
    int number = 0;
    QString cause;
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

private:
    OrderExport(Sheet sheet, Layout layout, ExportColumns columns, ExportChoices choices);

    void learnSpellings();
    void groupRows();
    Result<Order> orderOf(const QList<qsizetype> &places) const;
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
    QList<int> m_statusColumns;
    QString m_question;
    QList<QList<qsizetype>> m_rowsOfOrders;
    QList<SkippedRow> m_skipped;
};

} // namespace portal
