#include "core/text/StatusWords.h"

#include "core/base/Text.h"

#include <QHash>

namespace portal {

OrderStage stageOfStatus(const QString &status)
{
    static const QHash<QString, OrderStage> stages = [] {
        using enum OrderStage;
        const QMap<OrderStage, QStringList> words{
            {Open,
             {"open", "placed", "paid", "captured", "confirmed", "unfulfilled",
              "partiallyfulfilled", "fulfilled", "partiallyshipped", "shipped", "delivered",
              "complete", "completed"}},
            {Refunded, {"refunded"}},
            {Cancelled, {"canceled", "cancelled"}},
            {PartlyRefunded,
             {"partiallyrefunded", "partlyrefunded", "partrefunded", "partialrefund",
              "refundedpartially"}},
            {Unpaid,
             {"unpaid", "notpaid", "pendingpayment", "paymentpending", "awaitingpayment",
              "authorized", "paymentfailed", "failed"}},
            {Disputed, {"disputed", "dispute", "chargeback", "chargedback"}},
            {RefundPending, {"refundpending", "pendingrefund", "refunding"}},
        };
        QHash<QString, OrderStage> byWord;
        for (const auto &[stage, spellings] : words.asKeyValueRange()) {
            for (const QString &word : spellings) {
                byWord.insert(word, stage);
            }
        }
        return byWord;
    }();
    return status.isEmpty() ? OrderStage::Open
                            : stages.value(plainStatus(status), OrderStage::Unknown);
}

Fulfilment fulfilmentOfStatus(const QString &status)
{
    static const QHash<QString, Fulfilment> byWord{{"placed", Fulfilment::Pending},
                                                   {"fulfilled", Fulfilment::Fulfilled},
                                                   {"partiallyshipped", Fulfilment::PartlyShipped},
                                                   {"shipped", Fulfilment::Shipped},
                                                   {"delivered", Fulfilment::Delivered}};
    return byWord.value(plainStatus(status), Fulfilment::Unknown);
}

Result<StatusMeanings> withMeaning(StatusMeanings meanings, const QString &typed)
{
    constexpr qsizetype longestWord = 320;
    const QString word = typed.section('=', 0, -2).trimmed();
    const QString stageName = typed.section('=', -1)
                                  .simplified()
                                  .toLower()
                                  .replace("canceled", "cancelled")
                                  .replace('-', '_')
                                  .replace(' ', '_');
    const std::optional<OrderStage> stage = fromName<OrderStage>(stageName);
    if (plainStatus(word).isEmpty() || word.size() > longestWord || !stage) {
        return failure(
            ErrorCode::InvalidInput,
            Tr::tr("Write a status and its meaning as on_hold=open. The meaning is one of: %1.")
                .arg(allNames<OrderStage>().join(", ")));
    }
    const OrderStage known = stageOfStatus(word);
    if (known != OrderStage::Unknown && known != stage) {
        return failure(
            ErrorCode::InvalidInput,
            Tr::tr("The portal knows the status \"%1\" already, as %2.").arg(word, nameOf(known)));
    }
    if (stage == known) {
        meanings.remove(plainStatus(word));
    } else {
        meanings.insert(plainStatus(word), *stage);
    }
    return meanings;
}

} // namespace portal
