#include "core/text/TallyText.h"

#include "core/base/Text.h"
#include "core/text/OperationText.h"

namespace portal {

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
