#pragma once

#include "core/backends/ClaimProtocol.h"
#include "core/domain/operation/Evidence.h"
#include "core/http/Transport.h"

namespace portal {

struct PageQuery
{
    qint64 offset = 0;
    int limit = 1;
    std::optional<Instant> updatedSince;
};

struct OrderPage
{
    QList<Order> orders;
    qint64 skipped = 0; ///< entries that could not be read as orders
    std::optional<Instant> storeTime;
};

/// One store API's wire format and verdicts, as pure functions: it writes requests and reads
/// replies, and never sends or stores anything.
class Backend
{
public:
    virtual ~Backend() = default;

    /// Nothing for an action that this API does not have.
    virtual std::optional<ActionRules> rulesFor(Action action) const = 0;

    /// Whether a refund can be of any amount. Its orders must then come with their payments.
    virtual bool refundsAmounts() const { return false; }

    /// Null for a store that can keep no claims.
    virtual const ClaimProtocol *claimProtocol() const { return nullptr; }
    /// A better address, where the profile's has a mistake that people often make with this API.
    virtual std::optional<QUrl> likelierAddress() const { return std::nullopt; }

    virtual void authorize(HttpRequest &request, const QString &apiKey) const = 0;

    /// Every attempt of one intent gets the same request. A caller-keyed one carries its key here,
    /// and a send-once one its marker.
    virtual HttpRequest writeRequest(const Intent &intent) const = 0;
    virtual Reply readReply(const Intent &intent, const HttpResult &result) const = 0;

    /// For a request that needs what the pre-check has just read, such as a payment's id. A
    /// send-once action is always sent through this.
    virtual HttpRequest checkedWriteRequest(const Intent &intent, const Order & /*checked*/) const
    {
        return writeRequest(intent);
    }

    virtual HttpRequest orderRequest(const OrderId &id) const = 0;
    virtual Reading<Order> readOrder(const OrderId &id, const HttpResult &result) const = 0;

    virtual HttpRequest pageRequest(const PageQuery &query) const = 0;
    virtual Reading<OrderPage> readPage(const HttpResult &result) const = 0;
    /// Whether asking for the orders updated since some time finds every refund made since.
    virtual bool datesEveryChange() const { return true; }

    /// A second read, for what the order's own leaves out. It is authorized as creating a return
    /// is. It fails where the store has no such read for this order.
    virtual Reading<HttpRequest> detailsRequest(const Order &order) const = 0;

    /// `order`, with those details.
    virtual Reading<Order> readDetails(const Order &order, const HttpResult &result) const = 0;

    /// Whether no refund or cancellation may be sent without them.
    virtual bool requiresDetails() const { return false; }

    /// Whether the action needs the store's tenant and its storefront token.
    virtual bool needsStorefront(Action /*action*/) const { return false; }

    /// Whether its own request takes that token in place of the API key.
    virtual bool writesWithToken(Action /*action*/) const { return false; }
    virtual void authorizeStorefront(HttpRequest & /*request*/, const QString & /*token*/) const {}
};

} // namespace portal
