#include "core/views/TeamOverview.h"

#include "core/base/Text.h"
#include "core/domain/operation/Schedule.h"
#include "core/session/Session.h"
#include "core/team/DatabaseAddress.h"
#include "core/text/TeamText.h"
#include "core/text/TimeText.h"

namespace portal {

Result<std::optional<TeamOverview>> teamOverviewOf(Session &session)
{
    TeamLink &link = session.team();
    return link.refresh().and_then([&]() -> Result<std::optional<TeamOverview>> {
        if (!link.membership()) {
            return std::nullopt;
        }
        const DatabaseAddress address = DatabaseAddress::fromJson(link.membership()->database);
        TeamOverview team{link.me(),
                          link.membership()->desk,
                          address.toText(),
                          address.toUrl(),
                          link.state(),
                          link.problem(),
                          0,
                          link.roster()};
        return session.outbox()
            .read([&](Sql &sql) {
                team.unpublished = outgoing::count(sql);
                return team.me.role >= Role::Manager
                           ? approvalCountIn(session.outbox(), team.me.name)
                           : ApprovalCount();
            })
            .map([&](const ApprovalCount &approvals) {
                team.approvals = approvals;
                return std::optional(team);
            });
    });
}

Status teamStatus(const TeamOverview &team)
{
    if (!team.problem.isEmpty()) {
        return {team.state == TeamState::Unreachable ? Tr::tr("Cannot be reached")
                                                     : Tr::tr("Not in step"),
                team.state == TeamState::Unreachable ? Tone::Waiting : Tone::Bad, team.problem};
    }
    return team.state == TeamState::Online ? Status{Tr::tr("Connected"), Tone::Good}
                                           : Status{Tr::tr("Connecting"), Tone::Waiting};
}

QList<LabelledText> factsAbout(const TeamOverview &team)
{
    QList<LabelledText> facts{
        {Tr::tr("Database"), team.database},
        {Tr::tr("This desk"), team.desk},
        {Tr::tr("Your role"), toText(team.me.role)},
        {Tr::tr("Your limits"),
         team.me.role == Role::Support
             ? Tr::tr("Every refund needs approval")
             : Tr::tr("For an order: %1. For a day: %2.")
                   .arg(limitText(team.me.orderLimit), limitText(team.me.dailyLimit))}};
    if (team.unpublished > 0 && !team.problem.isEmpty()) {
        facts.append(
            {Tr::tr("Not yet shared"), Tr::tr("%Ln operations", nullptr, int(team.unpublished))});
    }
    // For as long as a desk that was away could still bring something back.
    for (const TeamChange &change : team.roster.log) {
        if (change.kind == TeamChange::Kind::WentBack
            && SystemClock().now() - change.at < schedule::longestUnsettled) {
            facts.append({Tr::tr("Restored"),
                          Tr::tr("On %1, the database was found to have gone back in time. Start "
                                 "every desk, and check the members and their limits.")
                              .arg(fullTimeText(change.at))});
        }
    }
    return facts;
}

Status notificationFor(const ApprovalCount &approvals)
{
    return {Tr::tr("%Ln request(s) for your approval", nullptr, int(approvals.requests)),
            Tone::Attention, Tr::tr("Open Approvals in Merchant Portal to decide.")};
}

Status teamObstacleOf(Session &session, const OpenStore &store)
{
    const TeamLink &team = session.team();
    if (!team.membership()) {
        return {};
    }
    if (team.state() == TeamState::Unreachable) {
        return {Tr::tr("The team cannot be reached, so sending waits."), Tone::Waiting,
                team.problem()};
    }
    if (!team.problem().isEmpty()) {
        return {team.problem(), team.state() == TeamState::Refused ? Tone::Bad : Tone::Waiting};
    }
    if (!team.teamStoreOf(store.profile().id) && team.me().role != Role::Admin
        && team.membership()->rosterRevision > 0 && !store.profile().readOnly) {
        return {notTheTeamsText(store.profile()), Tone::Bad};
    }
    if (team.leavesToSender(store.profile().id)) {
        return {Tr::tr("The team's unattended sender sends to this store."), Tone::Good};
    }
    return {};
}

QString notTheTeamsText(const StoreProfile &store)
{
    return Tr::tr("\"%1\" is not one of the team's stores, so nothing is sent to it. Unless the "
                  "team has that store under another address, ask an admin to add %2.")
        .arg(store.name, store.address.toString());
}

} // namespace portal
