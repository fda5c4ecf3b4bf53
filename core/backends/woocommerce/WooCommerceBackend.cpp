#include "core/backends/woocommerce/WooCommerceBackend.h"

#include "core/backends/woocommerce/WooHttp.h"
#include "core/backends/woocommerce/WooReads.h"
#include "core/backends/woocommerce/WooWrites.h"
#include "core/domain/order/Payments.h"

using namespace std::chrono_literals;

namespace portal {

StoreKind WooCommerceBackend::storeKind()
{
    const ActionSupport sentOnce{{.retryClass = RetryClass::SendOnce, .paysOnlyRemainder = true}};
    return {.name = "woocommerce",
            .title = "WooCommerce",
            .needs = Message::own(QT_TRANSLATE_NOOP(
                "Portal", "You need the shop's address, and a Read/Write key from WooCommerce, "
                          "Settings, Advanced, REST API. "
                          "While it pays an order back, the portal keeps a private note on that "
                          "order, so that two desks cannot both pay.")),
            .actions = {{Action::Refund, sentOnce}, {Action::Cancel, sentOnce}},
            .orderIds = {QRegularExpression(R"(\A[1-9][0-9]{0,17}\z)"),
                         Message::own(QT_TRANSLATE_NOOP("Portal", "An id is written as id:1234.")),
                         true},
            .sampleAddress = "https://shop.example",
            // With the newer order tables, WooCommerce redirects this to its own page.
            .orderPage = "wp-admin/post.php?post=%1&action=edit",
            // Each request starts WordPress, often on a host that is shared.
            .syncInterval = 1min,
            .lookInterval = 1h,
            .watchesPaidFor = std::chrono::days(35),
            .keyParts = {Message::own(QT_TRANSLATE_NOOP("Portal", "Consumer key")),
                         Message::own(QT_TRANSLATE_NOOP("Portal", "Consumer secret"))},
            .refundsAmounts = true,
            // Deleting a refund does not move its order's time.
            .datesEveryChange = false,
            .hasTwoNumbers = true,
            .restocks = true,
            .refundsBeforeCancelling = true};
}

WooCommerceBackend::WooCommerceBackend(const StoreProfile &profile)
    : m_address(profile.address), m_claims(profile.address)
{}

void WooCommerceBackend::authorize(HttpRequest &request, const QString & /*secretName*/,
                                   const QString &secret) const
{
    request.headers.insert("Authorization", "Basic " + secret.toLatin1().toBase64());
}

ConnectionSign WooCommerceBackend::signOf(const HttpResult &result, Instant now) const
{
    ConnectionSign sign = signByStatus(result, now);
    if (sign.kind == ConnectionSign::Kind::Unauthorized) {
        sign.cause = woo::whyKeyIsRefused(result);
    }
    return sign;
}

ApiCall<Reply> WooCommerceBackend::write(const Intent &intent,
                                         const std::optional<Order> &checked) const
{
    const Order order = checked.value_or(Order());
    // Setting the status pays nothing, so a cancellation refunds what is left first.
    const bool mustPay =
        intent.action == Action::Refund || (leftOf(order).minor > 0 && !intent.hasPaidFirstHalf());
    return mustPay ? woo::refunding(m_address, intent, order)
                   : woo::cancelling(m_address, intent, order);
}

ReadCall<Order> WooCommerceBackend::readOrder(const OrderId &id) const
{
    return woo::readingOrder(m_address, id);
}

QList<FurtherRead> WooCommerceBackend::furtherReads(const Order &order) const
{
    return woo::readingDetails(m_address, {order});
}

ReadCall<OrderPage> WooCommerceBackend::readPage(const PageQuery &query) const
{
    return woo::readingPage(m_address, query);
}

QList<FurtherRead> WooCommerceBackend::furtherReadsOfPage(const QList<Order> &orders) const
{
    return woo::readingDetails(m_address, orders);
}

std::optional<QUrl> WooCommerceBackend::likelierAddress() const
{
    // As copied from its admin, or from the reference of its API.
    static const QRegularExpression route(R"(/wp-(admin|json)(/.*)?\z)");
    QUrl address = m_address;
    address.setPath(address.path().remove(route));
    return address == m_address ? std::nullopt : std::optional(address);
}

} // namespace portal
