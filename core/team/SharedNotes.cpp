#include "core/team/SharedNotes.h"

namespace portal::shared {

QJsonArray unsharedNotes(Sql &sql)
{
    QJsonArray notes;
    // One may name a customer whom this desk has yet to erase.
    if (sql.value("SELECT 1 FROM erasures WHERE NOT is_finished").toBool()) {
        return notes;
    }
    for (const Record &row : sql.rows(
             "SELECT notes.uid, team_stores.uid, order_id, at, author, text FROM notes INDEXED BY "
             "unshared_notes CROSS JOIN team_stores USING (store_id) WHERE NOT is_shared AND "
             "team_stores.uid IN (SELECT value ->> 'uid' FROM team, json_each(roster, '$.stores') "
             "WHERE roster_revision > 0 AND roster -> 'erasures' IS NOT NULL) LIMIT ?",
             {notesPerPage})) {
        notes << QJsonObject{
            {"uid", row.value(0).toString()},      {"store", row.value(1).toString()},
            {"order_id", row.value(2).toString()}, {"at", row.value(3).toLongLong()},
            {"author", row.value(4).toString()},   {"text", row.value(5).toString()}};
    }
    return notes;
}

void noteShared(Sql &sql, const QJsonArray &notes)
{
    for (const QJsonValue note : notes) {
        sql.run("UPDATE notes SET is_shared = 1 WHERE uid = ?", {note["uid"].toString()});
    }
}

qint64 lastNote(Sql &sql)
{
    return sql.value("SELECT last_note FROM team").toLongLong();
}

void takeNotes(Sql &sql, const QJsonArray &notes)
{
    for (const QJsonValue note : notes) {
        sql.run(
            "INSERT INTO notes (uid, store_id, order_id, at, author, text, is_shared) SELECT ?, "
            "store_id, ?, ?, ?, ?, 1 FROM team_stores WHERE uid = ? ON CONFLICT DO UPDATE SET "
            "is_shared = 1",
            {note["uid"].toString(), note["order_id"].toString(), note["at"].toInteger(),
             note["author"].toString(), note["text"].toString(), note["store"].toString()});
        sql.run("UPDATE team SET last_note = max(last_note, ?)", {note["id"].toInteger()});
    }
}

QJsonObject requestToErase(Sql &sql, const Erasure &erasure, const Mentions &mentions)
{
    QJsonArray orders;
    for (const auto &[store, ids] : erasure.orders.asKeyValueRange()) {
        const QString uid =
            sql.value("SELECT uid FROM team_stores WHERE store_id = ?", {qint64(store)}).toString();
        for (const OrderId &id : uid.isEmpty() ? QList<OrderId>() : ids) {
            orders << QJsonObject{{"store", uid}, {"order_id", id.text()}};
        }
    }
    return {{"verb", "erase"},
            {"erasure", QJsonObject{{"uid", erasure.uid},
                                    {"digest", erasure.digest},
                                    {"at", toEpochMs(erasure.at)},
                                    {"orders", orders},
                                    {"email", mentions.email},
                                    {"terms", QJsonArray::fromStringList(mentions.terms)}}}};
}

std::optional<Erasure> unsharedErasure(Sql &sql)
{
    const QList<Erasure> unshared = erasures::select(sql, "NOT is_shared AND is_finished");
    return unshared.isEmpty() ? std::nullopt : std::optional(unshared.first());
}

void takeErasures(Sql &sql, const QJsonArray &list)
{
    for (const QJsonValue json : list) {
        Erasure erasure{json["uid"].toString(), json["digest"].toString(),
                        fromEpochMs(json["at"].toInteger()), json["actor"].toString()};
        if (sql.value("SELECT is_shared FROM erasures WHERE uid = ?", {erasure.uid}).toBool()) {
            continue;
        }
        for (const QJsonValue order : json["orders"].toArray()) {
            const QVariant store = sql.value("SELECT store_id FROM team_stores WHERE uid = ?",
                                             {order["store"].toString()});
            erasure.orders[StoreId(store.toLongLong())]
                << OrderId::fromStore(order["order_id"].toString()).value_or(OrderId());
        }
        erasures::record(sql, erasure);
        sql.run("UPDATE erasures SET is_shared = 1 WHERE uid = ?", {erasure.uid});
    }
}

void forgetWhatTheTeamHas(Sql &sql)
{
    sql.run("UPDATE notes SET is_shared = 0");
    sql.run("UPDATE erasures SET is_shared = 0");
    sql.run("UPDATE team SET last_note = 0");
}

} // namespace portal::shared
