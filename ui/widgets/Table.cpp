#include "ui/widgets/Table.h"

#include "ui/theme/Theme.h"
#include "ui/widgets/StatusPill.h"

#include <QAbstractItemDelegate>
#include <QHeaderView>
#include <QPainter>
#include <QRegularExpression>
#include <QScrollBar>

namespace portal::ui {
namespace {

constexpr int toneRole = Qt::UserRole;
constexpr int wrapsRole = Qt::UserRole + 1;
constexpr int cellMargin = 10;
constexpr int cellPadding = 11;

/// Unlike simplified(), this keeps the no-break spaces of amounts and French punctuation.
QString lineOf(const QModelIndex &index)
{
    static const QRegularExpression gap(R"([\s\v]+)");
    return index.data().toString().replace(gap, " ").trimmed();
}

class TableDelegate final : public QAbstractItemDelegate
{
public:
    explicit TableDelegate(QTreeView *view) : QAbstractItemDelegate(view), m_view(view) {}

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override
    {
        const QRect inside = option.rect.adjusted(cellMargin, 0, -cellMargin, 0);
        const QString text = lineOf(index);
        painter->save();
        if (option.state.testFlag(QStyle::State_Selected)) {
            painter->fillRect(option.rect, theme::color("accent-fill"));
        }
        if (const QVariant tone = index.data(toneRole); tone.isValid()) {
            const Status status{text, Tone(tone.toInt())};
            painter->setRenderHint(QPainter::Antialiasing);
            StatusPill::paint(*painter,
                              QStyle::alignedRect(Qt::LeftToRight, Qt::AlignVCenter,
                                                  StatusPill::sizeFor(status, option.font), inside),
                              status, option.font);
        } else if (index.data(wrapsRole).toBool()) {
            painter->setPen(theme::color("text"));
            painter->drawText(inside,
                              Qt::AlignVCenter | Qt::TextWordWrap | Qt::TextForceLeftToRight, text);
        } else {
            painter->setPen(theme::color("text"));
            painter->drawText(inside,
                              index.data(Qt::TextAlignmentRole).toInt() | Qt::TextForceLeftToRight,
                              option.fontMetrics.elidedText(text, Qt::ElideRight, inside.width()));
        }
        painter->restore();
    }

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        int height = option.fontMetrics.height();
        if (index.data(wrapsRole).toBool()) {
            const QRect room(0, 0, m_view->columnWidth(index.column()) - 2 * cellMargin, 0);
            const QString text = lineOf(index);
            height = std::max(
                height, option.fontMetrics.boundingRect(room, Qt::TextWordWrap, text).height());
        }
        return {0, height + cellPadding};
    }

private:
    QTreeView *m_view;
};

} // namespace

class TableModel final : public QAbstractTableModel
{
public:
    using QAbstractTableModel::QAbstractTableModel;

    void reset(const std::function<void()> &change)
    {
        beginResetModel();
        change();
        endResetModel();
    }

    int rowCount(const QModelIndex &parent) const override
    {
        return parent.isValid() ? 0 : int(count);
    }
    int columnCount(const QModelIndex & /*parent*/) const override { return int(columns.size()); }

    QVariant headerData(int section, Qt::Orientation /*orientation*/, int role) const override
    {
        if (role == Qt::TextAlignmentRole) {
            return int(Qt::AlignVCenter
                       | (columns.value(section).look == Table::Look::Figure ? Qt::AlignRight
                                                                             : Qt::AlignLeft));
        }
        return role == Qt::DisplayRole ? columns.value(section).heading : QVariant();
    }

    QVariant data(const QModelIndex &index, int role) const override
    {
        if (role == Qt::DisplayRole) {
            return lineAt(index.row()).cells.value(index.column());
        }
        if (role == wrapsRole) {
            return columns[index.column()].look == Table::Look::Paragraph;
        }
        if (role == toneRole && columns[index.column()].look == Table::Look::Pill) {
            return int(lineAt(index.row()).tone);
        }
        return role == Qt::TextAlignmentRole ? headerData(index.column(), Qt::Horizontal, role)
                                             : QVariant();
    }

