#include "core/backends/stripe/StripeReads.h"

#include "core/backends/JsonFields.h"
#include "core/backends/stripe/StripeHttp.h"
#include "core/backends/stripe/StripeJson.h"

using namespace std::chrono_literals;

namespace portal::stripe {
namespace {

constexpr int longestPage = 100;

// A cursor is one of these, and then the id to go on after, if any.
constexpr QLatin1String chargesCursor("charges:");
constexpr QLatin1String eventsCursor("events:");

Parameters expanding(const QString &prefix)
{
    return {{"expand[]", prefix + "refunds"},
            {"expand[]", prefix + "customer"},
            {"expand[]", prefix + "payment_intent"}};
}

Reading<Order> chargeIn(const OrderId &id, const HttpResult &result)
{
    return objectIn(result, "charge").and_then([&](const QJsonObject &charge) -> Reading<Order> {
        const std::optional<Order> order = orderFrom(charge);
        if (!order || !order->cardCharged || !order->refunded) {
            return tl::unexpected(unreadablePayments(result));
        }
        if (order->id != id) {
            return tl::unexpected(anotherOrder(order->id, result));
        }
        return *order;
    });
}

Reading<OrderDetails> refundsIn(const Order &order, const HttpResult &result)
{
    return objectIn(result, "list").and_then([&](const QJsonObject &list) -> Reading<OrderDetails> {
        if (!withRefunds(order, list).payments) {
            return tl::unexpected(unreadablePayments(result));
        }
        return [list](Order &to) { to = withRefunds(to, list); };
    });
}

/// A key may go without the permission for these, and the order then goes without them.
FurtherRead optionalList(const HttpRequest &request,
                         const std::function<void(Order &, const QJsonArray &)> &take)
{
    const auto read = [take](const HttpResult &result) -> Reading<OrderDetails> {
        if (result.status == 403 && errorIn(result)) {
            return [](Order &) {};
        }
        return objectIn(result, "list").map([&](const QJsonObject &list) -> OrderDetails {
            return [take, data = list["data"].toArray()](Order &order) { take(order, data); };
        });
    };
    return {.call = {request, read}};
}

OrderPage pageFor(const QJsonObject &list, QLatin1String cursor, const HttpResult &result)
{
    // An event can be listed a little after the time that it bears.
    constexpr Duration delay = 2min;
    OrderPage page{.storeTime = serverTimeOf(result)};
    if (page.storeTime) {
        page.latestChange = *page.storeTime - delay;
    }
    if (const QJsonArray data = list["data"].toArray();
        list["has_more"] == true && !data.isEmpty()) {
        page.next = page.resumeAt = cursor + idFrom(data.last()["id"]);
    }
    return page;
}

Reading<OrderPage> chargesIn(const HttpResult &result)
{
    return objectIn(result, "list").map([&](const QJsonObject &list) {
        OrderPage page = pageFor(list, chargesCursor, result);
        for (const QJsonValue charge : list["data"].toArray()) {
            const std::optional<Order> order = orderFrom(charge);
            if (!order || !order->cardCharged || !order->refunded) {
                ++page.skipped;
            } else if (order->payments) {
                page.orders << *order;
            } else {
                page.ordersToRead << order->id;
            }
        }
        return page;
    });
}

/// An event's body is as old as the event, and in the version of that time, so only the id is used.
std::optional<OrderId> chargeOf(const QJsonValue &event)
{
    const QJsonValue subject = event["data"]["object"];
    if (subject["object"] == "charge") {
        return OrderId::fromStore(idFrom(subject["id"]));
    }
    return OrderId::fromStore(
        idOfLinked(subject[subject["object"] == "payment_intent" ? "latest_charge" : "charge"]));
}

Reading<OrderPage> eventsIn(Instant since, const HttpResult &result)
{
    // Stripe keeps its events for 30 days.
    constexpr Duration keptFor = std::chrono::days(29);
    const std::optional<Instant> now = serverTimeOf(result);
    if (result.status == 404 || (isSuccessStatus(result) && (!now || *now - since > keptFor))) {
        OrderPage page = pageFor({}, chargesCursor, result);
        page.next = page.resumeAt = chargesCursor;
        return page;
    }
    return objectIn(result, "list").map([&](const QJsonObject &list) {
        OrderPage page = pageFor(list, eventsCursor, result);
        for (const QJsonValue event : list["data"].toArray()) {
            if (const std::optional<OrderId> id = chargeOf(event);
                id && !page.ordersToRead.contains(*id)) {
                page.ordersToRead << *id;
            }
        }
        return page;
    });
}

} // namespace

ReadCall<Order> readingCharge(const QUrl &address, const OrderId &id)
{
    return {getting(address, {"charges", id.text()}, expanding({})), std::bind_front(chargeIn, id)};
}

QList<FurtherRead> readingDetails(const QUrl &address, const Order &order)
{
    QList<FurtherRead> reads;
    if (!order.payments) {
        const HttpRequest request =
            getting(address, {"refunds"},
                    {{"charge", order.id.text()}, {"limit", QString::number(longestPage)}});
        reads.append({{request, std::bind_front(refundsIn, order)}, FurtherRead::Need::Always});
    }
    if (!order.chargeId.isEmpty()) {
        reads << optionalList(
            getting(address, {"checkout", "sessions"},
                    {{"payment_intent", order.chargeId}, {"expand[]", "data.line_items"}}),
            [](Order &to, const QJsonArray &sessions) { takeCheckoutSession(to, sessions.at(0)); });
    }
    if (order.stage == OrderStage::Disputed) {
        reads << optionalList(getting(address, {"disputes"}, {{"charge", order.id.text()}}),
                              takeDisputes);
    }
    return reads;
}

ReadCall<OrderPage> readingPage(const QUrl &address, const PageQuery &query)
{
    Parameters parameters{{"limit", QString::number(std::min(query.limit, longestPage))}};
    if (const QString after = query.cursor.section(':', 1); !after.isEmpty()) {
        parameters.append({"starting_after", after});
    }
    if (!query.updatedSince || query.cursor.startsWith(chargesCursor)) {
        return {getting(address, {"charges"}, parameters + expanding("data.")), chargesIn};
    }
    parameters.append({"created[gte]", QString::number(toEpochMs(*query.updatedSince) / 1000)});
    for (const char *type :
         {"charge.succeeded", "charge.failed", "charge.pending", "charge.captured",
          "charge.expired", "charge.updated", "charge.refunded", "charge.dispute.created",
          "charge.dispute.closed", "refund.created", "refund.updated", "refund.failed",
          "payment_intent.canceled"}) {
        parameters.emplaceBack("types[]", type);
    }
    return {getting(address, {"events"}, parameters),
            std::bind_front(eventsIn, *query.updatedSince)};
}

} // namespace portal::stripe
