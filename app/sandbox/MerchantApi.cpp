#include "app/sandbox/MerchantApi.h"

namespace sandbox {

QString apiKeyOf(const QString &tenant)
{
    return "fdk_sandbox_" + tenant;
}

MerchantApi::MerchantApi(Books &books, const QStringList &tenants, Helpfulness helpfulness)
    : m_books(books), m_helpfulness(helpfulness)
{
    for (const QString &tenant : tenants) {
        m_tenantByCredential.insert("Bearer " + apiKeyOf(tenant).toUtf8(), tenant);
    }
}

Response MerchantApi::handle(const Request &request)
{
    const QStringList below = request.path.mid(3);
    const bool isRead = request.method == "GET" && below.size() <= 1 && m_helpfulness.offersReads;
    const bool isWrite = request.method == "POST" && below.size() == 2
                         && (below[1] == "refund" || below[1] == "cancel");
    if (request.path.mid(0, 3) != QStringList{"v1", "merchant", "orders"} || !(isRead || isWrite)) {
        return errorResponse(404, "not_found", "No such route.");
    }
    const QString tenant = m_tenantByCredential.value(request.headers.value("authorization"));
    if (tenant.isEmpty()) {
        return errorResponse(401, "unauthorized", "The API key is missing or wrong.");
    }
    if (below.isEmpty()) {
        return listOrders(tenant, request.query);
    }
    const std::optional<SampleOrder> found = m_books.order(tenant, below[0]);
    if (!found) {
        return errorResponse(404, "order_not_found", "No such order.");
    }
    if (isRead) {
        return jsonResponse(200, {{"order", found->order}, {"items", found->items}});
    }
    return payBack(tenant, below[1] == "refund" ? PayBack::Refund : PayBack::Cancel, found->order);
}

Response MerchantApi::listOrders(const QString &tenant, const QUrlQuery &query)
{
    // Lower than the portal asks for, so that its paging meets a cap.
    constexpr qint64 largestPage = 100;
    const qint64 limit = query.queryItemValue("limit").toLongLong();
    const QDateTime since = QDateTime::fromString(
        query.queryItemValue("updated_since", QUrl::FullyDecoded), Qt::ISODateWithMs);
    return rawJsonResponse(
        200, m_books.orderList(tenant, limit > 0 ? std::min(limit, largestPage) : largestPage,
                               query.queryItemValue("offset").toLongLong(),
                               since.toUTC().toString(Qt::ISODateWithMs)));
}

Response MerchantApi::payBack(const QString &tenant, PayBack kind, const QJsonObject &order)
{
    const QString id = order["id"].toString();
    if (kind == PayBack::Refund && order["card_charged_cents"].toInteger() == 0) {
        return errorResponse(409, "no_card_charge", "The order has no card charge. Cancel it.");
    }
    const PayBack other = kind == PayBack::Refund ? PayBack::Cancel : PayBack::Refund;
    if (m_helpfulness.guardsRefundAgainstCancel && m_books.hasPaid(tenant, other, id)) {
        return errorResponse(409, "invalid_state",
                             "The order is " + order["status"].toString() + '.');
    }
    const Payment payment = m_books.payBack(tenant, kind, order);
    if (!m_helpfulness.marksReplays) {
        return jsonResponse(200, {});
    }
    return jsonResponse(payment.isReplay ? 200 : 201,
                        {{"outcome", payment.isReplay ? "already_placed" : "placed"},
                         {"replayed", payment.isReplay},
                         {"refunded_cents", payment.cents},
                         {"order", m_books.order(tenant, id)->order}});
}

} // namespace sandbox
