#include "core/orders/OrderDocument.h"

#include <QJsonArray>

namespace portal {
namespace {

template<typename Value>
struct Field
{
    const char *name;
    Value Order::*member;
};

constexpr std::array<Field<QString>, 7> textFields{{
    {"number", &Order::number},
    {"status", &Order::status},
    {"currency", &Order::currency},
    {"card_last4", &Order::cardLast4},
    {"name", &Order::customerName},
    {"email", &Order::customerEmail},
    {"phone", &Order::customerPhone},
}};

constexpr std::array<Field<std::optional<Money>>, 9> moneyFields{{
    {"subtotal", &Order::subtotal},
    {"discount", &Order::discount},
    {"shipping", &Order::shipping},
    {"tax", &Order::tax},
    {"total", &Order::total},
    {"card_charged", &Order::cardCharged},
    {"store_credit", &Order::storeCredit},
    {"gift_card", &Order::giftCard},
    {"refunded", &Order::refunded},
}};

constexpr std::array<Field<std::optional<Instant>>, 2> timeFields{{
    {"created_at", &Order::createdAt},
    {"updated_at", &Order::updatedAt},
}};

std::optional<Money> moneyFrom(const QJsonValue &minor, const QString &currency)
{
    return minor.isDouble() ? std::optional(Money{minor.toInteger(), currency}) : std::nullopt;
}

} // namespace

QJsonObject toDocument(const Order &order)
{
    QJsonObject document{{"id", order.id.text()}};
    for (const auto &[name, member] : textFields) {
        if (!(order.*member).isEmpty()) {
            document[name] = order.*member;
        }
    }
    for (const auto &[name, member] : moneyFields) {
        if (order.*member) {
            document[name] = (order.*member)->minor;
        }
    }
    for (const auto &[name, member] : timeFields) {
        if (order.*member) {
            document[name] = toEpochMs(*(order.*member));
        }
    }
    if (!order.status.isEmpty()) {
        document["stage"] = nameOf(order.stage);
    }
    if (order.isTest) {
        document["is_test"] = true;
    }
    QJsonArray items;
    for (const OrderItem &item : order.items) {
        items.append(QJsonObject{{"name", item.name},
                                 {"sku", item.sku},
                                 {"quantity", item.quantity ? *item.quantity : QJsonValue()},
                                 {"total", item.total ? item.total->minor : QJsonValue()}});
    }
    if (!items.isEmpty()) {
        document["items"] = items;
    }
    return document;
}

Order fromDocument(const QJsonObject &document)
{
    Order order;
    order.id = OrderId::fromStore(document["id"].toString()).value_or(OrderId());
    for (const auto &[name, member] : textFields) {
        order.*member = document[name].toString();
    }
    for (const auto &[name, member] : moneyFields) {
        order.*member = moneyFrom(document[name], order.currency);
    }
    for (const auto &[name, member] : timeFields) {
        if (document.contains(name)) {
            order.*member = fromEpochMs(document[name].toInteger());
        }
    }
    order.stage = fromName<OrderStage>(document["stage"].toString()).value_or(OrderStage::Open);
    order.isTest = document["is_test"].toBool();
    for (const auto &entry : document["items"].toArray()) {
        const QJsonValue item = entry;
        const QJsonValue quantity = item["quantity"];
        order.items.append(
            {item["name"].toString(), item["sku"].toString(),
             quantity.isDouble() ? std::optional(quantity.toInteger()) : std::nullopt,
             moneyFrom(item["total"], order.currency)});
    }
    return order;
}

} // namespace portal
