#pragma once

#include "core/backends/ClaimProtocol.h"

namespace portal {

/// A claim is an empty customer group that is named after its order. Medusa's database keeps those
/// names unique, and shoppers never see them.
class MedusaClaims final : public ClaimProtocol
{
public:
    explicit MedusaClaims(const QUrl &address) : m_address(address) {}

    ReadCall<std::optional<HeldClaim>> create(const Claim &claim) const override;
    ReadCall<FoundClaims> find(const OrderId &order) const override;
    ReadCall<void> remove(const HeldClaim &claim) const override;
    ReadCall<bool> markDone(const OrderId &order, const QString &key, bool isDone) const override;

private:
    QUrl m_address;
};

} // namespace portal
