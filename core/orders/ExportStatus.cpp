#include "core/orders/ExportStatus.h"

#include "core/sheets/CellKind.h"
#include "core/sheets/CellValues.h"
#include "core/sheets/Layout.h"
#include "core/text/StatusWords.h"

#include <QRegularExpression>

namespace portal {
OrderStage stageOfExported(const QString &status)
{
    static const QRegularExpression closed(
        R"(\A(?:wc|order|payment|fully)?(?:(refunded)(?:infull)?|cancell?ed|voided)\z)");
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

bool saysSomething(const QString &cell)
{
    static const QStringList nothing{"", "none", "na", "null", "notrefunded", "norefund"};
    if (nothing.contains(plainStatus(cell))) {
        return false;
    }
    return hasDigit(cell) ? isAboveZero(cell) || kindOf(cell) == CellKind::Other
                          : kindOf(cell) != CellKind::No;
}

} // namespace portal
