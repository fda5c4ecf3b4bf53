#include "core/backends/flightdeck/FlightdeckBackend.h"

#include "core/backends/HttpVerdicts.h"
#include "core/backends/flightdeck/FlightdeckJson.h"
#include "core/domain/Text.h"

#include <QJsonDocument>
#include <QRegularExpression>
#include <QUrlQuery>

namespace portal {
namespace {

constexpr QLatin1String orderNotFoundCode("order_not_found");

bool isSuccessStatus(const HttpResult &result)
{
    return result.status / 100 == 2;
}

QString routeOf(Action action)
{
    switch (action) {
    case Action::Refund:
        return "refund";
    case Action::Cancel:
        return "cancel";
    }
    Q_UNREACHABLE();
}

Outcome outcomeOf(int status, const QJsonObject &body)
{
    if (body["replayed"] == true || body["outcome"] == "already_placed") {
        return Outcome::Replayed;
    }
    if (body["replayed"] == false || body["outcome"] == "placed" || status == 201) {
        return Outcome::Placed;
    }
    return Outcome::Confirmed;
}

Problem refusal(const Problem &error)
{
    if (error.code == noCardChargeCode) {
        return {error.code, Tr::tr("This order has no card charge to refund.")};
    }
    if (error.code == orderNotFoundCode) {
        return {error.code, Tr::tr("The store has no order with this id. Check the id, and that "
                                   "this is the right store.")};
    }
    if (error.code == "not_found") {
        return {error.code, Tr::tr("The store knows no such order or route. Check the id, and that "
                                   "the store's address does not end in /v1.")};
    }
    if (error.code == "forbidden") {
        return {error.code,
                Tr::tr("The store does not let this API key do that. Ask for a key with "
                       "the right, then ask again.")};
    }
    return {error.code,
            Tr::tr("The store refused it (%1).")
                .arg(error.message.isEmpty()
                         ? error.code
                         : error.code + ": "
                               + QString(error.message).remove(QRegularExpression(R"(\.\z)")))};
}

Problem notJson(const HttpResult &result)
{
    return {"unreadable_reply",
            Tr::tr("The reply (HTTP %1) is not the JSON that a store sends. Check the store's "
                   "address, and whether a sign-in page or a proxy is in the way.")
                .arg(result.status)};
}

tl::unexpected<ReadFailure> notOffered(const HttpResult &result)
{
    return tl::unexpected(ReadFailure{
        ReadFault::NotOffered,
        {"no_reads", Tr::tr("This store offers no order reads (HTTP %1). Refund and cancel still "
                            "work by order id.")
                         .arg(result.status)},
        evidenceOf(result)});
}

Reading<QJsonObject> bodyOfRead(const HttpResult &result)
{
    if (const std::optional<ReadFailure> general = generalReadFailure(result)) {
        return tl::unexpected(*general);
    }
    // Wrapped, because QJsonDocument takes a bare `null` for text that is not JSON.
    const QJsonArray wrapped = QJsonDocument::fromJson('[' + result.body + ']').array();
    const QJsonObject body = wrapped.at(0).toObject();
    if (!isSuccessStatus(result)) {
        const std::optional<Problem> error = flightdeck::errorFrom(body);
        if (error && error->code == orderNotFoundCode) {
            return tl::unexpected(
                ReadFailure{ReadFault::NoSuchOrder, refusal(*error), evidenceOf(result)});
        }
        return notOffered(result);
    }
    if (wrapped.size() != 1) {
        return tl::unexpected(ReadFailure{ReadFault::NotJson, notJson(result), evidenceOf(result)});
    }
    return body;
}

} // namespace

FlightdeckBackend::FlightdeckBackend(const StoreProfile &profile)
    : m_address(profile.address), m_authHeader(profile.authHeader.toLatin1())
{}

std::optional<ActionRules> FlightdeckBackend::rulesFor(Action action) const
{
    switch (action) {
    case Action::Refund:
    case Action::Cancel:
        // Whether the server stops one from paying after the other is not known.
        return ActionRules{.retryClass = RetryClass::ServerKeyed, .paysOnlyRemainder = false};
    }
    return std::nullopt;
}

std::optional<QUrl> FlightdeckBackend::likelierAddress() const
{
    static const QRegularExpression route(R"(/v1(/.*)?\z)");
    QUrl address = m_address;
    address.setPath(address.path().remove(route));
    return address == m_address ? std::nullopt : std::optional(address);
}

void FlightdeckBackend::authorize(HttpRequest &request, const QString &apiKey) const
{
    if (m_authHeader.isEmpty() || m_authHeader.toLower() == "authorization") {
        request.headers.insert("Authorization", "Bearer " + apiKey.toLatin1());
    } else {
        request.headers.insert(m_authHeader, apiKey.toLatin1());
    }
}

HttpRequest FlightdeckBackend::writeRequest(const Intent &intent) const
{
    // No Idempotency-Key: the server derives its own. No amount: a server that ignored one would
    // pay in full.
    HttpRequest request = ordersRequest({intent.orderId.text(), routeOf(intent.action)});
    request.headers.insert("Content-Type", "application/json");
    request.body = "{}";
    return request;
}

Reply FlightdeckBackend::readReply(const Intent &intent, const HttpResult &result) const
{
    if (const std::optional<Reply> general = generalReply(result)) {
        return *general;
    }
    const QJsonDocument document = QJsonDocument::fromJson(result.body);
    const QJsonObject body = document.object();
    Reply reply{.evidence = evidenceOf(result)};

    if (!isSuccessStatus(result)) {
        const std::optional<Problem> error = flightdeck::errorFrom(body);
        reply.kind = error ? ReplyKind::Refused : ReplyKind::Foreign;
        reply.problem = error ? refusal(*error)
                              : Problem{"foreign_reply",
                                        Tr::tr("HTTP %1 came from something that does not answer "
                                               "like the store. Check its address, and any proxy.")
                                            .arg(result.status)};
        return reply;
    }
    const bool namesAnError = !body["error"].isUndefined() && !body["error"].isNull();
    if (result.status != 204 && !document.isObject()) {
        reply.problem = notJson(result);
    } else if (namesAnError) {
        reply.problem = {"no_verdict",
                         Tr::tr("The store's reply (HTTP %1) names both a success and "
                                "an error.")
                             .arg(result.status)};
    } else {
        reply.kind = ReplyKind::Success;
        reply.outcome = outcomeOf(result.status, body);
        reply.order = flightdeck::orderFrom(body["order"]);
        if (reply.order && reply.order->id != intent.orderId) {
            reply.order.reset();
        }
        QString currency = reply.order ? reply.order->currency : QString();
        if (currency.isEmpty() && intent.expectation.amount) {
            currency = intent.expectation.amount->currency;
        }
        reply.paid = flightdeck::moneyFrom(body["refunded_cents"], currency);
    }
    return reply;
}

HttpRequest FlightdeckBackend::orderRequest(const OrderId &id) const
{
    return ordersRequest({id.text()});
}

Reading<Order> FlightdeckBackend::readOrder(const OrderId &id, const HttpResult &result) const
{
    return bodyOfRead(result).and_then([&](const QJsonObject &body) -> Reading<Order> {
        std::optional<Order> order = flightdeck::orderFrom(body["order"]);
        if (!order) {
            return notOffered(result);
        }
        if (order->id != id) {
            const Problem alias{"other_order", Tr::tr("The store answered with the order %1. If "
                                                      "that is the one you mean, use that id.")
                                                   .arg(order->id.text())};
            return tl::unexpected(ReadFailure{ReadFault::AnotherOrder, alias, evidenceOf(result)});
        }
        order->items = flightdeck::itemsFrom(body["items"].toArray(), order->currency);
        return *order;
    });
}

HttpRequest FlightdeckBackend::pageRequest(const PageQuery &query) const
{
    QUrlQuery parameters{{"limit", QString::number(query.limit)},
                         {"offset", QString::number(query.offset)}};
    if (query.updatedSince) {
        parameters.addQueryItem("updated_since", toIsoText(*query.updatedSince));
    }
    HttpRequest request = ordersRequest({});
    request.url.setQuery(parameters);
    return request;
}

Reading<OrderPage> FlightdeckBackend::readPage(const HttpResult &result) const
{
    return bodyOfRead(result).and_then([&](const QJsonObject &body) -> Reading<OrderPage> {
        if (!body["orders"].isArray()) {
            return notOffered(result);
        }
        OrderPage page{.storeTime = serverTimeOf(result)};
        for (const auto &entry : body["orders"].toArray()) {
            if (const std::optional<Order> order = flightdeck::orderFrom(entry)) {
                page.orders.append(*order);
            } else {
                ++page.skipped;
            }
        }
        return page;
    });
}

HttpRequest FlightdeckBackend::ordersRequest(const QStringList &below) const
{
    return {.url = urlBelow(m_address, QStringList{"v1", "merchant", "orders"} + below),
            .headers = {{"Accept", "application/json"}}};
}

} // namespace portal
