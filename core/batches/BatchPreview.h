#pragma once

#include "core/batches/BatchColumns.h"
#include "core/domain/books/Batch.h"
#include "core/domain/books/Tally.h"
#include "core/domain/operation/Inputs.h"
#include "core/outbox/PackedPages.h"

#include <QSet>

namespace portal {

struct PreviewRow : RequestRow
{
    QString customer;
    bool areItemsKnown = false;
    bool hasSeveralItems = false;
    bool hasSeveralTenders = false;

    /// Nothing unless it is ready.
    Expectation payout() const { return verdict == Verdict::Ready ? expectation : Expectation(); }
    bool isMixed() const
    {
        return verdict == Verdict::Ready && (hasSeveralItems || hasSeveralTenders);
    }
};

/// A batch as it is shown to a person. Saving it saves exactly this.
struct BatchPreview
{
    StoreProfile store;
    Action action = Action::Refund;
    ActionRules rules;
    QString source;
    QString digest; ///< of the file's rows
    QString sheetName;
    QStringList sheetNames;
    BatchColumns columns;              ///< while they leave a question, there are no rows
    std::optional<Instant> exportedAt; ///< where the orders are known from an export

    QList<PreviewRow> rows;
    QList<packed::Page> pages; ///< the same rows, as they are saved
    qint64 lastLine = 0;       ///< of the outbox's history, when the rows were judged
    Sums totals;               ///< of the rows that are ready
    QSet<QString> joinedKeys;  ///< of the unfinished operations that rows ask for again

    bool mayCarryAmounts = false; ///< it is of refunds, and the store refunds any amount
    QString amountColumn;         ///< set where each row is a partial refund of the amount there

    bool refundsItems = false; ///< each order is refunded what was paid for its rows' items

    int sequence = 1; ///< which of each order's partial refunds the amounts are
    QString reason;   ///< by which earlier refunds were told from this one
    bool restocks = false;
    bool mayRestock = false; ///< it refunds items or whole orders, and the store can

    /// Where other refunds have taken `sequence`, a number that is free on every order.
    std::optional<int> furtherSequence;
    qint64 rowsNeedingFurther = 0;
    bool dependsOnReason = false; ///< another reason could change a verdict

    bool paysParts() const { return refundsItems || !amountColumn.isEmpty(); }
    bool hasWork() const { return !totals.isEmpty() || !joinedKeys.isEmpty(); }

    /// Someone may expect the amounts of one order's rows to be added up.
    bool hasUnpaidRepeats() const
    {
        return !amountColumn.isEmpty() && count(Verdict::Duplicate) > joinedKeys.size();
    }

    qint64 count(Verdict verdict) const
    {
        return std::ranges::count(rows, verdict, &PreviewRow::verdict);
    }
    qint64 problemCount() const
    {
        return std::ranges::count_if(rows, isProblem, &PreviewRow::verdict);
    }
};

} // namespace portal
