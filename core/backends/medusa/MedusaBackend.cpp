#include "core/backends/medusa/MedusaBackend.h"

#include "core/backends/HttpVerdicts.h"
#include "core/backends/medusa/MedusaJson.h"
#include "core/backends/medusa/MedusaReplies.h"
#include "core/domain/OrderRules.h"
#include "core/domain/Payments.h"
#include "core/domain/Text.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QUrlQuery>

namespace portal {
namespace {

tl::unexpected<ReadFailure> notMedusa(const HttpResult &result)
{
    return tl::unexpected(ReadFailure{
        ReadFault::NotJson,
        {"unreadable_reply", Tr::tr("The reply (HTTP %1) is not what Medusa 2 sends. Check the "
                                    "store's address and kind, and any proxy.")
                                 .arg(result.status)},
        evidenceOf(result)});
}

Reading<QJsonObject> medusaBodyOf(const HttpResult &result)
{
    if (const std::optional<ReadFailure> general = generalReadFailure(result)) {
        return tl::unexpected(*general);
    }
    const QJsonObject body = QJsonDocument::fromJson(result.body).object();
    if (isSuccessStatus(result)) {
        return body;
    }
    const std::optional<Problem> error = medusa::errorFrom(body);
    if (!error) {
        return notMedusa(result);
    }
    if (error->code == "not_found") {
        return tl::unexpected(ReadFailure{
            ReadFault::NoSuchOrder,
            {"order_not_found", Tr::tr("The store has no order with this id. Check the id, and "
                                       "that this is the right store.")},
            evidenceOf(result)});
    }
    return tl::unexpected(ReadFailure{
        ReadFault::NotJson,
        {"read_refused", Tr::tr("The store refused to show its orders (%1).").arg(error->message)},
        evidenceOf(result)});
}

HttpRequest posting(const QJsonObject &body, HttpRequest request)
{
    request.headers.insert("Content-Type", "application/json");
    request.body = QJsonDocument(body).toJson(QJsonDocument::Compact);
    return request;
}

} // namespace

MedusaBackend::MedusaBackend(const StoreProfile &profile) : m_address(profile.address) {}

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
        return posting({}, requestTo({"orders", intent.orderId.text(), "cancel"},
                                     {{"fields", medusa::orderFields()}}));
    }
    // The amount is always stated: without one, Medusa refunds the whole payment.
    const Money amount = expectationOf(checked, intent).amount.value_or(Money());
    const QString payment = paymentFor(checked, intent).value_or(OrderPayment()).id;
    return posting({{"amount", medusa::toJson(amount)}, {"note", intent.key}},
                   requestTo({"payments", payment, "refund"},
                             {{"fields", "id,currency_code,captures.amount,refunds.amount,"
                                         "refunds.note,refunds.created_at"}}));
}

HttpRequest MedusaBackend::orderRequest(const OrderId &id) const
{
    return requestTo({"orders", id.text()}, {{"fields", medusa::orderFields()}});
}

Reading<Order> MedusaBackend::readOrder(const OrderId &id, const HttpResult &result) const
{
    return medusaBodyOf(result).and_then([&](const QJsonObject &body) -> Reading<Order> {
        const std::optional<Order> order = medusa::orderFrom(body["order"]);
        if (!order) {
            return notMedusa(result);
        }
        if (order->id != id) {
            return tl::unexpected(anotherOrder(order->id, result));
        }
        if (!order->payments) {
            return tl::unexpected(ReadFailure{
                ReadFault::NotJson,
                {"unreadable_payments",
                 Tr::tr("This order's payments cannot be read, or are in a currency that is not "
                        "known here. Pay it back in the store itself.")},
                evidenceOf(result)});
        }
        return *order;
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
    return requestTo({"orders"}, parameters);
}

Reading<OrderPage> MedusaBackend::readPage(const HttpResult &result) const
{
    return medusaBodyOf(result).and_then([&](const QJsonObject &body) -> Reading<OrderPage> {
        if (!body["orders"].isArray()) {
            return notMedusa(result);
        }
        OrderPage page{.storeTime = serverTimeOf(result)};
        for (const QJsonValue entry : body["orders"].toArray()) {
            if (const std::optional<Order> order = medusa::orderFrom(entry)) {
                page.orders.append(*order);
            } else {
                ++page.skipped;
            }
        }
        return page;
    });
}

HttpRequest MedusaBackend::requestTo(const QStringList &path,
                                     const QList<std::pair<QString, QString>> &query) const
{
    QUrlQuery parameters;
    parameters.setQueryItems(query);
    HttpRequest request{.url = urlBelow(m_address, QStringList{"admin"} + path),
                        .headers = {{"Accept", "application/json"}}};
    request.url.setQuery(parameters);
    return request;
}

} // namespace portal
