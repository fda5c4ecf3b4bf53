#include "core/backends/flightdeck/FlightdeckReads.h"

#include "core/backends/flightdeck/FlightdeckJson.h"
#include "core/backends/flightdeck/FlightdeckReplies.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace portal::flightdeck {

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
        const std::optional<StoreError> error = errorFrom(body);
        if (error && error->code == orderNotFoundCode) {
            return tl::unexpected(
                ReadFailure{ReadFault::NoSuchOrder, problemOf(*error), evidenceOf(result)});
        }
        return notOffered(result);
    }
    if (wrapped.size() != 1) {
        return tl::unexpected(ReadFailure{ReadFault::NotJson, notJson(result), evidenceOf(result)});
    }
    return body;
}

} // namespace

Reading<Order> orderIn(const OrderId &id, const HttpResult &result)
{
    return bodyOfRead(result).and_then([&](const QJsonObject &body) -> Reading<Order> {
        std::optional<Order> order = orderFrom(body["order"]);
        if (!order) {
            return notOffered(result);
        }
        if (order->id != id) {
            return tl::unexpected(anotherOrder(order->id, result));
        }
        order->items = itemsFrom(body["items"].toArray(), order->currency);
        return *order;
    });
}

Reading<OrderPage> pageIn(const PageQuery &query, const HttpResult &result)
{
    return bodyOfRead(result).and_then([&](const QJsonObject &body) -> Reading<OrderPage> {
        if (!body["orders"].isArray()) {
            return notOffered(result);
        }
        OrderPage page{.storeTime = serverTimeOf(result)};
        for (const auto &entry : body["orders"].toArray()) {
            if (const std::optional<Order> order = orderFrom(entry)) {
                page.orders.append(*order);
            } else {
                ++page.skipped;
            }
        }
        return withOffsetCursors(page, query);
    });
}

Reading<OrderDetails> returnsIn(const Order &order, const HttpResult &result)
{
    const Reading<QJsonObject> body = bodyOfRead(result);
    if (!body && body.error().fault != ReadFault::NotOffered) {
        return tl::unexpected(body.error());
    }
    const QJsonValue list = body.value_or(QJsonObject()).value("returns");
    if (!list.isArray()) {
        return noReturnsList(result);
    }
    QList<OrderReturn> returns;
    for (const auto &entry : list.toArray()) {
        const std::optional<OrderReturn> found = returnFrom(entry, order.currency);
        // The list covers all of the customer's orders, and a return that names none could be of
        // any.
        const std::optional<OrderId> itsOrder = orderOfReturn(entry);
        if (!found || !itsOrder) {
            return noReturnsList(result);
        }
        if (itsOrder == order.id) {
            returns.append(*found);
        }
    }
    return [returns](Order &whole) { whole.returns = returns; };
}

} // namespace portal::flightdeck
