#pragma once

#include "core/backends/ClaimProtocol.h"

namespace portal::woo {

/// Keeps each claim as a private note on its order. WooCommerce has nothing harmless of which only
/// one can be created, so a claim counts only while it is alone among the notes.
class NoteClaims final : public ClaimProtocol
{
public:
    explicit NoteClaims(const QUrl &address) : m_address(address) {}

    ReadCall<std::optional<HeldClaim>> create(const Claim &claim) const override;
    ReadCall<FoundClaims> find(const OrderId &order) const override;
    ReadCall<void> remove(const HeldClaim &claim) const override;
    ReadCall<bool> markDone(const OrderId &order, const QString &key, bool isDone) const override;

private:
    QUrl m_address;
};

} // namespace portal::woo
