#include "ui/widgets/WrappingRow.h"

namespace portal::ui {

int WrappingRow::heightForWidth(int width) const
{
    int height = sizeHint().height();
    if (!fits(width)) {
        for (const auto &[item, place] : placesIn({0, 0, width, 0})) {
            height = std::max(height, place.bottom() + 1 + contentsMargins().bottom());
        }
    }
    return height;
}

QSize WrappingRow::minimumSize() const
{
    QSize largest;
    for (int index = 0; index < count(); ++index) {
        largest = largest.expandedTo(itemAt(index)->minimumSize());
    }
    return largest.grownBy(contentsMargins());
}

void WrappingRow::setGeometry(const QRect &rect)
{
    QHBoxLayout::setGeometry(rect);
    if (!fits(rect.width())) {
        for (const auto &[item, place] : placesIn(rect)) {
            item->setGeometry(place);
        }
    }
}

QList<std::pair<QLayoutItem *, QRect>> WrappingRow::placesIn(const QRect &rect) const
{
    const QRect inside = rect.marginsRemoved(contentsMargins());
    const int lineHeight = sizeHint().shrunkBy(contentsMargins()).height();
    const int gap = std::max(spacing(), 0);
    QList<std::pair<QLayoutItem *, QRect>> places;
    QPoint next = inside.topLeft();
    for (int index = 0; index < count(); ++index) {
        QLayoutItem *item = itemAt(index);
        if (item->isEmpty()) {
            continue;
        }
        const int width = std::min(item->sizeHint().width(), inside.width());
        if (next.x() + width > inside.right() + 1) {
            next = {inside.left(), next.y() + lineHeight + gap};
        }
        places.emplaceBack(item, QRect(next, QSize(width, lineHeight)));
        next.rx() += width + gap;
    }
    return places;
}

} // namespace portal::ui
