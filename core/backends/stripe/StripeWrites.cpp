#include "core/backends/stripe/StripeWrites.h"

#include "core/backends/stripe/StripeAmounts.h"
#include "core/backends/stripe/StripeHttp.h"
#include "core/backends/stripe/StripeJson.h"
#include "core/domain/operation/Keys.h"
#include "core/domain/order/Payments.h"
#include "core/domain/rules/OrderRules.h"

#include <QJsonDocument>

namespace portal::stripe {
namespace {

/// Stripe answers a key with its first result for a day, even if that was a refusal or a refund
/// that has failed since. So a further try needs a further key, and every desk must come to the
/// same one. Each counts the failed refunds that Stripe lists, and then passes over a key only
/// when Stripe has shown that it is used up.
struct WireKey
{
    QString stem;
    int passedOver = 0;

    QString text() const
    {
        return passedOver == 0 ? stem : stem + "~try-" + QString::number(passedOver + 1);
    }
    WireKey next() const { return {stem, passedOver + 1}; }
};

WireKey wireKeyFor(const Intent &intent, const Order &checked)
{
    const qint64 failures =
        std::ranges::count(checked.failedRefunds, intent.key, &OrderRefund::key);
    const QString stem =
        failures == 0 ? intent.key : intent.key + "~failed-" + QString::number(failures);
    const QString &stored = intent.storeIds.idempotencyKey;
    const WireKey reached{stem, stored.section('-', -1).toInt() - 1};
    return reached.passedOver > 0 && reached.text() == stored ? reached : WireKey{stem};
}

bool isReplayed(const HttpResult &result)
{
    return result.headers.value("idempotent-replayed") == "true";
}

/// Nothing for a 2xx.
std::optional<Reply> failureIn(const HttpResult &result)
{
    const std::optional<StoreError> error = errorIn(result);
    if (std::optional<Reply> general = generalReply(result)) {
        // Asking again would only bring the same 500, and yet it may take effect later.
        if (error && result.status >= 500 && isReplayed(result)) {
            general->kind = ReplyKind::Unclear;
        }
        return general;
    }
    if (isSuccessStatus(result)) {
        return std::nullopt;
    }
    Reply reply{.kind = ReplyKind::Refused, .evidence = evidenceOf(result)};
    if (!error) {
        reply = foreignReply(result);
    } else if (result.status == 403) {
        reply.problem = missingPermission(*error);
    } else {
        reply.problem = {error->code, Message::verbatim(error->message)};
        // Another request under the key is running, or Stripe has not begun this one.
        if (result.status == 409 || result.headers.value("stripe-should-retry") == "true") {
            reply.kind = ReplyKind::RateLimited;
        }
    }
    return reply;
}

Reply unclear(const HttpResult &result)
{
    const bool isJson = QJsonDocument::fromJson(result.body).isObject();
    return {.problem = isJson ? unclearReply(result) : notJson(result),
            .evidence = isJson ? evidenceWithoutBody(result) : evidenceOf(result)};
}

Reply replyToRefund(const Intent &intent, const Order &checked, const WireKey &key,
                    const HttpResult &result)
{
    if (std::optional<Reply> failure = failureIn(result)) {
        if (failure->problem.code == "idempotency_error") {
            failure->kind = ReplyKind::KeyTaken;
            failure->problem.message = Message::own(QT_TRANSLATE_NOOP(
                "Portal", "Another request has used this key in the last day, with another amount "
                          "or other items. "
                          "Look at it in Stripe's request log. Send this one only if that was "
                          "refused: otherwise both may be paid."));
        } else if (failure->kind == ReplyKind::Refused && isReplayed(result)) {
            failure->kind = ReplyKind::KeySpent;
            failure->problem = {"key_spent",
                                Message::own(QT_TRANSLATE_NOOP(
                                    "Portal", "Stripe still has an earlier refusal under this key, "
                                              "so the next try takes a new one."))};
        } else {
            return *failure;
        }
        failure->ids.idempotencyKey = key.next().text();
        return *failure;
    }
    const QJsonObject body = QJsonDocument::fromJson(result.body).object();
    const std::optional<OrderRefund> refund = refundFrom(body, checked);
    if (!refund || refund->key != intent.key) {
        return unclear(result);
    }
    Reply reply{.kind = ReplyKind::Success,
                .outcome = isReplayed(result) ? Outcome::Replayed : Outcome::Placed,
                .paid = refund->amount,
                .order = checked,
                .evidence = evidenceOf(result),
                .ids = {.refundId = refund->id}};
    OrderPayment payment = checked.payments.value_or(QList<OrderPayment>()).value(0);
    if (hasFailed(body)) {
        reply.order->failedRefunds << *refund;
    } else if (std::ranges::count(payment.refunds, refund->id, &OrderRefund::id) == 0) {
        payment.refunds << *refund;
        reply.order = withPayment(checked, payment);
    }
    return reply;
}

Reply replyToCancellation(const Order &checked, const HttpResult &result)
{
    const QJsonObject body = QJsonDocument::fromJson(result.body).object();
    Reply reply = failureIn(result).value_or(unclear(result));
    if (isSuccessStatus(result) && result.status != 202 && body["id"] == checked.chargeId
        && body["status"] == "canceled") {
        reply = {.kind = ReplyKind::Success,
                 .outcome = Outcome::Placed,
                 .paid = Money{0, checked.currency},
                 .order = checked};
        reply.order->status = "canceled";
        reply.order->stage = OrderStage::Cancelled;
    }
    // Even an error has the whole payment intent in it.
    reply.evidence = body.isEmpty() ? evidenceOf(result) : evidenceWithoutBody(result);
    return reply;
}

} // namespace

ApiCall<Reply> refunding(const QUrl &address, const Intent &intent, const Order &checked)
{
    constexpr qsizetype longestMetadata = 500;
    const QString note = refundNoteFor(intent);
    const WireKey key = wireKeyFor(intent, checked);
    // The amount is always stated: without one, Stripe refunds whatever is left by then.
    const Money amount = expectationOf(checked, intent).amount.value_or(Money());
    HttpRequest request = postingForm(
        address, {"refunds"},
        {{"charge", intent.orderId.text()},
         {"amount", QString::number(unitsOf(amount))},
         {"metadata[" + noteField + ']', note.size() <= longestMetadata ? note : intent.key}});
    request.headers.insert("Idempotency-Key", QUrl::toPercentEncoding(key.text(), ":"));
    return {request, std::bind_front(replyToRefund, intent, checked, key)};
}

ApiCall<Reply> cancelling(const QUrl &address, const Order &checked)
{
    return {postingForm(address, {"payment_intents", checked.chargeId, "cancel"}, {}),
            std::bind_front(replyToCancellation, checked)};
}

} // namespace portal::stripe
