#include "core/backends/flightdeck/FlightdeckBackend.h"

#include "core/backends/flightdeck/FlightdeckKind.h"
#include "core/backends/flightdeck/FlightdeckReads.h"
#include "core/backends/flightdeck/FlightdeckReplies.h"
#include "core/backends/flightdeck/FlightdeckWrites.h"

#include <QUrlQuery>

namespace portal {

StoreKind FlightdeckBackend::storeKind()
{
    return flightdeck::storeKind();
}

FlightdeckBackend::FlightdeckBackend(const StoreProfile &profile)
    : m_address(profile.address),
      m_keyHeader(profile.settings.value(flightdeck::keyHeaderSetting).toLatin1()),
      m_tenant(profile.account)
{}

void FlightdeckBackend::authorize(HttpRequest &request, const QString &secretName,
                                  const QString &secret) const
{
    if (secretName == flightdeck::storefrontTokenName) {
        request.headers.insert("x-storefront-token", secret.toLatin1());
    } else if (m_keyHeader.isEmpty() || m_keyHeader.toLower() == "authorization") {
        request.headers.insert("Authorization", "Bearer " + secret.toLatin1());
    } else {
        request.headers.insert(m_keyHeader, secret.toLatin1());
    }
}

ApiCall<Reply> FlightdeckBackend::write(const Intent &intent,
                                        const std::optional<Order> & /*checked*/) const
{
    static const StoreKind kind = storeKind();
    const flightdeck::Write write = flightdeck::writeFor(intent, m_tenant);
    HttpRequest request = posting(write.body, requestTo(write.path));
    if (kind.actions.value(intent.action).rules.retryClass == RetryClass::CallerKeyed) {
        // An id in the key is the store's text, which must not break out of the header.
        request.headers.insert("Idempotency-Key", QUrl::toPercentEncoding(intent.key, ":"));
    }
    return {request, std::bind_front(flightdeck::replyTo, intent),
            write.isShoppers ? flightdeck::storefrontTokenName : apiKeyName};
}

ReadCall<Order> FlightdeckBackend::readOrder(const OrderId &id) const
{
    return {requestTo({"merchant", "orders", id.text()}), std::bind_front(flightdeck::orderIn, id)};
}

QList<FurtherRead> FlightdeckBackend::furtherReads(const Order &order) const
{
    HttpRequest request = requestTo({"tenants", m_tenant, "shopper", "returns"});
    request.url.setQuery("person_id=" + QUrl::toPercentEncoding(order.personId), QUrl::StrictMode);
    FurtherRead returns{
        {request, std::bind_front(flightdeck::returnsIn, order), flightdeck::storefrontTokenName}};
    if (order.personId.isEmpty()) {
        returns.obstacle = ReadFailure{
            ReadFault::NotOffered,
            {"no_returns_list",
             Message::own(QT_TRANSLATE_NOOP(
                 "Portal", "The store keeps returns by customer account, and names none for this "
                           "order. Handle its returns in the store itself."))}};
    }
    return {returns};
}

ReadCall<OrderPage> FlightdeckBackend::readPage(const PageQuery &query) const
{
    QUrlQuery parameters{{"limit", QString::number(query.limit)},
                         {"offset", QString::number(offsetOf(query))},
                         {"include", "items"}};
    if (query.updatedSince) {
        parameters.addQueryItem("updated_since", toIsoText(*query.updatedSince));
    }
    HttpRequest request = requestTo({"merchant", "orders"});
    request.url.setQuery(parameters);
    return {request, std::bind_front(flightdeck::pageIn, query)};
}

std::optional<QUrl> FlightdeckBackend::likelierAddress() const
{
    static const QRegularExpression route(R"(/v1(/.*)?\z)");
    QUrl address = m_address;
    address.setPath(address.path().remove(route));
    return address == m_address ? std::nullopt : std::optional(address);
}

std::optional<SettingsHint> FlightdeckBackend::hintAboutKey() const
{
    const QString header = m_keyHeader.isEmpty() ? "X-Api-Key" : "";
    return SettingsHint{
        Message::own(QT_TRANSLATE_NOOP("Portal", "The store may expect it in another header.")),
        header.isEmpty() ? Message::own(QT_TRANSLATE_NOOP("Portal", "Try the usual header"))
                         : Message::own(QT_TRANSLATE_NOOP("Portal", "Try the header %1"), header),
        {{flightdeck::keyHeaderSetting, header}}};
}

HttpRequest FlightdeckBackend::requestTo(const QStringList &path) const
{
    return {.url = urlBelow(m_address, QStringList{"v1"} + path),
            .headers = {{"Accept", "application/json"}}};
}

} // namespace portal
