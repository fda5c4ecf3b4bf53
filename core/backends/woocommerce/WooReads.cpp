#include "core/backends/woocommerce/WooReads.h"

#include "core/backends/JsonFields.h"
#include "core/backends/woocommerce/WooHttp.h"
#include "core/backends/woocommerce/WooOrders.h"
#include "core/backends/woocommerce/WooRefunds.h"
#include "core/domain/order/Payments.h"

namespace portal::woo {
namespace {

Reading<Order> orderIn(const OrderId &id, const HttpResult &result)
{
    return objectIn(result).and_then([&](const QJsonObject &json) -> Reading<Order> {
        const std::optional<Order> order = orderFrom(json);
        if (order && order->id != id) {
            return tl::unexpected(anotherOrder(order->id, result));
        }
        if (!order || !order->payments) {
            return tl::unexpected(unreadablePayments(result));
        }
        return *order;
    });
}

Reading<OrderPage> pageIn(const PageQuery &query, const HttpResult &result)
{
    return listIn(result).map([&](const QJsonArray &list) {
        OrderPage page{.storeTime = serverTimeOf(result)};
        for (const QJsonValue entry : list) {
            if (const std::optional<Order> order = orderFrom(entry)) {
                page.orders << *order;
            } else {
                ++page.skipped;
            }
        }
        // Each request is dear, so a short page is not followed by an empty one.
        bool hasTotal = false;
        const qint64 total = result.headers.value("x-wp-total").toLongLong(&hasTotal);
        const bool isLast = hasTotal && list.size() < std::min(query.limit, longestList)
                            && offsetOf(query) + list.size() >= total;
        return isLast ? page : withOffsetCursors(page, query);
    });
}

Reading<OrderDetails> gatewaysIn(const HttpResult &result)
{
    // A key that may not see them leaves the refusing to WooCommerce.
    if (result.status == 403 && errorIn(result)) {
        return [](Order &) {};
    }
    return listIn(result).map([](const QJsonArray &gateways) -> OrderDetails {
        QStringList able;
        for (const QJsonValue gateway : gateways) {
            const QJsonValue features = gateway["method_supports"];
            // PHP writes a list with a gap in it as an object.
            const QVariantList names = features.isObject()
                                           ? features.toObject().toVariantMap().values()
                                           : features.toArray().toVariantList();
            if (names.contains("refunds")) {
                able << lineFrom(gateway["id"]);
            }
        }
        return [able](Order &order) {
            if (order.payments && !order.payments->isEmpty()) {
                OrderPayment &payment = order.payments->first();
                payment.isManual = !able.contains(payment.provider);
            }
        };
    });
}

Reading<OrderDetails> refundsIn(const HttpResult &result)
{
    return listIn(result).map([&](const QJsonArray &list) -> OrderDetails {
        QMultiHash<QString, QJsonValue> byOrder;
        for (const QJsonValue entry : list) {
            byOrder.insert(idFrom(entry["parent_id"]), entry);
        }
        return [byOrder, storeTime = serverTimeOf(result)](Order &order) {
            QList<OrderRefund> known;
            for (const QJsonValue &entry : byOrder.values(order.id.text())) {
                if (const std::optional<OrderRefund> refund = refundFrom(entry, order, storeTime)) {
                    known << *refund;
                }
            }
            order = withRefunds(order, known);
        };
    });
}

} // namespace

ReadCall<Order> readingOrder(const QUrl &address, const OrderId &id)
{
    return {requestTo(address, {"orders", id.text()}, {{"_fields", orderFields()}}),
            std::bind_front(orderIn, id)};
}

ReadCall<OrderPage> readingPage(const QUrl &address, const PageQuery &query)
{
    // By id, since orders that share a time could change places between two pages.
    Parameters parameters{{"per_page", QString::number(std::min(query.limit, longestList))},
                          {"offset", QString::number(offsetOf(query))},
                          {"orderby", "id"},
                          {"order", "desc"},
                          {"_fields", orderFields()}};
    if (query.updatedSince) {
        // With a "Z" as well, WooCommerce would shift the time by the shop's zone.
        parameters.append({"modified_after", toIsoText(*query.updatedSince).section('.', 0, 0)});
        parameters.emplaceBack("dates_are_gmt", "true");
    }
    if (!query.orders.isEmpty()) {
        QStringList ids;
        std::ranges::transform(query.orders, std::back_inserter(ids), &OrderId::text);
        parameters.append({"include", ids.join(',')});
    }
    return {requestTo(address, {"orders"}, parameters), std::bind_front(pageIn, query)};
}

QList<FurtherRead> readingDetails(const QUrl &address, const QList<Order> &orders)
{
    QStringList refunds;
    for (const Order &order : orders) {
        std::ranges::transform(refundsOf(order), std::back_inserter(refunds), &OrderRefund::id);
    }
    QList<FurtherRead> reads;
    if (std::ranges::any_of(orders, [](const Order &order) { return leftOf(order).minor > 0; })) {
        // Without `_fields`, the reply has each gateway's settings, and so its secret keys.
        reads.append(
            {{requestTo(address, {"payment_gateways"}, {{"_fields", "id,method_supports"}}),
              gatewaysIn},
             FurtherRead::Need::Always});
    }
    for (qsizetype first = 0; first < refunds.size(); first += longestList) {
        const Parameters query{{"include", refunds.mid(first, longestList).join(',')},
                               {"per_page", QString::number(longestList)},
                               {"dp", "4"},
                               {"_fields", "parent_id," + refundFields()}};
        reads.append(
            {{requestTo(address, {"refunds"}, query), refundsIn}, FurtherRead::Need::Always});
    }
    return reads;
}

} // namespace portal::woo
