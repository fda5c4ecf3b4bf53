#include "ui/orders/OrderDetails.h"

#include "ui/orders/CustomerOrders.h"
#include "ui/orders/NoteField.h"
#include "ui/orders/OrderFigures.h"
#include "ui/orders/TimelineView.h"
#include "ui/widgets/FactSection.h"

namespace portal::ui {

OrderDetails::OrderDetails(SessionThread &session)
    : m_disputes(new FactSection("disputes", tr("Dispute"))),
      m_delivery(new FactSection("delivery", tr("Delivery"), tr("Track"))),
      m_copyParcel(makeButton(tr("Copy where it is"), "copyParcelStatus", "link")),
      m_figures(new OrderFigures),
      m_timeline(new TimelineView),
      m_note(new NoteField(session)),
      m_customer(new CustomerOrders),
      m_payment(new FactSection("paymentIds", tr("Payment"))),
      m_idLine(makeParagraph({}, "caption")),
      m_openInStore(makeButton(tr("Open in the store"), "openInStore", "link")),
      m_erase(makeButton(tr("Erase this customer…"), "eraseCustomer", "link"))
{
    m_delivery->addButton(m_copyParcel);
    auto *links = new WrappingRow;
    links->addWidget(m_openInStore);
    links->addStretch();
    links->addWidget(m_erase);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(12);
    for (QWidget *part : QWidgetList{m_disputes, m_delivery, m_figures, m_timeline, m_note,
                                     m_customer, m_payment, makeFrame("rule"), m_idLine}) {
        layout->addWidget(part);
    }
    layout->addLayout(links);

    connect(m_copyParcel, &QPushButton::clicked, this, &OrderDetails::copyParcelChosen);
    connect(m_openInStore, &QPushButton::clicked, this, &OrderDetails::openInStoreChosen);
    connect(m_erase, &QPushButton::clicked, this, &OrderDetails::eraseChosen);
    connect(m_customer, &CustomerOrders::chosen, this, &OrderDetails::lookUpChosen);
}

void OrderDetails::setView(StoreId store, const OrderView &view)
{
    const Order order = view.order.value_or(Order{.id = view.id});
    m_disputes->setFacts(disputesOf(order));
    m_delivery->setFacts(deliveryOf(order));
    m_copyParcel->setVisible(!parcelStatusOf(order).isEmpty());
    m_figures->setVisible(view.order.has_value());
    m_figures->setView(view);
    m_timeline->setEntries(timelineOf(view));
    m_note->setOrder(store, view.id);
    m_customer->setView(view);
    m_payment->setFacts(paymentIdsOf(order));
    const QString ids = order.otherNumber.isEmpty()
                            ? tr("Order id: %1").arg(order.id.text())
                            : tr("Order id: %1. The store's admin also calls it #%2.")
                                  .arg(order.id.text(), order.otherNumber);
    showText(m_idLine, order.number.isEmpty() ? QString() : ids);
    m_openInStore->setVisible(!view.adminPage.isEmpty());
    m_erase->setVisible(!order.customerEmail.isEmpty());
}

QWidget *OrderDetails::noteField() const
{
    return m_note;
}

} // namespace portal::ui
