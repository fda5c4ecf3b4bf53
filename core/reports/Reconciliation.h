#pragma once

#include "core/base/DayRange.h"
#include "core/domain/books/Tally.h"
#include "core/domain/order/OrderSearch.h"
#include "core/text/Status.h"

namespace portal {

struct Books;

enum class DifferenceKind {
    DoneHereNotThere,
    RefundedThereNotHere,
    DifferentAmount,
    OverRefunded,
    NotChecked,
    PaidTwice, ///< the store has several refunds under one key
};
template<>
inline constexpr auto enumNames<DifferenceKind> =
    std::array{"done_here_not_there", "refunded_there_not_here",
               "different_amount",    "over_refunded",
               "not_checked",         "paid_twice"};

Status differenceStatus(DifferenceKind kind);

struct Difference
{
    DifferenceKind kind{};
    OrderId orderId;
    QString orderNumber;
    QString key; ///< of the operation, if there is one
    std::optional<Money> here;
    std::optional<Money> there;
    std::optional<Money> charged;
    QString message;

    QString currency() const
    {
        return here.value_or(there.value_or(charged.value_or(Money()))).currency;
    }
};

struct Reconciliation
{
    Instant ordersAsOf;
    qint64 agreeing = 0;
    qint64 agreeingWithoutAmount = 0; ///< of those, where one side has no figure to compare
    QMap<Tally, Sums> here;           ///< all that the outbox has as done
    Sums there;
    QList<Difference> differences;
    bool mayLackOrders = false;

    /// Whether it has found money that is not as it should be.
    bool hasWrongMoney() const;
    /// How much more the store has than the outbox, through the differences of that kind.
    Sums gapOf(DifferenceKind kind) const;
};

/// Compares the operations of those days with their orders, and finds the orders that the store
/// paid back then without one. The copy must have been synced or imported.
Result<Reconciliation> reconcile(const Books &books, const DayRange &days, const CopyStatus &copy);

} // namespace portal
