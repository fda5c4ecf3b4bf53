#pragma once

#include "core/domain/operation/Claim.h"
#include "core/domain/operation/Evidence.h"
#include "core/http/Transport.h"

namespace portal {

/// How a store keeps claims, as requests and their readers. It takes something in the store of
/// which only one can be created under a name.
class ClaimProtocol
{
public:
    virtual ~ClaimProtocol() = default;

    virtual HttpRequest createRequest(const Claim &claim) const = 0;
    /// Nothing where the claim may exist already, or the reply is lost. A look then tells.
    virtual Reading<std::optional<HeldClaim>> readCreated(const OrderId &order,
                                                          const HttpResult &result) const = 0;
    virtual HttpRequest findRequest(const OrderId &order) const = 0;
    /// Nothing where the order has no claim.
    virtual Reading<std::optional<HeldClaim>> readFound(const OrderId &order,
                                                        const HttpResult &result) const = 0;
    /// It can be repeated, and never touches a later claim on the same order.
    virtual HttpRequest deleteRequest(const HeldClaim &claim) const = 0;
    virtual Reading<void> readDeleted(const HttpResult &result) const = 0;
    /// Leaves the key on the order, where a read gives it in Order::markedDone; or removes it.
    virtual HttpRequest markDoneRequest(const OrderId &order, const QString &key,
                                        bool isDone) const = 0;
    /// False where the store will never take it.
    virtual Reading<bool> readMarkedDone(const HttpResult &result) const = 0;
};

} // namespace portal
