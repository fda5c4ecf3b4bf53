#include "core/reports/RefundDetails.h"

#include "core/domain/operation/Keys.h"
#include "core/domain/order/Payments.h"
#include "core/sheets/EntryCells.h"
#include "core/text/MessageText.h"
#include "core/text/OrderText.h"

namespace portal {
namespace {

QStringList refundIdsOf(const Operation &operation, const Order &order)
{
    QStringList refunds{operation.storeIds.refundId};
    if (operation.action == Action::Cancel && operation.isDone() && refunds.first().isEmpty()) {
        // Its refunds carry no key, and so the operation has no id of theirs.
        for (const OrderRefund &refund : keyedRefundsOf(order, {operation})) {
            refunds << (refund.key == operation.key ? refund.id : QString());
        }
    }
    refunds.removeAll(QString());
    return refunds;
}

/// What a refund of the whole order was for. An edit since may have changed the order's items, and
/// then that is not known.
QString itemsPaidBy(const Operation &operation, Order order)
{
    order.items.removeIf([](const OrderItem &item) { return !item.isPaidFor; });
    qint64 unexplained = amountOf(operation).amount.value_or(Money()).minor
                         - order.shippingPaid.value_or(Money()).minor;
    for (const OrderItem &item : std::as_const(order.items)) {
        unexplained = addedWithinRange(unexplained, -item.total.value_or(Money()).minor);
    }
    // The payment and the items have each been rounded.
    return order.payments && qAbs(unexplained) > 1 ? QString() : itemsText(order);
}

} // namespace

QString paymentIdOf(const Order &order, const QStringList &refunds)
{
    QStringList payments{order.chargeId};
    for (const OrderPayment &payment : order.payments.value_or(QList<OrderPayment>())) {
        const bool isIts = std::ranges::any_of(payment.refunds, [&](const OrderRefund &refund) {
            return refunds.contains(refund.id);
        });
        if (isIts || order.payments->size() == 1) {
            payments << (payment.reference.isEmpty() ? payment.id : payment.reference);
        }
    }
    payments.removeAll(QString());
    return payments.join(' ');
}

QString methodOf(const Order &order)
{
    return order.paymentMethod.isEmpty() && !order.cardLast4.isEmpty() ? "card"
                                                                       : order.paymentMethod;
}

RefundDetails detailsOf(const BookEntry &entry, const std::optional<Order> &order)
{
    const Operation &operation = entry.operation;
    const Order known = order.value_or(Order());
    RefundDetails details{.parts =
                              hasAmount(entry.tally) ? partsOf(operation, known) : RefundParts(),
                          .customerName = known.customerName,
                          .customerEmail = known.customerEmail,
                          .paymentMethod = methodOf(known)};
    const bool isWhole = isForWholeOrder(operation.action) && !isPartialRefund(operation)
                         && operation.expectation.refunded.value_or(Money()).minor == 0;
    details.items = isWhole ? itemsPaidBy(operation, known) : toText(operation.summary);
    const QStringList refunds = refundIdsOf(operation, known);
    details.refundId = refunds.join(' ');
    details.paymentId = paymentIdOf(known, refunds);
    return details;
}

QStringList detailsHeading()
{
    return {"tax",
            "shipping",
            "items",
            "customer_name",
            "customer_email",
            "payment_method",
            "provider_payment_id"};
}

Cells cellsOf(const RefundDetails &details)
{
    return {cellOf(details.parts.tax), cellOf(details.parts.shipping), details.items,
            details.customerName,      details.customerEmail,          details.paymentMethod,
            details.paymentId};
}

} // namespace portal
