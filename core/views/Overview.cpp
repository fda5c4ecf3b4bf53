#include "core/views/Overview.h"

#include "core/backends/Backends.h"
#include "core/base/Text.h"
#include "core/session/Session.h"
#include "core/text/MessageText.h"
#include "core/text/TimeText.h"

namespace portal {
namespace {

Message whyWorkIsHeld(OpenStore &store)
{
    const QList<Action> held = store.link->heldActions();
    QList<Action> others = allValues<Action>();
    others.removeIf([&](Action action) { return held.contains(action); });
    // Nothing is saved while the setting for its secret is missing, so most stores are spared the
    // query.
    const bool mayHaveAny = std::ranges::any_of(held, [&](Action action) {
        return !store.link->credentials().missingSettingOf(
            store.link->kind().actions[action].secret);
    });
    return mayHaveAny && store.operations.hasWorkInHand({}, others).value_or(false)
               ? store.link->faultOfHeldActions()->problem.message
               : Message();
}

Result<Overview> overviewOf(Session &session, OpenStore *store)
{
    return store->operations.counts().map([&](const OutboxCounts &counts) {
        const Result<CopyStatus> copy = store->sync.status();
        LinkStatus link = store->link->status();
        link.heldWork = whyWorkIsHeld(*store);
        const Status teamObstacle = teamObstacleOf(session, *store);
        link.holdsAllWork =
            counts.inHand() > 0
            && (teamObstacle.tone == Tone::Bad
                || !store->operations.hasWorkInHand({}, store->link->heldActions()).value_or(true));
        return Overview{
            store->profile(),
            link,
            counts,
            copy ? *copy : CopyStatus{.problem = copy.error().message},
            teamObstacle,
            session.team().me(),
            session.team().teamStoreOf(store->profile().id).value_or(TeamStore()).isSenderOnly};
    });
}

} // namespace

Result<QList<Overview>> overviewsOf(Session &session)
{
    return session.stores().and_then([&](const QList<OpenStore *> &stores) {
        return mapAll(stores, [&](OpenStore *store) { return overviewOf(session, store); });
    });
}

Result<SessionOverview> overviewOfSession(Session &session)
{
    SessionOverview overview;
    return teamOverviewOf(session)
        .and_then([&](const std::optional<TeamOverview> &team) {
            overview.team = team;
            return overviewsOf(session);
        })
        .and_then([&](const QList<Overview> &stores) {
            overview.stores = stores;
            return Alerts(session).pending();
        })
        .map([&](const PendingAlerts &alerts) {
            overview.alerts = alerts;
            overview.clerkName = session.options().actor;
            return overview;
        });
}

bool needsKey(const Overview &overview)
{
    return overview.link.gate == Gate::NoKey || overview.link.gate == Gate::KeyRefused;
}

bool hasAction(const Overview &overview, Action action)
{
    return storeKindNamed(overview.profile.kind).actions.contains(action);
}

bool refundsAmounts(const Overview &overview)
{
    return storeKindNamed(overview.profile.kind).refundsAmounts;
}

QString searchHint(const Overview &overview)
{
    return storeKindNamed(overview.profile.kind).namesCards
               ? Tr::tr("Number, name, email, phone, card, postcode, tracking…")
               : Tr::tr("Number, name, email, phone, postcode, tracking…");
}

QString addressText(const Overview &overview)
{
    const StoreProfile &store = overview.profile;
    return Tr::tr("%1 (%2)").arg(store.address.toString(), storeKindNamed(store.kind).title);
}

QString keyText(const Overview &overview)
{
    if (needsKey(overview) || overview.link.gate == Gate::FetchingKey) {
        return toText(overview.link.problem);
    }
    switch (overview.link.keySource) {
    case KeySource::Keychain:
        return Tr::tr("In the system keychain");
    case KeySource::Launch:
        return Tr::tr("Given when the program was started");
    case KeySource::Memory:
        return Tr::tr("Not in a keychain, so kept only until you quit");
    }
    Q_UNREACHABLE();
}

bool canTryNow(const Overview &overview)
{
    const Gate gate = overview.link.gate;
    if (gate == Gate::Open) {
        return overview.counts.inHand() > 0;
    }
    return gate != Gate::Waiting && gate != Gate::FetchingKey;
}

QString toText(const OutboxCounts &counts, bool isOffline)
{
    QStringList work;
    if (counts.waiting > 0) {
        work << (isOffline ? Tr::tr("%L1 saved, will send when back online")
                           : Tr::tr("%L1 waiting to send"))
                    .arg(counts.waiting);
    }
    if (counts.checking > 0) {
        work << Tr::tr("%L1 being checked").arg(counts.checking);
    }
    if (counts.paused > 0) {
        work << Tr::tr("%L1 paused").arg(counts.paused);
    }
    if (counts.awaitingApproval > 0) {
        work << Tr::tr("%L1 waiting for approval").arg(counts.awaitingApproval);
    }
    if (counts.inReview > 0) {
        work << Tr::tr("%Ln need you", nullptr, int(counts.inReview));
    }
    return work.join("; ");
}

Status sendingStatus(const Overview &overview)
{
    const bool isOffline = overview.link.unreachable;
    const QString summary = toText(overview.counts, isOffline && !overview.profile.paused);

    const Status &team = overview.teamObstacle;
    if (!team.label.isEmpty() && (team.tone != Tone::Good || overview.counts.inHand() > 0)) {
        return {(team.label + ' ' + toText(overview.counts)).trimmed(),
                team.tone == Tone::Bad ? Tone::Bad : Tone::Waiting, team.explanation};
    }
    switch (overview.link.gate) {
    case Gate::Open:
    case Gate::FetchingKey:
        break;
    case Gate::Waiting:
    case Gate::Paused:
        return {toText(overview.link.problem) + ' ' + summary, Tone::Waiting};
    default:
        return {toText(overview.link.problem) + ' ' + summary, Tone::Bad};
    }
    if (!overview.link.heldWork.isEmpty()) {
        return {toText(overview.link.heldWork) + ' ' + summary, Tone::Bad};
    }
    if (isOffline) {
        return {summary.isEmpty() ? Tr::tr("Offline") : Tr::tr("Offline: %1").arg(summary),
                Tone::Waiting};
    }
    if (summary.isEmpty()) {
        return {overview.profile.readOnly ? Tr::tr("Read-only") : Tr::tr("Nothing waiting to send"),
                Tone::Good};
    }
    return {summary, overview.counts.inReview > 0 ? Tone::Attention : Tone::Waiting};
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
    const int orders = int(copy.orders);
    QStringList parts;
    if (copy.isFromExport()) {
        return Tr::tr("%Ln order(s), from an export of %1", nullptr, orders)
            .arg(fullDayText(toLocalTime(*copy.exportedAt).date()));
    }
    if (!copy.readsOffered) {
        parts << Tr::tr("This store offers no order reads");
    }
    if (copy.syncedAt) {
        parts << Tr::tr("%Ln order(s), updated %1", nullptr, orders)
                     .arg(ageText(*copy.syncedAt, now));
    } else if (copy.isSyncing && copy.readsOffered) {
        parts << Tr::tr("Fetching, newest first: %Ln order(s) so far", nullptr, orders);
    } else if (copy.readsOffered || copy.orders > 0) {
        parts << Tr::tr("%Ln order(s), incomplete", nullptr, orders);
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
