#include "ui/widgets/RowList.h"

#include "ui/widgets/Parts.h"
#include "ui/widgets/RowDelegate.h"

#include <QGuiApplication>
#include <QKeyEvent>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace portal::ui {

class RowModel final : public QAbstractListModel
{
public:
    using QAbstractListModel::QAbstractListModel;

    const QList<Row> &rows() const { return m_rows; }

    void setRows(const QList<Row> &rows)
    {
        beginResetModel();
        m_rows = rows;
        endResetModel();
    }

    int rowCount(const QModelIndex &parent) const override
    {
        return parent.isValid() ? 0 : int(m_rows.size());
    }

    /// The delegate paints from rows(); this is what a screen reader says.
    QVariant data(const QModelIndex &index, int role) const override
    {
        if (role != Qt::DisplayRole) {
            return {};
        }
        const Row &row = m_rows[index.row()];
        return QStringList{row.title, row.status.label, row.amount, row.subtitle}.join(", ");
    }

private:
    QList<Row> m_rows;
};

RowList::RowList(const QString &objectName, const QString &accessibleName)
    : m_model(new RowModel(this))
{
    setObjectName(objectName);
    setAccessibleName(accessibleName);
    setModel(m_model);
    setItemDelegate(new RowDelegate(m_model->rows(), this));
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAttribute(Qt::WA_Hover);
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, [this](int position) {
        if (!m_isUpdating && position < 2 * height()) {
            emit nearStart();
        }
        if (!m_isUpdating && position > verticalScrollBar()->maximum() - 2 * height()) {
            emit nearEnd();
        }
    });
}

void RowList::setRows(const QList<Row> &rows)
{
    if (rows == m_model->rows()) {
        return;
    }
    const QScopedValueRollback updating(m_isUpdating, true);
    const int position = verticalScrollBar()->value();
    const QModelIndex top = indexAt({1, 1});
    const QString anchor = top.isValid() ? m_model->rows()[top.row()].id : QString();
    const int anchorOffset = visualRect(top).top();

    m_model->setRows(rows);
    showSelection();
    doItemsLayout();
    verticalScrollBar()->setValue(position);
    // At the very top it stays there, so that what is new comes into view.
    const auto kept = std::ranges::find(rows, anchor, &Row::id);
    if (kept != rows.end() && (position > 0 || m_continuesAbove)) {
        const int offset = visualRect(m_model->index(int(kept - rows.begin()))).top();
        verticalScrollBar()->setValue(verticalScrollBar()->value() + offset - anchorOffset);
    }
}

void RowList::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Home && m_continuesAbove) {
        emit startWanted();
    } else if (isTyping(*event)) {
        event->ignore(); // It is for the page's search box.
    } else {
        QListView::keyPressEvent(event);
    }
}

const QList<Row> &RowList::rows() const
{
    return m_model->rows();
}

void RowList::setCurrentId(const QString &id)
{
    m_currentId = id;
    m_selectedIds = id.isEmpty() ? QStringList() : QStringList{id};
    showSelection();
    emit selectedIdsChanged();
}

void RowList::showSelection()
{
    const QScopedValueRollback updating(m_isUpdating, true);
    QItemSelection selection;
    QModelIndex current;
    for (int row = 0; row < rows().size(); ++row) {
        if (m_selectedIds.contains(rows()[row].id)) {
            selection.select(m_model->index(row), m_model->index(row));
        }
        current = rows()[row].id == m_currentId ? m_model->index(row) : current;
    }
    selectionModel()->setCurrentIndex(current, QItemSelectionModel::NoUpdate);
    selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
}

void RowList::selectionChanged(const QItemSelection &selected, const QItemSelection &deselected)
{
    QListView::selectionChanged(selected, deselected);
    if (m_isUpdating || (selected.isEmpty() && selectionMode() == SingleSelection)) {
        return;
    }
    if (!QGuiApplication::keyboardModifiers().testFlag(Qt::ControlModifier)
        || selectionMode() == SingleSelection) {
        m_selectedIds.clear();
    }
    for (int row = 0; row < rows().size(); ++row) {
        m_selectedIds.removeAll(rows()[row].id);
        if (selectionModel()->isRowSelected(row)) {
            m_selectedIds << rows()[row].id;
        }
    }
    m_currentId =
        m_selectedIds.size() == 1 ? m_selectedIds.first() : rows().value(currentIndex().row()).id;
    if (m_selectedIds.size() == 1) {
        emit chosen(m_currentId);
    }
    emit selectedIdsChanged();
}

} // namespace portal::ui
