#include "app/sandbox/Shop.h"

#include <QUuid>

namespace sandbox {
namespace {

/// By order item id.
using Quantities = QMap<QString, qint64>;

void addLines(Quantities &quantities, const QJsonObject &withLines)
{
    for (const auto &line : withLines["lines"].toArray()) {
        quantities[line[u"order_item_id"].toString()] += line[u"quantity"].toInteger();
    }
}

/// What they were sold for; nothing if the order does not have that many.
std::optional<qint64> valueOf(Quantities quantities, const QJsonArray &items)
{
    qint64 cents = 0;
    for (const auto &item : items) {
        const qint64 quantity = quantities.take(item[u"id"].toString());
        if (quantity > item[u"quantity"].toInteger()) {
            return std::nullopt;
        }
        cents += quantity * item[u"unit_price_cents"].toInteger();
    }
    return quantities.isEmpty() ? std::optional(cents) : std::nullopt;
}

QList<QJsonObject> returnsOf(Books &books, const QString &orderId)
{
    QList<QJsonObject> found;
    for (const auto &each : books.records("return")) {
        if (each.toObject().value("order_id") == orderId) {
            found << each.toObject();
        }
    }
    return found;
}

QJsonObject shown(QJsonObject stored, const Helpfulness &helpfulness)
{
    if (!helpfulness.marksReplays) {
        stored.remove("lines");
    }
    return stored;
}

/// The goods' share of the card charge. Nothing where the store's guard finds it paid already.
std::optional<qint64> refundFor(Call &call, const QJsonObject &coming, const SampleOrder &sample)
{
    const QString orderId = sample.order["id"].toString();
    const auto shareOf = [&](const Quantities &quantities) -> std::optional<qint64> {
        const std::optional<qint64> value = valueOf(quantities, sample.items);
        const qint64 subtotal = std::max<qint64>(1, sample.order["subtotal_cents"].toInteger());
        return value ? std::optional(sample.order["card_charged_cents"].toInteger() * *value
                                     / subtotal)
                     : std::nullopt;
    };
    Quantities alone;
    addLines(alone, coming);
    Quantities before;
    for (const QJsonObject &each : receivedReturnsOf(call.books, orderId)) {
        addLines(before, each);
    }
    Quantities after = before;
    addLines(after, coming);
    const bool isPaidWhole =
        std::ranges::any_of(wholePayBackKeys(call.books, orderId),
                            [&](const QString &key) { return call.books.hasMoved(key); });
    if (isPaidWhole || !shareOf(after)) {
        return call.helpfulness.guardsRefundAgainstCancel ? std::nullopt : shareOf(alone);
    }
    // By difference, so that rounding never leaves a cent of the last return behind.
    return *shareOf(after) - *shareOf(before);
}

Response receipt(Call &call, const QString &returnId, bool isReplay)
{
    if (!call.helpfulness.marksReplays) {
        return jsonResponse(200, {});
    }
    const QJsonObject received = call.books.record("return", returnId).value();
    QJsonObject reply = replayMarks(isReplay);
    reply["return"] = received;
    reply["refunded_cents"] = received["refunded_cents"];
    reply["order"] = call.books.order(received["order_id"].toString())->order;
    return jsonResponse(isReplay ? 200 : 201, reply);
}

} // namespace

QList<QJsonObject> receivedReturnsOf(Books &books, const QString &orderId)
{
    QList<QJsonObject> found = returnsOf(books, orderId);
    found.removeIf([](const QJsonObject &each) { return each["status"] != "refunded"; });
    return found;
}

Response createReturn(Call &call)
{
    const QJsonObject &body = call.body;
    const std::optional<SampleOrder> sample = call.books.order(body["order_id"].toString());
    if (!sample || !body["person_id"].isString()
        || body["person_id"] != sample->order["person_id"]) {
        return errorResponse(404, "order_not_found", "That person has no such order.");
    }
    const QJsonArray lines = body["lines"].toArray();
    const bool areCounts = std::all_of(
        lines.begin(), lines.end(), [](const auto &line) { return line[u"quantity"].toInt() > 0; });
    Quantities quantities;
    addLines(quantities, areCounts ? body : QJsonObject());
    if (quantities.isEmpty() || !valueOf(quantities, sample->items)) {
        return errorResponse(422, "invalid_lines", "The order does not have those items.");
    }
    // No key and no look at earlier returns: two requests make two.
    const QString id = "ret_" + QUuid::createUuid().toString(QUuid::Id128).left(12);
    const QJsonObject created{{"id", id},
                              {"order_id", body["order_id"]},
                              {"status", "requested"},
                              {"reason", body["reason"].toString()},
                              {"refunded_cents", 0},
                              {"lines", lines}};
    call.books.addRecord("return", id, created);
    return jsonResponse(201, {{"return", shown(created, call.helpfulness)}});
}

Response listReturns(Call &call)
{
    const QString person = call.request.query.queryItemValue("person_id", QUrl::FullyDecoded);
    if (person.isEmpty()) {
        return errorResponse(400, "missing_person_id", "The query needs person_id.");
    }
    QJsonArray returns;
    for (const auto &each : call.books.records("return")) {
        const std::optional<SampleOrder> sample = call.books.order(each[u"order_id"].toString());
        if (sample && sample->order["person_id"] == person) {
            returns << shown(each.toObject(), call.helpfulness);
        }
    }
    return jsonResponse(200, {{"returns", returns}});
}

Response receiveReturn(Call &call)
{
    if (const std::optional<QJsonObject> earlier = call.books.record("restock", call.key)) {
        return receipt(call, earlier->value("return_id").toString(), true);
    }
    QJsonObject coming = call.books.record("return", call.subject).value_or(QJsonObject());
    if (coming.isEmpty()) {
        return errorResponse(404, "return_not_found", "No such return.");
    }
    const SampleOrder sample = call.books.order(coming["order_id"].toString()).value();
    const QJsonObject &order = sample.order;
    if (call.body.value("charge_id").toString().isEmpty()) {
        return errorResponse(400, "missing_charge_id", "The body needs charge_id.");
    }
    if (call.body.value("charge_id") != order["charge_id"]) {
        return errorResponse(409, "charge_mismatch", "That is not the order's charge.");
    }
    if (coming["status"] == "refunded" || coming["status"] == "rejected") {
        return errorResponse(409, "invalid_state", "The return is " + coming["status"].toString());
    }
    const std::optional<qint64> cents = refundFor(call, coming, sample);
    if (!cents) {
        return errorResponse(409, "invalid_state", "Those items have been paid back already.");
    }
    const bool isAll =
        order["refunded_cents"].toInteger() + *cents >= order["card_charged_cents"].toInteger();
    call.books.payBack("return:" + call.key + ":refund", order, *cents,
                       isAll ? "refunded" : order["status"].toString());
    call.books.addRecord("restock", call.key,
                         {{"return_id", call.subject}, {"lines", coming.value("lines")}});
    coming["status"] = "refunded";
    coming["refunded_cents"] = *cents;
    call.books.setRecord("return", call.subject, coming);
    return receipt(call, call.subject, false);
}

} // namespace sandbox
