#include "core/batches/RowRules.h"

#include "core/base/Text.h"
#include "core/domain/operation/Keys.h"
#include "core/domain/order/Payments.h"
#include "core/domain/rules/Decisions.h"
#include "core/domain/rules/OrderRules.h"
#include "core/sheets/AmountToPay.h"
#include "core/sheets/CellValues.h"
#include "core/sheets/Encoding.h"
#include "core/text/MessageText.h"
#include "core/text/OperationText.h"
#include "core/text/OrderText.h"

namespace portal {
namespace {

Judgement blankAmount(const QString &advice)
{
    return {Verdict::Invalid,
            Tr::tr("Its amount is blank, which never means \"all\". %1").arg(advice)};
}

std::optional<Judgement> disagreementOnAmount(const QString &cell, const RowClaims &claims,
                                              const Expectation &expected)
{
    const QString shown = clipped(cell, 40);
    if (cell.isEmpty()) {
        return blankAmount(Tr::tr("Fill it in, or delete the column."));
    }
    if (!expected.amount) {
        return Judgement{Verdict::Blocked, Tr::tr("The row says %1, but the store pays back the "
                                                  "whole charge, and that is not known here.")
                                               .arg(shown)};
    }
    const Money &due = *expected.amount;
    if (!fitsCurrency(cell, due.currency)) {
        return Judgement{
            Verdict::Blocked,
            Tr::tr("The row says %1, but the order is in %2.").arg(shown, due.currency)};
    }
    const QList<Money> amounts = claims.isInMinorUnits ? minorAmountsIn(cell, due.currency)
                                                       : amountsIn(cell, due.currency, claims.mark);
    if (amounts.contains(due)) {
        return std::nullopt;
    }
    if (const QString doubt = ambiguityOf(cell, claims.mark); !doubt.isEmpty()) {
        return Judgement{Verdict::Invalid, Tr::tr("%1 Neither is the %2 that the store would pay.")
                                               .arg(doubt, amountText(expected))};
    }
    if (amounts.isEmpty()) {
        return Judgement{Verdict::Invalid,
                         Tr::tr("\"%1\" is not an amount of %2.").arg(shown, due.currency)};
    }
    return Judgement{
        Verdict::Blocked,
        (expected.refunded
             ? Tr::tr("The row says %1, but cancelling pays back all that is left: %2.")
             : Tr::tr("The row says %1, but this store pays back only the whole card charge: %2."))
            .arg(toText(amounts.first()), amountText(expected))};
}

/// Under "Total", someone may have written what they want refunded.
std::optional<Judgement> disagreementOnTotal(const RowClaims::Total &total, const Intent &intent,
                                             const std::optional<Order> &order)
{
    QList<std::optional<Money>> known;
    if (order) {
        known = {order->total, order->cardCharged, intent.expectation.amount};
    }
    known.removeAll(std::nullopt);
    const bool agrees = std::ranges::any_of(known, [&](const std::optional<Money> &figure) {
        const QString &currency = figure->currency;
        return fitsCurrency(total.cell, currency)
               && (total.isInMinorUnits ? minorAmountsIn(total.cell, currency)
                                        : amountsIn(total.cell, currency, {}))
                      .contains(*figure);
    });
    if (agrees) {
        return std::nullopt;
    }
    const QString claim =
        Tr::tr("The row says %1 under %2").arg(clipped(total.cell, 40), total.column);
    return Judgement{
        Verdict::Blocked,
        known.isEmpty()
            ? Tr::tr("%1, and the order's total is not known here.").arg(claim)
            : Tr::tr("%1, but the order's total is %2.").arg(claim, toText(*known.first()))};
}

} // namespace

Judgement needsOwnDecision(const QString &doubt)
{
    return {Verdict::Blocked, Tr::tr("%1 Decide on this order by itself.").arg(doubt)};
}

Judgement paymentsNotRead()
{
    return {Verdict::Blocked,
            Tr::tr("Its payments have not been read from the store. Update the orders first.")};
}

tl::expected<Money, Judgement> amountAskedBy(const RowClaims &claims,
                                             const std::optional<Order> &order)
{
    const QString cell = claims.amount.value_or(QString());
    if (cell.isEmpty()) {
        // The advice is not to delete the column, since every row would then be refunded whole.
        return tl::unexpected(blankAmount(Tr::tr("Fill it in, or delete the row.")));
    }
    if (!order || !order->payments) {
        return tl::unexpected(paymentsNotRead());
    }
    if (!claims.currencyOfHeading.isEmpty()
        && !isSignOf(claims.currencyOfHeading, order->currency)) {
        return tl::unexpected(
            Judgement{Verdict::Blocked, Tr::tr("The heading says %1, but the order is in %2.")
                                            .arg(claims.currencyOfHeading, order->currency)});
    }
    return (claims.isInMinorUnits ? minorAmountToPay(cell, *order->cardCharged)
                                  : amountToPay(cell, *order->cardCharged, claims.mark))
        .map_error([](const Error &error) {
            return Judgement{Verdict::Invalid, error.message};
        });
}

std::optional<Judgement> obstacleTo(const Intent &intent, const std::optional<Order> &order,
                                    const QList<Operation> &earlier)
{
    const auto stored = std::ranges::find(earlier, intent.key, &Operation::key);
    if (stored != earlier.end() && stored->payout == Payout::Failed) {
        return needsOwnDecision(toText(stored->problem.message));
    }
    if (const auto left = order ? leftAfterWholeRefund(*order, intent, earlier) : std::nullopt) {
        return Judgement{Verdict::Blocked, toText(*left)};
    }
    if (stored != earlier.end() && stored->outcome && stored->payout != Payout::Pending) {
        const Status status = replayStatus(*stored);
        return Judgement{Verdict::Done, status.lead() + ". " + status.explanation};
    }
    if (stored != earlier.end() && !canAskAgain(*stored)) {
        return Judgement{Verdict::Duplicate,
                         Tr::tr("It is in the outbox already, and stands at \"%1\".")
                             .arg(operationStatus(*stored).label)};
    }
    if (const std::optional<Operation> conflicting = conflictAmong(earlier, intent)) {
        return Judgement{Verdict::Blocked, toText(barredBy(*conflicting).message)};
    }
    if (order && refundFor(*order, intent) && !showsHalfCancelled(*order, intent)) {
        return refundFor(*order, intent)->stage == RefundStage::Paid
                   ? Judgement{Verdict::Done, Tr::tr("The store has this refund already.")}
                   : needsOwnDecision(
                       Tr::tr("The store lists this refund, and has not finished it."));
    }
    if (intent.knownPayment.isThisAction) {
        return Judgement{
            Verdict::Done,
            Tr::tr("The store shows this order as %1.").arg(intent.expectation.status)};
    }
    if (!intent.knownPayment.blockedReason.isEmpty()) {
        return Judgement{Verdict::Blocked, toText(intent.knownPayment.blockedReason)};
    }
    if (const std::optional<Message> doubt = doubtAmong(earlier, intent)) {
        return needsOwnDecision(toText(*doubt));
    }
    if (const auto obstacle = order ? obstacleIn(*order, intent) : std::nullopt) {
        return Judgement{Verdict::Blocked, toText(obstacle->message)};
    }
    if (const auto caution = order ? cautionIn(*order, intent) : std::nullopt) {
        return caution->code == unknownStatusCode
                   ? Judgement{Verdict::Blocked,
                               Tr::tr("%1 Say once what the word means, on the order's page or "
                                      "with \"store edit --status\".")
                                   .arg(toText(caution->message))}
                   : needsOwnDecision(toText(caution->message));
    }
    if (intent.action == Action::Refund && order && order->cardCharged
        && order->cardCharged->minor == 0) {
        return Judgement{
            Verdict::Blocked,
            Tr::tr("No card was charged, so there is nothing to refund. Cancel it instead.")};
    }
    return std::nullopt;
}

std::optional<Judgement> disagreementOf(const RowClaims &claims, const Intent &intent,
                                        const std::optional<Order> &order)
{
    const auto differs = [](const QString &claimed, const QString &known) {
        return Judgement{
            Verdict::Blocked,
            Tr::tr("The row says %1, but the order has %2.").arg(clipped(claimed, 80), known)};
    };
    if (order && !claims.email.isEmpty() && !order->customerEmail.isEmpty()
        && emailIn(claims.email).compare(order->customerEmail, Qt::CaseInsensitive) != 0) {
        return isUndecoded(claims.email)
                   ? Judgement{Verdict::Blocked,
                               Tr::tr("Its email address cannot be read. %1").arg(encodingAdvice())}
                   : differs(claims.email, order->customerEmail);
    }
    if (order && !claims.currency.isEmpty() && !order->currency.isEmpty()) {
        const bool isSign = claims.currency.back().category() == QChar::Symbol_Currency;
        if (isSign ? !fitsCurrency(claims.currency, order->currency)
                   : currencyIn(claims.currency) != order->currency) {
            return differs(claims.currency, order->currency);
        }
    }
    for (const RowClaims::Total &total : claims.totals) {
        if (const std::optional<Judgement> disagreement =
                disagreementOnTotal(total, intent, order)) {
            return disagreement;
        }
    }
    return claims.amount && !isPartialRefund(intent)
               ? disagreementOnAmount(*claims.amount, claims, intent.expectation)
               : std::nullopt;
}

QString remarksOn(const Intent &intent, const std::optional<Order> &order,
                  const QList<Operation> &earlier)
{
    QStringList remarks;
    if (!order) {
        remarks << Tr::tr("The portal has not seen this order, so its amount is not known.");
    } else if (isPartialRefund(intent)) {
        const Money left{leftOf(*order).minor - intent.expectation.amount->minor, order->currency};
        if (!intent.summary.isEmpty()) {
            remarks << clipped(toText(intent.summary), 160) + '.';
        }
        remarks << Tr::tr("%1 is left to refund after this.").arg(toText(left));
    } else if (order->items.size() > 1) {
        remarks << Tr::tr("Covers several items: %1.").arg(clipped(itemsText(*order), 160));
    }
    if (order && hasSeveralTenders(*order)) {
        remarks << Tr::tr(
            "Partly paid by gift card or store credit; only the card's share is paid back.");
    }
    if (const Money recorded = order ? recordedRefundsOf(*order) : Money(); recorded.minor > 0) {
        remarks << toText(Message(MessageId::RefundOnlyRecorded, recorded));
    } else if (const Money before = intent.expectation.refunded.value_or(Money());
               before.minor > 0) {
        remarks << Tr::tr("%1 has been refunded already.").arg(toText(before));
    }
    if (intent.isTest) {
        remarks << Tr::tr("A test order.");
    }
    if (const auto stored = std::ranges::find(earlier, intent.key, &Operation::key);
        stored != earlier.end()) {
        remarks << Tr::tr("Asked for before: \"%1\".").arg(operationStatus(*stored).label);
    }
    if (remarks.isEmpty()) {
        return order->payments ? Tr::tr("All that was paid is paid back.")
                               : Tr::tr("The whole card charge is paid back.");
    }
    return remarks.join(' ');
}

bool hasSeveralTenders(const Order &order)
{
    return order.giftCard.value_or(Money()).minor > 0
           || order.storeCredit.value_or(Money()).minor > 0;
}

} // namespace portal
