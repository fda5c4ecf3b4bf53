#include "core/backends/flightdeck/FlightdeckJson.h"

#include "core/backends/HttpReplies.h"
#include "core/backends/JsonFields.h"
#include "core/base/Text.h"
#include "core/text/StatusWords.h"

namespace portal::flightdeck {
namespace {

ReturnStage returnStageOf(const QString &status)
{
    if (status == "refunded") {
        return ReturnStage::Refunded;
    }
    return status == "rejected" ? ReturnStage::Rejected : ReturnStage::Open;
}

QString emailFrom(const QJsonObject &json)
{
    const QLatin1String guestPrefix("guest:");
    const QString email = lineFrom(json["customer_email"]);
    const QString reference = lineFrom(json["customer_ref"]);
    return email.isEmpty() && reference.startsWith(guestPrefix) ? reference.mid(guestPrefix.size())
                                                                : email;
}

Address postalAddressFrom(const QJsonValue &json)
{
    return {.name = lineFrom(json["name"]),
            .company = lineFrom(json["company"]),
            .street = joinedFrom(json, {"line1", "line2"}, ", "),
            .postcode = lineFrom(json["postal_code"]),
            .city = lineFrom(json["city"]),
            .region = lineFrom(json["region"]),
            .country = lineFrom(json["country"]),
            .phone = lineFrom(json["phone"])};
}

void takeShipments(Order &order, const QJsonValue &list)
{
    if (!list.isArray()) {
        return;
    }
    QList<Shipment> &shipments = order.shipments.emplace();
    for (const QJsonValue each : list.toArray()) {
        shipments.append({lineFrom(each["carrier"]), lineFrom(each["tracking_number"]),
                          linkFrom(each["tracking_url"]),
                          fromIsoText(each["shipped_at"].toString()),
                          fromIsoText(each["delivered_at"].toString())});
    }
    const auto lacking = [&](auto date) {
        return std::ranges::count(shipments, std::optional<Instant>(), date);
    };
    if (lacking(&Shipment::shippedAt) == shipments.size()) {
        return;
    }
    // A parcel does not say what it holds, so only the status can say that more is to come.
    if (lacking(&Shipment::shippedAt) > 0 || plainStatus(order.status).startsWith("partiallyful")
        || order.fulfilment == Fulfilment::PartlyShipped) {
        order.fulfilment = Fulfilment::PartlyShipped;
    } else {
        order.fulfilment =
            lacking(&Shipment::deliveredAt) == 0 ? Fulfilment::Delivered : Fulfilment::Shipped;
    }
}

void takeDisputes(Order &order, const QJsonValue &list)
{
    if (!list.isArray()) {
        return;
    }
    order.disputes.emplace();
    for (const QJsonValue each : list.toArray()) {
        order.disputes->append({lineFrom(each["id"]), lineFrom(each["status"]),
                                lineFrom(each["reason"]),
                                moneyFrom(each["amount_cents"], order.currency),
                                fromIsoText(each["created_at"].toString()),
                                fromIsoText(each["respond_by"].toString())});
        if (!order.disputes->last().isWon() && !isClosed(order.stage)) {
            order.stage = OrderStage::Disputed;
        }
    }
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
    Order order{
        .id = *id,
        .number = lineFrom(json["order_number"]).remove('#'),
        .status = status,
        .stage = stageOfStatus(status),
        .fulfilment = fulfilmentOfStatus(status),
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
        .items = itemsFrom(json["items"].toArray(), currency),
        .chargeId = idFrom(json["charge_id"]),
        .personId = idFrom(json["person_id"]),
        .customerRef = idFrom(json["customer_ref"]),
        .shippingAddress = postalAddressFrom(json["shipping_address"]),
        .billingAddress = postalAddressFrom(json["billing_address"]),
        .shippingMethod = lineFrom(json["shipping_method"]),
        .paymentMethod = lineFrom(json["payment_method"]),
        .adminUrl = linkFrom(json["admin_url"]),
    };
    takeShipments(order, json["shipments"]);
    takeDisputes(order, json["disputes"]);
    return order;
}

QList<OrderItem> itemsFrom(const QJsonArray &items, const QString &currency)
{
    QList<OrderItem> result;
    for (const auto &entry : items) {
        const QJsonObject item = entry.toObject();
        result.append({lineFrom(item["product_name"]), lineFrom(item["sku"]),
                       integerFrom(item["quantity"]), moneyFrom(item["line_total_cents"], currency),
                       idFrom(item["id"]), idFrom(item["variant_id"])});
    }
    return result;
}

std::optional<OrderReturn> returnFrom(const QJsonValue &value, const QString &currency)
{
    constexpr qsizetype longestReason = 1000;
    const QString status = lineFrom(value["status"]);
    OrderReturn found{.id = idFrom(value["id"]),
                      .status = status,
                      .stage = returnStageOf(status.toLower()),
                      .reason = clipped(value["reason"].toString(), longestReason),
                      .refunded = moneyFrom(value["refunded_cents"], currency)};
    for (const auto &entry : value["lines"].toArray()) {
        const QJsonValue line = entry;
        found.lines.append({idFrom(line["order_item_id"]), std::max(0, line["quantity"].toInt())});
    }
    return found.id.isEmpty() ? std::nullopt : std::optional(found);
}

std::optional<OrderId> orderOfReturn(const QJsonValue &value)
{
    return OrderId::fromStore(textFrom(value["order_id"]));
}

StoreIds paymentIdsFrom(const QJsonObject &body)
{
    const auto idsIn = [](const QJsonValue &json) {
        return StoreIds{.orderId = lineFrom(json["order_id"]),
                        .chargeId = lineFrom(json["charge_id"]),
                        .intentId = lineFrom(json["intent_id"])};
    };
    return idsIn(body["error"]).orElse(idsIn(body["error"]["details"])).orElse(idsIn(body));
}

std::optional<StoreError> errorFrom(const QJsonObject &body)
{
    const QJsonValue error = body["error"];
    if (error["code"].toString().isEmpty()) {
        return std::nullopt;
    }
    return StoreError{lineFrom(error["code"]), lineFrom(error["message"])};
}

} // namespace portal::flightdeck
