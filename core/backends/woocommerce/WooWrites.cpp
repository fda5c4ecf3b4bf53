#include "core/backends/woocommerce/WooWrites.h"

#include "core/backends/woocommerce/WooHttp.h"
#include "core/backends/woocommerce/WooLines.h"
#include "core/backends/woocommerce/WooOrders.h"
#include "core/backends/woocommerce/WooRefunds.h"
#include "core/domain/operation/Inputs.h"
#include "core/domain/operation/Keys.h"
#include "core/domain/order/Payments.h"
#include "core/domain/rules/OrderRules.h"

#include <QJsonDocument>

namespace portal::woo {
namespace {

/// For a reply that does not show the request as done.
Reply withoutSuccess(const HttpResult &result)
{
    const std::optional<StoreError> error = errorIn(result);
    if (std::optional<Reply> general = generalReply(result)) {
        // A gateway that declines and one that pays and then fails look the same.
        if (error && result.status >= 500) {
            general->problem = {storeErrorCode,
                                Message(MessageId::DoubtfulRefusal, result.status, error->message)};
        }
        return *general;
    }
    if (isSuccessStatus(result)) {
        // PHP answers with an empty 200 when it dies, before or after paying.
        const bool isJson = QJsonDocument::fromJson(result.body).isObject();
        return {.problem = isJson || result.body.isEmpty() ? unclearReply(result) : notJson(result),
                .evidence = evidenceWithoutBody(result)};
    }
    Reply reply{.kind = ReplyKind::Refused, .evidence = evidenceOf(result)};
    if (!error) {
        reply = foreignReply(result);
        reply.problem.message = failureIn(result).problem.message;
    } else if (result.status == 403) {
        reply.problem = missingRight(*error);
    } else if (error->code.startsWith("rest_")) {
        // WordPress checks these before WooCommerce sees the request.
        reply.problem = {error->code, Message(MessageId::StoreRefused, error->message)};
    } else {
        // A plugin's error can come after the payment.
        reply.kind = ReplyKind::Inconclusive;
        reply.problem = {storeErrorCode,
                         Message(MessageId::DoubtfulRefusal, result.status, error->message)};
    }
    return reply;
}

Reply replyToRefund(const Intent &intent, const Order &checked, const HttpResult &result)
{
    const std::optional<OrderRefund> refund =
        refundFrom(objectIn(result).value_or(QJsonObject()), checked, serverTimeOf(result));
    if (!refund || refund->key != intent.key || refund->stage != RefundStage::Paid) {
        return withoutSuccess(result);
    }
    OrderPayment payment = paymentFor(checked, intent).value_or(OrderPayment());
    payment.refunds << *refund;
    // WooCommerce never replays, so a success is this request's doing.
    return {.kind = intent.action == Action::Cancel ? ReplyKind::HalfCancelled : ReplyKind::Success,
            .outcome = Outcome::Placed,
            .paid = refund->amount,
            .problem = {.message =
                            intent.action == Action::Cancel ? MessageId::HalfCancelled : Message()},
            .evidence = evidenceOf(result),
            .ids = {.refundId = refund->id},
            .payment = payment};
}

Reply replyToCancellation(const Intent &intent, const Order &checked, const HttpResult &result)
{
    const std::optional<Order> order = orderFrom(objectIn(result).value_or(QJsonObject()));
    if (!order || order->id != intent.orderId || !order->payments
        || order->stage != OrderStage::Cancelled) {
        // This request pays nothing, so a 500 needs no warning that it may have.
        return generalReply(result).value_or(withoutSuccess(result));
    }
    // Another desk may have paid the first half, and then stopped.
    const std::optional<OrderRefund> refund = refundFor(checked, intent);
    const bool isPaid = refund && refund->stage == RefundStage::Paid;
    const bool isAnothers = isPaid && !intent.hasPaidFirstHalf();
    return {.kind = ReplyKind::Success,
            .outcome = isAnothers ? Outcome::Replayed : Outcome::Placed,
            .paid = isPaid ? refund->amount : Money{0, order->currency},
            .order = withRefunds(*order, refundsOf(checked)),
            .evidence = evidenceWithoutBody(result),
            .ids = {.refundId = isPaid ? refund->id : QString()}};
}

} // namespace

ApiCall<Reply> refunding(const QUrl &address, const Intent &intent, const Order &checked)
{
    // The amount is always stated, with a dot: without one the gateway gets none, and "1,50" pays
    // 150.
    const Money amount = expectationOf(checked, intent).amount.value_or(Money());
    const QJsonObject body{
        {"amount", toDecimalText(amount)},
        {"reason", reasonFor(intent)},
        {"api_refund", true},
        {"api_restock", restocks(intent)},
        {"line_items", refundLinesFor(intent, amount, checked)},
        {"meta_data",
         QJsonArray{QJsonObject{{"key", noteField}, {"value", refundNoteFor(intent)}}}}};
    return {posting(body, requestTo(address, {"orders", intent.orderId.text(), "refunds"},
                                    {{"dp", "4"}, {"_fields", refundFields()}})),
            std::bind_front(replyToRefund, intent, checked)};
}

ApiCall<Reply> cancelling(const QUrl &address, const Intent &intent, const Order &checked)
{
    return {posting({{"status", "cancelled"}}, requestTo(address, {"orders", intent.orderId.text()},
                                                         {{"_fields", orderFields()}})),
            std::bind_front(replyToCancellation, intent, checked)};
}

} // namespace portal::woo
