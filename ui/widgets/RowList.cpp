#include "ui/widgets/RowList.h"

#include "ui/widgets/Parts.h"
#include "ui/widgets/RowDelegate.h"

#include <QGuiApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QSet>

namespace portal::ui {

namespace {

class ColumnHeadings final : public QWidget
{
public:
    ColumnHeadings(const RowDelegate &delegate, QWidget *list) : QWidget(list), m_delegate(delegate)
    {
        hide();
    }

protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        QPainter painter(this);
        m_delegate.paintHeadings(painter, rect(), font());
    }

private:
    const RowDelegate &m_delegate;
};

} // namespace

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
    : m_model(new RowModel(this)),
      m_delegate(new RowDelegate(m_model->rows(), this)),
      m_headings(new ColumnHeadings(*m_delegate, this))
{
    setObjectName(objectName);
    setAccessibleName(accessibleName);
    setModel(m_model);
    setItemDelegate(m_delegate);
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

void RowList::setColumns(const QList<RowColumn> &columns)
{
    m_columns = columns;
}

bool RowList::showsColumns() const
{
    constexpr int leastLetters = 115;
    return !m_columns.isEmpty() && width() >= leastLetters * fontMetrics().horizontalAdvance('0');
}

void RowList::resizeEvent(QResizeEvent *event)
{
    const int headingHeight = showsColumns() ? fontMetrics().height() + 12 : 0;
    if (headingHeight != viewportMargins().top()) {
        m_delegate->setColumns(showsColumns() ? m_columns : QList<RowColumn>());
        m_headings->setVisible(showsColumns());
        setViewportMargins(0, headingHeight, 0, 0);
        scheduleDelayedItemsLayout();
    }
    m_headings->resize(viewport()->width(), headingHeight);
    QListView::resizeEvent(event);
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
    setSelectedIds(id.isEmpty() ? QStringList() : QStringList{id});
}

void RowList::setSelectedIds(const QStringList &ids)
{
    m_selectedIds = ids;
    showSelection();
    emit selectedIdsChanged();
}

void RowList::selectAll()
{
    if (selectionMode() != SingleSelection) {
        setSelectedIds({});
        QListView::selectAll();
        emit allSelected();
    }
}

void RowList::showSelection()
{
    const QScopedValueRollback updating(m_isUpdating, true);
    const QSet<QString> selected(m_selectedIds.cbegin(), m_selectedIds.cend());
    QItemSelection selection;
    QModelIndex current;
    for (int row = 0; row < rows().size(); ++row) {
        if (selected.contains(rows()[row].id)) {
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
    QSet<QString> held;
    for (const Row &row : rows()) {
        held << row.id;
    }
    // One that is only open, and that a filter hides, must not join the rows that are picked.
    const bool wasOnlyOpen = m_selectedIds.size() == 1;
    m_selectedIds.removeIf([&](const QString &id) { return wasOnlyOpen || held.contains(id); });
    for (int row = 0; row < rows().size(); ++row) {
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
