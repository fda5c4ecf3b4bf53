#pragma once

#include "core/domain/operation/Operation.h"
#include "core/domain/operation/OutboxCounts.h"
#include "core/domain/order/OrderSearch.h"
#include "core/domain/store/StoreProfile.h"
#include "core/services/outbox/Alerts.h"
#include "core/text/Status.h"
#include "core/views/TeamOverview.h"

namespace portal {

/// A store at a glance.
struct Overview
{
    StoreProfile profile;
    LinkStatus link;
    OutboxCounts counts;
    CopyStatus copy;
    Status teamObstacle;
    Member me; ///< in a team
    bool isSenderOnly = false;
};

/// Everything that stays in view, whatever the page.
struct SessionOverview
{
    QList<Overview> stores;
    PendingAlerts alerts;
    QString clerkName;
    std::optional<TeamOverview> team;
};

Result<QList<Overview>> overviewsOf(Session &session);
Result<SessionOverview> overviewOfSession(Session &session);

bool needsKey(const Overview &overview);

/// Whether its kind of store has that action at all.
bool hasAction(const Overview &overview, Action action);

/// Whether its kind of store refunds any amount, and so single items.
bool refundsAmounts(const Overview &overview);

/// What its orders can be found by.
QString searchHint(const Overview &overview);

/// With the kind of store that it is.
QString addressText(const Overview &overview);

/// Where the store's API key is, or that there is none.
QString keyText(const Overview &overview);

/// Whether OutboxService::sendNow() could help.
bool canTryNow(const Overview &overview);

/// "2 waiting to send; 1 needs you".
QString toText(const OutboxCounts &counts, bool isOffline = false);

/// "Offline: 3 saved, will send when back online".
Status sendingStatus(const Overview &overview);

/// The same, followed by any other store that needs a person.
Status sendingStatus(const Overview &shown, const QList<Overview> &all);

/// "12,480 orders, updated 2 min ago".
QString toText(const CopyStatus &copy, Instant now);

} // namespace portal
