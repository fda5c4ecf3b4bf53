#include "core/team/Membership.h"

#include "core/base/Text.h"
#include "core/outbox/Journal.h"
#include "core/storage/Database.h"
#include "core/team/RosterJson.h"
#include "core/team/SharedNotes.h"

#include <QJsonDocument>

namespace portal {

namespace {

QJsonObject objectIn(const QVariant &text)
{
    return QJsonDocument::fromJson(text.toByteArray()).object();
}

} // namespace

QString toCompactJson(const QJsonObject &json)
{
    return QString::fromUtf8(QJsonDocument(json).toJson(QJsonDocument::Compact));
}

namespace membership {

std::optional<Membership> read(Sql &sql)
{
    const std::optional<Record> row = sql.row("SELECT uid, database, login, epoch, desk_uid, "
                                              "desk, seen, feed, roster_revision FROM team");
    if (!row) {
        return std::nullopt;
    }
    const auto text = [&](int column) { return row->value(column).toString(); };
    return Membership{text(0),
                      text(1),
                      text(2),
                      text(3),
                      text(4),
                      text(5),
                      objectIn(row->value(6)),
                      objectIn(row->value(7)),
                      row->value(8).toLongLong()};
}

Roster rosterOf(Sql &sql)
{
    return rosterFrom(objectIn(sql.value("SELECT roster FROM team")));
}

Result<void> begin(Database &outbox, const QString &database, const QJsonObject &hello)
{
    return outbox.write([&](Sql &sql) -> Result<void> {
        if (!sql.runUnlessRefused("INSERT INTO team (id, uid, database, login, epoch, roster, "
                                  "desk_uid, joined_at_line) SELECT 1, ?, ?, ?, ?, ?, "
                                  "lower(hex(randomblob(16))), coalesce(max(id), 0) FROM history",
                                  {hello["team"].toString(), database, hello["login"].toString(),
                                   hello["epoch"].toString(),
                                   toCompactJson(hello["roster"].toObject())})) {
            return failure(ErrorCode::Conflict, Tr::tr("This desk is in a team already."));
        }
        return {};
    });
}

Result<void> end(Database &outbox, Journal &journal)
{
    return outbox.write([&](Sql &sql) {
        // A colleague's claim in the store is still that colleague's to end.
        sql.run("UPDATE operations SET is_copy = 0, claim = '' WHERE is_copy");
        return journal.reviewAfterRestore(MessageId::LeftTeam).map([&] {
            sql.run("UPDATE operations SET desk = '', fence = 1, team_revision = 0, version = "
                    "version + 1 WHERE desk <> ''");
            shared::forgetWhatTheTeamHas(sql);
            sql.run("DELETE FROM unpublished");
            sql.run("DELETE FROM team_stores");
            sql.run("DELETE FROM team");
        });
    });
}

Result<void> startOver(Database &outbox, Journal &journal, const QString &formerEpoch,
                       const QString &epoch)
{
    return outbox.write([&](Sql &sql) -> Result<void> {
        // With that news revision, the feed brings this desk's own operations too.
        if (sql.run("UPDATE team SET epoch = ?, seen = '{}', roster_revision = 0, feed = "
                    "json_object('news_revision', -1) WHERE epoch = ?",
                    {epoch, formerEpoch})
            == 0) {
            return {}; // Another process has done it.
        }
        shared::forgetWhatTheTeamHas(sql);
        sql.run("UPDATE operations SET team_revision = 0, version = version + 1 WHERE desk <> ''");
        sql.run(
            "REPLACE INTO unpublished SELECT id, 0, NULL FROM operations JOIN team_stores USING "
            "(store_id) WHERE NOT is_copy OR EXISTS (SELECT 1 FROM history WHERE operation_id "
            "= operations.id AND NOT history.is_copy)");
        return journal.reviewAfterRestore(MessageId::TeamWentBack, Journal::Which::Published);
    });
}

Result<void> carryOver(const QString &presentOutbox, Database &restored)
{
    const auto helloOf = [](Sql &sql) -> Result<QJsonObject> {
        const std::optional<Membership> present = read(sql);
        return !present ? QJsonObject()
                        : QJsonObject{{"team", present->teamUid},
                                      {"login", present->login},
                                      {"epoch", present->epoch},
                                      {"database", present->database},
                                      {"roster", objectIn(sql.value("SELECT roster FROM team"))}};
    };
    // The present outbox may be damaged, or too old to have a team.
    const QJsonObject hello = Database::openAsItIs(presentOutbox, Database::Access::ReadOnly)
                                  .and_then([&](const std::unique_ptr<Database> &present) {
                                      return present->read(helloOf);
                                  })
                                  .value_or(QJsonObject());
    return restored.write([&](Sql &sql) {
        return hello.isEmpty() || read(sql) ? Result<void>()
                                            : begin(restored, hello["database"].toString(), hello);
    });
}

Result<void> setDatabase(Database &outbox, const QString &database)
{
    return outbox.write([&](Sql &sql) -> Result<void> {
        sql.run("UPDATE team SET database = ?", {database});
        return {};
    });
}

void noteSeen(Sql &sql, const QJsonObject &seen)
{
    sql.run("UPDATE team SET seen = ? WHERE coalesce(seen ->> 'revision', 0) < ?",
            {toCompactJson(seen), seen["revision"].toInteger()});
}

void noteFollowed(Sql &sql, const QString &desk, const QJsonObject &feed)
{
    sql.run("UPDATE team SET desk = ?, feed = ?", {desk, toCompactJson(feed)});
}

void noteRoster(Sql &sql, const QJsonObject &roster, qint64 revision)
{
    sql.run("UPDATE team SET roster = ?, roster_revision = ? WHERE roster_revision <= ?",
            {toCompactJson(roster), revision, revision});
}

void whileMerging(Sql &sql, const std::function<void()> &work)
{
    sql.run("UPDATE team SET is_merging = 1");
    work();
    sql.run("UPDATE team SET is_merging = 0");
}

} // namespace membership

} // namespace portal
