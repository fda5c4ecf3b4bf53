#include "core/stores/StoreClaims.h"

#include "core/stores/StoreLink.h"

namespace portal {

void StoreClaims::acquire(const Claim &claim, QObject *context, const Answer<HeldClaim> &done)
{
    const auto takeFound = [done](const Reading<FoundClaim> &found) {
        if (!found) {
            done(tl::unexpected(found.error()));
        } else if (found->claim) {
            done(*found->claim);
        } else {
            done(tl::unexpected(
                ReadFailure{ReadFault::NoAnswer, {"claim_not_taken", MessageId::ClaimNotTaken}}));
        }
    };
    const auto takeCreated = [=, this](const Reading<std::optional<HeldClaim>> &created) {
        if (!created) {
            done(tl::unexpected(created.error()));
        } else if (*created) {
            done(**created);
        } else {
            m_link.client().callInSlot(protocol().find(claim.order), context, takeFound);
        }
    };
    m_link.client().callInSlot(protocol().create(claim), context, takeCreated);
}

void StoreClaims::release(const OrderId &order, const QString &token, QObject *context,
                          const Answer<Release> &done)
{
    const auto takeRemoved = [done](const Reading<void> &removed) {
        done(removed.map([] { return Release{true}; }));
    };
    const auto takeFound = [=, this](const Reading<FoundClaim> &found) {
        if (found && found->claim && found->claim->token == token) {
            m_link.client().callInSlot(protocol().remove(*found->claim), context, takeRemoved);
        } else {
            done(found.map([](const FoundClaim &other) {
                return Release{false, other.storeTime};
            }));
        }
    };
    m_link.client().callInSlot(protocol().find(order), context, takeFound);
}

void StoreClaims::markDone(const OrderId &order, const QString &key, bool isDone, QObject *context,
                           const Answer<bool> &done)
{
    m_link.client().callInSlot(protocol().markDone(order, key, isDone), context, done);
}

/// Asked for anew each time, since a change of the profile replaces the backend.
const ClaimProtocol &StoreClaims::protocol() const
{
    return *m_link.backend().claimProtocol();
}

} // namespace portal
