#include "core/reports/Report.h"

#include "core/domain/Text.h"
#include "core/domain/TimeText.h"
#include "core/domain/Wording.h"

namespace portal {
namespace {

QString labelOf(const ReportLine &line, Grouping grouping)
{
    if (line.name.isEmpty()) {
        return grouping == Grouping::Reason ? Tr::tr("No reason given") : Tr::tr("Not known");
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

void Report::add(const BookEntry &entry)
{
    ++m_counts[entry.tally];
    if (!hasAmount(entry.tally)) {
        return;
    }
    const Operation &operation = entry.operation;
    const Expectation payout = payoutOf(operation);
    const QString currency = currencyOf(payout);
    m_settledWithoutAmount += int(entry.tally == Tally::Settled && !operation.paid);
    for (const auto &[grouping, name] :
         {std::pair(Grouping::Currency, currency),
          {Grouping::Day, toLocalTime(entry.bookedAt()).date().toString(Qt::ISODate)},
          {Grouping::Reason, operation.reason},
          {Grouping::Person, operation.askedBy}}) {
        // "recall" and "Recall" are one reason, under the spelling that came first.
        ReportLine &line = m_lines[grouping][{name.toCaseFolded(), currency}];
        line.name = line.sums.empty() ? name : line.name;
        line.currency = currency;
        line.sums[entry.tally].add(payout);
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
    if (count(Tally::MarkedDone) == 0) {
        tallies.removeAll(Tally::MarkedDone);
    }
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
    if (count(Tally::NotPaid) > 0) {
        notes << Tr::tr("Not counted: %L1 refused or taken back.").arg(count(Tally::NotPaid));
    }
    if (count(Tally::Test) > 0) {
        notes << Tr::tr("Left out: %L1 on test orders.").arg(count(Tally::Test));
    }
    return notes;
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
    }
    Q_UNREACHABLE();
}

} // namespace portal
