#include "core/stores/StoreClaims.h"

#include "core/stores/StoreLink.h"

namespace portal {

void StoreClaims::acquire(const Claim &claim, QObject *context, const Answer<HeldClaim> &done)
{
    // Enough for a rival to see this claim and take its own back.
    constexpr int mostLooks = 4;
    const auto takeCreated = [=, this](const Reading<std::optional<HeldClaim>> &created) {
        if (!created) {
            done(tl::unexpected(created.error()));
        } else if (*created) {
            done(**created);
        } else {
            findHolder(claim, mostLooks, context, done);
        }
    };
    m_link.client().callInSlot(protocol().create(claim), context, takeCreated);
}

/// Of two desks that each write a claim and then read, at least one sees the other's. So a claim
/// that is alone is safe. Where both see both, the later gives way, and the earlier looks again.
void StoreClaims::findHolder(const Claim &claim, int looksLeft, QObject *context,
                             const Answer<HeldClaim> &done)
{
    const auto takeFound = [=, this](const Reading<FoundClaims> &found) {
        if (!found) {
            done(tl::unexpected(found.error()));
            return;
        }
        const QList<HeldClaim> &all = found->claims;
        const auto own = std::ranges::find(all, claim.token, &Claim::token);
        const auto other = std::ranges::find_if(
            all, [&](const HeldClaim &each) { return each.token != claim.token; });
        if (all.isEmpty()) {
            done(tl::unexpected(
                ReadFailure{ReadFault::NoAnswer, {"claim_not_taken", MessageId::ClaimNotTaken}}));
        } else if (own == all.end() || other == all.end()) {
            done(all.first());
        } else if (own < other && looksLeft > 1) {
            findHolder(claim, looksLeft - 1, context, done);
        } else {
            // If this fails, it is released later, like any other.
            m_link.client().callInSlot(
                protocol().remove(*own), context,
                [done, holder = *other](const Reading<void> &) { done(holder); });
        }
    };
    m_link.client().callInSlot(protocol().find(claim.order), context, takeFound);
}

void StoreClaims::release(const OrderId &order, const QString &token, QObject *context,
                          const Answer<Release> &done)
{
    const auto takeFound = [=, this](const Reading<FoundClaims> &found) {
        QList<HeldClaim> own = found.value_or(FoundClaims()).claims;
        own.removeIf([&](const HeldClaim &each) { return each.token != token; });
        if (own.isEmpty()) {
            done(found.map([](const FoundClaims &others) {
                return Release{false, others.storeTime};
            }));
            return;
        }
        const auto takeRemoved = [=, this, isLast = own.size() == 1](const Reading<void> &removed) {
            if (removed && !isLast) {
                release(order, token, context, done);
            } else {
                done(removed.map([] { return Release{true}; }));
            }
        };
        m_link.client().callInSlot(protocol().remove(own.first()), context, takeRemoved);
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
