#include "core/stores/StoreClaims.h"

#include "core/backends/HttpReplies.h"
#include "core/stores/StoreLink.h"

namespace portal {

void StoreClaims::acquire(const Claim &claim, QObject *context, const Answer<HeldClaim> &done)
{
    const auto answer = [done](const Reading<std::optional<HeldClaim>> &held) {
        done(held.and_then([](const std::optional<HeldClaim> &found) -> Reading<HeldClaim> {
            if (found) {
                return *found;
            }
            return tl::unexpected(
                ReadFailure{ReadFault::NoAnswer, {"claim_not_taken", MessageId::ClaimNotTaken}});
        }));
    };
    m_link.callInSlot(
        protocol().createRequest(claim), context,
        [this, order = claim.order, context, answer](const Reading<HttpResult> &result) {
            const Reading<std::optional<HeldClaim>> created = result.and_then(
                [&](const HttpResult &reply) { return protocol().readCreated(order, reply); });
            if (created && !*created) {
                m_link.callInSlot(protocol().findRequest(order), context,
                                  [this, order, answer](const Reading<HttpResult> &found) {
                                      answer(foundIn(found, order));
                                  });
            } else {
                answer(created);
            }
        });
}

void StoreClaims::release(const OrderId &order, const QString &token, QObject *context,
                          const Answer<Release> &done)
{
    const auto takeDeleted = [this, done](const Reading<HttpResult> &result) {
        done(
            result
                .and_then([this](const HttpResult &reply) { return protocol().readDeleted(reply); })
                .map([] { return Release{true}; }));
    };
    m_link.callInSlot(
        protocol().findRequest(order), context, [=, this](const Reading<HttpResult> &result) {
            const Reading<std::optional<HeldClaim>> held = foundIn(result, order);
            if (held && *held && (*held)->token == token) {
                m_link.callInSlot(protocol().deleteRequest(**held), context, takeDeleted);
            } else {
                done(held.map([&](const std::optional<HeldClaim> &) {
                    return Release{false, serverTimeOf(*result)};
                }));
            }
        });
}

void StoreClaims::markDone(const OrderId &order, const QString &key, bool isDone, QObject *context,
                           const Answer<bool> &done)
{
    m_link.callInSlot(protocol().markDoneRequest(order, key, isDone), context,
                      [this, done](const Reading<HttpResult> &result) {
                          done(result.and_then([this](const HttpResult &reply) {
                              return protocol().readMarkedDone(reply);
                          }));
                      });
}

/// Asked for anew each time, since a change of the profile replaces the backend.
const ClaimProtocol &StoreClaims::protocol() const
{
    return *m_link.backend().claimProtocol();
}

Reading<std::optional<HeldClaim>> StoreClaims::foundIn(const Reading<HttpResult> &result,
                                                       const OrderId &order) const
{
    return result.and_then(
        [&](const HttpResult &reply) { return protocol().readFound(order, reply); });
}

} // namespace portal
