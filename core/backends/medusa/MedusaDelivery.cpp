#include "core/backends/medusa/MedusaDelivery.h"

#include "core/backends/JsonFields.h"

#include <QJsonArray>

namespace portal::medusa {
namespace {

Address addressFrom(const QJsonValue &json)
{
    return {.name = joinedFrom(json, {"first_name", "last_name"}, " "),
            .company = lineFrom(json["company"]),
            .street = joinedFrom(json, {"address_1", "address_2"}, ", "),
            .postcode = lineFrom(json["postal_code"]),
            .city = lineFrom(json["city"]),
            .region = lineFrom(json["province"]),
            .country = lineFrom(json["country_code"]).toUpper(),
            .phone = lineFrom(json["phone"])};
}

/// A fulfilment has a label for each of its parcels, or none.
QList<Shipment> shipmentsFrom(const QJsonValue &fulfilments)
{
    QList<Shipment> shipments;
    for (const QJsonObject &fulfilment : sortedById(fulfilments)) {
        if (fulfilment["canceled_at"].isString()) {
            continue;
        }
        const QString provider = providerName(lineFrom(fulfilment["provider_id"]));
        const QList<QJsonObject> labels = sortedById(fulfilment["labels"]);
        for (const QJsonObject &label : labels.isEmpty() ? QList{QJsonObject()} : labels) {
            shipments.append({provider == "manual" ? QString() : provider,
                              lineFrom(label["tracking_number"]), linkFrom(label["tracking_url"]),
                              fromIsoText(fulfilment["shipped_at"].toString()),
                              fromIsoText(fulfilment["delivered_at"].toString())});
        }
    }
    return shipments;
}

/// Medusa's own `fulfillment_status` is missing from some replies, so this counts the units.
Fulfilment fulfilmentOf(const Order &order, const QJsonValue &json)
{
    const QList<Shipment> shipments = order.shipments.value_or(QList<Shipment>());
    const auto hasLeft = [](const Shipment &each) { return each.shippedAt || each.deliveredAt; };
    if (std::ranges::none_of(shipments, hasLeft)) {
        return order.status == "pending" ? Fulfilment::Pending : Fulfilment::Unknown;
    }
    bool isWhole = std::ranges::all_of(shipments, hasLeft);
    for (const QJsonValue item : json["items"].toArray()) {
        isWhole = isWhole
                  && (item["requires_shipping"] == false
                      || item["detail"]["fulfilled_quantity"].toInt() >= item["quantity"].toInt());
    }
    if (!isWhole) {
        return Fulfilment::PartlyShipped;
    }
    return std::ranges::count(shipments, std::optional<Instant>(), &Shipment::deliveredAt) == 0
               ? Fulfilment::Delivered
               : Fulfilment::Shipped;
}

} // namespace

QStringList deliveryFields()
{
    return {"*billing_address,*shipping_address,*shipping_methods",
            "fulfillments.id,fulfillments.provider_id,fulfillments.canceled_at",
            "fulfillments.shipped_at,fulfillments.delivered_at,fulfillments.labels.id",
            "fulfillments.labels.tracking_number,fulfillments.labels.tracking_url"};
}

void takeDelivery(Order &order, const QJsonValue &json)
{
    order.shippingAddress = addressFrom(json["shipping_address"]);
    order.billingAddress = addressFrom(json["billing_address"]);
    order.shippingMethod = lineFrom(sortedById(json["shipping_methods"]).value(0)["name"]);
    if (json["fulfillments"].isArray()) {
        order.shipments = shipmentsFrom(json["fulfillments"]);
    }
    order.fulfilment = fulfilmentOf(order, json);
}

QString providerName(const QString &providerId)
{
    QStringList parts = providerId.mid(providerId.startsWith("pp_") ? 3 : 0).split('_');
    if (parts.size() == 2 && parts.first().startsWith(parts.last())) {
        parts.removeLast();
    }
    return parts.join(' ');
}

} // namespace portal::medusa
