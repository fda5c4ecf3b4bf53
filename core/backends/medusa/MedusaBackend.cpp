#include "core/backends/medusa/MedusaBackend.h"

#include "core/backends/medusa/MedusaAmounts.h"
#include "core/backends/medusa/MedusaHttp.h"
#include "core/backends/medusa/MedusaJson.h"
#include "core/backends/medusa/MedusaPayments.h"
#include "core/backends/medusa/MedusaReads.h"
#include "core/backends/medusa/MedusaReplies.h"
#include "core/domain/operation/Keys.h"
#include "core/domain/order/Payments.h"
#include "core/domain/rules/OrderRules.h"

namespace portal {

StoreKind MedusaBackend::storeKind()
{
    const ActionSupport sentOnce{{.retryClass = RetryClass::SendOnce, .paysOnlyRemainder = true}};
    return {.name = "medusa",
            .title = "Medusa",
            .needs = Message::own(QT_TRANSLATE_NOOP(
                "Portal", "You need the address of its Medusa server and a secret API key, which "
                          "starts with sk_. While it pays an order back, the portal keeps an empty "
                          "customer group in the store, so that two desks cannot both pay.")),
            .actions = {{Action::Refund, sentOnce}, {Action::Cancel, sentOnce}},
            .orderPage = "app/orders/%1",
            .refundsAmounts = true,
            // Refunding what a return owes does not move the order's `updated_at`.
            .datesEveryChange = false,
            .hasTwoNumbers = true};
}

MedusaBackend::MedusaBackend(const StoreProfile &profile)
    : m_address(profile.address), m_claims(profile.address)
{}

void MedusaBackend::authorize(HttpRequest &request, const QString & /*secretName*/,
                              const QString &secret) const
{
    // Medusa takes the key as it is, without Base64.
    request.headers.insert("Authorization", "Basic " + secret.toLatin1());
}

ApiCall<Reply> MedusaBackend::write(const Intent &intent, const std::optional<Order> &checked) const
{
    return {intent.action == Action::Cancel ? cancelRequest(intent)
                                            : refundRequest(intent, checked.value_or(Order())),
            std::bind_front(medusa::replyTo, intent)};
}

ReadCall<Order> MedusaBackend::readOrder(const OrderId &id) const
{
    return {medusa::requestTo(m_address, {"orders", id.text()},
                              {{"fields", medusa::orderFieldsForReading()}}),
            std::bind_front(medusa::orderIn, id)};
}

QList<FurtherRead> MedusaBackend::furtherReads(const Order &order) const
{
    const HttpRequest request = medusa::requestTo(
        m_address, {"orders", order.id.text(), "changes"},
        {{"status[]", "pending"}, {"status[]", "requested"}, {"fields", "change_type"}});
    return {{.call = {request, medusa::openChangesIn}, .need = FurtherRead::Need::BeforeSending}};
}

ReadCall<OrderPage> MedusaBackend::readPage(const PageQuery &query) const
{
    // By number, since orders that share a time could change places between two pages.
    QList<std::pair<QString, QString>> parameters{{"limit", QString::number(query.limit)},
                                                  {"offset", QString::number(offsetOf(query))},
                                                  {"order", "-display_id"},
                                                  {"fields", medusa::orderFieldsForReading()}};
    if (query.updatedSince) {
        parameters.append({"updated_at[$gte]", toIsoText(*query.updatedSince)});
    }
    return {medusa::requestTo(m_address, {"orders"}, parameters),
            std::bind_front(medusa::pageIn, query)};
}

std::optional<QUrl> MedusaBackend::likelierAddress() const
{
    // As copied from its dashboard, or from the reference of its API.
    static const QRegularExpression route(R"(/(app|admin)(/.*)?\z)");
    QUrl address = m_address;
    address.setPath(address.path().remove(route));
    return address == m_address ? std::nullopt : std::optional(address);
}

HttpRequest MedusaBackend::cancelRequest(const Intent &intent) const
{
    return posting({}, medusa::requestTo(m_address, {"orders", intent.orderId.text(), "cancel"},
                                         {{"fields", medusa::orderFields()}}));
}

HttpRequest MedusaBackend::refundRequest(const Intent &intent, const Order &checked) const
{
    // The amount is always stated: without one, Medusa refunds the whole payment.
    const Money amount = expectationOf(checked, intent).amount.value_or(Money());
    const QString payment = paymentFor(checked, intent).value_or(OrderPayment()).id;
    return posting({{"amount", medusa::toJson(amount)}, {"note", refundNoteFor(intent)}},
                   medusa::requestTo(m_address, {"payments", payment, "refund"},
                                     {{"fields", medusa::paymentFields().join(',')}}));
}

} // namespace portal
