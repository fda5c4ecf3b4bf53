#include "app/sandbox/Shop.h"

namespace sandbox {
namespace {

Response noSuchOrder()
{
    return errorResponse(404, "order_not_found", "No such order.");
}

/// A sample order counts as checked out under its own id.
QString shopperRefundKey(Books &books, const QString &orderId)
{
    const std::optional<QJsonObject> origin = books.record("order_key", orderId);
    return (origin ? origin->value("key").toString() : "checkout:" + orderId) + ":refund";
}

bool isPaidBackBesides(Books &books, const QString &orderId, const QString &key)
{
    return !receivedReturnsOf(books, orderId).isEmpty()
           || std::ranges::any_of(wholePayBackKeys(books, orderId), [&](const QString &other) {
                  return other != key && books.hasMoved(other);
              });
}

Response payBackWhole(Call &call, const QString &key, const QString &status)
{
    const std::optional<SampleOrder> found = call.books.order(call.subject);
    if (!found) {
        return noSuchOrder();
    }
    const qint64 charged = found->order["card_charged_cents"].toInteger();
    if (status == "refunded" && charged == 0) {
        return errorResponse(409, "no_card_charge", "The order has no card charge. Cancel it.");
    }
    if (call.helpfulness.guardsRefundAgainstCancel
        && isPaidBackBesides(call.books, call.subject, key)) {
        return errorResponse(409, "invalid_state", "The order has been paid back another way.");
    }
    const Payment payment = call.books.payBack(key, found->order, charged, status);
    if (!call.helpfulness.marksReplays) {
        return jsonResponse(200, {});
    }
    QJsonObject reply = replayMarks(payment.isReplay);
    reply["refunded_cents"] = payment.cents;
    reply["order"] = call.books.order(call.subject)->order;
    return jsonResponse(payment.isReplay ? 200 : 201, reply);
}

} // namespace

QStringList wholePayBackKeys(Books &books, const QString &orderId)
{
    return {merchantRefundKey(orderId), merchantCancelKey(orderId),
            shopperRefundKey(books, orderId)};
}

QJsonObject replayMarks(bool isReplay)
{
    return {{"outcome", isReplay ? "already_placed" : "placed"}, {"replayed", isReplay}};
}

Response listOrders(Call &call)
{
    // Lower than the portal asks for, so that its paging meets a cap.
    constexpr qint64 largestPage = 100;
    const QUrlQuery &query = call.request.query;
    const qint64 limit = query.queryItemValue("limit").toLongLong();
    const QDateTime since = QDateTime::fromString(
        query.queryItemValue("updated_since", QUrl::FullyDecoded), Qt::ISODateWithMs);
    return rawJsonResponse(
        200, call.books.orderList(limit > 0 ? std::min(limit, largestPage) : largestPage,
                                  query.queryItemValue("offset").toLongLong(),
                                  since.toUTC().toString(Qt::ISODateWithMs),
                                  call.helpfulness.listsItems
                                      && query.queryItemValue("include") == "items"));
}

Response showOrder(Call &call)
{
    const std::optional<SampleOrder> found = call.books.order(call.subject);
    return found ? jsonResponse(200, {{"order", found->order}, {"items", found->items}})
                 : noSuchOrder();
}

Response refundAsMerchant(Call &call)
{
    return payBackWhole(call, merchantRefundKey(call.subject), "refunded");
}

Response cancelAsMerchant(Call &call)
{
    return payBackWhole(call, merchantCancelKey(call.subject), "cancelled");
}

Response refundAsShopper(Call &call)
{
    return payBackWhole(call, shopperRefundKey(call.books, call.subject), "refunded");
}

Response cancelAsShopper(Call &call)
{
    return payBackWhole(call, shopperRefundKey(call.books, call.subject), "cancelled");
}

Response editAsShopper(Call &call)
{
    if (!call.books.order(call.subject)) {
        return noSuchOrder();
    }
    const bool isFresh =
        call.books.addRecord("edit", call.key, {{"key", call.key}, {"order_id", call.subject}});
    if (isFresh) {
        call.books.changeOrder(call.subject,
                               {{"shipping_address", call.body.value("shipping_address")}});
    }
    QJsonObject reply = replayMarks(!isFresh);
    reply["order"] =
        call.books.order(call.books.record("edit", call.key)->value("order_id").toString())->order;
    return jsonResponse(isFresh ? 201 : 200, reply);
}

} // namespace sandbox
