#pragma once

#include "core/backends/Backend.h"

namespace portal {

/// Stripe's payments API. docs/reference/stripe.md has the facts that it goes by.
class StripeBackend final : public Backend
{
public:
    static StoreKind storeKind();

    explicit StripeBackend(const StoreProfile &profile) : m_address(profile.address) {}

    void authorize(HttpRequest &request, const QString &secretName,
                   const QString &secret) const override;
    ApiCall<Reply> write(const Intent &intent, const std::optional<Order> &checked) const override;
    ReadCall<Order> readOrder(const OrderId &id) const override;
    QList<FurtherRead> furtherReads(const Order &order) const override;
    ReadCall<OrderPage> readPage(const PageQuery &query) const override;

private:
    QUrl m_address;
};

} // namespace portal
