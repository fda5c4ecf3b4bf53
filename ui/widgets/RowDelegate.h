#pragma once

#include "ui/widgets/RowList.h"

#include <QAbstractItemDelegate>

namespace portal::ui {

/// Paints a Row: two lines of text or one line of cells, a pill, and the amount at the right edge.
class RowDelegate final : public QAbstractItemDelegate
{
    Q_OBJECT

public:
    RowDelegate(const QList<Row> &rows, QObject *parent);

    void setColumns(const QList<RowColumn> &columns) { m_columns = columns; }
    void paintHeadings(QPainter &painter, const QRect &rect, const QFont &font) const;

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override;
    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override;

private:
    int sectionHeight(const QStyleOptionViewItem &option, int row) const;

    /// One for each column, then the status, then the amount.
    QList<QRect> cellsIn(const QRect &inside, const QFontMetrics &metrics) const;

    const QList<Row> &m_rows;
    QList<RowColumn> m_columns;
};

} // namespace portal::ui
