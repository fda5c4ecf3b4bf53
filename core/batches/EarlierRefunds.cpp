#include "core/batches/EarlierRefunds.h"

#include "core/base/Text.h"
#include "core/domain/operation/Inputs.h"
#include "core/domain/operation/Keys.h"
#include "core/domain/order/Payments.h"
#include "core/domain/order/RefundItems.h"
#include "core/domain/rules/Decisions.h"
#include "core/domain/rules/OrderRules.h"
#include "core/text/MessageText.h"
#include "core/text/OperationText.h"
#include "core/text/TimeText.h"

namespace portal {
namespace {

Judgement numberIsTaken(const QString &cause)
{
    return {Verdict::Blocked, Tr::tr("%1 This row would be a further refund.").arg(cause), true};
}

bool isSamePart(const Operation &operation, const Intent &intent)
{
    if (!isPartialRefund(operation) || !isPartialRefund(intent)) {
        return false;
    }
    // Two products can have one price, and two units of one product can differ by a cent.
    const QList<ItemCount> items = refundInputOf(intent).items;
    const RefundInput earlier = refundInputOf(operation);
    return items.isEmpty() ? earlier.amount == intent.expectation.amount : earlier.items == items;
}

bool sharesAnItem(const QList<ItemCount> &lines, const Intent &intent)
{
    return std::ranges::find_first_of(lines, refundInputOf(intent).items, {}, &ItemCount::id,
                                      &ItemCount::id)
           != lines.end();
}

bool isOfOtherItems(const Operation &operation, const Intent &intent)
{
    const QList<ItemCount> earlier = refundInputOf(operation).items;
    return isPartialRefund(operation) && !earlier.isEmpty()
           && !refundInputOf(intent).items.isEmpty() && !sharesAnItem(earlier, intent);
}

std::optional<Message> doubtAboutPart(const Order &order, const Intent &intent,
                                      const QList<Operation> &earlier)
{
    const bool repeatsAnItem = std::ranges::any_of(refundsOf(order),
                                                   [&](const OrderRefund &each) {
                                                       return sharesAnItem(each.items, intent);
                                                   })
                               || std::ranges::any_of(earlier, [&](const Operation &each) {
                                      return isPartialRefund(each) && each.isDone()
                                             && sharesAnItem(refundInputOf(each).items, intent);
                                  });
    if (repeatsAnItem) {
        return MessageId::ItemRefundedBefore;
    }
    const std::optional<Message> doubt = doubtAboutAmount(order, intent, earlier);
    return doubt ? doubt : doubtAboutItems(order, intent, earlier);
}

} // namespace

std::optional<Judgement> EarlierRefunds::judge(const Intent &intent,
                                               const std::optional<Order> &order,
                                               const QList<Operation> &earlier) const
{
    for (const Operation &other : earlier) {
        // A file that was paid under one number is not paid again under another.
        const bool isThisRow =
            other.key == intent.key
                ? other.batch && (!isPartialRefund(intent) || isSamePart(other, intent))
                : isFromThisFile(other) && isSamePart(other, intent);
        if (isThisRow && other.payout == Payout::Paid && !isUnrelated(other)
            && !isOfUnknownPurpose(other)
            && !(order && leftAfterWholeRefund(*order, intent, earlier))) {
            return Judgement{Verdict::Done,
                             Tr::tr("%1 Nothing is paid again.").arg(originOf(other))};
        }
    }
    const auto stored = std::ranges::find(earlier, intent.key, &Operation::key);
    const bool holdsKey =
        stored != earlier.end() && (!canAskAgain(*stored) || stored->wasEverInDoubt());
    if (!isPartialRefund(intent)) {
        if (holdsKey && stored->batch && stored->isDone() && isUnrelated(*stored)) {
            return Judgement{
                Verdict::Blocked,
                Tr::tr("%1 That was for another reason, and nothing is left for this one.")
                    .arg(originOf(*stored))};
        }
        return std::nullopt;
    }
    if (holdsKey) {
        const bool isSame = canAskAgain(*stored) ? stored->fingerprint == intent.fingerprint
                                                 : isSamePart(*stored, intent);
        if (isSame && isOfUnknownPurpose(*stored)) {
            return needsOwnDecision(
                Tr::tr("%1 No reason was given, so it may have been this refund.")
                    .arg(originOf(*stored)));
        }
        return isSame && !isUnrelated(*stored) ? std::nullopt
                                               : std::optional(numberIsTaken(originOf(*stored)));
    }
    if (order && obstacleIn(*order, intent).value_or(Problem()).code == keyConflictCode) {
        return numberIsTaken(Tr::tr("The store shows another partial refund on it."));
    }
    return std::nullopt;
}

std::optional<Judgement> EarlierRefunds::judgeSameAmount(const Intent &intent, Order order,
                                                         QList<Operation> earlier) const
{
    const std::optional<Message> doubt = doubtAboutPart(order, intent, earlier);
    if (!doubt) {
        return std::nullopt;
    }
    // A refund with a different known reason cannot be this one, so it is left out of the
    // comparison. But one that names no items may have paid for these, whatever its reason.
    const bool isForItems = !refundInputOf(intent).items.isEmpty();
    QSet<QString> unrelated;
    for (const Operation &other : std::as_const(earlier)) {
        const bool mayCoverThem = isForItems && refundInputOf(other).items.isEmpty();
        if ((isUnrelated(other) && !mayCoverThem) || isOfOtherItems(other, intent)) {
            unrelated << other.key;
        }
    }
    earlier.removeIf([&](const Operation &other) { return unrelated.contains(other.key); });
    for (OrderPayment &payment : *order.payments) {
        payment.refunds.removeIf(
            [&](const OrderRefund &refund) { return unrelated.contains(refund.key); });
    }
    if (const std::optional<Message> stands = doubtAboutPart(order, intent, earlier)) {
        return needsOwnDecision(toText(*stands));
    }
    return intent.sequence > 1 ? std::nullopt : std::optional(numberIsTaken(toText(*doubt)));
}

bool EarlierRefunds::mayBearOn(const Intent &intent, const QList<Operation> &earlier)
{
    return std::ranges::any_of(earlier, [&](const Operation &other) {
        return !canAskAgain(other)
               && (isSamePart(other, intent) || (other.key == intent.key && other.batch)
                   || (isPartialRefund(other) && !refundInputOf(intent).items.isEmpty()));
    });
}

bool EarlierRefunds::isFromThisFile(const Operation &operation) const
{
    return operation.batch && sources.value(*operation.batch).digest == digest;
}

bool EarlierRefunds::isUnrelated(const Operation &operation) const
{
    return !operation.reason.isEmpty() && isAnotherPurpose(operation.reason, reason);
}

bool EarlierRefunds::isOfUnknownPurpose(const Operation &operation) const
{
    return isPartialRefund(operation) && operation.reason.isEmpty() && !reason.isEmpty()
           && !isFromThisFile(operation);
}

QString EarlierRefunds::originOf(const Operation &operation) const
{
    const bool isPaid = operation.payout == Payout::Paid;
    QStringList parts{
        (isPaid ? Tr::tr("%1 was paid back on %2") : Tr::tr("%1 was asked for on %2"))
            .arg(amountOf(operation).amount ? amountText(operation) : Tr::tr("The order"),
                 fullTimeText(isPaid ? operation.settledAt.value_or(operation.askedAt)
                                     : operation.askedAt))};
    if (operation.batch) {
        // Unless the store placed it at this batch's request, another desk may have paid it.
        const bool isItsOwn = !isPaid || operation.outcome == Outcome::Placed;
        parts << (isItsOwn ? Tr::tr("by batch %1 from \"%2\"")
                           : Tr::tr("as recorded for batch %1 from \"%2\""))
                     .arg(QString::number(qint64(*operation.batch)),
                          sources.value(*operation.batch).name);
    }
    if (!operation.reason.isEmpty()) {
        parts << Tr::tr("for the reason \"%1\"").arg(clipped(operation.reason, 60));
    }
    return parts.join(", ") + '.';
}

} // namespace portal
