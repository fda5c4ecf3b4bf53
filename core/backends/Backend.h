#pragma once

#include "core/backends/ClaimProtocol.h"
#include "core/backends/HttpReplies.h"
#include "core/backends/Paging.h"

namespace portal {

/// Adds what a further read has found to an order, or to a later reading of that order.
using OrderDetails = std::function<void(Order &)>;

/// A read for what the order's own leaves out.
struct FurtherRead
{
    enum class Need {
        Optional,      ///< only an action on returns depends on it
        BeforeSending, ///< nothing is sent without it
        Always, ///< the order is not whole without it, as when its refunds are listed elsewhere
    };

    ReadCall<OrderDetails> call;
    Need need = Need::Optional;
    std::optional<ReadFailure> obstacle; ///< why it cannot be made for this order
};

/// Other settings to try, with the reason.
struct SettingsHint
{
    Message reason;
    Message label; ///< of the button that applies them
    Settings settings;
};

/// One store API's wire format, as pure functions: it writes requests and reads replies, and never
/// sends or stores anything. Each backend also has a static `storeKind()`, and a constructor that
/// takes the profile. docs/develop/extending.md has the steps for adding one.
class Backend
{
public:
    virtual ~Backend() = default;

    virtual void authorize(HttpRequest &request, const QString &secretName,
                           const QString &secret) const = 0;
    /// How a reply bears on the connection as a whole. By default, the HTTP status says.
    virtual ConnectionSign signOf(const HttpResult &result, Instant now) const
    {
        return signByStatus(result, now);
    }

    /// A caller-keyed request carries the intent's key, and a send-once one its marker. `checked`
    /// is the order as the pre-check has just read it. A send-once action always has it, and so
    /// does one whose key has a lifetime. Under one key, a request must be the same at every
    /// attempt.
    virtual ApiCall<Reply> write(const Intent &intent,
                                 const std::optional<Order> &checked) const = 0;

    virtual ReadCall<Order> readOrder(const OrderId &id) const = 0;
    virtual QList<FurtherRead> furtherReads(const Order & /*order*/) const { return {}; }
    virtual ReadCall<OrderPage> readPage(const PageQuery &query) const = 0;
    /// What the orders of a page are not whole without. Each read's details go to every order.
    virtual QList<FurtherRead> furtherReadsOfPage(const QList<Order> & /*orders*/) const
    {
        return {};
    }

    /// Null for a store that can keep no claims.
    virtual const ClaimProtocol *claimProtocol() const { return nullptr; }

    /// A better address, where the profile's has a mistake that people often make with this API.
    virtual std::optional<QUrl> likelierAddress() const { return std::nullopt; }
    /// For when the store refuses the API key.
    virtual std::optional<SettingsHint> hintAboutKey() const { return std::nullopt; }
};

} // namespace portal
