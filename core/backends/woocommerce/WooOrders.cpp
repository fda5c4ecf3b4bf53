#include "core/backends/woocommerce/WooOrders.h"

#include "core/backends/JsonFields.h"
#include "core/backends/woocommerce/WooLines.h"
#include "core/backends/woocommerce/WooRefunds.h"
#include "core/backends/woocommerce/WooValues.h"
#include "core/base/Text.h"
#include "core/domain/order/Payments.h"

#include <QJsonArray>

namespace portal::woo {
namespace {

/// Before its refunds are counted. A paid order that is on hold or has failed may be in a dispute,
/// and "refunded" can be set with nothing paid.
OrderStage stageOf(const QString &status, bool isPaid)
{
    if (status == "cancelled") {
        return OrderStage::Cancelled;
    }
    const QStringList beforePayment{"checkout-draft", "pending", "on-hold", "failed"};
    const bool isUsual = status == "processing" || status == "completed"
                         || (!isPaid && beforePayment.contains(status));
    return isUsual ? OrderStage::Open : OrderStage::Unknown;
}

Address addressFrom(const QJsonValue &json)
{
    return {joinedFrom(json, {"first_name", "last_name"}, " "),
            lineFrom(json["company"]),
            joinedFrom(json, {"address_1", "address_2"}, ", "),
            lineFrom(json["postcode"]),
            lineFrom(json["city"]),
            lineFrom(json["state"]),
            lineFrom(json["country"]),
            lineFrom(json["phone"])};
}

void takeCustomer(Order &order, const QJsonValue &json)
{
    order.billingAddress = addressFrom(json["billing"]);
    order.shippingAddress = addressFrom(json["shipping"]);
    for (const Address &address : {order.billingAddress, order.shippingAddress}) {
        order.customerName = order.customerName.isEmpty() ? address.name : order.customerName;
        order.customerPhone = order.customerPhone.isEmpty() ? address.phone : order.customerPhone;
    }
    order.customerEmail = lineFrom(json["billing"]["email"]);
}

void takeMarkedDone(Order &order, const QJsonValue &json)
{
    const QString prefix = markedDoneField({});
    for (const QJsonValue entry : json["meta_data"].toArray()) {
        if (const QString field = lineFrom(entry["key"]); field.startsWith(prefix)) {
            order.markedDone << field.mid(prefix.size());
        }
    }
}

/// A shop can have more decimals than its currency. WooCommerce refuses a refund above the exact
/// total, so that is rounded down.
std::optional<Money> totalFrom(const QString &text, const QString &currency)
{
    const QString places = text.section('.', 1).left(minorDigits(currency).value_or(0));
    return fromDecimalText(text.section('.', 0, 0) + '.' + places + '0', currency);
}

/// A shop can have fewer decimals too. It would then round a refund that has more.
qint64 stepOf(const QString &total, const QString &currency)
{
    qint64 step = 1;
    for (qsizetype place = total.section('.', 1).size(); place < minorDigits(currency); ++place) {
        step *= 10;
    }
    return step;
}

/// WooCommerce keeps no payments, only the time at which the order was paid.
std::optional<OrderPayment> paymentFrom(const QJsonValue &json, const Order &order)
{
    if (!order.total || order.total->minor < 0 || !json["refunds"].isArray()) {
        return std::nullopt;
    }
    OrderPayment payment{.id = order.id.text(),
                         .captured = json["date_paid_gmt"].isString() ? *order.total
                                                                      : Money{0, order.currency},
                         .provider = lineFrom(json["payment_method"]),
                         .reference = lineFrom(json["transaction_id"]),
                         .refundStep = stepOf(json["total"].toString(), order.currency)};
    for (const QJsonValue entry : json["refunds"].toArray()) {
        const std::optional<OrderRefund> refund = listedRefundFrom(entry, order);
        if (!refund) {
            return std::nullopt;
        }
        // They are listed newest first.
        payment.refunds.prepend(*refund);
    }
    return payment;
}

Order withOnlyPayment(Order order, const OrderPayment &payment)
{
    const bool isPaid = payment.captured.minor > 0;
    order.stage = stageOf(order.status, isPaid);
    return withPayments(order, isPaid || !payment.refunds.isEmpty() ? QList{payment}
                                                                    : QList<OrderPayment>());
}

} // namespace

QString orderFields()
{
    return "id,number,status,currency,total,total_tax,discount_total,shipping_total,billing,"
           "shipping,payment_method,payment_method_title,transaction_id,date_created_gmt,"
           "date_modified_gmt,date_paid_gmt,date_completed_gmt,line_items,fee_lines,"
           "shipping_lines,refunds,meta_data";
}

QString markedDoneField(const QString &key)
{
    return "_merchant_portal_done:" + key;
}

std::optional<Order> orderFrom(const QJsonValue &json)
{
    const std::optional<OrderId> id = OrderId::fromStore(idFrom(json["id"]));
    const QString status = lineFrom(json["status"]);
    if (!id || status.isEmpty()) {
        return std::nullopt;
    }
    const QString currency = lineFrom(json["currency"]).toUpper();
    const bool isCompleted = status == "completed";
    Order order{.id = *id,
                .number = lineFrom(json["number"]).remove('#'),
                .status = status,
                .stage = stageOf(status, json["date_paid_gmt"].isString()),
                .currency = currency,
                .discount = moneyFrom(json["discount_total"], currency),
                .shipping = moneyFrom(json["shipping_total"], currency),
                .tax = moneyFrom(json["total_tax"], currency),
                .total = totalFrom(json["total"].toString(), currency),
                .createdAt = timeFrom(json["date_created_gmt"]),
                .updatedAt = timeFrom(json["date_modified_gmt"]),
                // WooCommerce would cancel it, and count goods that have left as in stock.
                .isPastCancelling =
                    isCompleted || (status == "refunded" && json["date_completed_gmt"].isString()),
                .paymentMethod = plainTextFrom(json["payment_method_title"])};
    if (isCompleted || status == "processing") {
        order.fulfilment = isCompleted ? Fulfilment::Fulfilled : Fulfilment::Pending;
    }
    takeCustomer(order, json);
    takeMarkedDone(order, json);
    const std::optional<OrderPayment> payment = paymentFrom(json, order);
    takeLines(order, json, payment.value_or(OrderPayment()).refundStep);
    return payment ? withOnlyPayment(order, *payment) : order;
}

Order withRefunds(Order order, const QList<OrderRefund> &known)
{
    if (refundsOf(order).isEmpty()) {
        return order;
    }
    OrderPayment payment = order.payments->first();
    for (OrderRefund &refund : payment.refunds) {
        if (const auto found = std::ranges::find(known, refund.id, &OrderRefund::id);
            found != known.end()) {
            refund = *found;
        }
    }
    return withOnlyPayment(std::move(order), payment);
}

} // namespace portal::woo
