#pragma once

#include "core/domain/team/Roster.h"
#include "core/team/ApprovalQueries.h"
#include "core/text/Status.h"

namespace portal {

class Session;
struct OpenStore;

/// A desk's team at a glance.
struct TeamOverview
{
    Member me;
    QString desk;
    QString database; ///< for people
    QString address;  ///< as it would be typed again
    TeamState state = TeamState::Connecting;
    QString problem;
    qint64 unpublished = 0;
    Roster roster;
    ApprovalCount approvals; ///< that this member could decide on
};

/// Nothing for a desk that works alone.
Result<std::optional<TeamOverview>> teamOverviewOf(Session &session);

Status teamStatus(const TeamOverview &team);
QList<LabelledText> factsAbout(const TeamOverview &team);
/// Names no customer, since a lock screen can show it.
Status notificationFor(const ApprovalCount &approvals);

/// Why the team keeps this process from sending to the store; empty where it does not. The tone is
/// Bad where waiting will not help.
Status teamObstacleOf(Session &session, const OpenStore &store);
QString notTheTeamsText(const StoreProfile &store);

} // namespace portal
