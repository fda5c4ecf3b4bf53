#include "core/backends/medusa/MedusaPayments.h"

#include "core/backends/JsonFields.h"
#include "core/backends/medusa/MedusaAmounts.h"
#include "core/domain/operation/Keys.h"
#include "core/domain/operation/Schedule.h"

#include <QJsonArray>
#include <QJsonObject>

namespace portal::medusa {
namespace {

/// Medusa lists a refund, calls the provider, and then either deletes the refund or adds an order
/// transaction for it. This judges each refund by those transactions.
class RefundJudge final
{
public:
    RefundJudge(const QJsonValue &json, std::optional<Instant> storeTime)
        : m_cancelledAt(fromIsoText(json["canceled_at"].toString())), m_storeTime(storeTime)
    {
        for (const QJsonValue entry : json["transactions"].toArray()) {
            if (entry["reference"] == "refund") {
                m_bookedAt.insert(idFrom(entry["reference_id"]),
                                  fromIsoText(entry["created_at"].toString()));
            }
        }
    }

    RefundStage stageOf(const OrderRefund &refund, const OrderPayment &payment) const
    {
        const bool isOld = m_storeTime && refund.createdAt
                           && *m_storeTime - *refund.createdAt > schedule::longestStoreCall;
        if (isBookedInTime(refund.id, refund)) {
            return isOld || !overlapsAnother(refund, payment) ? RefundStage::Paid
                                                              : RefundStage::Unconfirmed;
        }
        // A cancellation books its refunds under the payment's id, and ends after them.
        const bool isPaymentBooked = isBookedInTime(payment.id, refund);
        const bool isAfterCancelling = m_cancelledAt && refund.createdAt > m_cancelledAt;
        if (isOld) {
            // A refund of an order that is cancelled already is paid, and never booked.
            return isPaymentBooked || isAfterCancelling ? RefundStage::Paid
                                                        : RefundStage::Unfinished;
        }
        const bool isOfCancellation =
            isPaymentBooked && refund.key.isEmpty() && m_cancelledAt && !isAfterCancelling;
        return isOfCancellation ? RefundStage::Paid : RefundStage::InProgress;
    }

private:
    /// A transaction that was made long after the refund belongs to a later refund.
    bool isBookedInTime(const QString &id, const OrderRefund &refund) const
    {
        return std::ranges::any_of(m_bookedAt.values(id), [&](const std::optional<Instant> &time) {
            return !time || !refund.createdAt
                   || std::chrono::abs(*time - *refund.createdAt) <= schedule::longestStoreCall;
        });
    }

    /// A refund that finishes books every listed refund of its payment, also one that is still with
    /// the provider. So of two that ran at the same time, either may yet fail.
    bool overlapsAnother(const OrderRefund &refund, const OrderPayment &payment) const
    {
        return std::ranges::any_of(payment.refunds, [&](const OrderRefund &other) {
            return other.id != refund.id && isBookedInTime(other.id, other)
                   && m_bookedAt.value(other.id) >= refund.createdAt
                   && m_bookedAt.value(refund.id) >= other.createdAt;
        });
    }

    std::optional<Instant> m_cancelledAt;
    std::optional<Instant> m_storeTime;
    QMultiHash<QString, std::optional<Instant>> m_bookedAt; ///< by the id of a refund or a payment
};

} // namespace

QStringList paymentFields()
{
    return {"id",         "currency_code",  "provider_id",  "created_at",        "captures.amount",
            "refunds.id", "refunds.amount", "refunds.note", "refunds.created_at"};
}

std::optional<OrderPayment> paymentFrom(const QJsonValue &value, const OrderId &order)
{
    const QString id = idFrom(value["id"]);
    if (!OrderId::fromStore(id) || !value["captures"].isArray() || !value["refunds"].isArray()) {
        return std::nullopt;
    }
    const QString currency = lineFrom(value["currency_code"]).toUpper();
    RunningTotal captured(currency);
    for (const QJsonValue capture : value["captures"].toArray()) {
        if (!captured.add(capture["amount"])) {
            return std::nullopt;
        }
    }
    OrderPayment payment{.id = id,
                         .captured = captured.sum(),
                         .provider = lineFrom(value["provider_id"]),
                         .reference = lineFrom(value["data"]["id"])};
    RunningTotal refunded(currency);
    for (const QJsonObject &refund : sortedById(value["refunds"])) {
        const std::optional<Money> amount = refunded.add(refund["amount"]);
        if (!amount) {
            return std::nullopt;
        }
        const QString note = refund["note"].toString();
        const QString key = refundKeyIn(note, order);
        payment.refunds.append({*amount, key, fromIsoText(refund["created_at"].toString()),
                                idFrom(refund["id"]), RefundStage::InProgress,
                                refundItemsIn(note, key)});
    }
    std::ranges::stable_sort(payment.refunds, {}, &OrderRefund::createdAt);
    return payment;
}

std::optional<QList<OrderPayment>> paymentsFrom(const QJsonValue &json, const Order &order,
                                                std::optional<Instant> storeTime)
{
    if (!json["payment_collections"].isArray() || !minorDigits(order.currency)) {
        return std::nullopt;
    }
    const RefundJudge judge(json, storeTime);
    QList<OrderPayment> payments;
    for (const QJsonValue collection : json["payment_collections"].toArray()) {
        if (!collection["payments"].isArray()) {
            return std::nullopt;
        }
        for (const QJsonValue entry : collection["payments"].toArray()) {
            std::optional<OrderPayment> payment = paymentFrom(entry, order.id);
            if (!payment || payment->captured.currency != order.currency) {
                return std::nullopt;
            }
            for (OrderRefund &refund : payment->refunds) {
                refund.stage = judge.stageOf(refund, *payment);
            }
            if (payment->captured.minor > 0) {
                payments << *payment;
            }
        }
    }
    // People choose a payment by its place.
    std::ranges::sort(payments, {}, &OrderPayment::id);
    return payments;
}

} // namespace portal::medusa
