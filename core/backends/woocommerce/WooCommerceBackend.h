#pragma once

#include "core/backends/Backend.h"
#include "core/backends/woocommerce/WooClaims.h"

namespace portal {

/// WooCommerce's REST API, version 3. docs/reference/woocommerce.md has the facts that it goes by.
class WooCommerceBackend final : public Backend
{
public:
    static StoreKind storeKind();

    explicit WooCommerceBackend(const StoreProfile &profile);

    void authorize(HttpRequest &request, const QString &secretName,
                   const QString &secret) const override;
    ConnectionSign signOf(const HttpResult &result, Instant now) const override;
    ApiCall<Reply> write(const Intent &intent, const std::optional<Order> &checked) const override;
    ReadCall<Order> readOrder(const OrderId &id) const override;
    QList<FurtherRead> furtherReads(const Order &order) const override;
    ReadCall<OrderPage> readPage(const PageQuery &query) const override;
    QList<FurtherRead> furtherReadsOfPage(const QList<Order> &orders) const override;
    const ClaimProtocol *claimProtocol() const override { return &m_claims; }
    std::optional<QUrl> likelierAddress() const override;

private:
    QUrl m_address;
    woo::NoteClaims m_claims;
};

} // namespace portal
