#include "core/backends/woocommerce/WooClaims.h"

#include "core/backends/JsonFields.h"
#include "core/backends/woocommerce/WooHttp.h"
#include "core/backends/woocommerce/WooOrders.h"
#include "core/backends/woocommerce/WooValues.h"

namespace portal::woo {
namespace {

/// Every desk must read it alike, so it is never translated. Its fields are percent-encoded, since
/// WordPress filters a note as HTML.
QString noteFor(const Claim &claim)
{
    QStringList fields{claim.token, claim.key, claim.holder};
    for (QString &field : fields) {
        field = QString::fromLatin1(QUrl::toPercentEncoding(field, ":"));
    }
    return "Merchant Portal is paying this order back. Do not refund it here, and do not delete "
           "this note. [merchant-portal-claim "
           + fields.join(' ') + ']';
}

std::optional<HeldClaim> claimFrom(const QJsonValue &note, const OrderId &order,
                                   std::optional<Instant> storeTime)
{
    static const QRegularExpression tag(
        R"(\[merchant-portal-claim (\S{1,200}) (\S{1,600}) (\S{0,800})\])");
    const QRegularExpressionMatch match = tag.match(note["note"].toString());
    if (!match.hasMatch() || !OrderId::fromStore(idFrom(note["id"]))) {
        return std::nullopt;
    }
    const auto field = [&](int index) {
        return lineFrom(QUrl::fromPercentEncoding(match.captured(index).toUtf8()));
    };
    const std::optional<Instant> createdAt = timeFrom(note["date_created_gmt"]);
    return HeldClaim{{order, field(1), field(2), field(3)},
                     idFrom(note["id"]),
                     createdAt && storeTime ? *storeTime - *createdAt : Duration()};
}

bool isGone(const HttpResult &result)
{
    return failureIn(result).fault == ReadFault::NoSuchOrder;
}

Reading<std::optional<HeldClaim>> readCreated(const HttpResult &result)
{
    const Reading<QJsonObject> note = objectIn(result);
    if (!note && note.error().fault != ReadFault::NoAnswer) {
        return tl::unexpected(note.error());
    }
    return std::nullopt;
}

Reading<FoundClaims> readFound(const OrderId &order, const HttpResult &result)
{
    return (isGone(result) ? QJsonArray() : listIn(result)).map([&](const QJsonArray &notes) {
        FoundClaims found{.storeTime = serverTimeOf(result)};
        for (const QJsonValue note : notes) {
            if (const std::optional<HeldClaim> claim = claimFrom(note, order, found.storeTime)) {
                found.claims << *claim;
            }
        }
        std::ranges::sort(found.claims, {},
                          [](const HeldClaim &claim) { return claim.id.toLongLong(); });
        return found;
    });
}

Reading<void> readDeleted(const HttpResult &result)
{
    return isGone(result) ? Reading<void>() : objectIn(result).map([](const QJsonObject &) {});
}

Reading<bool> readMarkedDone(const HttpResult &result)
{
    return isGone(result) ? false : objectIn(result).map([](const QJsonObject &) { return true; });
}

} // namespace

ReadCall<std::optional<HeldClaim>> NoteClaims::create(const Claim &claim) const
{
    return {
        posting({{"note", noteFor(claim)}, {"customer_note", false}},
                requestTo(m_address, {"orders", claim.order.text(), "notes"}, {{"_fields", "id"}})),
        readCreated};
}

ReadCall<FoundClaims> NoteClaims::find(const OrderId &order) const
{
    return {requestTo(m_address, {"orders", order.text(), "notes"},
                      {{"_fields", "id,date_created_gmt,note"}}),
            std::bind_front(readFound, order)};
}

ReadCall<void> NoteClaims::remove(const HeldClaim &claim) const
{
    // As a POST, since many hosts' firewalls refuse a DELETE.
    return {posting({}, requestTo(m_address, {"orders", claim.order.text(), "notes", claim.id},
                                  {{"_method", "DELETE"}, {"force", "true"}, {"_fields", "id"}})),
            readDeleted};
}

ReadCall<bool> NoteClaims::markDone(const OrderId &order, const QString &key, bool isDone) const
{
    // WooCommerce removes an entry that is set to null.
    const QJsonObject entry{{"key", markedDoneField(key)},
                            {"value", isDone ? "yes" : QJsonValue()}};
    return {posting({{"meta_data", QJsonArray{entry}}},
                    requestTo(m_address, {"orders", order.text()}, {{"_fields", "id"}})),
            readMarkedDone};
}

} // namespace portal::woo
