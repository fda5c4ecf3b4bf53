#pragma once

#include "ui/widgets/RowList.h"

#include <QAbstractItemDelegate>

namespace portal::ui {

/// Paints a Row: two lines of text, a pill, and the amount against the right edge.
class RowDelegate final : public QAbstractItemDelegate
{
    Q_OBJECT

public:
    RowDelegate(const QList<Row> &rows, QObject *parent);

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override;
    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override;

private:
    int sectionHeight(const QStyleOptionViewItem &option, int row) const;

    const QList<Row> &m_rows;
};

} // namespace portal::ui
