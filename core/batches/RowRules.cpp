#include "core/batches/RowRules.h"

#include "core/domain/Decisions.h"
#include "core/domain/OrderRules.h"
#include "core/domain/Text.h"
#include "core/sheets/CellValues.h"

namespace portal {
namespace {

std::optional<Judgement> disagreementOnAmount(const QString &cell, const RowClaims &claims,
                                              const Expectation &expected)
{
    const QString shown = clipped(cell, 40);
    if (cell.isEmpty()) {
        return Judgement{Verdict::Invalid, Tr::tr("Its amount is blank, which never means \"all\". "
                                                  "Fill it in, or delete the column.")};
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
        Tr::tr("The row says %1, but this store pays back only the whole card charge: %2.")
            .arg(toText(amounts.first()), amountText(expected))};
}

} // namespace

std::optional<Judgement> obstacleTo(const Intent &intent, const std::optional<Order> &order,
                                    const QList<Operation> &earlier)
{
    const auto stored = std::ranges::find(earlier, intent.key, &Operation::key);
    if (stored != earlier.end() && stored->outcome) {
        return Judgement{Verdict::Done, replayStatusOf(*stored).explanation};
    }
    if (stored != earlier.end() && !canAskAgain(*stored)) {
        return Judgement{Verdict::Duplicate,
                         Tr::tr("Its %1 is in the outbox already, and stands at \"%2\".")
                             .arg(nounFor(intent.action), statusOf(*stored).label)};
    }
    if (const std::optional<Operation> rival = rivalAmong(earlier, intent)) {
        return Judgement{Verdict::Blocked, barredBy(*rival).message};
    }
    if (intent.knownPayment.isThisAction) {
        return Judgement{
            Verdict::Done,
            Tr::tr("The store shows this order as %1.").arg(intent.expectation.status)};
    }
    if (!intent.knownPayment.bar.isEmpty()) {
        return Judgement{Verdict::Blocked, intent.knownPayment.bar};
    }
    if (const std::optional<QString> doubt = doubtAmong(earlier, intent)) {
        return Judgement{Verdict::Blocked,
                         Tr::tr("%1 Decide on this order by itself.").arg(*doubt)};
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
        return differs(claims.email, order->customerEmail);
    }
    if (order && !claims.currency.isEmpty() && !order->currency.isEmpty()) {
        const bool isSign = claims.currency.back().category() == QChar::Symbol_Currency;
        if (isSign ? !fitsCurrency(claims.currency, order->currency)
                   : currencyIn(claims.currency) != order->currency) {
            return differs(claims.currency, order->currency);
        }
    }
    return claims.amount ? disagreementOnAmount(*claims.amount, claims, intent.expectation)
                         : std::nullopt;
}

QString remarksOn(const Intent &intent, const std::optional<Order> &order,
                  const QList<Operation> &earlier)
{
    QStringList remarks;
    if (!order) {
        remarks << Tr::tr("The portal has not seen this order, so its amount is not known.");
    } else if (order->items.size() > 1) {
        remarks << Tr::tr("Covers several items: %1.").arg(clipped(itemsText(*order), 160));
    }
    if (order && hasSeveralTenders(*order)) {
        remarks << Tr::tr(
            "Partly paid by gift card or store credit; only the card's share is paid back.");
    }
    if (intent.isTest) {
        remarks << Tr::tr("A test order.");
    }
    if (const auto stored = std::ranges::find(earlier, intent.key, &Operation::key);
        stored != earlier.end()) {
        remarks << Tr::tr("Asked for before: \"%1\".").arg(statusOf(*stored).label);
    }
    static const QString nothingSpecial = Tr::tr("The whole card charge is paid back.");
    return remarks.isEmpty() ? nothingSpecial : remarks.join(' ');
}

bool hasSeveralTenders(const Order &order)
{
    return order.giftCard.value_or(Money()).minor > 0
           || order.storeCredit.value_or(Money()).minor > 0;
}

} // namespace portal
