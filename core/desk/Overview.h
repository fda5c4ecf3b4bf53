#pragma once

#include "core/domain/OrderSearch.h"
#include "core/domain/OutboxCounts.h"
#include "core/domain/Wording.h"

namespace portal {

class Desk;

/// A store at a glance.
struct Overview
{
    StoreProfile profile;
    LinkStatus link;
    OutboxCounts counts;
    CopyStatus copy;
};

Result<QList<Overview>> overviewsOf(Desk &desk);

/// Whether ManageOutbox::sendNow() could help.
bool canTryNow(const Overview &overview);

/// "Offline: 3 saved, will send when back online".
Status sendingStatus(const Overview &overview);

/// The same, followed by any other store that needs a person.
Status sendingStatus(const Overview &shown, const QList<Overview> &all);

/// "12,480 orders, updated 2 min ago".
QString toText(const CopyStatus &copy, Instant now);

} // namespace portal
