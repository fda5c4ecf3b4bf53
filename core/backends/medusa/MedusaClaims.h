#pragma once

#include "core/backends/ClaimProtocol.h"

namespace portal {

/// A claim is an empty customer group that is named after its order. Medusa's database keeps those
/// names unique, and shoppers never see them.
class MedusaClaims final : public ClaimProtocol
{
public:
    explicit MedusaClaims(const QUrl &address) : m_address(address) {}

    HttpRequest createRequest(const Claim &claim) const override;
    Reading<std::optional<HeldClaim>> readCreated(const OrderId &order,
                                                  const HttpResult &result) const override;
    HttpRequest findRequest(const OrderId &order) const override;
    Reading<std::optional<HeldClaim>> readFound(const OrderId &order,
                                                const HttpResult &result) const override;
    HttpRequest deleteRequest(const HeldClaim &claim) const override;
    Reading<void> readDeleted(const HttpResult &result) const override;
    HttpRequest markDoneRequest(const OrderId &order, const QString &key,
                                bool isDone) const override;
    Reading<bool> readMarkedDone(const HttpResult &result) const override;

private:
    QUrl m_address;
};

} // namespace portal
