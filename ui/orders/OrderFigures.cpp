#include "ui/orders/OrderFigures.h"

#include "core/text/OrderText.h"
#include "core/views/OrderTimeline.h"
#include "ui/widgets/Parts.h"

namespace portal::ui {

OrderFigures::OrderFigures()
{
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(12);
    using enum FactTable::Look;
    for (const FactTable::Look look : {Figures, Sum, Figures}) {
        m_parts.append({makeFrame("rule"), new FactTable(look)});
        layout->addWidget(m_parts.last().rule);
        layout->addWidget(m_parts.last().table);
    }
}

void OrderFigures::setView(const OrderView &view)
{
    const Order order = view.order.value_or(Order());
    const QList<QList<LabelledText>> lines{itemsOf(order), totalsOf(order), paymentsOf(view)};
    for (qsizetype part = 0; part < m_parts.size(); ++part) {
        m_parts[part].table->setLines(lines[part]);
        m_parts[part].rule->setVisible(!lines[part].isEmpty());
    }
}

} // namespace portal::ui
