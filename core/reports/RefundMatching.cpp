#include "core/reports/RefundMatching.h"

#include "core/base/Text.h"
#include "core/domain/operation/Keys.h"
#include "core/domain/order/Payments.h"
#include "core/domain/rules/OrderRules.h"
#include "core/text/MessageText.h"
#include "core/text/OperationText.h"

namespace portal {
namespace {

/// A key stands for one refund: the one that its operation asked for, or else the first. Gives the
/// places of the others.
QSet<qsizetype> repeatsAmong(const Order &order, const QList<Operation> &operations)
{
    const QList<OrderRefund> refunds = refundsOf(order);
    QSet<qsizetype> repeats;
    QSet<QString> seen;
    for (qsizetype index = 0; index < refunds.size(); ++index) {
        const QString &key = refunds[index].key;
        const auto operation = std::ranges::find(operations, key, &Operation::key);
        const std::optional<OrderRefund> ours =
            operation == operations.end() ? std::nullopt : refundFor(order, *operation);
        if (!key.isEmpty()
            && (seen.contains(key) || (ours && ours->amount != refunds[index].amount))) {
            repeats << index;
        } else {
            seen << key;
        }
    }
    return repeats;
}

class Matcher final
{
public:
    Matcher(Reconciliation &result, const Order &order, const QList<Operation> &operations)
        : m_result(result),
          m_order(order),
          m_operations(operations),
          m_refunds(keyedRefundsOf(order, operations)),
          m_repeats(repeatsAmong(order, operations))
    {}

    void takeOurs(const Operation &operation, std::optional<Instant> seenAt);

    /// Returns whether the store made any refund on those days.
    bool takeTheirs(const DayRange &days);

    void checkAgainstCharge();

private:
    Money paidThereBy(const Operation &operation) const;
    bool isMadeGood(const Operation &failed) const;
    QString whyNotOurs(const QString &key) const;
    void note(DifferenceKind kind, const QString &key, const std::optional<Money> &here,
              const std::optional<Money> &there, const QString &message);

