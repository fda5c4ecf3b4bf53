#include "core/backends/flightdeck/FlightdeckReplies.h"

#include "core/backends/HttpReplies.h"
#include "core/backends/flightdeck/FlightdeckJson.h"
#include "core/backends/flightdeck/FlightdeckSuccess.h"
#include "core/domain/operation/Conclusion.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace portal::flightdeck {
namespace {

Outcome outcomeOf(int status, const QJsonObject &body)
{
    if (body["replayed"] == true || body["outcome"] == "already_placed") {
        return Outcome::Replayed;
    }
    if (body["replayed"] == false || body["outcome"] == "placed" || status == 201) {
        return Outcome::Placed;
    }
    return Outcome::Confirmed;
}

/// A checkout that broke off stays in doubt, so that sending the same key again finishes it.
Reply withBrokenCheckout(Reply reply, const QJsonObject &body)
{
    reply.ids = paymentIdsFrom(body);
    const Message ids = paymentIdsOf(reply.ids);
    if (!ids.isEmpty()) {
        const QString code = errorFrom(body).value_or(StoreError{reply.problem.code}).code;
        reply.problem = {
            code,
            code == "captured_but_not_placed"
                ? Message::own(
                    QT_TRANSLATE_NOOP(
                        "Portal", "The store took the payment, but has not placed the order (%1)."),
                    ids)
                : Message::own(
                    QT_TRANSLATE_NOOP("Portal",
                                      "The store broke off, and may have taken the payment (%1)."),
                    ids)};
    }
    return reply;
}

bool saysItExists(Action action, const StoreError &error)
{
    return concernsCatalog(action)
           && error.code == (action == Action::AddVariant ? "sku_exists" : "slug_exists");
}

Reply afterError(Reply reply, Action action, const HttpResult &result, const QJsonObject &body)
{
    const std::optional<StoreError> error = errorFrom(body);
    if (!error) {
        reply = foreignReply(result);
    } else if (result.status == 409 && saysItExists(action, *error)) {
        reply.kind = ReplyKind::Success;
        reply.outcome = Outcome::Replayed;
    } else {
        reply.kind = ReplyKind::Refused;
        reply.problem = problemOf(*error);
    }
    return reply;
}

void takeNewOrder(Reply &reply, const QJsonObject &body)
{
    reply.order = orderFrom(body["order"]);
    if (reply.order) {
        reply.ids = {.orderId = reply.order->id.text(), .orderNumber = reply.order->number};
        if (const auto credit =
                moneyFrom(body["store_credit_applied_cents"], reply.order->currency)) {
            reply.order->storeCredit = credit;
        }
        reply.paid = reply.order->storeCredit;
    }
}

void takeEffectOnOrder(Reply &reply, const Intent &intent, const QJsonObject &body)
{
    reply.order = orderFrom(body["order"]);
    if (reply.order && reply.order->id != intent.orderId) {
        reply.order.reset();
    }
    QString currency = reply.order ? reply.order->currency : QString();
    if (currency.isEmpty() && intent.expectation.amount) {
        currency = intent.expectation.amount->currency;
    }
    const OrderReturn subject = returnFrom(body["return"], currency).value_or(OrderReturn());
    reply.ids.returnId = subject.id;
    if (paysBack(intent.action)) {
        reply.paid = intent.action == Action::Receive && subject.refunded
                         ? subject.refunded
                         : moneyFrom(body["refunded_cents"], currency);
    }
}

} // namespace

Reply replyTo(const Intent &intent, const HttpResult &result)
{
    const QJsonDocument document = QJsonDocument::fromJson(result.body);
    const QJsonObject body = document.object();
    if (const std::optional<Reply> general = generalReply(result)) {
        return intent.action == Action::Reorder && result.status >= 500
                   ? withBrokenCheckout(*general, body)
                   : *general;
    }
    Reply reply{.evidence = evidenceOf(result)};
    if (!isSuccessStatus(result)) {
        return afterError(reply, intent.action, result, body);
    }
    if (result.status != 204 && !document.isObject()) {
        reply.problem = notJson(result);
        return reply;
    }
    Reply success{ReplyKind::Success, outcomeOf(result.status, body)};
    success.evidence = reply.evidence;
    if (intent.action == Action::Reorder) {
        takeNewOrder(success, body);
    } else {
        takeEffectOnOrder(success, intent, body);
    }
    if (showsSuccess(intent.action, body, success)) {
        return success;
    }
    reply.kind = ReplyKind::Unclear;
    reply.problem = unclearReply(result);
    return reply;
}

Problem problemOf(const StoreError &error)
{
    const QMap<QString, Message> known{
        {noCardChargeCode, MessageId::NoCardCharge},
        {orderNotFoundCode, MessageId::NoSuchOrder},
        {"not_found", Message::own(QT_TRANSLATE_NOOP(
                          "Portal", "The store knows no such order or route. Check the id, and "
                                    "that the store's address does not end in /v1."))},
        {"forbidden", Message::own(QT_TRANSLATE_NOOP(
                          "Portal", "The store does not let this API key or token do that. Ask for "
                                    "one with the right, then ask again."))},
        {"payment_declined",
         Message::own(QT_TRANSLATE_NOOP(
             "Portal", "The store declined the payment: the customer's store credit probably does "
                       "not cover it. The portal never uses a card."))},
        {"product_not_found",
         Message::own(QT_TRANSLATE_NOOP(
             "Portal",
             "The store has no product with this slug. Add the product first, then ask again."))},
        {"scope_escalation",
         Message::own(QT_TRANSLATE_NOOP(
             "Portal", "The store refused it as beyond this API key's scope (scope_escalation)."))},
    };
    const QString said =
        error.message.isEmpty()
            ? error.code
            : error.code + ": " + QString(error.message).remove(QRegularExpression(R"(\.\z)"));
    return {error.code, known.value(error.code, Message(MessageId::StoreRefused, said))};
}

} // namespace portal::flightdeck
