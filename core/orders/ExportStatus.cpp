#include "core/orders/ExportStatus.h"

#include "core/sheets/Layout.h"

#include <QRegularExpression>

namespace portal {
OrderStage stageOfExported(const QString &status)
{
    // With whatever stands before it, as in "wc-refunded", unless that denies it.
    static const QRegularExpression closed(
        R"(\A(?!not|non|un|tobe)\p{L}*?(?:(refunded)(?:infull)?|cancell?ed|voided)\z)");
    static const QRegularExpression open(
        R"(\A(?:wc)?(?:processing|completed|succeeded|notrefunded|norefund|none)\z)");
    const QString word = Layout::plainName(status);
    // A ledger's row of the type "Refund" does not say whether that was all of the order.
    if (word == "refund"
        || (status.contains(u"part", Qt::CaseInsensitive)
            && status.contains(u"refund", Qt::CaseInsensitive))) {
        return OrderStage::PartlyRefunded;
    }
    if (const QRegularExpressionMatch match = closed.match(word); match.hasMatch()) {
        return match.hasCaptured(1) ? OrderStage::Refunded : OrderStage::Cancelled;
    }
    return open.match(word).hasMatch() ? OrderStage::Open : stageOfStatus(status);
}

} // namespace portal
