#pragma once

#include "core/domain/operation/Operation.h"

#include <QMap>

/// How an operation counts in the books, and how amounts are added up.
namespace portal {

enum class Tally {
    Settled, ///< paid at this outbox's request
    Unsettled,
    DoneElsewhere, ///< the store had done it before any request of ours
    MarkedDone,    ///< on a person's word alone
    NotPaid,       ///< refused or taken back
    Test,
    NoRefund, ///< its action pays nothing back
    PayoutPending,
    PayoutFailed,
};
template<>
inline constexpr auto enumNames<Tally> =
    std::array{"settled", "unsettled", "done_elsewhere", "marked_done",  "not_paid",
               "test",    "no_refund", "payout_pending", "payout_failed"};

/// Those that have an amount.
inline constexpr std::array countedTallies{Tally::Settled, Tally::Unsettled, Tally::DoneElsewhere,
                                           Tally::MarkedDone, Tally::PayoutPending};

inline bool hasAmount(Tally tally)
{
    return std::ranges::count(countedTallies, tally) > 0;
}

/// `wasFoundDone`: a pre-check settled it, and not the reply to a request.
Tally tallyOf(const Operation &operation, bool wasFoundDone);

struct BookEntry
{
    Operation operation;
    Tally tally = Tally::Unsettled;
    QString requestId; ///< of the request that settled it, or else of the latest
    QString decidedBy; ///< in its latest review, or by declining it

    /// When it was settled, or else asked for.
    Instant bookedAt() const { return operation.settledAt.value_or(operation.askedAt); }
};

/// Never overflows, since a store can state any amount at all.
qint64 addedWithinRange(qint64 sum, qint64 more);

/// Amounts of one currency. What is known only as a ceiling, or not at all, is counted apart.
struct Sum
{
    QString currency;
    qint64 count = 0; ///< of them all
    qint64 minor = 0;
    qint64 ceilings = 0;
    qint64 ceilingMinor = 0;
    qint64 unknown = 0;

    void add(const Expectation &figure);
    bool operator==(const Sum &) const = default;
};

/// By currency, since currencies are never added together.
using Sums = QMap<QString, Sum>;

QString currencyOf(const Expectation &figure);
void addTo(Sums &sums, const Expectation &figure);

} // namespace portal
