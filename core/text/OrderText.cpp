#include "core/text/OrderText.h"

#include "core/base/Text.h"
#include "core/domain/order/Payments.h"
#include "core/domain/rules/OrderRules.h"
#include "core/text/OperationText.h"

namespace portal {

namespace {

QString asLabel(const QString &status)
{
    return status.left(1).toUpper() + status.mid(1).replace('_', ' ');
}

bool mayBePartlyPaid(const Order &order)
{
    return order.payments && (!order.total || leftOf(order).minor < order.total->minor);
}

void addFigure(QList<LabelledText> &lines, const QString &label, const std::optional<Money> &figure)
{
    if (figure && figure->minor != 0) {
        lines.append({label, toText(*figure)});
    }
}

} // namespace

Status orderStatus(const Order &order)
{
    switch (order.stage) {
    case OrderStage::Refunded:
        return {Tr::tr("Refunded"), Tone::Repeat};
    case OrderStage::Cancelled:
        return {Tr::tr("Cancelled"), Tone::Neutral};
    case OrderStage::PartlyRefunded:
        return {Tr::tr("Partly refunded"), Tone::Repeat};
    case OrderStage::Unpaid:
        return {Tr::tr("Unpaid"), Tone::Neutral};
    case OrderStage::Disputed:
        return {Tr::tr("Disputed"), Tone::Attention};
    case OrderStage::RefundPending:
        return {Tr::tr("Refund pending"), Tone::Waiting};
    case OrderStage::RefundRecorded:
        return {Tr::tr("Refund recorded"), Tone::Attention};
    case OrderStage::Open:
    case OrderStage::Unknown:
        break;
    }
    if (hasRefund(order) && order.stage == OrderStage::Open) {
        return {Tr::tr("Partly refunded"), Tone::Repeat};
    }
    if (order.fulfilment >= Fulfilment::PartlyShipped && order.stage == OrderStage::Open) {
        return deliveryStatus(order);
    }
    if (order.status.isEmpty()) {
        return {Tr::tr("Status not known"), Tone::Neutral};
    }
    if (order.fulfilment == Fulfilment::Pending && !mayBePartlyPaid(order)) {
        // Beside a waiting refund, a store's "placed" or "pending" would read as that refund's
        // outcome.
        return {Tr::tr("Paid"), Tone::Good};
    }
    if (order.fulfilment == Fulfilment::Fulfilled && order.stage == OrderStage::Open) {
        return deliveryStatus(order);
    }
    return {asLabel(order.status),
            plainStatus(order.status) == "paid" ? Tone::Good : Tone::Neutral};
}

Status deliveryStatus(const Order &order)
{
    switch (order.fulfilment) {
    case Fulfilment::Unknown:
        return {};
    case Fulfilment::Pending:
        return {Tr::tr("Not shipped"), Tone::Neutral};
    case Fulfilment::Fulfilled:
        return {Tr::tr("Fulfilled"), Tone::Good};
    case Fulfilment::PartlyShipped:
        return {Tr::tr("Partly shipped"), Tone::Waiting};
    case Fulfilment::Shipped:
        return {Tr::tr("Shipped"), Tone::Good};
    case Fulfilment::Delivered:
        return {Tr::tr("Delivered"), Tone::Good};
    }
    Q_UNREACHABLE();
}

QStringList linesOf(const Address &address)
{
    const QLocale::Territory territory = QLocale::codeToTerritory(address.country);
    QStringList lines{address.name,
                      address.company,
                      address.street,
                      (address.postcode + ' ' + address.city + ' ' + address.region).simplified(),
                      territory == QLocale::AnyTerritory ? address.country
                                                         : QLocale::territoryToString(territory),
                      address.phone};
    lines.removeAll(QString());
    return lines;
}

QString paymentMethodText(const Order &order)
{
    if (order.cardLast4.isEmpty()) {
        return order.paymentMethod;
    }
    return Tr::tr("%1 ending %2")
        .arg(order.paymentMethod.isEmpty() ? Tr::tr("Card") : order.paymentMethod, order.cardLast4);
}

Status returnStatus(const OrderReturn &subject)
{
    switch (subject.stage) {
    case ReturnStage::Refunded:
        return {Tr::tr("Refunded"), Tone::Repeat};
    case ReturnStage::Rejected:
        return {Tr::tr("Rejected"), Tone::Neutral};
    case ReturnStage::Open:
        break;
    }
    return {subject.status.isEmpty() ? Tr::tr("Created") : asLabel(subject.status), Tone::Waiting};
}

QString unknownItemsText()
{
    return Tr::tr(
        "Some orders' items are not known here, so this may not be every order with that SKU.");
}

QString labelOf(const OrderPayment &payment, const Order &order)
{
    return Tr::tr("payment %1").arg(paymentNumber(payment.id, order));
}

QString cardText(const Order &order)
{
    if (order.payments) {
        return Tr::tr("the original payment method");
    }
    return order.cardLast4.isEmpty() ? Tr::tr("the card that was charged")
                                     : Tr::tr("the card ending %1").arg(order.cardLast4);
}

QString amountText(const OrderReturn &subject)
{
    return subject.refunded && subject.refunded->minor != 0 ? toText(*subject.refunded) : QString();
}

QList<LabelledText> itemsOf(const Order &order)
{
    QList<LabelledText> lines;
    for (const OrderItem &item : order.items) {
        QString name = item.name.isEmpty() || item.sku.isEmpty()
                           ? labelOf(item)
                           : item.name + " (" + item.sku + ')';
        if (item.returned > 0) {
            name = Tr::tr("%1, %2 returned").arg(name, QString::number(item.returned));
        }
        lines.append({item.quantity ? QString::number(*item.quantity) + " × " + name : name,
                      item.total ? toText(*item.total) : Tr::tr("not known")});
    }
    if (order.returned) {
        addFigure(lines, Tr::tr("Returned"), Money{-order.returned->minor, order.currency});
    }
    return lines;
}

QString itemsText(const Order &order)
{
    QStringList labels;
    for (const OrderItem &item : order.items) {
        labels << (item.quantity ? QString::number(*item.quantity) + " × " : QString())
                      + labelOf(item);
    }
    return labels.join(", ");
}

QList<LabelledText> totalsOf(const Order &order)
{
    QList<LabelledText> lines;

    addFigure(lines, Tr::tr("Subtotal"), order.subtotal);
    if (order.discount) {
        addFigure(lines, Tr::tr("Discount"), Money{-qAbs(order.discount->minor), order.currency});
    }
    addFigure(lines, Tr::tr("Shipping"), order.shipping);
    addFigure(lines, Tr::tr("Tax"), order.tax);
    lines.append({Tr::tr("Total"), order.total ? toText(*order.total) : Tr::tr("not known")});
    return lines;
}

QList<LabelledText> tendersOf(const Order &order)
{
    QList<LabelledText> lines;
    if (order.payments) {
        for (const OrderPayment &payment : *order.payments) {
            addFigure(lines,
                      order.payments->size() == 1
                          ? Tr::tr("Paid")
                          : Tr::tr("Payment %1").arg(paymentNumber(payment.id, order)),
                      payment.captured);
        }
    } else {
        addFigure(lines, order.cardLast4.isEmpty() ? Tr::tr("Card") : paymentMethodText(order),
                  order.cardCharged);
    }
    addFigure(lines, Tr::tr("Store credit"), order.storeCredit);
    addFigure(lines, Tr::tr("Gift card"), order.giftCard);
    addFigure(lines, Tr::tr("Refunded"), order.refunded);
    addFigure(lines, Tr::tr("Refund only recorded"), recordedRefundsOf(order));
    return lines;
}

} // namespace portal
