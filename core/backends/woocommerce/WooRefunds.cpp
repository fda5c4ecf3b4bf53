#include "core/backends/woocommerce/WooRefunds.h"

#include "core/backends/JsonFields.h"
#include "core/backends/woocommerce/WooValues.h"
#include "core/domain/operation/Inputs.h"
#include "core/domain/operation/Keys.h"
#include "core/domain/operation/Schedule.h"

#include <QJsonArray>

namespace portal::woo {
namespace {

QString keyInReason(const QString &reason, const OrderId &order)
{
    static const QRegularExpression reference(R"(\ARef\. MP-(\S+?)(?:-([0-9]{1,4}|C))?\z)");
    const QRegularExpressionMatch match = reference.match(reason);
    const QString ending = match.captured(2);
    if (match.captured(1) != order.text()) {
        return {};
    }
    if (ending == "C") {
        return keyFor(Action::Cancel, order);
    }
    return ending.isEmpty() ? keyFor(Action::Refund, order)
                            : partialRefundKey(order, ending.toInt());
}

/// For a refund that was made in the store. None unless it is for whole units alone.
QList<ItemCount> itemsFrom(const QJsonValue &json)
{
    QList<ItemCount> items;
    for (const QJsonValue line : json["line_items"].toArray()) {
        const int quantity = line["quantity"].toInt();
        const QString item = idFrom(metaOf(line, "_refunded_item_id"));
        if (quantity >= 0 || item.isEmpty()) {
            return {};
        }
        items.append({item, -qint64(quantity)});
    }
    for (const QJsonValue line : json["fee_lines"].toArray()) {
        items.append({idFrom(metaOf(line, "_refunded_item_id")), 1});
    }
    if (!json["shipping_lines"].toArray().isEmpty()) {
        items.append({shippingLineId, 1});
    }
    return items;
}

} // namespace

QString refundFields()
{
    return "id,date_created_gmt,amount,reason,refunded_payment,meta_data,line_items,fee_lines,"
           "shipping_lines";
}

QString reasonFor(const Intent &intent)
{
    const QString reference = "Ref. MP-" + intent.orderId.text();
    if (intent.action == Action::Cancel) {
        return reference + "-C";
    }
    return isPartialRefund(intent) ? reference + '-' + QString::number(intent.sequence) : reference;
}

std::optional<OrderRefund> listedRefundFrom(const QJsonValue &json, const Order &order)
{
    const std::optional<Money> total = moneyFrom(json["total"], order.currency);
    if (!total || idFrom(json["id"]).isEmpty()) {
        return std::nullopt;
    }
    return OrderRefund{.amount = {qAbs(total->minor), order.currency},
                       .key = keyInReason(json["reason"].toString(), order.id),
                       .id = idFrom(json["id"]),
                       .stage = RefundStage::InProgress};
}

std::optional<OrderRefund> refundFrom(const QJsonValue &json, const Order &order,
                                      std::optional<Instant> storeTime)
{
    const std::optional<Money> amount = moneyFrom(json["amount"], order.currency);
    if (!amount || amount->minor < 0 || !json["refunded_payment"].isBool()) {
        return std::nullopt;
    }
    const bool isPaid = json["refunded_payment"].toBool();
    const QString note = metaOf(json, noteField).toString();
    OrderRefund refund{.amount = *amount,
                       .key = paymentKeyIn(note, order.id),
                       .createdAt = timeFrom(json["date_created_gmt"]),
                       .id = idFrom(json["id"])};
    if (!refund.key.isEmpty()) {
        refund.stage = isPaid ? RefundStage::Paid : RefundStage::Unfinished;
        refund.items = refundItemsIn(note, refund.key);
        return refund;
    }
    refund.key = keyInReason(json["reason"].toString(), order.id);
    if (refund.key.isEmpty()) {
        refund.stage = isPaid ? RefundStage::Paid : RefundStage::Recorded;
        refund.items = itemsFrom(json);
        return refund;
    }
    // Its request is still running, or PHP died in the middle of it.
    const bool isOld = storeTime && refund.createdAt
                       && *storeTime - *refund.createdAt > schedule::longestStoreCall;
    const RefundStage ended = isPaid ? RefundStage::Paid : RefundStage::Unfinished;
    refund.stage = isOld ? ended : RefundStage::InProgress;
    return refund;
}

} // namespace portal::woo
