#include "core/backends/medusa/MedusaReads.h"

#include "core/backends/medusa/MedusaHttp.h"
#include "core/backends/medusa/MedusaJson.h"

#include <QJsonArray>

namespace portal::medusa {

Reading<Order> orderIn(const OrderId &id, const HttpResult &result)
{
    return bodyOf(result).and_then([&](const QJsonObject &body) -> Reading<Order> {
        const std::optional<Order> order = orderFrom(body["order"], serverTimeOf(result));
        if (!order) {
            return notMedusa(result);
        }
        if (order->id != id) {
            return tl::unexpected(anotherOrder(order->id, result));
        }
        if (!order->payments) {
            return tl::unexpected(unreadablePayments(result));
        }
        return *order;
    });
}

Reading<OrderPage> pageIn(const PageQuery &query, const HttpResult &result)
{
    return bodyOf(result).and_then([&](const QJsonObject &body) -> Reading<OrderPage> {
        if (!body["orders"].isArray()) {
            return notMedusa(result);
        }
        OrderPage page{.storeTime = serverTimeOf(result)};
        for (const QJsonValue entry : body["orders"].toArray()) {
            if (const std::optional<Order> order = orderFrom(entry, page.storeTime)) {
                page.orders.append(*order);
            } else {
                ++page.skipped;
            }
        }
        return withOffsetCursors(page, query);
    });
}

Reading<OrderDetails> openChangesIn(const HttpResult &result)
{
    return bodyOf(result).and_then([&](const QJsonObject &body) -> Reading<OrderDetails> {
        if (!body["order_changes"].isArray()) {
            return notMedusa(result);
        }
        bool isBeingEdited = false;
        for (const QJsonValue change : body["order_changes"].toArray()) {
            // Every refund opens a credit line for a moment.
            isBeingEdited = isBeingEdited || change["change_type"] != "credit_line";
        }
        return [isBeingEdited](Order &order) { order.isBeingEdited = isBeingEdited; };
    });
}

} // namespace portal::medusa
