#include "ui/orders/CustomerOrders.h"

#include "core/base/Text.h"
#include "core/domain/order/Labels.h"
#include "core/views/OrderFacts.h"

namespace portal::ui {

CustomerOrders::CustomerOrders()
    : Section("otherOrders", tr("This customer"), 2),
      m_summary(makeParagraph()),
      m_showAll(makeButton(tr("List them all"), "allOfCustomer", "link"))
{
    addButton(m_showAll);
    addAboveGrid(m_summary);
    connect(m_showAll, &QPushButton::clicked, this, [this] { emit chosen(m_email, {}); });
}

void CustomerOrders::setView(const OrderView &view)
{
    constexpr qsizetype mostShown = 5;
    m_email = view.order.value_or(Order()).customerEmail;
    m_summary->setText(otherOrdersText(view));
    m_showAll->setVisible(!view.otherOrders.isEmpty());
    setVisible(!m_summary->text().isEmpty());

    QList<std::pair<OrderId, LabelledText>> lines;
    for (const Order &other : view.otherOrders.mid(0, mostShown)) {
        lines.append({other.id, {orderLabel(other.number, other.id), summaryText(other)}});
    }
    if (std::exchange(m_shown, lines) == lines) {
        return;
    }
    clear(grid());
    for (int row = 0; row < lines.size(); ++row) {
        const LabelledText &line = lines[row].second;
        QPushButton *open =
            makeButton(clipped(line.label, 16).replace('&', "&&"), "otherOrder", "link");
        QLabel *summary = makeParagraph(line.text);
        summary->setContentsMargins(0, 3, 0, 0);
        grid()->addWidget(open, row, 0, Qt::AlignLeft | Qt::AlignTop);
        grid()->addWidget(summary, row, 1);
        connect(open, &QPushButton::clicked, this,
                [this, id = lines[row].first] { emit chosen(m_email, id); });
    }
}

} // namespace portal::ui
