#include "ui/widgets/RowDelegate.h"

#include "ui/theme/Theme.h"
#include "ui/widgets/StatusPill.h"

#include <QPainter>

namespace portal::ui {
namespace {

constexpr int outerMargin = 10;
constexpr int innerMargin = 12;

void drawLine(QPainter &painter, const QRect &rect, const QString &text, const QFont &font,
              const QString &color, Qt::Alignment side = Qt::AlignLeft)
{
    painter.setFont(font);
    painter.setPen(theme::color(color));
    painter.drawText(rect,
                     int(side | Qt::AlignVCenter) | Qt::TextSingleLine | Qt::TextForceLeftToRight,
                     painter.fontMetrics().elidedText(text, Qt::ElideRight, rect.width()));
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
                                : std::max(option.fontMetrics.horizontalAdvance("KWD 000.000"),
                                           option.fontMetrics.horizontalAdvance(row.amount) + 2);
    const QRect amount(inside.right() - amountWidth, inside.top(), amountWidth, inside.height());
    drawLine(*painter, amount, row.amount, option.font, "text", Qt::AlignRight);

    QRect pill({}, StatusPill::sizeFor(row.status, option.font));
    pill.moveCenter(inside.center());
    pill.moveRight(amount.left() - innerMargin);
    StatusPill::paint(*painter, pill, row.status, option.font);

    const QRect title(inside.left(), inside.center().y() - line + 1,
                      pill.left() - innerMargin - inside.left(), line);
    drawLine(*painter, title, row.title, strong, "text");
    drawLine(*painter, title.translated(0, line), row.subtitle, small, "muted");
    painter->restore();
}

QSize RowDelegate::sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    return {0, 2 * option.fontMetrics.height() + 18 + sectionHeight(option, index.row())};
}

int RowDelegate::sectionHeight(const QStyleOptionViewItem &option, int row) const
{
    const QString above = row == 0 ? QString() : m_rows[row - 1].section;
    return m_rows[row].section == above ? 0 : option.fontMetrics.height() + 16;
}

} // namespace portal::ui
