#include "core/backends/medusa/MedusaReplies.h"

#include "core/backends/HttpVerdicts.h"
#include "core/backends/medusa/MedusaJson.h"
#include "core/domain/OrderRules.h"
#include "core/domain/Payments.h"
#include "core/domain/Text.h"

#include <QJsonDocument>

namespace portal::medusa {
namespace {

/// Medusa pays early in a chain of steps, and answers with the error of any later one.
void takeError(Reply &reply, const HttpResult &result, const QJsonObject &body)
{
    const std::optional<Problem> error = errorFrom(body);
    if (error && result.status == 403) {
        reply.kind = ReplyKind::Refused;
        reply.problem = {"forbidden", Tr::tr("The store does not let this API key do that. Ask for "
                                             "one with the right, then ask again.")};
    } else if (error || result.status == 400) {
        reply.problem = {doubtfulRefusalCode,
                         Tr::tr("The store answered with an error (HTTP %1: %2), which it can also "
                                "do after it has paid.")
                             .arg(QString::number(result.status),
                                  error ? error->message : Tr::tr("no reason given"))};
    } else {
        reply.kind = ReplyKind::Foreign;
        reply.problem = foreignReply(result);
    }
}

void takeRefund(Reply &reply, const Intent &intent, const QJsonObject &body)
{
    const std::optional<OrderPayment> payment = paymentFrom(body["payment"]);
    if (const auto refund =
            payment ? refundFor({.payments = QList{*payment}}, intent) : std::nullopt) {
        reply.kind = ReplyKind::Success;
        reply.paid = refund->amount;
        reply.payment = payment;
    }
}

void takeCancellation(Reply &reply, const Intent &intent, const QJsonObject &body)
{
    const std::optional<Order> order = orderFrom(body["order"]);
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
    (intent.action == Action::Refund ? takeRefund : takeCancellation)(reply, intent,
                                                                      document.object());
    if (reply.kind != ReplyKind::Success) {
        reply.problem =
            document.isObject()
                ? Problem{"no_verdict",
                          Tr::tr("The store's reply (HTTP %1) does not show it as done.")
                              .arg(result.status)}
                : notJson(result);
    }
    return reply;
}

} // namespace portal::medusa
