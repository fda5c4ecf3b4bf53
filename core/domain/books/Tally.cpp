#include "core/domain/books/Tally.h"

namespace portal {

qint64 addedWithinRange(qint64 sum, qint64 more)
{
    constexpr qint64 largest = std::numeric_limits<qint64>::max() / 2;
    return std::clamp(sum + std::clamp(more, -largest, largest), -largest, largest);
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

} // namespace portal
