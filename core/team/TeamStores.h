#pragma once

#include "core/base/Result.h"
#include "core/domain/team/Roster.h"

namespace portal {

class Database;
class Journal;
class Sql;
class StoreRegistry;

/// Keeps a desk's stores in step with its team's. Each call belongs in a transaction.
class TeamStores final
{
public:
    TeamStores(Sql &sql, StoreRegistry &registry) : m_sql(sql), m_registry(registry) {}

    /// The team's uid for each store that is one of its own.
    QMap<StoreId, QString> links();
    /// Those whose sending this desk has paused.
    QStringList pausedUids();

    /// Finds or adds each of the team's stores, and follows a change of its address or settings.
    /// It gives the stores whose address has changed.
    Result<QList<StoreId>> takeUp(const Roster &roster, Journal &journal);
    /// What an admin's desk has to tell the team: a store that is new, changed or lost there.
    Result<QList<TeamStore>> news(const Roster &roster);

private:
    Result<StoreProfile> findOrAdd(const TeamStore &store);
    void link(const StoreProfile &profile, const TeamStore &store);
    Result<void> follow(StoreProfile profile, const StoreProfile &teams, bool takesDefaults);

    Sql &m_sql;
    StoreRegistry &m_registry;
};

} // namespace portal
