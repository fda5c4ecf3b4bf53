#pragma once

#include "core/batches/BatchRecords.h"
#include "core/batches/RowRules.h"

#include <QMap>

namespace portal {

/// Decides whether an order's earlier refund was this very row or something else. The same file
/// again must pay nothing, and a recall must not be mistaken for last month's goodwill refund.
struct EarlierRefunds
{
    QString digest; ///< of the batch that is being judged, like the reason
    QString reason;
    QMap<BatchId, BatchSource> sources; ///< of the earlier batches

    /// The verdict that earlier refunds give the row, if they give one.
    std::optional<Judgement> judge(const Intent &intent, const std::optional<Order> &order,
                                   const QList<Operation> &earlier) const;
    /// For a row that nothing else stops: whether its amount, or perhaps its items, have been
    /// refunded under another key.
    std::optional<Judgement> judgeSameAmount(const Intent &intent, Order order,
                                             QList<Operation> earlier) const;

    /// Whether a reason could bear on the row's verdict.
    static bool mayBearOn(const Intent &intent, const QList<Operation> &earlier);

private:
    bool isFromThisFile(const Operation &operation) const;
    /// Both reasons are known, and they differ.
    bool isUnrelated(const Operation &operation) const;
    /// The operation came from another file and has no reason, so it may or may not be this refund.
    bool isOfUnknownPurpose(const Operation &operation) const;
    QString originOf(const Operation &operation) const;
};

} // namespace portal
