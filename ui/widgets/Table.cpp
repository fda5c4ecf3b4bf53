#include "ui/widgets/Table.h"

#include "ui/theme/Theme.h"
#include "ui/widgets/StatusPill.h"

#include <QAbstractItemDelegate>
#include <QHeaderView>
#include <QPainter>

namespace portal::ui {
namespace {

constexpr int toneRole = Qt::UserRole;
constexpr int cellMargin = 10;

class TableDelegate final : public QAbstractItemDelegate
{
public:
    using QAbstractItemDelegate::QAbstractItemDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override
    {
        const QRect inside = option.rect.adjusted(cellMargin, 0, -cellMargin, 0);
        const QString text = index.data().toString().simplified();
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
        } else {
            painter->setPen(theme::color("text"));
            painter->drawText(inside,
                              index.data(Qt::TextAlignmentRole).toInt() | Qt::TextForceLeftToRight,
                              option.fontMetrics.elidedText(text, Qt::ElideRight, inside.width()));
        }
        painter->restore();
    }

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex & /*index*/) const override
    {
        return {0, option.fontMetrics.height() + 11};
    }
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
    setUniformRowHeights(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    header()->setStretchLastSection(false);
    header()->setSectionsMovable(false);
}

void Table::setColumns(const QList<Column> &columns)
{
    m_model->reset([&] {
        m_model->columns = columns;
        m_model->count = 0;
    });
    for (int column = 0; column < columns.size(); ++column) {
        header()->setSectionResizeMode(column, columns[column].width > 0 ? QHeaderView::Interactive
                                                                         : QHeaderView::Stretch);
        setColumnWidth(column, columns[column].width * fontMetrics().horizontalAdvance('0')
                                   + 2 * cellMargin);
    }
}

void Table::setLines(qsizetype count, const std::function<Line(qsizetype)> &lineAt)
{
    m_model->reset([&] {
        m_model->count = count;
        m_model->lineAt = lineAt;
    });
    emit lineChosen({});
}

void Table::fitLines(int most)
{
    setFixedHeight(header()->sizeHint().height() + 2 * frameWidth()
                   + int(std::min<qsizetype>(most, m_model->count)) * sizeHintForRow(0));
}

void Table::currentChanged(const QModelIndex &current, const QModelIndex &previous)
{
    QTreeView::currentChanged(current, previous);
    emit lineChosen(current.isValid() ? m_model->lineAt(current.row()).cells : QStringList());
}

} // namespace portal::ui
