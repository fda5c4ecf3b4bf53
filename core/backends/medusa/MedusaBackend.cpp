#include "core/backends/medusa/MedusaBackend.h"

#include "core/backends/HttpReplies.h"
#include "core/backends/medusa/MedusaAmounts.h"
#include "core/backends/medusa/MedusaHttp.h"
#include "core/backends/medusa/MedusaJson.h"
#include "core/backends/medusa/MedusaPayments.h"
#include "core/backends/medusa/MedusaReplies.h"
#include "core/domain/operation/Keys.h"
#include "core/domain/order/Payments.h"
#include "core/domain/rules/OrderRules.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace portal {

MedusaBackend::MedusaBackend(const StoreProfile &profile)
    : m_address(profile.address), m_claims(profile.address)
{}

std::optional<ActionRules> MedusaBackend::rulesFor(Action action) const
{
    if (!isForWholeOrder(action)) {
        return std::nullopt;
    }
    return ActionRules{.retryClass = RetryClass::SendOnce, .paysOnlyRemainder = true};
}

std::optional<QUrl> MedusaBackend::likelierAddress() const
{
    // As copied from its dashboard, or from the reference of its API.
    static const QRegularExpression route(R"(/(app|admin)(/.*)?\z)");
    QUrl address = m_address;
    address.setPath(address.path().remove(route));
    return address == m_address ? std::nullopt : std::optional(address);
}

void MedusaBackend::authorize(HttpRequest &request, const QString &apiKey) const
{
    // Medusa takes the key as it is. In Base64, a reply that quoted it could not be cleaned of it.
    request.headers.insert("Authorization", "Basic " + apiKey.toLatin1());
}

HttpRequest MedusaBackend::writeRequest(const Intent &intent) const
{
    return checkedWriteRequest(intent, {});
}

Reply MedusaBackend::readReply(const Intent &intent, const HttpResult &result) const
{
    return medusa::replyTo(intent, result);
}

HttpRequest MedusaBackend::checkedWriteRequest(const Intent &intent, const Order &checked) const
{
    if (intent.action == Action::Cancel) {
        return posting({}, medusa::requestTo(m_address, {"orders", intent.orderId.text(), "cancel"},
                                             {{"fields", medusa::orderFields()}}));
    }
    // The amount is always stated: without one, Medusa refunds the whole payment.
    const Money amount = expectationOf(checked, intent).amount.value_or(Money());
    const QString payment = paymentFor(checked, intent).value_or(OrderPayment()).id;
    return posting({{"amount", medusa::toJson(amount)}, {"note", refundNoteFor(intent)}},
                   medusa::requestTo(m_address, {"payments", payment, "refund"},
                                     {{"fields", medusa::paymentFields().join(',')}}));
}

HttpRequest MedusaBackend::orderRequest(const OrderId &id) const
{
    return medusa::requestTo(m_address, {"orders", id.text()}, {{"fields", medusa::orderFields()}});
}

Reading<Order> MedusaBackend::readOrder(const OrderId &id, const HttpResult &result) const
{
    return medusa::bodyOf(result).and_then([&](const QJsonObject &body) -> Reading<Order> {
        const std::optional<Order> order = medusa::orderFrom(body["order"], serverTimeOf(result));
        if (!order) {
            return medusa::notMedusa(result);
        }
        if (order->id != id) {
            return tl::unexpected(anotherOrder(order->id, result));
        }
        if (!order->payments) {
            return tl::unexpected(
                ReadFailure{ReadFault::NotJson,
                            {"unreadable_payments", MessageId::UnreadablePayments},
                            evidenceOf(result)});
        }
        return *order;
    });
}

Reading<HttpRequest> MedusaBackend::detailsRequest(const Order &order) const
{
    return medusa::requestTo(
        m_address, {"orders", order.id.text(), "changes"},
        {{"status[]", "pending"}, {"status[]", "requested"}, {"fields", "change_type"}});
}

Reading<Order> MedusaBackend::readDetails(const Order &order, const HttpResult &result) const
{
    return medusa::bodyOf(result).and_then([&](const QJsonObject &body) -> Reading<Order> {
        if (!body["order_changes"].isArray()) {
            return medusa::notMedusa(result);
        }
        Order whole = order;
        for (const QJsonValue change : body["order_changes"].toArray()) {
            // Every refund opens one of these for a moment.
            whole.isBeingEdited = whole.isBeingEdited || change["change_type"] != "credit_line";
        }
        return whole;
    });
}

HttpRequest MedusaBackend::pageRequest(const PageQuery &query) const
{
    // By number, since orders that share a time could change places between two pages.
    QList<std::pair<QString, QString>> parameters{{"limit", QString::number(query.limit)},
                                                  {"offset", QString::number(query.offset)},
                                                  {"order", "-display_id"},
                                                  {"fields", medusa::orderFields()}};
    if (query.updatedSince) {
        parameters.append({"updated_at[$gte]", toIsoText(*query.updatedSince)});
    }
    return medusa::requestTo(m_address, {"orders"}, parameters);
}

Reading<OrderPage> MedusaBackend::readPage(const HttpResult &result) const
{
    return medusa::bodyOf(result).and_then([&](const QJsonObject &body) -> Reading<OrderPage> {
        if (!body["orders"].isArray()) {
            return medusa::notMedusa(result);
        }
        OrderPage page{.storeTime = serverTimeOf(result)};
        for (const QJsonValue entry : body["orders"].toArray()) {
            if (const std::optional<Order> order = medusa::orderFrom(entry, page.storeTime)) {
                page.orders.append(*order);
            } else {
                ++page.skipped;
            }
        }
        return page;
    });
}

} // namespace portal
