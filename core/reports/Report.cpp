#include "core/reports/Report.h"

#include "core/base/Text.h"
#include "core/domain/order/Payments.h"
#include "core/domain/rules/OrderRules.h"
#include "core/text/OperationText.h"
#include "core/text/OrderText.h"
#include "core/text/Reasons.h"
#include "core/text/TallyText.h"
#include "core/text/TimeText.h"

namespace portal {
namespace {

QString labelOf(const ReportLine &line, Grouping grouping)
{
    if (line.name.isEmpty()) {
        return grouping == Grouping::Reason ? Tr::tr("No reason given") : Tr::tr("Not known");
    }
    if (grouping == Grouping::Reason) {
        return reasonText(line.name);
    }
    return grouping == Grouping::Day ? fullDayText(QDate::fromString(line.name, Qt::ISODate))
                                     : line.name;
}

} // namespace

qint64 ReportLine::count() const
{
    qint64 count = 0;
    for (const auto &[tally, sum] : sums) {
        count += sum.count;
    }
    return count;
}

void Report::add(const BookEntry &entry, const std::optional<Order> &order)
{
    ++m_counts[entry.tally];
    if (!hasAmount(entry.tally)) {
        return;
    }
    const Operation &operation = entry.operation;
    m_settledWithoutAmount += int(entry.tally == Tally::Settled && !operation.paid);
    const RefundDetails details = detailsOf(entry, order);
    add(entry.tally, amountOf(operation), entry.bookedAt(), operation.reason, operation.askedBy,
        details);
    const auto text = [](const std::optional<Money> &part) { return part ? toText(*part) : "–"; };
    list(entry.bookedAt(), {orderLabel(operation.orderNumber, operation.orderId),
                            details.customerName, toText(entry.tally), amountText(operation),
                            text(details.parts.tax), text(details.parts.shipping), details.items,
                            details.paymentMethod, details.refundId, details.paymentId});
}

void Report::list(Instant at, const QStringList &cells)
{
    m_listed.insert(at, cells);
    if (m_listed.size() > mostListed) {
        m_listed.erase(m_listed.cbegin());
    }
}

QList<QStringList> Report::listed() const
{
    QList<QStringList> lines;
    for (const auto &[at, cells] : m_listed.asKeyValueRange()) {
        lines.prepend(QStringList{shortDayText(toLocalTime(at).date())} + cells);
    }
    return lines;
}

QStringList Report::listHeading()
{
    return {Tr::tr("Day"),    Tr::tr("Order"),     Tr::tr("Customer"),  Tr::tr("Counted as"),
            Tr::tr("Amount"), Tr::tr("Tax"),       Tr::tr("Shipping"),  Tr::tr("Items"),
            Tr::tr("Method"), Tr::tr("Refund id"), Tr::tr("Payment id")};
}

void Report::addOthers(const Order &order, const QList<Operation> &operations, const DayRange &days)
{
    const auto take = [&](const std::optional<Money> &amount, const std::optional<Instant> &at,
                          const QString &id) {
        if (at && days.holds(*at) && !order.isTest) {
            ++m_others;
            ++m_counts[Tally::DoneElsewhere];
            const QString method = methodOf(order);
            add(Tally::DoneElsewhere, {.amount = amount}, *at, {}, {}, {.paymentMethod = method});
            list(*at, {orderLabel(order.number, order.id),
                       order.customerName,
                       toText(Tally::DoneElsewhere),
                       amount ? toText(*amount) : QString(),
                       "–",
                       "–",
                       {},
                       method,
                       id,
                       paymentIdOf(order, {id})});
        }
    };
    if (!order.payments) {
        // The store gives one figure, which cannot be split between desks.
        const bool mayBeOurs = std::ranges::any_of(operations, [](const Operation &each) {
            return paysBack(each.action) && (each.isDone() || !each.isSettled());
        });
        if (!mayBeOurs && hasRefund(order)) {
            take(order.refunded, order.updatedAt, {});
        }
        return;
    }
    for (const OrderRefund &refund : othersRefundsOf(order, operations)) {
        // Skips a refund whose operation is unsettled here, since that operation is counted
        // already.
        const auto own = std::ranges::find(operations, refund.key, &Operation::key);
        if (own == operations.end() || own->isSettled()) {
            take(refund.amount, refund.createdAt, refund.id);
        }
    }
}

void Report::add(Tally tally, const Expectation &amount, Instant at, const QString &reason,
                 const QString &person, const RefundDetails &details)
{
    const QString currency = currencyOf(amount);
    for (const auto &[grouping, name] :
         {std::pair(Grouping::Currency, currency),
          {Grouping::Day, toLocalTime(at).date().toString(Qt::ISODate)},
          {Grouping::Reason, commonReasonFor(reason)},
          {Grouping::Person, person},
          {Grouping::Method, details.paymentMethod}}) {
        // "recall" and "Recall" are one reason, under the spelling that came first.
        ReportLine &line = m_lines[grouping][{name.toCaseFolded(), currency}];
        line.name = line.sums.empty() ? name : line.name;
        line.currency = currency;
        line.sums[tally].add(amount);
        if (tally == Tally::Settled) {
            line.tax.add({.amount = details.parts.tax});
            line.shipping.add({.amount = details.parts.shipping});
            line.tax.currency = line.shipping.currency = currency;
        }
    }
}

QList<ReportLine> Report::lines(Grouping grouping, const QString &currency) const
{
    QList<ReportLine> found = lines(grouping);
    found.removeIf([&](const ReportLine &line) { return line.currency != currency; });
    return found;
}

QList<Tally> Report::shownTallies() const
{
    QList<Tally> tallies(countedTallies.begin(), countedTallies.end());
    tallies.removeIf([this](Tally tally) {
        return (tally == Tally::MarkedDone || tally == Tally::PayoutPending) && count(tally) == 0;
    });
    return tallies;
}

QStringList Report::cellsOf(const ReportLine &line, Grouping grouping) const
{
    QStringList cells{labelOf(line, grouping), QLocale().toString(line.count())};
    for (const Tally tally : shownTallies()) {
        cells << (line.sums.contains(tally) ? toText(line.sum(tally)) : "–");
    }
    return cells;
}

QStringList Report::notes() const
{
    QStringList notes{Tr::tr("Days are in the time zone %1. An operation counts on the day it was "
                             "settled, or else asked for.")
                          .arg(timeZoneName())};
    if (m_settledWithoutAmount > 0) {
        notes << Tr::tr("For %L1 of the settled ones the store stated no amount, so what was "
                        "known beforehand is shown.")
                     .arg(m_settledWithoutAmount);
    }
    if (m_others > 0) {
        notes << Tr::tr("\"Done elsewhere\" includes %L1 that the portal has no record of, as "
                        "the local copy of the orders shows them.")
                     .arg(m_others);
    }
    if (count(Tally::PayoutFailed) > 0) {
        notes << Tr::tr("Not counted: %L1 whose payout failed.").arg(count(Tally::PayoutFailed));
    }
    if (count(Tally::NotPaid) > 0) {
        notes << Tr::tr("Not counted: %L1 refused or taken back.").arg(count(Tally::NotPaid));
    }
    if (count(Tally::Test) > 0) {
        notes << Tr::tr("Left out: %L1 on test orders.").arg(count(Tally::Test));
    }
    return notes;
}

QString partText(const Sum &part)
{
    if (part.unknown == part.count) {
        return part.count == 0 ? "–" : Tr::tr("not known");
    }
    const QString known = toText(Money{part.minor, part.currency});
    return part.unknown == 0 ? known : Tr::tr("%1; not known for %L2").arg(known).arg(part.unknown);
}

QString toText(Grouping grouping)
{
    switch (grouping) {
    case Grouping::Currency:
        return Tr::tr("Currency");
    case Grouping::Day:
        return Tr::tr("Day");
    case Grouping::Reason:
        return Tr::tr("Reason");
    case Grouping::Person:
        return Tr::tr("Person");
    case Grouping::Method:
        return Tr::tr("Payment method");
    }
    Q_UNREACHABLE();
}

} // namespace portal