    QList<Table::Column> columns;
    qsizetype count = 0;
    std::function<Table::Line(qsizetype)> lineAt;
};

Table::Table(const QString &objectName, const QString &accessibleName)
    : m_model(new TableModel(this))
{
    setObjectName(objectName);
    setAccessibleName(accessibleName);
    setProperty("role", "table");
    setModel(m_model);
    setItemDelegate(new TableDelegate(this));
    setRootIsDecorated(false);
    setHorizontalScrollMode(ScrollPerPixel);
    header()->setSectionResizeMode(QHeaderView::Fixed);
    header()->setStretchLastSection(false);
    header()->setSectionsMovable(false);
}

void Table::setColumns(const QList<Column> &columns)
{
    m_model->reset([&] {
        m_model->columns = columns;
        m_leastWidths.fill(0, columns.size());
        m_model->count = 0;
    });
    setUniformRowHeights(std::ranges::count(columns, Look::Paragraph, &Column::look) == 0);
    measureColumns();
}

void Table::setLines(qsizetype count, const std::function<Line(qsizetype)> &lineAt)
{
    m_model->reset([&] {
        m_model->count = count;
        m_model->lineAt = lineAt;
    });
    measureColumns();
    emit lineChosen({});
}

void Table::fitLines(int most)
{
    m_mostLines = most;
    fitColumns();
}

void Table::measureColumns()
{
    constexpr qsizetype mostMeasured = 400;
    constexpr int leastShared = 14;
    ensurePolished();
    const QFontMetrics metrics = fontMetrics();
    const QList<Column> &columns = m_model->columns;
    m_leastWidths.clear();
    for (const Column &column : columns) {
        const int letters =
            column.width == 0 && column.look != Look::Figure ? leastShared : column.width;
        m_leastWidths << std::max(letters * metrics.horizontalAdvance('0'),
                                  metrics.horizontalAdvance(column.heading));
    }
    for (qsizetype row = 0; row < std::min(m_model->count, mostMeasured); ++row) {
        const QStringList cells = m_model->lineAt(row).cells;
        for (qsizetype column = 0; column < columns.size(); ++column) {
            int &width = m_leastWidths[column];
            if (columns[column].look == Look::Whole || columns[column].look == Look::Figure) {
                width = std::max(width, metrics.horizontalAdvance(cells.value(column)) + 2);
            } else if (columns[column].look == Look::Pill) {
                width = std::max(width, StatusPill::sizeFor({cells.value(column)}, font()).width());
            }
        }
    }
    fitColumns();
}

void Table::fitColumns()
{
    const QList<Column> &columns = m_model->columns;
    const int needed = std::accumulate(m_leastWidths.cbegin(), m_leastWidths.cend(),
                                       int(columns.size()) * 2 * cellMargin);
    const int spare = viewport()->width() - needed;
    const int sharing = int(std::ranges::count(columns, 0, &Column::width));
    for (int column = 0; column < columns.size(); ++column) {
        const int share = columns[column].width == 0 ? std::max(0, spare) / sharing : 0;
        setColumnWidth(column, m_leastWidths[column] + 2 * cellMargin + share);
    }
    scheduleDelayedItemsLayout();
    if (m_mostLines > 0) {
        const int lines = int(std::min<qsizetype>(m_mostLines, m_model->count));
        setFixedHeight(header()->sizeHint().height() + 2 * frameWidth()
                       + lines * (fontMetrics().height() + cellPadding)
                       + (spare < 0 ? horizontalScrollBar()->sizeHint().height() : 0));
    }
}

void Table::resizeEvent(QResizeEvent *event)
{
    QTreeView::resizeEvent(event);
    fitColumns();
}

void Table::currentChanged(const QModelIndex &current, const QModelIndex &previous)
{
    QTreeView::currentChanged(current, previous);
    emit lineChosen(current.isValid() ? m_model->lineAt(current.row()).cells : QStringList());
}

} // namespace portal::ui
