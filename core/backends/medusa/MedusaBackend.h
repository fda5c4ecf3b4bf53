#pragma once

#include "core/backends/Backend.h"
#include "core/backends/medusa/MedusaClaims.h"

namespace portal {

/// The admin API of Medusa 2. It pays again for a repeated request, so every write is send-once.
/// docs/medusa.md has what was measured.
class MedusaBackend final : public Backend
{
public:
    explicit MedusaBackend(const StoreProfile &profile);

    std::optional<ActionRules> rulesFor(Action action) const override;
    bool refundsAmounts() const override { return true; }
    const ClaimProtocol *claimProtocol() const override { return &m_claims; }
    std::optional<QUrl> likelierAddress() const override;
    void authorize(HttpRequest &request, const QString &apiKey) const override;
    HttpRequest writeRequest(const Intent &intent) const override;
    Reply readReply(const Intent &intent, const HttpResult &result) const override;
    HttpRequest checkedWriteRequest(const Intent &intent, const Order &checked) const override;
    HttpRequest orderRequest(const OrderId &id) const override;
    Reading<Order> readOrder(const OrderId &id, const HttpResult &result) const override;
    Reading<HttpRequest> detailsRequest(const Order &order) const override;
    Reading<Order> readDetails(const Order &order, const HttpResult &result) const override;
    bool requiresDetails() const override { return true; }
    /// Refunding what a return owes does not move the order's `updated_at`.
    bool datesEveryChange() const override { return false; }
    HttpRequest pageRequest(const PageQuery &query) const override;
    Reading<OrderPage> readPage(const HttpResult &result) const override;

private:
    QUrl m_address;
    MedusaClaims m_claims;
};

} // namespace portal
