#include "core/backends/stripe/StripeBackend.h"

#include "core/backends/stripe/StripeReads.h"
#include "core/backends/stripe/StripeWrites.h"
#include "core/base/Text.h"

using namespace std::chrono_literals;

namespace portal {
namespace {

Result<QString> parseStripeAccount(const QString &text)
{
    static const QRegularExpression label(R"(\A\P{Cc}{1,128}\z)");
    if (!label.match(text.trimmed()).hasMatch()) {
        return failure(
            ErrorCode::InvalidInput,
            Tr::tr("An account is one line of 1 to 128 characters, such as its id in Stripe."));
    }
    return text.trimmed();
}

Message remarkOnStripeKey(const QString &key)
{
    const Message testMode = Message::own(QT_TRANSLATE_NOOP(
        "Portal",
        "This key is for test mode: no real money moves, and the reports leave its refunds out."));
    const Message unrestricted = Message::own(
        QT_TRANSLATE_NOOP("Portal", "This key can do anything in the account. A restricted key, "
                                    "which starts with rk_, is safer."));
    return (key.mid(2).startsWith("_test_") ? testMode : Message())
           + (key.startsWith("sk_") ? unrestricted : Message());
}

} // namespace

StoreKind StripeBackend::storeKind()
{
    return {
        .name = "stripe",
        .title = "Stripe",
        .needs = Message::own(QT_TRANSLATE_NOOP(
            "Portal", "Make a restricted key in Stripe's Dashboard. Let it write Charges and "
                      "Refunds, and Payment Intents. "
                      "Let it read Customers, Disputes, Events and Checkout Sessions.\n"
                      "A refund here bypasses the shop that took the payment: the shop may neither "
                      "restock nor know of it. "
                      "If the portal can connect to that shop, connect the shop instead.")),
        .settings = {{.name = "account",
                      .label = Message::own(QT_TRANSLATE_NOOP("Portal", "Account")),
                      .example = Message::own(
                          QT_TRANSLATE_NOOP("Portal", "Only to tell several apart: acct_…")),
                      .help = Message::own(
                          QT_TRANSLATE_NOOP("Portal", "Tells several Stripe accounts apart.")),
                      .parse = parseStripeAccount,
                      .namesAccount = true}},
        .actions = {{Action::Refund, {{RetryClass::CallerKeyed, true, 24h}}},
                    {Action::Cancel, {{RetryClass::SendOnce, true}}}},
        .orderIds = {QRegularExpression(R"(\A(ch|py)_\w{1,120}\z)"),
                     Message::own(
                         QT_TRANSLATE_NOOP("Portal", "A charge's id starts with ch_ or py_."))},
        .usualAddress = "https://api.stripe.com",
        // A small account is allowed 10,000 reads in 30 days. This takes 2,880 if it never stops.
        .syncInterval = 15min,
        .lookInterval = 6h,
        .remarkOnKey = remarkOnStripeKey,
        .refundsAmounts = true,
        .namesCards = true,
        .keyNamesAccount = true,
        .listsChangesApart = true};
}

void StripeBackend::authorize(HttpRequest &request, const QString & /*secretName*/,
                              const QString &secret) const
{
    request.headers.insert("Authorization", "Bearer " + secret.toLatin1());
}

ApiCall<Reply> StripeBackend::write(const Intent &intent, const std::optional<Order> &checked) const
{
    const Order order = checked.value_or(Order());
    return intent.action == Action::Cancel ? stripe::cancelling(m_address, order)
                                           : stripe::refunding(m_address, intent, order);
}

ReadCall<Order> StripeBackend::readOrder(const OrderId &id) const
{
    return stripe::readingCharge(m_address, id);
}

QList<FurtherRead> StripeBackend::furtherReads(const Order &order) const
{
    return stripe::readingDetails(m_address, order);
}

ReadCall<OrderPage> StripeBackend::readPage(const PageQuery &query) const
{
    return stripe::readingPage(m_address, query);
}

} // namespace portal
