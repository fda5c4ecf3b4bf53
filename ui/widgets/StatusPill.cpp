#include "ui/widgets/StatusPill.h"

#include "ui/theme/Theme.h"

#include <QPainter>

namespace portal::ui {
namespace {

constexpr int padding = 8;
constexpr int iconSize = 12;
constexpr int textStart = padding + iconSize + 5;
constexpr int widestText = 150;

QFont pillFont(QFont font)
{
    font.setPointSizeF(font.pointSizeF() * 0.9);
    font.setWeight(QFont::Medium);
    return font;
}

} // namespace

StatusPill::StatusPill(const QString &objectName)
{
    setObjectName(objectName);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
}

void StatusPill::setStatus(const Status &status)
{
    m_status = status;
    setAccessibleName(status.label);
    updateGeometry();
    update();
}

QSize StatusPill::sizeHint() const
{
    return sizeFor(m_status, font());
}

QSize StatusPill::sizeFor(const Status &status, const QFont &font)
{
    const QFontMetrics metrics(pillFont(font));
    return {textStart + std::min(metrics.horizontalAdvance(status.label) + 2, widestText) + padding,
            metrics.height() + 6};
}

void StatusPill::paint(QPainter &painter, const QRect &rect, const Status &status,
                       const QFont &font)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::fillColor(status.tone));
    painter.drawRoundedRect(rect, rect.height() / 2.0, rect.height() / 2.0);
    painter.drawPixmap(rect.left() + padding, rect.top() + (rect.height() - iconSize) / 2,
                       theme::icon(status.tone, iconSize));
    painter.setFont(pillFont(font));
    painter.setPen(theme::textColor(status.tone));
    painter.drawText(rect.adjusted(textStart, 0, 0, 0), Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(status.label, Qt::ElideRight, widestText));
    painter.restore();
}

void StatusPill::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    paint(painter, rect(), m_status, font());
}

} // namespace portal::ui
