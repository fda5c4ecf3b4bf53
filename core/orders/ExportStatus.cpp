#include "core/orders/ExportStatus.h"

#include "core/domain/OrderRules.h"
#include "core/sheets/Layout.h"

#include <QRegularExpression>

namespace portal {
namespace {

int gravityOf(const QString &status)
{
    switch (stageOfExported(status)) {
    case OrderStage::Refunded:
        return 4;
    case OrderStage::Cancelled:
        return 3;
    case OrderStage::Open:
        break;
    }
    return meansPartRefunded(status) ? 2 : int(!status.isEmpty());
}

} // namespace

OrderStage stageOfExported(const QString &status)
{
    // With whatever stands before it, as in "wc-refunded", unless that denies it.
    static const QRegularExpression closed(
        R"(\A(?!not|non|un|tobe)\p{L}*?(?:(refunded)(?:infull)?|cancell?ed|voided)\z)");
    const QRegularExpressionMatch match = closed.match(Layout::plainName(status));
    if (!match.hasMatch() || meansPartRefunded(status)) {
        return OrderStage::Open;
    }
    return match.hasCaptured(1) ? OrderStage::Refunded : OrderStage::Cancelled;
}

QString gravestOf(const QStringList &statuses)
{
    const auto gravest = std::ranges::max_element(statuses, {}, gravityOf);
    return gravest == statuses.end() ? QString() : *gravest;
}

} // namespace portal
