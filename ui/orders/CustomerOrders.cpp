#include "ui/orders/CustomerOrders.h"

#include "core/base/Text.h"
#include "core/domain/order/Labels.h"
#include "core/views/OrderFacts.h"

namespace portal::ui {

CustomerOrders::CustomerOrders()
    : m_summary(makeParagraph()),
      m_grid(new QGridLayout),
      m_showAll(makeButton(tr("List them all"), "allOfCustomer", "link"))
{
    setObjectName("otherOrders");
    auto *heading = new QHBoxLayout;
    heading->addWidget(makeLabel(tr("This customer"), "caption"), 1);
    heading->addWidget(m_showAll);
    m_grid->setHorizontalSpacing(14);
    m_grid->setVerticalSpacing(2);
    m_grid->setColumnMinimumWidth(0, 72);
    m_grid->setColumnStretch(1, 1);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(8);
    layout->addWidget(makeFrame("rule"));
    layout->addLayout(heading);
    layout->addWidget(m_summary);
    layout->addLayout(m_grid);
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
    clear(m_grid);
    for (int row = 0; row < lines.size(); ++row) {
        const LabelledText &line = lines[row].second;
        QPushButton *open =
            makeButton(clipped(line.label, 16).replace('&', "&&"), "otherOrder", "link");
        QLabel *summary = makeParagraph(line.text);
        summary->setContentsMargins(0, 3, 0, 0);
        m_grid->addWidget(open, row, 0, Qt::AlignLeft | Qt::AlignTop);
        m_grid->addWidget(summary, row, 1);
        connect(open, &QPushButton::clicked, this,
                [this, id = lines[row].first] { emit chosen(m_email, id); });
    }
}

} // namespace portal::ui
