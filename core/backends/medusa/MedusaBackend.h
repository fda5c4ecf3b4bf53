#pragma once

#include "core/backends/Backend.h"
#include "core/backends/medusa/MedusaClaims.h"

namespace portal {

/// The admin API of Medusa 2. It pays again for a repeated request, so every write is send-once.
/// docs/reference/medusa.md has what was measured.
class MedusaBackend final : public Backend
{
public:
    static StoreKind storeKind();
    explicit MedusaBackend(const StoreProfile &profile);

    void authorize(HttpRequest &request, const QString &secretName,
                   const QString &secret) const override;
    ApiCall<Reply> write(const Intent &intent, const std::optional<Order> &checked) const override;
    ReadCall<Order> readOrder(const OrderId &id) const override;
    QList<FurtherRead> furtherReads(const Order &order) const override;
    ReadCall<OrderPage> readPage(const PageQuery &query) const override;
    std::optional<QUrl> likelierAddress() const override;
    const ClaimProtocol *claimProtocol() const override { return &m_claims; }

private:
    HttpRequest cancelRequest(const Intent &intent) const;
    HttpRequest refundRequest(const Intent &intent, const Order &checked) const;

    QUrl m_address;
    MedusaClaims m_claims;
};

} // namespace portal