    Reconciliation &m_result;
    const Order &m_order;
    const QList<Operation> &m_operations;
    QList<OrderRefund> m_refunds;
    QSet<qsizetype> m_repeats; ///< places in m_refunds
};

void Matcher::takeOurs(const Operation &operation, std::optional<Instant> seenAt)
{
    using enum DifferenceKind;
    const Expectation figure = amountOf(operation);
    const Money there = paidThereBy(operation);
    const auto differs = [&](DifferenceKind kind, const QString &message) {
        note(kind, operation.key, figure.amount,
             kind == DifferentAmount ? std::optional(there) : std::nullopt, message);
    };
    const bool isCancellation = operation.action == Action::Cancel;
    const bool isThere =
        showsDone(m_order, operation.action) && figure.amount.value_or(Money()).minor == 0;
    if (operation.payout == Payout::Failed) {
        if (!isMadeGood(operation)) {
            differs(there.minor == 0 ? DoneHereNotThere : DifferentAmount,
                    toText(operation.problem.message));
        }
    } else if (operation.payout == Payout::Pending) {
        differs(NotChecked, Tr::tr("Its payout is still pending."));
    } else if (there.minor == 0 && !isThere && operation.settledAt > seenAt) {
        differs(NotChecked, Tr::tr("This order has not been fetched since it was settled."));
    } else if (there.minor == 0 && !isThere) {
        differs(DoneHereNotThere,
                Tr::tr("It stands at \"%1\" here, and the store lists no refund for it.")
                    .arg(operationStatus(operation).label));
    } else if (!meets({.amount = there}, {.amount = figure.amount})) {
        differs(
            DifferentAmount,
            Tr::tr("It is %1 here, and %2 in the store.").arg(amountText(figure), toText(there)));
    } else if (isCancellation && leftOf(m_order).minor > 0) {
        differs(DifferentAmount,
                Tr::tr("The order was to be cancelled, but the store has not paid back %1 of it.")
                    .arg(toText(leftOf(m_order))));
    } else {
        ++m_result.agreeing;
    }
    if (there.minor > 0) {
        addTo(m_result.there, {.amount = there});
    }
}

Money Matcher::paidThereBy(const Operation &operation) const
{
    Money sum{0, m_order.currency};
    for (qsizetype index = 0; index < m_refunds.size(); ++index) {
        if (m_refunds[index].key == operation.key && !m_repeats.contains(index)) {
            sum.minor = addedWithinRange(sum.minor, m_refunds[index].amount.minor);
        }
    }
    return sum;
}

/// Whether what a failed payout left unpaid has been paid since, under any key.
bool Matcher::isMadeGood(const Operation &failed) const
{
    const std::optional<Instant> listedAt = failed.paidAt ? failed.paidAt : failed.settledAt;
    return (leftOf(m_order).minor == 0 && recordedRefundsOf(m_order).minor == 0)
           || std::ranges::any_of(m_refunds, [&](const OrderRefund &refund) {
                  return failed.action == Action::Refund && refund.stage == RefundStage::Paid
                         && refund.amount == amountOf(failed).amount && refund.createdAt > listedAt;
              });
}

bool Matcher::takeTheirs(const DayRange &days)
{
    bool hasAny = false;
    for (qsizetype index = 0; index < m_refunds.size(); ++index) {
        const OrderRefund &refund = m_refunds[index];
        const QString &key = refund.key;
        const bool isRepeat = m_repeats.contains(index);
        if (refund.stage != RefundStage::Paid
            || (refund.createdAt && !days.holds(*refund.createdAt))) {
            continue;
        }
        hasAny = true;
        const QString cause = isRepeat
                                  ? Tr::tr("The store has a further refund under the key %1. Two "
                                           "computers sent it at once, or one sent it again.")
                                        .arg(key)
                                  : whyNotOurs(key);
        if (!cause.isEmpty()) {
            note(isRepeat ? DifferenceKind::PaidTwice : DifferenceKind::RefundedThereNotHere, key,
                 {}, refund.amount, cause);
            addTo(m_result.there, {.amount = refund.amount});
        }
    }
    return hasAny;
}

/// Why this outbox does not account for a refund under that key. Empty if it does.
QString Matcher::whyNotOurs(const QString &key) const
{
    const auto operation = std::ranges::find(m_operations, key, &Operation::key);
    if (operation == m_operations.end() || operation->problem.code == keyConflictCode) {
        return key.isEmpty() ? Tr::tr("It was made in the store, or by a cancellation that is not "
                                      "settled in the portal.")
                             : Tr::tr("It was asked for on another computer.");
    }
    return operation->outcome ? QString()
                              : Tr::tr("The store lists it, and it stands at \"%1\" here.")
                                    .arg(operationStatus(*operation).label);
}

void Matcher::checkAgainstCharge()
{
    if (m_order.refunded->minor > m_order.cardCharged->minor) {
        note(DifferenceKind::OverRefunded, {}, {}, m_order.refunded,
             Tr::tr("The store has paid back %1 on a charge of %2.")
                 .arg(toText(*m_order.refunded), toText(*m_order.cardCharged)));
    }
}

void Matcher::note(DifferenceKind kind, const QString &key, const std::optional<Money> &here,
                   const std::optional<Money> &there, const QString &message)
{
    m_result.differences.append(
        {kind, m_order.id, m_order.number, key, here, there, m_order.cardCharged, message});
}

} // namespace

void matchRefunds(Reconciliation &result, const Order &order, const QList<Operation> &operations,
                  const DayRange &days, std::optional<Instant> seenAt)
{
    Matcher matcher(result, order, operations);
    for (const Operation &operation : operations) {
        if (operation.outcome && days.holds(*operation.settledAt)) {
            matcher.takeOurs(operation, seenAt);
        }
    }
    if (matcher.takeTheirs(days)) {
        matcher.checkAgainstCharge();
    }
}

} // namespace portal
