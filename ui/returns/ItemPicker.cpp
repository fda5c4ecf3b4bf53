#include "ui/returns/ItemPicker.h"

#include "core/text/OrderText.h"
#include "ui/widgets/Parts.h"

#include <QGridLayout>
#include <QSpinBox>
#include <QWheelEvent>

namespace portal::ui {
namespace {

QString detailOf(const ReturnableItem &returnable, Action purpose)
{
    const auto &[item, left, step] = returnable;
    QStringList parts{item.name.isEmpty() ? QString() : item.sku};
    parts << (item.total ? ItemPicker::tr("%1 ordered for %2")
                               .arg(QString::number(*item.quantity), toText(*item.total))
                         : ItemPicker::tr("%1 ordered").arg(*item.quantity));
    if (item.returned > 0) {
        parts << ItemPicker::tr("%1 returned").arg(item.returned);
    }
    if (left < *item.quantity) {
        parts << (purpose == Action::Return ? ItemPicker::tr("%1 in a return")
                                            : ItemPicker::tr("%1 refunded"))
                     .arg(*item.quantity - left);
    }
    parts.removeAll(QString());
    return parts.join("  ·  ");
}

/// Ignores the mouse wheel, so that scrolling the list cannot change a quantity unnoticed.
class QuantityBox final : public QSpinBox
{
protected:
    void wheelEvent(QWheelEvent *event) override { event->ignore(); }
};

QSpinBox *makeQuantity(const ReturnableItem &returnable)
{
    auto *quantity = new QuantityBox;
    quantity->setFocusPolicy(Qt::StrongFocus);
    quantity->setObjectName("quantity");
    quantity->setAccessibleName(ItemPicker::tr("Quantity of %1").arg(labelOf(returnable.item)));
    quantity->setRange(0, int(std::min<qint64>(returnable.left, std::numeric_limits<int>::max())));
    quantity->setSuffix(ItemPicker::tr(" of %1").arg(returnable.left));
    quantity->setEnabled(returnable.left > 0);
    quantity->setMinimumWidth(100);
    return quantity;
}

} // namespace

ItemPicker::ItemPicker(const QList<ReturnableItem> &items, Action purpose)
{
    // The refund dialog has less room for them.
    const int mostRowsInView = purpose == Action::Return ? 5 : 3;
    constexpr int rowHeight = 44;
    QFrame *rows = makeFrame("panel");
    auto *grid = new QGridLayout(rows);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(8);
    grid->setColumnStretch(0, 1);
    for (const ReturnableItem &each : items) {
        auto *words = new QVBoxLayout;
        words->setSpacing(0);
        words->addWidget(makeParagraph(labelOf(each.item), "strong"));
        words->addWidget(makeParagraph(detailOf(each, purpose), "caption"));
        QSpinBox *quantity = makeQuantity(each);
        grid->addLayout(words, int(m_quantities.size()), 0);
        grid->addWidget(quantity, int(m_quantities.size()), 1);
        m_quantities.append({each.item.id, quantity});
        connect(quantity, &QSpinBox::valueChanged, this, &ItemPicker::changed);
    }
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(8);
    layout->addWidget(makeFrame("rule"));
    if (items.size() > mostRowsInView) {
        QWidget *area = scrolling(rows);
        area->setFixedHeight(mostRowsInView * rowHeight);
        layout->addWidget(area);
        layout->addWidget(makeTotal());
    } else {
        layout->addWidget(rows);
    }
    layout->addWidget(makeFrame("rule"));
}

/// For a list too long to see whole.
QWidget *ItemPicker::makeTotal()
{
    QLabel *total = makeLabel(tr("Chosen: none"), "muted");
    total->setObjectName("chosen");
    connect(this, &ItemPicker::changed, total, [this, total] {
        qint64 count = 0;
        for (const ItemCount &each : picked()) {
            count += each.quantity;
        }
        total->setText(tr("Chosen: %L1 in all").arg(count));
    });
    return total;
}

QList<ItemCount> ItemPicker::picked() const
{
    QList<ItemCount> counts;
    for (const auto &[id, quantity] : m_quantities) {
        if (quantity->value() > 0) {
            counts.append({id, quantity->value()});
        }
    }
    return counts;
}

QList<QWidget *> ItemPicker::fields() const
{
    QList<QWidget *> fields;
    for (const auto &[id, quantity] : m_quantities) {
        if (quantity->isEnabled()) {
            fields << quantity;
        }
    }
    return fields;
}

} // namespace portal::ui
