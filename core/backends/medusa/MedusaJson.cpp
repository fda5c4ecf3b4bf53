#include "core/backends/medusa/MedusaJson.h"

#include "core/backends/JsonFields.h"
#include "core/domain/Keys.h"
#include "core/domain/Payments.h"
#include "core/domain/Tally.h"

#include <QJsonArray>

namespace portal::medusa {
namespace {

std::optional<QList<OrderPayment>> paymentsFrom(const QJsonValue &collections,
                                                const QString &currency)
{
    if (!collections.isArray() || !minorDigits(currency)) {
        return std::nullopt;
    }
    QList<OrderPayment> payments;
    for (const QJsonValue collection : collections.toArray()) {
        if (!collection["payments"].isArray()) {
            return std::nullopt;
        }
        for (const QJsonValue entry : collection["payments"].toArray()) {
            const std::optional<OrderPayment> payment = paymentFrom(entry);
            if (!payment || payment->captured.currency != currency) {
                return std::nullopt;
            }
            if (payment->captured.minor > 0) {
                payments << *payment;
            }
        }
    }
    // Ids rise with time, and people choose a payment by its place.
    std::ranges::sort(payments, {}, &OrderPayment::id);
    return payments;
}

/// A key survives, however long the words around it.
QString noteFrom(const QJsonValue &value)
{
    const QString key = refundKeyIn(value.toString());
    return key.isEmpty() ? lineFrom(value) : key;
}

QList<OrderItem> itemsFrom(const QJsonArray &items, const QString &currency)
{
    QList<OrderItem> result;
    for (const QJsonValue item : items) {
        QStringList names{lineFrom(item["title"]), lineFrom(item["variant_title"])};
        names.removeAll(QString());
        names.removeAll("Default variant");
        names.removeDuplicates();
        // Medusa keeps a quantity in 32 bits.
        const int quantity = item["quantity"].toInt(-1);
        result.append({names.join(", "), lineFrom(item["variant_sku"]),
                       quantity < 0 ? std::nullopt : std::optional<qint64>(quantity),
                       moneyFrom(item["total"], currency), idFrom(item["id"]),
                       idFrom(item["variant_id"])});
    }
    std::ranges::stable_sort(result, {}, &OrderItem::id);
    return result;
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
    QStringList fields{"id,display_id,status,currency_code,email,created_at,updated_at",
                       "total,credit_line_total,item_subtotal,discount_subtotal,shipping_subtotal",
                       "tax_total,*items,fulfillments.canceled_at"};
    for (const char *person : {"billing_address", "shipping_address", "customer"}) {
        fields << QString("%1.first_name,%1.last_name,%1.phone").arg(person);
    }
    fields << QString("%1.id,%1.currency_code,%1.captures.amount,%1.refunds.amount,"
                      "%1.refunds.note,%1.refunds.created_at")
                  .arg("payment_collections.payments");
    return fields.join(',');
}

std::optional<Money> moneyFrom(const QJsonValue &amount, const QString &currency)
{
    // The shortest digits that give this double are the ones that the server wrote.
    return fromDecimalText(
        amount.isDouble() ? QString::number(amount.toDouble(), 'f', QLocale::FloatingPointShortest)
                          : amount.toString(),
        currency);
}

QJsonValue toJson(const Money &money)
{
    // Qt writes the shortest digits too, which are these as long as there are at most 15.
    return toDecimalText(money).toDouble();
}

std::optional<OrderPayment> paymentFrom(const QJsonValue &value)
{
    const QString currency = lineFrom(value["currency_code"]).toUpper();
    OrderPayment payment{idFrom(value["id"]), {0, currency}};
    if (!OrderId::fromStore(payment.id) || !value["captures"].isArray()
        || !value["refunds"].isArray()) {
        return std::nullopt;
    }
    for (const QJsonValue capture : value["captures"].toArray()) {
        const std::optional<Money> amount = moneyFrom(capture["amount"], currency);
        if (!amount || amount->minor < 0) {
            return std::nullopt;
        }
        payment.captured.minor = addedWithinRange(payment.captured.minor, amount->minor);
    }
    for (const QJsonValue refund : value["refunds"].toArray()) {
        const std::optional<Money> amount = moneyFrom(refund["amount"], currency);
        if (!amount || amount->minor < 0) {
            return std::nullopt;
        }
        payment.refunds.append(
            {*amount, noteFrom(refund["note"]), fromIsoText(refund["created_at"].toString())});
    }
    std::ranges::stable_sort(payment.refunds, {}, &OrderRefund::createdAt);
    return payment;
}

std::optional<Order> orderFrom(const QJsonValue &value)
{
    const std::optional<OrderId> id = OrderId::fromStore(textFrom(value["id"]));
    if (!id) {
        return std::nullopt;
    }
    const QString status = lineFrom(value["status"]);
    const QString currency = lineFrom(value["currency_code"]).toUpper();
    Order order{
        .id = *id,
        .number = lineFrom(value["display_id"]),
        .status = status,
        .stage = status == "canceled" ? OrderStage::Cancelled : OrderStage::Open,
        .currency = currency,
        .subtotal = moneyFrom(value["item_subtotal"], currency),
        .discount = moneyFrom(value["discount_subtotal"], currency),
        .shipping = moneyFrom(value["shipping_subtotal"], currency),
        .tax = moneyFrom(value["tax_total"], currency),
        .total = totalFrom(value, currency),
        .createdAt = fromIsoText(value["created_at"].toString()),
        .updatedAt = fromIsoText(value["updated_at"].toString()),
        .items = itemsFrom(value["items"].toArray(), currency),
        .isPastCancelling = status == "completed" || hasFulfilment(value),
    };
    takeCustomer(order, value);
    const auto payments = paymentsFrom(value["payment_collections"], currency);
    return payments ? withPayments(order, *payments) : order;
}

std::optional<Problem> errorFrom(const QJsonObject &body)
{
    if (!body["type"].isString() || !body["message"].isString()) {
        return std::nullopt;
    }
    return Problem{lineFrom(body["type"]), lineFrom(body["message"])};
}

} // namespace portal::medusa
