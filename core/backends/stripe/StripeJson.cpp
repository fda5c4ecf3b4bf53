#include "core/backends/stripe/StripeJson.h"

#include "core/backends/JsonFields.h"
#include "core/backends/stripe/StripeAmounts.h"
#include "core/domain/operation/Keys.h"
#include "core/domain/order/Payments.h"

#include <QRegularExpression>

namespace portal::stripe {
namespace {

std::optional<Instant> timeFrom(const QJsonValue &seconds)
{
    constexpr qint64 latest = 32'503'680'000;
    const qint64 value = integerFrom(seconds).value_or(0);
    return value > 0 && value < latest ? std::optional(fromEpochMs(value * 1000)) : std::nullopt;
}

QString firstOf(const QList<QJsonValue> &values)
{
    for (const QJsonValue &value : values) {
        if (QString text = lineFrom(value); !text.isEmpty()) {
            return text;
        }
    }
    return {};
}

/// Stripe has no field for it, so this looks where shops put it.
QString numberOf(const QJsonValue &charge)
{
    static const QRegularExpression inWords(
        R"(\border\s*(?:no\.?|number)?\s*#?\s*([\w-]*\d[\w-]*))",
        QRegularExpression::CaseInsensitiveOption);
    const QJsonValue metadata = charge["metadata"];
    QString number = firstOf({metadata["order_number"], metadata["order_id"], metadata["order"]});
    if (number.isEmpty()) {
        number = inWords.match(lineFrom(charge["description"])).captured(1);
    }
    return number.remove('#');
}

Address addressFrom(const QJsonValue &holder)
{
    const QJsonValue address = holder["address"];
    Address postal{.street = joinedFrom(address, {"line1", "line2"}, ", "),
                   .postcode = lineFrom(address["postal_code"]),
                   .city = lineFrom(address["city"]),
                   .region = lineFrom(address["state"]),
                   .country = lineFrom(address["country"])};
    if (!postal.isEmpty()) {
        postal.name = lineFrom(holder["name"]);
        postal.phone = lineFrom(holder["phone"]);
    }
    return postal;
}

void takeCustomer(Order &order, const QJsonValue &charge)
{
    const QJsonValue billing = charge["billing_details"];
    const QJsonValue customer = charge["customer"];
    const QJsonValue shipping = charge["shipping"];
    order.customerName = firstOf({billing["name"], customer["name"], shipping["name"]});
    order.customerEmail = firstOf({billing["email"], charge["receipt_email"], customer["email"]});
    order.customerPhone = firstOf({billing["phone"], customer["phone"], shipping["phone"]});
    order.billingAddress = addressFrom(billing);
    order.shippingAddress = addressFrom(shipping);
    order.shipments.emplace();
    for (const QString &number :
         lineFrom(shipping["tracking_number"]).split(',', Qt::SkipEmptyParts)) {
        order.shipments->append({lineFrom(shipping["carrier"]), number.trimmed()});
    }
}

void takeMethod(Order &order, const QJsonValue &details)
{
    order.cardLast4 = lineFrom(details["card"]["last4"]);
    order.paymentMethod = firstOf({details["card"]["brand"], details["type"]}).replace('_', ' ');
    order.paymentMethod.replace(0, 1, order.paymentMethod.left(1).toUpper());
}

/// Returns whether its money has been taken.
bool takeStatus(Order &order, const QJsonValue &charge)
{
    const QJsonValue intentStatus = charge["payment_intent"]["status"];
    order.status = lineFrom(charge["status"]);
    order.isPastCancelling = true;
    if (order.status == "pending" || order.status == "failed") {
        return false;
    }
    if (order.status != "succeeded") {
        order.stage = OrderStage::Unknown;
    } else if (charge["captured"] == true) {
        order.status = "paid";
        order.stage = charge["disputed"] == true ? OrderStage::Disputed : OrderStage::Open;
    } else if (intentStatus == "canceled" || charge["refunded"] == true) {
        order.status = "canceled";
        order.stage = OrderStage::Cancelled;
    } else {
        order.status = "uncaptured";
        order.isPastCancelling = intentStatus != "requires_capture";
    }
    return charge["captured"] == true;
}

/// If a shop captures a part through an API from before 2025, Stripe lists the rest as a refund.
void leaveOutRelease(Order &order, OrderPayment &payment)
{
    const OrderRefund first = payment.refunds.value(0);
    const qint64 uncaptured = order.total.value_or(Money()).minor - payment.captured.minor;
    if (uncaptured <= 0 || first.amount.minor != uncaptured || !first.key.isEmpty()) {
        return;
    }
    payment.refunds.removeFirst();
    // It may be a real refund of just that size, so a person must look before more is paid.
    if (order.refunded->minor <= payment.captured.minor && order.stage == OrderStage::Open) {
        order.status = "partly captured";
        order.stage = OrderStage::Unknown;
    }
}

} // namespace

QString idOfLinked(const QJsonValue &value)
{
    return idFrom(value.isObject() ? value["id"] : value);
}

std::optional<Order> orderFrom(const QJsonValue &charge)
{
    const std::optional<OrderId> id = OrderId::fromStore(textFrom(charge["id"]));
    if (!id || charge["object"] != "charge") {
        return std::nullopt;
    }
    const QString currency = lineFrom(charge["currency"]).toUpper();
    Order order{.id = *id,
                .currency = currency,
                .total = moneyFrom(charge["amount"], currency),
                .isTest = charge["livemode"] == false,
                .createdAt = timeFrom(charge["created"]),
                .chargeId = idOfLinked(charge["payment_intent"])};
    order.adminUrl = "https://dashboard.stripe.com/" + QString(order.isTest ? "test/" : "")
                     + "payments/" + QUrl::toPercentEncoding(id->text());
    // A declined try has the number of the order that was then paid.
    order.number = charge["status"] == "failed" ? QString() : numberOf(charge);
    takeCustomer(order, charge);
    takeMethod(order, charge["payment_method_details"]);
    if (!takeStatus(order, charge)) {
        return withPayments(order, {});
    }
    order.cardCharged = moneyFrom(charge["amount_captured"], currency);
    order.refunded = moneyFrom(charge["amount_refunded"], currency);
    return withRefunds(order, charge["refunds"]);
}

bool hasFailed(const QJsonValue &refund)
{
    return refund["status"] == "failed" || refund["status"] == "canceled";
}

std::optional<OrderRefund> refundFrom(const QJsonValue &json, const Order &order)
{
    const std::optional<Money> amount = moneyFrom(json["amount"], order.currency);
    if (!amount || json["object"] != "refund" || idFrom(json["id"]).isEmpty()
        || idOfLinked(json["charge"]) != order.id.text()) {
        return std::nullopt;
    }
    const QString note = json["metadata"][noteField].toString();
    const QString key = refundKeyIn(note, order.id);
    return OrderRefund{*amount,
                       key,
                       timeFrom(json["created"]),
                       idFrom(json["id"]),
                       json["status"] == "succeeded" ? RefundStage::Paid : RefundStage::Accepted,
                       refundItemsIn(note, key)};
}

Order withRefunds(Order order, const QJsonValue &list)
{
    if (!order.cardCharged || !order.refunded || !list["data"].isArray()
        || list["has_more"] != false) {
        return order;
    }
    OrderPayment payment{.id = order.id.text(),
                         .captured = *order.cardCharged,
                         .provider = "Stripe",
                         .reference = order.chargeId,
                         .refundStep = refundStepOf(order.currency)};
    QList<OrderRefund> failed;
    qint64 listed = 0;
    for (const QJsonValue json : list["data"].toArray()) {
        const std::optional<OrderRefund> refund = refundFrom(json, order);
        if (!refund) {
            return order;
        }
        // The list is newest first.
        (hasFailed(json) ? failed : payment.refunds).prepend(*refund);
        listed += refund->amount.minor;
    }
    if (listed < order.refunded->minor) {
        return order;
    }
    leaveOutRelease(order, payment);
    order.failedRefunds = failed;
    return withPayments(order, {payment});
}

void takeCheckoutSession(Order &order, const QJsonValue &session)
{
    const auto money = [&](const QJsonValue &amount) { return moneyFrom(amount, order.currency); };
    // Its figures could be in the currency that the customer was shown.
    if (lineFrom(session["currency"]).toUpper() != order.currency
        || money(session["amount_total"]) != order.total) {
        return;
    }
    const QJsonValue shipping = session["shipping_cost"];
    order.subtotal = money(session["amount_subtotal"]);
    order.discount = money(session["total_details"]["amount_discount"]);
    order.tax = money(session["total_details"]["amount_tax"]);
    order.shipping = money(session["total_details"]["amount_shipping"]);
    order.shippingPaid = money(shipping["amount_total"]);
    order.shippingTax = money(shipping["amount_tax"]);
    if (session["line_items"]["has_more"] != false) {
        return;
    }
    order.items.clear();
    for (const QJsonValue line : session["line_items"]["data"].toArray()) {
        const QJsonValue price = line["price"];
        order.items.append(
            {.name = lineFrom(line["description"]),
             .sku = firstOf({price["metadata"]["sku"], price["lookup_key"], price["product"]}),
             .quantity = integerFrom(line["quantity"]),
             .total = money(line["amount_total"]),
             .id = idFrom(line["id"]),
             .tax = money(line["amount_tax"])});
    }
}

void takeDisputes(Order &order, const QJsonArray &disputes)
{
    order.disputes.emplace();
    for (const QJsonValue each : disputes) {
        order.disputes->append(
            {lineFrom(each["id"]), lineFrom(each["status"]), lineFrom(each["reason"]),
             moneyFrom(each["amount"], lineFrom(each["currency"]).toUpper()),
             timeFrom(each["created"]), timeFrom(each["evidence_details"]["due_by"])});
    }
}

} // namespace portal::stripe
