#include "core/backends/medusa/MedusaClaims.h"

#include "core/backends/HttpReplies.h"
#include "core/backends/JsonFields.h"
#include "core/backends/medusa/MedusaHttp.h"
#include "core/backends/medusa/MedusaJson.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace portal {
namespace {

constexpr QLatin1String groupsRoute("customer-groups");
constexpr QLatin1String groupFields("id,name,metadata,created_at");

QString groupNameOf(const OrderId &order)
{
    return "merchant-portal-claim:" + order.text();
}

std::optional<HeldClaim> claimFrom(const QJsonValue &group, const OrderId &order,
                                   const HttpResult &result)
{
    const QString id = idFrom(group["id"]);
    if (group["name"] != groupNameOf(order) || !OrderId::fromStore(id)) {
        return std::nullopt;
    }
    const QJsonValue metadata = group["metadata"];
    const std::optional<Instant> createdAt = fromIsoText(group["created_at"].toString());
    const std::optional<Instant> storeTime = serverTimeOf(result);
    return HeldClaim{
        {order, idFrom(metadata["token"]), lineFrom(metadata["key"]), lineFrom(metadata["holder"])},
        id,
        createdAt && storeTime ? *storeTime - *createdAt : Duration()};
}

Reading<QJsonObject> groupsBodyOf(const HttpResult &result)
{
    return medusa::bodyOf(result).map_error([&](ReadFailure failure) {
        if (failure.fault == ReadFault::NotJson || failure.fault == ReadFault::NoSuchOrder) {
            failure.fault = ReadFault::NotJson;
            failure.problem = {
                "claim_refused",
                Message::own(
                    QT_TRANSLATE_NOOP(
                        "Portal",
                        "The store would not keep a claim on the order (HTTP %1), so nothing was "
                        "sent. The API key must be allowed to manage customer groups."),
                    result.status)};
        }
        return failure;
    });
}

Reading<std::optional<HeldClaim>> readCreated(const OrderId &order, const HttpResult &result)
{
    const Reading<QJsonObject> body = groupsBodyOf(result);
    // A name that is taken gets a 400.
    if (!body && body.error().fault != ReadFault::NoAnswer && result.status != 400) {
        return tl::unexpected(body.error());
    }
    return claimFrom(body.value_or(QJsonObject()).value("customer_group"), order, result);
}

Reading<FoundClaims> readFound(const OrderId &order, const HttpResult &result)
{
    return groupsBodyOf(result).and_then([&](const QJsonObject &body) -> Reading<FoundClaims> {
        if (!body["customer_groups"].isArray()) {
            return medusa::notMedusa(result);
        }
        FoundClaims found{.storeTime = serverTimeOf(result)};
        if (const std::optional<HeldClaim> claim =
                claimFrom(body["customer_groups"][0], order, result)) {
            found.claims << *claim;
        }
        return found;
    });
}

Reading<void> readDeleted(const HttpResult &result)
{
    return groupsBodyOf(result).and_then([&](const QJsonObject &body) {
        return body["deleted"] == true ? Reading<void>() : medusa::notMedusa(result);
    });
}

Reading<bool> readMarkedDone(const HttpResult &result)
{
    // A cancelled or deleted order takes no changes.
    const bool isMedusas =
        medusa::errorFrom(QJsonDocument::fromJson(result.body).object()).has_value();
    if (isMedusas && (result.status == 400 || result.status == 404)) {
        return false;
    }
    return medusa::bodyOf(result).and_then([&](const QJsonObject &body) {
        return body["order"].isObject() ? Reading<bool>(true) : medusa::notMedusa(result);
    });
}

} // namespace

ReadCall<std::optional<HeldClaim>> MedusaClaims::create(const Claim &claim) const
{
    const QJsonObject metadata{
        {"token", claim.token}, {"key", claim.key}, {"holder", claim.holder}};
    return {posting({{"name", groupNameOf(claim.order)}, {"metadata", metadata}},
                    medusa::requestTo(m_address, {groupsRoute}, {{"fields", groupFields}})),
            std::bind_front(readCreated, claim.order)};
}

ReadCall<FoundClaims> MedusaClaims::find(const OrderId &order) const
{
    return {medusa::requestTo(
                m_address, {groupsRoute},
                {{"name", QUrl::toPercentEncoding(groupNameOf(order))}, {"fields", groupFields}}),
            std::bind_front(readFound, order)};
}

ReadCall<void> MedusaClaims::remove(const HeldClaim &claim) const
{
    HttpRequest request = medusa::requestTo(m_address, {groupsRoute, claim.id});
    request.method = Method::Delete;
    return {request, readDeleted};
}

ReadCall<bool> MedusaClaims::markDone(const OrderId &order, const QString &key, bool isDone) const
{
    // Medusa merges this into the order's metadata, and removes an entry that is set to "".
    const QJsonObject metadata{{medusa::markedDoneField(key), isDone ? QJsonValue(true) : ""}};
    return {posting({{"metadata", metadata}},
                    medusa::requestTo(m_address, {"orders", order.text()}, {{"fields", "id"}})),
            readMarkedDone};
}

} // namespace portal
