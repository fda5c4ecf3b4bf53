#pragma once

#include "core/http/Transport.h"
#include "core/stores/Claims.h"

namespace portal {

class ClaimProtocol;
class StoreLink;

/// Claims that the store itself keeps. Its backend must have a ClaimProtocol.
class StoreClaims final : public Claims
{
public:
    explicit StoreClaims(StoreLink &link) : m_link(link) {}

    void acquire(const Claim &claim, QObject *context, const Answer<HeldClaim> &done) override;
    void release(const OrderId &order, const QString &token, QObject *context,
                 const Answer<Release> &done) override;
    void markDone(const OrderId &order, const QString &key, bool isDone, QObject *context,
                  const Answer<bool> &done) override;

private:
    void findHolder(const Claim &claim, int looksLeft, QObject *context,
                    const Answer<HeldClaim> &done);
    const ClaimProtocol &protocol() const;

    StoreLink &m_link;
};

} // namespace portal
