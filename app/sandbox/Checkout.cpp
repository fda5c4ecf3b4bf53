#include "app/sandbox/Shop.h"

#include <QUuid>

/// A checkout goes in three stages: take the money, place the order, finish. A request can break
/// off between them, and the next one with its key carries on from there.
namespace sandbox {
namespace {

QString newId(const QString &prefix)
{
    return prefix + QUuid::createUuid().toString(QUuid::Id128).left(12);
}

/// Nothing if the body names no items, or one that is not for sale.
std::optional<SampleOrder> cartOf(Call &call)
{
    constexpr int mostOfOneItem = 10'000;
    const QString customerRef = call.body.value("customer_ref").toString();
    const QJsonObject earlier = call.books.latestOrderOf(customerRef);
    const QString id = QUuid::createUuid().toString(QUuid::WithoutBraces);
    const QString currency = earlier["currency"].toString("usd");
    SampleOrder cart{{{"id", id},
                      {"status", "placed"},
                      {"currency", currency},
                      {"customer_ref", customerRef},
                      {"refunded_cents", 0},
                      {"is_test", false}}};
    for (const char *field : {"customer_name", "customer_email", "customer_phone"}) {
        cart.order.insert(field, earlier[field]);
    }
    cart.order.insert("person_id", call.body.value("person_id"));
    qint64 total = 0;
    for (const auto &entry : call.body.value("items").toArray()) {
        const QJsonValue line = entry;
        const std::optional<QJsonObject> variant =
            variantForSale(call.books, line["variant_id"].toString(), currency);
        const qint64 quantity = line["quantity"].toInteger();
        if (!variant || quantity < 1 || quantity > mostOfOneItem) {
            return std::nullopt;
        }
        const qint64 price = variant->value("price_cents").toInteger();
        cart.items << QJsonObject{{"id", QString("%1-%2").arg(id).arg(cart.items.size() + 1)},
                                  {"product_name", variant->value("product_name")},
                                  {"sku", variant->value("sku")},
                                  {"variant_id", line["variant_id"]},
                                  {"quantity", quantity},
                                  {"unit_price_cents", price},
                                  {"line_total_cents", price * quantity}};
        total += price * quantity;
    }
    cart.order["subtotal_cents"] = total;
    cart.order["total_cents"] = total;
    return cart.items.isEmpty() || customerRef.isEmpty() ? std::nullopt : std::optional(cart);
}

/// A customer's store credit, or a gift card.
struct Purse
{
    Books &books;
    QString kind;
    QString id;
    qint64 openingCents = 0;

