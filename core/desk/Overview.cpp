#include "core/desk/Overview.h"

#include "core/desk/Desk.h"
#include "core/domain/Text.h"

namespace portal {
namespace {

Result<Overview> overviewOf(OpenStore *store)
{
    return store->operations.counts().map([&](const OutboxCounts &counts) {
        const Result<CopyStatus> copy = store->sync.status();
        return Overview{store->profile(), store->link->status(), counts,
                        copy ? *copy : CopyStatus{.problem = copy.error().message}};
    });
}

} // namespace

Result<QList<Overview>> overviewsOf(Desk &desk)
{
    return desk.stores().and_then(
        [](const QList<OpenStore *> &stores) { return mapAll(stores, overviewOf); });
}

bool canTryNow(const Overview &overview)
{
    const Gate gate = overview.link.gate;
    if (gate == Gate::Open) {
        return overview.counts.waiting + overview.counts.checking > 0;
    }
    return gate != Gate::Waiting && gate != Gate::FetchingKey;
}

Status sendingStatus(const Overview &overview)
{
    const auto &[waiting, checking, inReview] = overview.counts;
    const bool isOffline = overview.link.unreachable;
    QStringList work;
    if (waiting > 0) {
        work << (isOffline ? Tr::tr("%1 saved, will send when back online")
                           : Tr::tr("%1 waiting to send"))
                    .arg(waiting);
    }
    if (checking > 0) {
        work << Tr::tr("%1 being checked").arg(checking);
    }
    if (inReview > 0) {
        work << counted(inReview, Tr::tr("1 needs you"), Tr::tr("%1 need you"));
    }
    const QString summary = work.join("; ");

    switch (overview.link.gate) {
    case Gate::Open:
    case Gate::FetchingKey:
        break;
    case Gate::Waiting:
    case Gate::Paused:
        return {overview.link.problem + ' ' + summary, Tone::Waiting};
    default:
        return {overview.link.problem + ' ' + summary, Tone::Bad};
    }
    if (isOffline) {
        return {work.isEmpty() ? Tr::tr("Offline") : Tr::tr("Offline: %1").arg(summary),
                Tone::Waiting};
    }
    if (work.isEmpty()) {
        return {overview.profile.readOnly ? Tr::tr("Read-only") : Tr::tr("Nothing waiting to send"),
                Tone::Good};
    }
    return {summary, inReview > 0 ? Tone::Attention : Tone::Waiting};
}

Status sendingStatus(const Overview &shown, const QList<Overview> &all)
{
    Status status = sendingStatus(shown);
    for (const Overview &other : all) {
        const bool isStuck = other.counts.total() > 0 && sendingStatus(other).tone == Tone::Bad;
        if (other.profile.id != shown.profile.id && (other.counts.inReview > 0 || isStuck)) {
            status.label += "  ·  " + Tr::tr("\"%1\" needs you").arg(other.profile.name);
            status.tone = status.tone == Tone::Bad ? Tone::Bad : Tone::Attention;
        }
    }
    return status;
}

QString toText(const CopyStatus &copy, Instant now)
{
    const QString orders = counted(copy.orders, Tr::tr("1 order"), Tr::tr("%1 orders"));
    QStringList parts;
    if (!copy.readsOffered) {
        parts << Tr::tr("This store offers no order reads");
    }
    if (copy.syncedAt) {
        parts << Tr::tr("%1, updated %2").arg(orders, ageText(*copy.syncedAt, now));
    } else if (copy.isSyncing && copy.readsOffered) {
        parts << Tr::tr("Fetching, newest first: %1 so far").arg(orders);
    } else if (copy.readsOffered || copy.orders > 0) {
        parts << Tr::tr("%1, incomplete").arg(orders);
    }
    if (copy.skipped > 0) {
        parts << Tr::tr("%1 unreadable and skipped").arg(copy.skipped);
    }
    if (copy.mayLackOlderOrders) {
        parts << Tr::tr("older ones may be missing");
    }
    if (copy.readsOffered && !copy.problem.isEmpty()) {
        parts << Tr::tr("cannot update now");
    }
    return parts.join("; ");
}

} // namespace portal
