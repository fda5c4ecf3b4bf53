#include "core/team/TeamStores.h"

#include "core/backends/Backends.h"
#include "core/base/Text.h"
#include "core/outbox/Journal.h"
#include "core/storage/Sql.h"
#include "core/stores/StoreInput.h"
#include "core/stores/StoreRegistry.h"
#include "core/team/Membership.h"
#include "core/team/RosterJson.h"

namespace portal {

QMap<StoreId, QString> TeamStores::links()
{
    QMap<StoreId, QString> uids;
    for (const Record &row : m_sql.rows("SELECT store_id, uid FROM team_stores")) {
        uids[StoreId(row.value(0).toLongLong())] = row.value(1).toString();
    }
    return uids;
}

QStringList TeamStores::pausedUids()
{
    QStringList uids;
    for (const Record &row : m_sql.rows(
             "SELECT team_stores.uid FROM team_stores JOIN stores ON id = store_id WHERE paused")) {
        uids << row.value(0).toString();
    }
    return uids;
}

Result<QList<StoreId>> TeamStores::takeUp(const Roster &roster, Journal &journal)
{
    QList<StoreId> moved;
    for (const TeamStore &store : roster.stores) {
        const QString place = toCompactJson(placeOf(store.profile));
        const std::optional<Record> known =
            m_sql.row("SELECT store_id, place FROM team_stores WHERE uid = ?", {store.uid});
        const bool isUsable =
            makeBackend(store.profile) && parseAddress(store.profile.address.toString());
        if (!isUsable || (known && known->value(1).toString() == place)) {
            continue;
        }
        const Result<void> taken =
            (known ? m_registry.byId(StoreId(known->value(0).toLongLong())) : findOrAdd(store))
                .and_then([&](const StoreProfile &profile) {
                    link(profile, store);
                    return follow(profile, store.profile, false).and_then([&] {
                        if (profile.address == store.profile.address) {
                            return Result<void>();
                        }
                        moved << profile.id;
                        return journal.reviewAfterAddressChange(profile.id);
                    });
                });
        if (!taken) {
            return failure(taken.error().code,
                           Tr::tr("The team's store \"%1\" cannot be set up on this desk. %2")
                               .arg(store.profile.name, taken.error().message));
        }
    }
    return moved;
}

Result<QList<TeamStore>> TeamStores::news(const Roster &roster)
{
    return m_registry.active().map([&](const QList<StoreProfile> &profiles) {
        QList<TeamStore> stores;
        for (const StoreProfile &profile : profiles) {
            const std::optional<Record> known = m_sql.row(
                "SELECT uid, place FROM team_stores WHERE store_id = ?", {qint64(profile.id)});
            const QString uid = known ? known->value(0).toString() : profile.uid;
            const std::optional<TeamStore> teams = roster.store(uid);
            const bool isAgreed =
                known && teams && known->value(1).toString() == toCompactJson(placeOf(profile));
            if (!isAgreed && !profile.readOnly) {
                stores.append({uid, profile, teams && teams->isSenderOnly});
            }
        }
        return stores;
    });
}

/// A store that was added without its account is the same store as one that has it.
Result<StoreProfile> TeamStores::findOrAdd(const TeamStore &store)
{
    StoreProfile wanted = store.profile;
    const QVariant found =
        m_sql.value("SELECT id FROM stores WHERE kind = ? AND address = ? AND (tenant IN ('', ?) "
                    "OR ? = '') AND id NOT IN (SELECT store_id FROM team_stores) ORDER BY "
                    "read_only, tenant <> ?, archived",
                    {wanted.kind, wanted.address.toString(QUrl::FullyEncoded), wanted.account,
                     wanted.account, wanted.account});
    if (!found.isNull()) {
        return m_registry.byId(StoreId(found.toLongLong()));
    }
    for (int number = 2;
         m_sql.value("SELECT 1 FROM stores WHERE name = ? AND NOT archived", {wanted.name})
             .toBool();
         ++number) {
        wanted.name = QString("%1 (%2)").arg(store.profile.name).arg(number);
    }
    return m_registry.add(wanted).and_then([&](const StoreProfile &added) {
        return follow(added, wanted, true).and_then([&] { return m_registry.byId(added.id); });
    });
}

/// The first time, all that the store's outbox holds becomes the team's to know.
void TeamStores::link(const StoreProfile &profile, const TeamStore &store)
{
    const qint64 id = qint64(profile.id);
    const QString place = toCompactJson(placeOf(store.profile));
    if (m_sql.run("UPDATE team_stores SET place = ? WHERE store_id = ?", {place, id}) > 0) {
        return;
    }
    m_sql.run("INSERT INTO team_stores VALUES (?, ?, ?)", {id, store.uid, place});
    m_sql.run("UPDATE operations SET before_team = 1, version = version + 1 WHERE store_id = ? AND "
              "(SELECT min(id) FROM history WHERE operation_id = operations.id) <= (SELECT "
              "joined_at_line FROM team)",
              {id});
    m_sql.run("REPLACE INTO unpublished SELECT id, 0, NULL FROM operations WHERE store_id = ?",
              {id});
}

Result<void> TeamStores::follow(StoreProfile profile, const StoreProfile &teams, bool takesDefaults)
{
    if (!teams.account.isEmpty() && profile.account != teams.account) {
        if (const Result<void> named = m_registry.setAccount(profile, teams.account); !named) {
            return named;
        }
    }
    if (!takesDefaults && profile.address == teams.address && profile.settings == teams.settings
        && profile.reasons == teams.reasons) {
        return {};
    }
    profile.address = teams.address;
    profile.settings = teams.settings;
    profile.reasons = teams.reasons;
    if (takesDefaults) {
        profile.readsOrders = teams.readsOrders;
        profile.confirmAbove = teams.confirmAbove;
        profile.statusMeanings = teams.statusMeanings;
    }
    return m_registry.update(profile).map([](const StoreProfile &) {});
}

} // namespace portal
