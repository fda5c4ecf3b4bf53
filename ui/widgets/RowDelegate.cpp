#include "ui/widgets/RowDelegate.h"

#include "ui/theme/Theme.h"
#include "ui/widgets/StatusPill.h"

#include <QPainter>

namespace portal::ui {
namespace {

constexpr int outerMargin = 10;
constexpr int innerMargin = 12;
constexpr QLatin1String usualAmount("KWD 000.000");

void drawLine(QPainter &painter, const QRect &rect, const QString &text, const QFont &font,
              const QString &color, Qt::Alignment side = Qt::AlignLeft,
              Qt::TextElideMode eliding = Qt::ElideRight)
{
    painter.setFont(font);
    painter.setPen(theme::color(color));
    painter.drawText(rect,
                     int(side | Qt::AlignVCenter) | Qt::TextSingleLine | Qt::TextForceLeftToRight,
                     painter.fontMetrics().elidedText(text, eliding, rect.width()));
}

void drawBackground(QPainter &painter, const QRect &rect, QStyle::State state)
{
    const bool isSelected = state.testFlag(QStyle::State_Selected);
    painter.setPen(state.testFlag(QStyle::State_HasFocus) ? QPen(theme::color("accent"))
                                                          : Qt::NoPen);
    painter.setBrush(isSelected || state.testFlag(QStyle::State_MouseOver)
                         ? QBrush(theme::color(isSelected ? "accent-fill" : "hover"))
                         : Qt::NoBrush);
    painter.drawRoundedRect(QRectF(rect).adjusted(0.5, 1.5, -0.5, -1.5), 8, 8);
}

} // namespace

RowDelegate::RowDelegate(const QList<Row> &rows, QObject *parent)
    : QAbstractItemDelegate(parent), m_rows(rows)
{}

void RowDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option,
                        const QModelIndex &index) const
{
    const Row &row = m_rows[index.row()];
    const int line = option.fontMetrics.height();
    QFont strong = option.font;
    strong.setWeight(QFont::DemiBold);
    QFont small = option.font;
    small.setPointSizeF(small.pointSizeF() * 0.9);

    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    const int heading = sectionHeight(option, index.row());
    const QRect body = option.rect.adjusted(outerMargin, heading, -outerMargin, 0);
    const QRect inside = body.adjusted(innerMargin, 0, -innerMargin, 0);
    if (heading > 0) {
        drawLine(*painter, QRect(inside.left(), body.top() - line - 4, inside.width(), line),
                 row.section, strong, "muted");
    }
    drawBackground(*painter, body, option.state);

    const int amountWidth = !row.hasAmount
                                ? 0
                                : std::max(option.fontMetrics.horizontalAdvance(usualAmount),
                                           option.fontMetrics.horizontalAdvance(row.amount) + 2);
    const QRect amount(inside.right() - amountWidth, inside.top(), amountWidth, inside.height());
    drawLine(*painter, amount, row.amount, option.font, "text", Qt::AlignRight);

    QRect pill({}, StatusPill::sizeFor(row.status, option.font));
    pill.moveCenter(inside.center());
    pill.moveRight(amount.left() - innerMargin);
    if (m_columns.isEmpty()) {
        const QRect title(inside.left(), inside.center().y() - line + 1,
                          pill.left() - innerMargin - inside.left(), line);
        drawLine(*painter, title, row.title, strong, "text", Qt::AlignLeft, option.textElideMode);
        drawLine(*painter, title.translated(0, line), row.subtitle, small, "muted");
    } else {
        const QList<QRect> cells = cellsIn(inside, option.fontMetrics);
        pill.moveLeft(std::min(pill.left(), cells[m_columns.size()].left()));
        for (qsizetype column = 0; column < m_columns.size(); ++column) {
            QRect cell = cells[column];
            cell.setRight(std::min(cell.right(), pill.left() - innerMargin));
            drawLine(*painter, cell, row.cells.value(column), column == 0 ? strong : option.font,
                     "text");
        }
    }
    StatusPill::paint(*painter, pill, row.status, option.font);
    painter->restore();
}

void RowDelegate::paintHeadings(QPainter &painter, const QRect &rect, const QFont &font) const
{
    constexpr int margin = outerMargin + innerMargin;
    const QList<QRect> cells = cellsIn(rect.adjusted(margin, 0, -margin, 0), QFontMetrics(font));
    for (qsizetype column = 0; column < m_columns.size(); ++column) {
        drawLine(painter, cells[column], m_columns[column].heading, font, "muted");
    }
    drawLine(painter, cells[m_columns.size()], tr("Status"), font, "muted");
    drawLine(painter, cells.last(), tr("Amount"), font, "muted", Qt::AlignRight);
    painter.setPen(theme::color("border"));
    painter.drawLine(outerMargin, rect.bottom(), rect.right() - outerMargin, rect.bottom());
}

QList<QRect> RowDelegate::cellsIn(const QRect &inside, const QFontMetrics &metrics) const
{
    const int amountWidth = metrics.horizontalAdvance(usualAmount);
    const int statusWidth = 19 * metrics.horizontalAdvance('0');
    int shares = 0;
    for (const RowColumn &column : m_columns) {
        shares += column.share;
    }
    QList<QRect> cells;
    int left = inside.left();
    for (const RowColumn &column : m_columns) {
        const int width =
            (inside.width() - statusWidth - amountWidth) * column.share / std::max(1, shares);
        cells.append({left, inside.top(), width - innerMargin, inside.height()});
        left += width;
    }
    cells.append({left, inside.top(), statusWidth, inside.height()});
    cells.append({inside.right() - amountWidth, inside.top(), amountWidth, inside.height()});
    return cells;
}

QSize RowDelegate::sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    const int lines = m_columns.isEmpty() ? 2 : 1;
    return {0, lines * option.fontMetrics.height() + 18 + sectionHeight(option, index.row())};
}

int RowDelegate::sectionHeight(const QStyleOptionViewItem &option, int row) const
{
    const QString above = row == 0 ? QString() : m_rows[row - 1].section;
    return m_rows[row].section == above ? 0 : option.fontMetrics.height() + 16;
}

} // namespace portal::ui
