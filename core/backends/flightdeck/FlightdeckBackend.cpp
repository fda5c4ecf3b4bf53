#include "core/backends/flightdeck/FlightdeckBackend.h"

#include "core/backends/HttpReplies.h"
#include "core/backends/flightdeck/FlightdeckJson.h"
#include "core/backends/flightdeck/FlightdeckReplies.h"
#include "core/backends/flightdeck/FlightdeckWrites.h"

#include <QJsonDocument>
#include <QRegularExpression>
#include <QUrlQuery>

namespace portal {
namespace {

tl::unexpected<ReadFailure> notOffered(const HttpResult &result)
{
    return tl::unexpected(ReadFailure{ReadFault::NotOffered,
                                      {"no_reads", Message(MessageId::NoReads, result.status)},
                                      evidenceOf(result)});
}

tl::unexpected<ReadFailure> noReturnsList(const HttpResult &result)
{
    return tl::unexpected(ReadFailure{
        ReadFault::NotOffered,
        {"no_returns_list",
         Message::own(QT_TRANSLATE_NOOP("Portal",
                                        "The store does not list the order's returns (HTTP "
                                        "%1). Check its tenant and storefront token."),
                      result.status)},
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
        const std::optional<StoreError> error = flightdeck::errorFrom(body);
        if (error && error->code == flightdeck::orderNotFoundCode) {
            return tl::unexpected(ReadFailure{ReadFault::NoSuchOrder, flightdeck::problemOf(*error),
                                              evidenceOf(result)});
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
    : m_address(profile.address),
      m_authHeader(profile.authHeader.toLatin1()),
      m_tenant(profile.tenant)
{}

std::optional<ActionRules> FlightdeckBackend::rulesFor(Action action) const
{
    // Whether the server stops one way of paying back after another is not known.
    return ActionRules{.retryClass = flightdeck::retryClassOf(action), .paysOnlyRemainder = false};
}

bool FlightdeckBackend::needsStorefront(Action action) const
{
    return concernsReturns(action) || action == Action::Reorder;
}

bool FlightdeckBackend::writesWithToken(Action action) const
{
    // Receiving is an operator's route, and those refuse the token.
    return action == Action::Return || action == Action::Reorder;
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

void FlightdeckBackend::authorizeStorefront(HttpRequest &request, const QString &token) const
{
    request.headers.insert("x-storefront-token", token.toLatin1());
}

HttpRequest FlightdeckBackend::writeRequest(const Intent &intent) const
{
    const flightdeck::Write write = flightdeck::writeFor(intent, m_tenant);
    HttpRequest request = posting(write.body, requestTo(write.path));
    if (flightdeck::retryClassOf(intent.action) == RetryClass::CallerKeyed) {
        // An id in the key is the store's text, which must not break out of the header.
        request.headers.insert("Idempotency-Key", QUrl::toPercentEncoding(intent.key, ":"));
    }
    return request;
}

Reply FlightdeckBackend::readReply(const Intent &intent, const HttpResult &result) const
{
    return flightdeck::replyTo(intent, result);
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
            return tl::unexpected(anotherOrder(order->id, result));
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

Reading<HttpRequest> FlightdeckBackend::detailsRequest(const Order &order) const
{
    if (order.personId.isEmpty()) {
        return tl::unexpected(ReadFailure{
            ReadFault::NotOffered,
            {"no_returns_list",
             Message::own(QT_TRANSLATE_NOOP(
                 "Portal", "The store keeps returns by customer account, and names none for this "
                           "order. Handle its returns in the store itself."))}});
    }
    HttpRequest request = requestTo({"tenants", m_tenant, "shopper", "returns"});
    request.url.setQuery("person_id=" + QUrl::toPercentEncoding(order.personId), QUrl::StrictMode);
    return request;
}

Reading<Order> FlightdeckBackend::readDetails(const Order &order, const HttpResult &result) const
{
    const Reading<QJsonObject> body = bodyOfRead(result);
    if (!body && body.error().fault != ReadFault::NotOffered) {
        return tl::unexpected(body.error());
    }
    const QJsonValue list = body.value_or(QJsonObject()).value("returns");
    if (!list.isArray()) {
        return noReturnsList(result);
    }
    Order whole = order;
    whole.returns.emplace();
    for (const auto &entry : list.toArray()) {
        const std::optional<OrderReturn> found = flightdeck::returnFrom(entry, order.currency);
        // The list covers all of the customer's orders, and a return that names none could be of
        // any.
        const std::optional<OrderId> itsOrder = flightdeck::orderOfReturn(entry);
        if (!found || !itsOrder) {
            return noReturnsList(result);
        }
        if (itsOrder == order.id) {
            whole.returns->append(*found);
        }
    }
    return whole;
}

HttpRequest FlightdeckBackend::requestTo(const QStringList &path) const
{
    return {.url = urlBelow(m_address, QStringList{"v1"} + path),
            .headers = {{"Accept", "application/json"}}};
}

HttpRequest FlightdeckBackend::ordersRequest(const QStringList &below) const
{
    return requestTo(QStringList{"merchant", "orders"} + below);
}

} // namespace portal
