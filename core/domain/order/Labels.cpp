#include "core/domain/order/Labels.h"

#include "core/domain/operation/Inputs.h"

#include <QMultiMap>

namespace portal {

QString orderLabel(const QString &number, const OrderId &id)
{
    return number.isEmpty() ? id.text() : '#' + number;
}

QString labelOf(const OrderItem &item)
{
    return item.name.isEmpty() ? item.sku : item.name;
}

QString linesText(const QList<ItemCount> &lines, const Order &order)
{
    // Sorted as the order lists its items. Lines for items that it lacks go last.
    QMultiMap<qsizetype, QString> parts;
    for (const auto &[id, quantity] : lines) {
        const auto item = std::ranges::find(order.items, id, &OrderItem::id);
        const QString label = item == order.items.end() ? QString() : labelOf(*item);
        parts.insert(item - order.items.begin(),
                     QString::number(quantity) + " × " + (label.isEmpty() ? id : label));
    }
    return parts.values().join(", ");
}

Message refundLinesMessage(QList<ItemCount> lines, const Order &order)
{
    const bool hasShipping =
        lines.removeIf([](const ItemCount &line) { return line.id == shippingLineId; }) > 0;
    return Message::joined(MessageId::List, {Message::verbatim(linesText(lines, order)),
                                             hasShipping ? MessageId::Shipping : Message()});
}

Message summaryOfRefund(const Intent &intent, const Order &order)
{
    const RefundInput input = refundInputOf(intent);
    const Message extra =
        input.extraMinor == 0
            ? Message()
            : Message(MessageId::ExtraAmount, Money{input.extraMinor, input.amount.currency});
    const Message payment =
        input.paymentId.isEmpty()
            ? Message()
            : Message(MessageId::FromPayment, paymentNumber(input.paymentId, order));
    return Message::joined(
        MessageId::Facts,
        {Message::joined(MessageId::List, {refundLinesMessage(input.items, order), extra}),
         payment});
}

int paymentNumber(const QString &paymentId, const Order &order)
{
    const QList<OrderPayment> all = order.payments.value_or(QList<OrderPayment>());
    return int(std::ranges::find(all, paymentId, &OrderPayment::id) - all.begin()) + 1;
}

} // namespace portal
