#include "core/views/OrderFacts.h"

#include "core/base/Text.h"
#include "core/domain/order/Payments.h"
#include "core/domain/rules/OrderRules.h"
#include "core/text/OperationText.h"
#include "core/text/OrderText.h"
#include "core/text/TallyText.h"
#include "core/text/TimeText.h"

namespace portal {
namespace {

QString dayOfInstant(Instant instant)
{
    return fullDayText(toLocalTime(instant).date());
}

QList<LinkedFact> withoutBlanks(QList<LinkedFact> facts)
{
    facts.removeIf([](const LinkedFact &fact) { return fact.text.isEmpty(); });
    return facts;
}

/// Some stores give a tracking number, and nothing about how far the parcel has got.
bool isOnlyTracked(const Shipment &parcel, const Order &order)
{
    return !parcel.shippedAt && !parcel.deliveredAt && order.fulfilment == Fulfilment::Unknown;
}

QString progressOf(const Shipment &parcel)
{
    if (parcel.deliveredAt) {
        return Tr::tr("Delivered on %1").arg(dayOfInstant(*parcel.deliveredAt));
    }
    return parcel.shippedAt ? Tr::tr("Shipped on %1").arg(dayOfInstant(*parcel.shippedAt))
                            : Tr::tr("Packed, and not shipped yet");
}

/// Takes what to call the parcel.
QString sentenceAbout(const Shipment &parcel, const QString &subject)
{
    if (parcel.deliveredAt) {
        return Tr::tr("%1 was marked as delivered on %2.")
            .arg(subject, dayOfInstant(*parcel.deliveredAt));
    }
    if (!parcel.shippedAt) {
        return Tr::tr("%1 is packed, and has not been shipped yet.").arg(subject);
    }
    return parcel.carrier.isEmpty()
               ? Tr::tr("%1 was shipped on %2.").arg(subject, dayOfInstant(*parcel.shippedAt))
               : Tr::tr("%1 was shipped with %2 on %3.")
                     .arg(subject, parcel.carrier, dayOfInstant(*parcel.shippedAt));
}

} // namespace

QList<LinkedFact> deliveryOf(const Order &order)
{
    const QList<Shipment> parcels = order.shipments.value_or(QList<Shipment>());
    QList<LinkedFact> facts;
    for (const Shipment &parcel : parcels) {
        const QString tracking = joinedParts({parcel.carrier, parcel.trackingNumber}, " ");
        facts.append(
            {parcels.size() == 1 ? Tr::tr("Parcel") : Tr::tr("Parcel %1").arg(facts.size() + 1),
             joinedParts({isOnlyTracked(parcel, order) ? QString() : progressOf(parcel), tracking},
                         "\n"),
             parcel.trackingUrl});
    }
    if (order.fulfilment == Fulfilment::PartlyShipped
        || (parcels.isEmpty() && order.stage != OrderStage::Cancelled)) {
        facts.prepend({Tr::tr("Status"), deliveryStatus(order).label});
    }
    const bool isBilledThere = order.billingAddress == order.shippingAddress;
    facts.append({Tr::tr("Method", "of shipping"), order.shippingMethod});
    facts.append({Tr::tr("Ship to"), linesOf(order.shippingAddress).join('\n')});
    facts.append({Tr::tr("Bill to"), isBilledThere && !order.billingAddress.isEmpty()
                                         ? Tr::tr("The same address")
                                         : linesOf(order.billingAddress).join('\n')});
    return withoutBlanks(facts);
}

QList<LinkedFact> paymentIdsOf(const Order &order)
{
    QList<LinkedFact> facts{{Tr::tr("Method"), paymentMethodText(order)},
                            {Tr::tr("Charge"), order.chargeId}};
    for (const OrderPayment &payment : order.payments.value_or(QList<OrderPayment>())) {
        facts.append({order.payments->size() == 1
                          ? Tr::tr("Payment")
                          : Tr::tr("Payment %1").arg(paymentNumber(payment.id, order)),
                      payment.id});
        facts.append({Tr::tr("At provider"), payment.reference});
        for (const OrderRefund &refund : payment.refunds) {
            QString amount = toText(refund.amount);
            if (refund.stage == RefundStage::Recorded) {
                amount = Tr::tr("%1, only recorded").arg(amount);
            } else if (refund.stage != RefundStage::Paid) {
                amount = Tr::tr("%1, not finished").arg(amount);
            }
            facts.append({Tr::tr("Refund"), joinedParts({amount, refund.id}, "\n")});
        }
    }
    return withoutBlanks(facts);
}

QList<LinkedFact> disputesOf(const Order &order)
{
    const auto inWords = [](QString code) { return code.replace('_', ' '); };
    QList<LinkedFact> facts;
    for (const OrderDispute &dispute : order.disputes.value_or(QList<OrderDispute>())) {
        facts.append({Tr::tr("Amount"), dispute.amount ? toText(*dispute.amount) : QString()});
        facts.append({Tr::tr("Status"), inWords(dispute.status)});
        facts.append({Tr::tr("Reason"), inWords(dispute.reason)});
        facts.append(
            {Tr::tr("Answer by"), dispute.answerBy ? dayOfInstant(*dispute.answerBy) : QString()});
        facts.append({Tr::tr("Id"), dispute.id});
    }
    return withoutBlanks(facts);
}

QString otherOrdersText(const OrderView &view)
{
    if (!view.order || view.order->customerEmail.isEmpty()) {
        return {};
    }
    if (view.otherOrders.isEmpty()) {
        return Tr::tr("No other order here has this email address.");
    }
    Sums refunded;
    int withRefund = 0;
    for (const Order &other : view.otherOrders) {
        if (looksPaidBack(other)) {
            ++withRefund;
            addTo(refunded, {.amount = other.refunded});
        }
    }
    const int count = int(view.otherOrders.size());
    const QString orders = count >= mostOtherOrders
                               ? Tr::tr("The latest %L1 other orders").arg(count)
                               : Tr::tr("%Ln other order(s)", nullptr, count);
    return withRefund == 0 ? Tr::tr("%1, with no refund.").arg(orders)
                           : Tr::tr("%1, %2 with a refund (%3).")
                                 .arg(orders, QLocale().toString(withRefund), toText(refunded));
}

QString summaryText(const Order &order)
{
    QString status = orderStatus(order).label;
    if (order.refunded && order.refunded->minor > 0 && order.refunded != order.total) {
        status = Tr::tr("%1 (%2 back)").arg(status, toText(*order.refunded));
    }
    return joinedParts({order.createdAt ? dayOfInstant(*order.createdAt) : QString(),
                        order.total ? toText(*order.total) : QString(), status},
                       "  ·  ");
}

Status orderStatus(const OrderView &view)
{
    const Order order = view.order.value_or(Order());
    for (const auto &[operation, history] : view.records) {
        // A store may set the status first, and fail before it moves the money.
        if (operation.state == State::Unknown && isForWholeOrder(operation.action)
            && showsDone(order, operation) && !provesDone(order, operation)) {
            return {Tr::tr("Not confirmed"), Tone::Waiting};
        }
    }
    return orderStatus(order);
}

QString parcelStatusOf(const Order &order, Language language)
{
    const InLanguage customers(language);
    const QString label = orderLabel(order.number, order.id);
    const QList<Shipment> parcels = order.shipments.value_or(QList<Shipment>());
    if (parcels.isEmpty()) {
        const bool isWaiting =
            order.shipments && order.fulfilment == Fulfilment::Pending && !isClosed(order.stage);
        return isWaiting ? Tr::tr("Order %1 has not been shipped yet.").arg(label) : QString();
    }
    QStringList sentences;
    int number = 0;
    for (const Shipment &parcel : parcels) {
        const bool isAll = parcels.size() == 1 && order.fulfilment != Fulfilment::PartlyShipped;
        const QString subject =
            isAll ? Tr::tr("Order %1").arg(label)
                  : Tr::tr("Parcel %1 of order %2").arg(QString::number(++number), label);
        if (!isOnlyTracked(parcel, order)) {
            sentences << sentenceAbout(parcel, subject);
        }
        if (!parcel.trackingNumber.isEmpty()) {
            sentences << Tr::tr("The tracking number is %1.").arg(parcel.trackingNumber);
        }
        if (!parcel.trackingUrl.isEmpty()) {
            sentences << Tr::tr("You can follow it at %1").arg(parcel.trackingUrl) + '\n';
        }
    }
    if (order.fulfilment == Fulfilment::PartlyShipped) {
        sentences << Tr::tr("The rest has not been shipped yet.");
    }
    return sentences.join(' ').replace("\n ", "\n").trimmed();
}

} // namespace portal
