#include "core/backends/flightdeck/FlightdeckJson.h"

#include "core/domain/Text.h"

namespace portal::flightdeck {
namespace {

std::optional<qint64> integerFrom(const QJsonValue &value)
{
    constexpr qint64 notAnInteger = std::numeric_limits<qint64>::min();
    const qint64 integer = value.toInteger(notAnInteger);
    return integer == notAnInteger ? std::nullopt : std::optional(integer);
}

QString textFrom(const QJsonValue &value)
{
    const std::optional<qint64> integer = integerFrom(value);
    return integer ? QString::number(*integer) : value.toString();
}

/// One line, of a length that a label can hold.
QString lineFrom(const QJsonValue &value)
{
    constexpr qsizetype longest = 320;
    return clipped(textFrom(value).simplified(), longest);
}

OrderStage stageOf(const QString &status)
{
    if (status == "refunded") {
        return OrderStage::Refunded;
    }
    return status == "canceled" || status == "cancelled" ? OrderStage::Cancelled : OrderStage::Open;
}

QString emailFrom(const QJsonObject &json)
{
    const QLatin1String guestPrefix("guest:");
    const QString email = lineFrom(json["customer_email"]);
    const QString reference = lineFrom(json["customer_ref"]);
    return email.isEmpty() && reference.startsWith(guestPrefix) ? reference.mid(guestPrefix.size())
                                                                : email;
}

} // namespace

std::optional<Money> moneyFrom(const QJsonValue &cents, const QString &currency)
{
    const std::optional<qint64> minor = integerFrom(cents);
    return minor ? std::optional(Money{*minor, currency}) : std::nullopt;
}

std::optional<Order> orderFrom(const QJsonValue &value)
{
    const QJsonObject json = value.toObject();
    const std::optional<OrderId> id = OrderId::fromStore(textFrom(json["id"]));
    if (!id) {
        return std::nullopt;
    }
    const QString status = lineFrom(json["status"]);
    const QString currency = lineFrom(json["currency"]).toUpper();
    const auto money = [&](const char *field) {
        return moneyFrom(json[QLatin1String(field)], currency);
    };
    return Order{
        .id = *id,
        .number = lineFrom(json["order_number"]).remove('#'),
        .status = status,
        .stage = stageOf(status.toLower()),
        .currency = currency,
        .subtotal = money("subtotal_cents"),
        .discount = money("discount_cents"),
        .shipping = money("shipping_cents"),
        .tax = money("tax_cents"),
        .total = money("total_cents"),
        .cardCharged = money("card_charged_cents"),
        .storeCredit = money("store_credit_applied_cents"),
        .giftCard = money("gift_card_applied_cents"),
        .refunded = money("refunded_cents"),
        .cardLast4 = lineFrom(json["card_last4"]),
        .customerName = lineFrom(json["customer_name"]),
        .customerEmail = emailFrom(json),
        .customerPhone = lineFrom(json["customer_phone"]),
        .isTest = json["is_test"].toBool(),
        .createdAt = fromIsoText(json["created_at"].toString()),
        .updatedAt = fromIsoText(json["updated_at"].toString()),
    };
}

QList<OrderItem> itemsFrom(const QJsonArray &items, const QString &currency)
{
    QList<OrderItem> result;
    for (const auto &entry : items) {
        const QJsonObject item = entry.toObject();
        result.append({lineFrom(item["product_name"]), lineFrom(item["sku"]),
                       integerFrom(item["quantity"]),
                       moneyFrom(item["line_total_cents"], currency)});
    }
    return result;
}

std::optional<Problem> errorFrom(const QJsonObject &body)
{
    const QJsonValue error = body["error"];
    if (error["code"].toString().isEmpty()) {
        return std::nullopt;
    }
    return Problem{lineFrom(error["code"]), lineFrom(error["message"])};
}

} // namespace portal::flightdeck
