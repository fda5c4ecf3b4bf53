#include "core/domain/books/Tally.h"

#include "core/base/Text.h"
#include "core/text/Wording.h"

namespace portal {

qint64 addedWithinRange(qint64 sum, qint64 more)
{
    constexpr qint64 largest = std::numeric_limits<qint64>::max() / 2;
    return std::clamp(sum + std::clamp(more, -largest, largest), -largest, largest);
}

QString toText(Tally tally)
{
    switch (tally) {
    case Tally::Settled:
        return Tr::tr("Settled");
    case Tally::Unsettled:
        return Tr::tr("Unsettled");
    case Tally::DoneElsewhere:
        return Tr::tr("Done elsewhere");
    case Tally::MarkedDone:
        return Tr::tr("Marked done");
    case Tally::NotPaid:
        return Tr::tr("Refused or taken back");
    case Tally::Test:
        return Tr::tr("Test order");
    case Tally::NoRefund:
        return Tr::tr("Not a refund");
    case Tally::PayoutPending:
        return Tr::tr("Payout pending");
    case Tally::PayoutFailed:
        return Tr::tr("Payout failed");
    }
    Q_UNREACHABLE();
}

Tally tallyOf(const Operation &operation, bool wasFoundDone)
{
    if (!paysBack(operation.action)) {
        return Tally::NoRefund;
    }
    if (operation.isTest) {
        return Tally::Test;
    }
    if (!operation.outcome) {
        return operation.isSettled() ? Tally::NotPaid : Tally::Unsettled;
    }
    if (operation.outcome == Outcome::Attested) {
        return Tally::MarkedDone;
    }
    if (operation.payout == Payout::Pending) {
        return Tally::PayoutPending;
    }
    // A cancellation can pay back one of its order's payments, and fail on another.
    if (operation.payout == Payout::Failed && !operation.paid) {
        return Tally::PayoutFailed;
    }
    // After a lost reply, a replay is the store's word on our own first request.
    const bool wasDoneBefore = wasFoundDone || operation.outcome == Outcome::Replayed;
    return wasDoneBefore && !operation.wasEverInDoubt() ? Tally::DoneElsewhere : Tally::Settled;
}

void Sum::add(const Expectation &figure)
{
    currency = currencyOf(figure);
    ++count;
    if (!figure.amount) {
        ++unknown;
    } else if (figure.amountIsCeiling) {
        ++ceilings;
        ceilingMinor = addedWithinRange(ceilingMinor, figure.amount->minor);
    } else {
        minor = addedWithinRange(minor, figure.amount->minor);
    }
}

QString currencyOf(const Expectation &figure)
{
    return figure.amount ? figure.amount->currency : QString();
}

void addTo(Sums &sums, const Expectation &figure)
{
    sums[currencyOf(figure)].add(figure);
}

QString toText(const Sum &sum)
{
    QStringList parts;
    if (sum.count > sum.ceilings + sum.unknown) {
        parts << toText(Money{sum.minor, sum.currency});
    }
    if (sum.ceilings > 0) {
        parts << amountText(
            Expectation{.amount = Money{sum.ceilingMinor, sum.currency}, .amountIsCeiling = true});
    }
    if (sum.unknown > 0) {
        parts << Tr::tr("%L1 not known").arg(sum.unknown);
    }
    return parts.join(" + ");
}

QString toText(const Sums &sums)
{
    QStringList parts;
    for (const Sum &sum : sums) {
        parts << toText(sum);
    }
    if (sums.contains({})) {
        parts.move(0, parts.size() - 1);
    }
    return parts.join("; ");
}

} // namespace portal
