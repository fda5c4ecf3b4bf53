#include "core/backends/medusa/MedusaReplies.h"

#include "core/backends/HttpReplies.h"
#include "core/backends/medusa/MedusaJson.h"
#include "core/backends/medusa/MedusaPayments.h"
#include "core/domain/order/Payments.h"
#include "core/domain/rules/OrderRules.h"

#include <QJsonDocument>

namespace portal::medusa {
namespace {

/// Medusa pays early in a chain of steps, and answers with the error of any later one.
void takeError(Reply &reply, const HttpResult &result, const QJsonObject &body)
{
    const std::optional<StoreError> error = errorFrom(body);
    if (error && result.status == 403) {
        reply.kind = ReplyKind::Refused;
        reply.problem = {forbiddenCode, MessageId::Forbidden};
    } else if (error || result.status == 400) {
        reply.problem = {doubtfulRefusalCode, Message(MessageId::DoubtfulRefusal, result.status,
                                                      error ? Message::verbatim(error->message)
                                                            : MessageId::NoReasonGiven)};
    } else {
        reply = foreignReply(result);
    }
}

void takeRefund(Reply &reply, const Intent &intent, const QJsonObject &body)
{
    std::optional<OrderPayment> payment = paymentFrom(body["payment"], intent.orderId);
    if (!payment || !refundFor({.payments = QList{*payment}}, intent)) {
        return;
    }
    // Medusa answers after its provider has, so the newest refund under the key is paid.
    OrderRefund &own = *std::ranges::find(payment->refunds.rbegin(), payment->refunds.rend(),
                                          intent.key, &OrderRefund::key);
    own.stage = RefundStage::Paid;
    reply.kind = ReplyKind::Success;
    reply.paid = own.amount;
    reply.ids.refundId = own.id;
    reply.payment = payment;
}

void takeCancellation(Reply &reply, const Intent &intent, const std::optional<Order> &order)
{
    if (order && order->id == intent.orderId && showsDone(*order, intent)) {
        reply.kind = ReplyKind::Success;
        reply.paid = paidAsShown(*order, intent);
        reply.order = order;
    }
}

} // namespace

Reply replyTo(const Intent &intent, const HttpResult &result)
{
    const QJsonDocument document = QJsonDocument::fromJson(result.body);
    const bool explainsFailure = result.delivery == Delivery::Answered && result.status >= 500
                                 && errorFrom(document.object());
    if (const std::optional<Reply> general = generalReply(result); general && !explainsFailure) {
        return *general;
    }
    // Medusa never replays, so a success is this request's doing.
    Reply reply{.outcome = Outcome::Placed, .evidence = evidenceOf(result)};
    if (!isSuccessStatus(result)) {
        takeError(reply, result, document.object());
        return reply;
    }
    if (intent.action == Action::Refund) {
        takeRefund(reply, intent, document.object());
    } else {
        takeCancellation(reply, intent, orderFrom(document["order"], serverTimeOf(result)));
    }
    if (reply.kind != ReplyKind::Success) {
        reply.problem = document.isObject() ? unclearReply(result) : notJson(result);
    }
    return reply;
}

} // namespace portal::medusa
