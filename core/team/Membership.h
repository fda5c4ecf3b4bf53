#pragma once

#include "core/base/Result.h"
#include "core/domain/team/Roster.h"

#include <QJsonObject>

namespace portal {

class Database;
class Journal;
class Sql;

/// A data folder's place in a team, as its outbox keeps it.
struct Membership
{
    QString teamUid;
    QString database; ///< see DatabaseAddress
    QString login;
    QString epoch;
    QString deskUid;
    QString desk;     ///< its name, which the team gives; empty until then
    QJsonObject seen; ///< the latest revision that this desk knows the database to have had
    QJsonObject feed; ///< how far it has read the team's changes
    qint64 rosterRevision = 0;

    /// Whether an answer that was given to one still holds for the other.
    bool isSameAs(const Membership &other) const
    {
        return deskUid == other.deskUid && epoch == other.epoch;
    }
    QString keychainEntry() const { return teamUid + '/' + login; }
};

QString toCompactJson(const QJsonObject &json);

namespace membership {

std::optional<Membership> read(Sql &sql);
Roster rosterOf(Sql &sql);

/// `hello` is the database's answer to the request of that name.
Result<void> begin(Database &outbox, const QString &database, const QJsonObject &hello);
/// Everything stays, as this desk's own. What was unsettled goes to review.
Result<void> end(Database &outbox, Journal &journal);
/// For a database that has gone back in time: everything is published and read again.
Result<void> startOver(Database &outbox, Journal &journal, const QString &formerEpoch,
                       const QString &epoch);
/// A backup may be from before the desk joined, and restoring it must not end the membership.
Result<void> carryOver(const QString &presentOutbox, Database &restored);

Result<void> setDatabase(Database &outbox, const QString &database);
void noteSeen(Sql &sql, const QJsonObject &seen);
void noteFollowed(Sql &sql, const QString &desk, const QJsonObject &feed);
void noteRoster(Sql &sql, const QJsonObject &roster, qint64 revision);

/// Runs `work` with the schema's checks on a change of state lifted.
void whileMerging(Sql &sql, const std::function<void()> &work);

} // namespace membership

} // namespace portal
