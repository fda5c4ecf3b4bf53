#include "core/orders/ExportStatus.h"

#include "core/sheets/Layout.h"

#include <QRegularExpression>

namespace portal {
namespace {

qsizetype gravityOf(const QString &status)
{
    using enum OrderStage;
    static const QList rising{Open,          Unknown,  Unpaid,    PartlyRefunded,
                              RefundPending, Disputed, Cancelled, Refunded};
    return status.isEmpty() ? -1 : rising.indexOf(stageOfExported(status));
}

} // namespace

OrderStage stageOfExported(const QString &status)
{
    // With whatever stands before it, as in "wc-refunded", unless that denies it.
    static const QRegularExpression closed(
        R"(\A(?!not|non|un|tobe)\p{L}*?(?:(refunded)(?:infull)?|cancell?ed|voided)\z)");
    static const QRegularExpression open(
        R"(\A(?:wc)?(?:processing|completed|notrefunded|norefund|none)\z)");
    const QString word = Layout::plainName(status);
    if (status.contains(u"part", Qt::CaseInsensitive)
        && status.contains(u"refund", Qt::CaseInsensitive)) {
        return OrderStage::PartlyRefunded;
    }
    if (const QRegularExpressionMatch match = closed.match(word); match.hasMatch()) {
        return match.hasCaptured(1) ? OrderStage::Refunded : OrderStage::Cancelled;
    }
    return open.match(word).hasMatch() ? OrderStage::Open : stageOfStatus(status);
}

QString gravestOf(const QStringList &statuses)
{
    const auto gravest = std::ranges::max_element(statuses, {}, gravityOf);
    return gravest == statuses.end() ? QString() : *gravest;
}

} // namespace portal
