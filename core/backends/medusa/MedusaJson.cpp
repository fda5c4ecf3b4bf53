#include "core/backends/medusa/MedusaJson.h"

#include "core/backends/JsonFields.h"
#include "core/backends/medusa/MedusaAmounts.h"
#include "core/backends/medusa/MedusaDelivery.h"
#include "core/backends/medusa/MedusaPayments.h"
#include "core/domain/books/Tally.h"
#include "core/domain/operation/Keys.h"
#include "core/domain/order/Payments.h"

#include <QJsonArray>

namespace portal::medusa {
namespace {

/// The tax in the item as it was bought. Medusa's own figure leaves out the returned units.
double taxOf(const QJsonObject &item)
{
    double percent = 0;
    for (const QJsonValue line : item["tax_lines"].toArray()) {
        percent += line["rate"].toDouble();
    }
    const double back =
        item["return_received_total"].toDouble() + item["return_dismissed_total"].toDouble();
    return item["tax_total"].toDouble() + back * percent / (100 + percent);
}

/// As they were bought: Medusa takes returned units off an item's total, and not off its quantity.
void takeItems(Order &order, const QJsonValue &json)
{
    RunningTotal bought(order.currency);
    RunningTotal returned(order.currency);
    RunningTotal tax(order.currency);
    for (const QJsonObject &item : sortedById(json["items"])) {
        QStringList names{lineFrom(item["title"]), lineFrom(item["variant_title"])};
        names.removeAll(QString());
        names.removeAll("Default variant");
        names.removeDuplicates();
        std::optional<Money> total = bought.add(item["total"]);
        for (const QJsonValue &back :
             {item["return_received_total"], item["return_dismissed_total"]}) {
            if (total && returned.add(back)) {
                total->minor += bought.add(back).value_or(Money()).minor;
            }
        }
        // Medusa keeps a quantity in 32 bits.
        const int quantity = item["quantity"].toInt(-1);
        order.items.append({names.join(", "), lineFrom(item["variant_sku"]),
                            quantity < 0 ? std::nullopt : std::optional<qint64>(quantity), total,
                            idFrom(item["id"]), idFrom(item["variant_id"])});
        order.items.last().returned = qint64(item["detail"]["return_received_quantity"].toInt())
                                      + item["detail"]["return_dismissed_quantity"].toInt();
        if (item["tax_total"].isDouble()) {
            order.items.last().tax = tax.add(taxOf(item));
        }
    }
    order.returned = returned.sum();
    // Rounded along with the items, so that all of them together come to the payment.
    order.shippingPaid = bought.add(json["shipping_total"]);
    order.shippingTax = tax.add(json["shipping_tax_total"]);
}

std::optional<Instant> firstPaymentTimeIn(const QJsonValue &json)
{
    std::optional<Instant> first;
    for (const QJsonValue collection : json["payment_collections"].toArray()) {
        for (const QJsonValue payment : collection["payments"].toArray()) {
            const std::optional<Instant> time = fromIsoText(payment["created_at"].toString());
            if (time && !payment["captures"].toArray().isEmpty()) {
                first = std::min(first.value_or(*time), *time);
            }
        }
    }
    return first;
}

/// A claim, a return or an edit adds items and shipping at their full price. Unless the payments
/// cover the whole order, nobody has paid for what came after the first payment.
void markUnpaidItems(Order &order, const QJsonValue &json)
{
    const QList<QJsonObject> items = sortedById(json["items"]);
    const auto timeOf = [](const QJsonObject &item) {
        return fromIsoText(item["created_at"].toString());
    };
    // Each of the two sums has been rounded.
    constexpr qint64 tolerance = 1;
    const qint64 bought = order.total.value_or(Money()).minor + order.returned->minor;
    if (items.isEmpty() || order.cardCharged->minor + tolerance >= bought) {
        return;
    }
    const std::optional<Instant> paidAt = std::max(firstPaymentTimeIn(json), timeOf(items.first()));
    for (qsizetype index = 0; index < items.size(); ++index) {
        order.items[index].isPaidFor = timeOf(items[index]) <= paidAt;
    }
    QList<QJsonObject> methods = sortedById(json["shipping_methods"]);
    if (methods.removeIf([&](const QJsonObject &method) { return timeOf(method) > paidAt; }) > 0) {
        RunningTotal paid(order.currency);
        RunningTotal tax(order.currency);
        for (const QJsonObject &method : std::as_const(methods)) {
            paid.add(method["total"]);
            tax.add(method["tax_total"]);
        }
        order.shippingPaid = paid.sum();
        order.shippingTax = tax.sum();
    }
}

void takeNumbers(Order &order, const QJsonValue &json)
{
    order.number = lineFrom(json["display_id"]);
    const QString customers = lineFrom(json["custom_display_id"]).remove('#');
    if (!customers.isEmpty() && customers != order.number) {
        order.otherNumber = std::exchange(order.number, customers);
    }
}

void takeMarkedDone(Order &order, const QJsonValue &json)
{
    const QString prefix = markedDoneField({});
    for (const QString &field : json["metadata"].toObject().keys()) {
        if (field.startsWith(prefix) && json["metadata"][field] == true) {
            order.markedDone << lineFrom(field.mid(prefix.size()));
        }
    }
}

OrderStage stageOf(const QJsonValue &json)
{
    // Archiving an order replaces its status.
    if (json["canceled_at"].isString() || json["status"] == "canceled") {
        return OrderStage::Cancelled;
    }
    const QStringList open{"", "draft", "pending", "completed", "archived"};
    return open.contains(lineFrom(json["status"])) ? OrderStage::Open : OrderStage::Unknown;
}

void takeCustomer(Order &order, const QJsonValue &json)
{
    for (const char *source : {"billing_address", "shipping_address", "customer"}) {
        const QJsonValue person = json[QLatin1String(source)];
        if (order.customerName.isEmpty()) {
            order.customerName =
                (lineFrom(person["first_name"]) + ' ' + lineFrom(person["last_name"])).trimmed();
        }
        if (order.customerPhone.isEmpty()) {
            order.customerPhone = lineFrom(person["phone"]);
        }
    }
    order.customerEmail = lineFrom(json["email"]);
}

/// As it was bought: Medusa takes each refund off its own total, as a credit line.
std::optional<Money> totalFrom(const QJsonValue &json, const QString &currency)
{
    std::optional<Money> total = moneyFrom(json["total"], currency);
    if (total) {
        total->minor += moneyFrom(json["credit_line_total"], currency).value_or(Money()).minor;
    }
    return total;
}

bool hasFulfilment(const QJsonValue &json)
{
    const QJsonArray fulfilments = json["fulfillments"].toArray();
    return std::any_of(fulfilments.begin(), fulfilments.end(),
                       [](const QJsonValue &each) { return !each["canceled_at"].isString(); });
}

} // namespace

QString orderFields()
{
    QStringList fields{"id,display_id,custom_display_id,status,currency_code,email,metadata",
                       "created_at,updated_at,canceled_at",
                       "total,credit_line_total,item_subtotal,discount_subtotal,shipping_subtotal",
                       "tax_total,shipping_total,shipping_tax_total,*items",
                       "customer.first_name,customer.last_name,customer.phone",
                       "transactions.reference,transactions.reference_id,transactions.created_at"};
    fields << deliveryFields();
    for (const QString &field : paymentFields()) {
        fields << "payment_collections.payments." + field;
    }
    return fields.join(',');
}

QString orderFieldsForReading()
{
    return orderFields() + ",payment_collections.payments.data";
}

QString markedDoneField(const QString &key)
{
    return "marked-done:" + key;
}

std::optional<Order> orderFrom(const QJsonValue &value, std::optional<Instant> storeTime)
{
    const std::optional<OrderId> id = OrderId::fromStore(textFrom(value["id"]));
    if (!id) {
        return std::nullopt;
    }
    const OrderStage stage = stageOf(value);
    const QString status = stage == OrderStage::Cancelled ? "canceled" : lineFrom(value["status"]);
    const QString currency = lineFrom(value["currency_code"]).toUpper();
    Order order{
        .id = *id,
        .status = status,
        .stage = stage,
        .currency = currency,
        .subtotal = moneyFrom(value["item_subtotal"], currency),
        .discount = moneyFrom(value["discount_subtotal"], currency),
        .shipping = moneyFrom(value["shipping_subtotal"], currency),
        .tax = moneyFrom(value["tax_total"], currency),
        .total = totalFrom(value, currency),
        .createdAt = fromIsoText(value["created_at"].toString()),
        .updatedAt = fromIsoText(value["updated_at"].toString()),
        .isPastCancelling = status == "completed" || hasFulfilment(value),
    };
    takeNumbers(order, value);
    takeItems(order, value);
    takeCustomer(order, value);
    takeDelivery(order, value);
    if (const std::optional<QList<OrderPayment>> payments = paymentsFrom(value, order, storeTime)) {
        takeMarkedDone(order, value);
        order = withPayments(order, *payments);
        markUnpaidItems(order, value);
        QStringList methods;
        for (const OrderPayment &payment : *payments) {
            methods << providerName(payment.provider);
        }
        methods.removeDuplicates();
        order.paymentMethod = methods.join(", ");
    }
    return order;
}

std::optional<StoreError> errorFrom(const QJsonObject &body)
{
    if (!body["type"].isString() || !body["message"].isString()) {
        return std::nullopt;
    }
    return StoreError{lineFrom(body["type"]), lineFrom(body["message"])};
}

} // namespace portal::medusa