    qint64 cents() const
    {
        return books.record(kind, id).value_or(QJsonObject())["cents"].toInteger(openingCents);
    }
    void spend(qint64 amount) const
    {
        books.setRecord(kind, id, {{"id", id}, {"cents", cents() - amount}});
    }
};

/// Store credit first, then the gift card, then the card. False, and nothing moves, if declined.
bool takeMoney(Call &call, const QString &orderKey, QJsonObject &order)
{
    const QJsonObject &body = call.body;
    const bool isKnown = order.contains("customer_email");
    const Purse credit{call.books, "store_credit", body["customer_ref"].toString(),
                       isKnown ? sampleStoreCredit(order["currency"].toString()) : 0};
    const Purse gift{call.books, "gift_card", body["gift_card_code"].toString("")};
    const qint64 total = order["total_cents"].toInteger();
    const qint64 byCredit =
        body["apply_store_credit"].toBool() ? std::min(total, credit.cents()) : 0;
    const qint64 byGift = std::min(total - byCredit, gift.cents());
    const qint64 byCard = total - byCredit - byGift;
    const QString cardNumber = body["card"]["number"].toString();
    if (byCard > 0 && (cardNumber.isEmpty() || cardNumber.endsWith("0002"))) {
        return false;
    }
    order["store_credit_applied_cents"] = byCredit;
    order["gift_card_applied_cents"] = byGift;
    order["card_charged_cents"] = byCard;
    call.books.move(orderKey + ":intent", order, {});
    if (byCredit > 0) {
        call.books.move(orderKey + ":storecredit", order,
                        {{"store_credit", byCredit}, {"unplaced", -byCredit}});
        credit.spend(byCredit);
    }
    if (byGift > 0) {
        call.books.move(orderKey + ":giftcard", order,
                        {{"gift_card", byGift}, {"unplaced", -byGift}});
        gift.spend(byGift);
    }
    if (byCard > 0) {
        call.books.move(orderKey + ":capture", order, {{"card", byCard}, {"unplaced", -byCard}});
        order["charge_id"] = newId("ch_");
        order["card_last4"] = cardNumber.right(4);
    }
    return true;
}

Response breakOffAfterCapture(Call &call, const QJsonObject &checkout)
{
    const QString code = call.request.mishap;
    QJsonObject ids{{"charge_id", checkout["charge_id"]},
                    {"intent_id", checkout["intent_id"]},
                    {"order_id", checkout["order"]["id"]}};
    QJsonObject entry = ids;
    entry["event"] = code;
    entry["key"] = call.key;
    call.books.addRecord("audit", newId("audit_"), entry);
    ids["code"] = code;
    ids["message"] = "The payment was taken. Send the request again with the same key.";
    return jsonResponse(code == "captured_but_not_placed" ? 500 : 502, {{"error", ids}});
}

void place(Books &books, const QString &orderKey, const SampleOrder &paid)
{
    const QJsonObject order = books.addOrder(paid);
    const QString id = order["id"].toString();
    const qint64 total = order["total_cents"].toInteger();
    books.move(orderKey, order, {{"unplaced", total}, {"sales", -total}});
    books.addRecord("order_key", id, {{"key", orderKey}});
    // Under an id of its own, so that a second one would show.
    books.addRecord("event", newId("evt_"), {{"type", "order.placed"}, {"order_id", id}});
}

/// Runs for a replay too. Each step is keyed by its order line.
void finish(Books &books, const SampleOrder &placed)
{
    for (const auto &item : placed.items) {
        const QString line = item[u"id"].toString();
        if (item[u"sku"] == giftCardSku) {
            const QString code = "GIFT-" + line;
            books.addRecord("gift_card", code,
                            {{"id", code}, {"cents", item[u"line_total_cents"]}});
        } else if (item[u"sku"] == subscriptionSku) {
            books.addRecord("subscription", line, {{"order_item_id", line}});
        }
    }
}

} // namespace

Response checkOut(Call &call)
{
    const QString orderKey = "checkout:" + call.key;
    if (!call.books.record("checkout", call.key)) {
        std::optional<SampleOrder> cart = cartOf(call);
        if (!cart) {
            return errorResponse(422, "invalid_cart", "It needs a customer and items for sale.");
        }
        if (!takeMoney(call, orderKey, cart->order)) {
            return errorResponse(402, "payment_declined", "The tenders do not cover the total.");
        }
        call.books.addRecord(
            "checkout", call.key,
            {{"order", cart->order},
             {"items", cart->items},
             {"intent_id", newId("pi_")},
             {"charge_id", cart->order.value("charge_id").toString(newId("ch_"))}});
    }
    const QJsonObject checkout = call.books.record("checkout", call.key).value();
    const SampleOrder paid{checkout["order"].toObject(), checkout["items"].toArray()};
    const bool isReplay = call.books.hasMoved(orderKey);
    const QString &mishap = call.request.mishap;
    if (!isReplay) {
        if (!mishap.isEmpty() && mishap != crashAfterPlacing) {
            return breakOffAfterCapture(call, checkout);
        }
        place(call.books, orderKey, paid);
    }
    if (!mishap.isEmpty()) {
        return errorResponse(500, "internal_error", "A fault on request.");
    }
    finish(call.books, paid);
    QJsonObject reply = replayMarks(isReplay);
    QJsonObject order = call.books.order(paid.order["id"].toString())->order;
    for (const char *tender :
         {"card_charged_cents", "store_credit_applied_cents", "gift_card_applied_cents"}) {
        reply[tender] = order.take(tender);
    }
    reply["order"] = order;
    return jsonResponse(isReplay ? 200 : 201, reply);
}

} // namespace sandbox
