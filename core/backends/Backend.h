#pragma once

#include "core/domain/Evidence.h"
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

    /// Whether its route needs the store's tenant, and the storefront token in place of the key.
    virtual bool needsStorefront(Action /*action*/) const { return false; }
    virtual void authorizeStorefront(HttpRequest & /*request*/, const QString & /*token*/) const {}

    /// Nothing where returns have no read of their own. It is authorized as creating one is.
    virtual std::optional<HttpRequest> returnsRequest(const OrderId & /*id*/) const
    {
        return std::nullopt;
    }

    /// `order`, with its returns.
    virtual Reading<Order> readReturns(const Order &order, const HttpResult & /*result*/) const
    {
        return order;
    }
};

} // namespace portal
