#include "core/team/Outgoing.h"

#include "core/domain/operation/Schedule.h"
#include "core/outbox/OperationTable.h"
#include "core/outbox/PackedPages.h"
#include "core/storage/Database.h"

namespace portal::outgoing {

namespace {

constexpr qint64 withCopiedLines = -1;

QJsonArray linesFrom(Sql &sql, qint64 operationId, qint64 firstLine)
{
    const qint64 joinedAt = sql.value("SELECT joined_at_line FROM team").toLongLong();
    QJsonArray lines;
    for (const bool isBeforeTeam : {true, false}) {
        if (isBeforeTeam && firstLine > joinedAt) {
            continue;
        }
        for (const HistoryEntry &entry :
             table::history(sql, operationId, "(NOT is_copy OR ?) AND id >= ? AND (id <= ?) = ?",
                            {firstLine == withCopiedLines, firstLine, joinedAt, isBeforeTeam})) {
            QJsonObject line = table::toDocument(entry);
            line["before_team"] = isBeforeTeam;
            lines << line;
        }
    }
    return lines;
}

} // namespace

QJsonObject subjectOf(const Operation &operation, const QString &storeUid)
{
    return {{"store", storeUid},
            {"key", operation.key},
            {"fence", operation.fence},
            {"version", operation.version}};
}

bool hasAny(Sql &sql)
{
    return sql.value("SELECT 1 FROM unpublished LIMIT 1").toBool();
}

bool hasBacklog(Sql &sql)
{
    return packed::hasAny(sql)
           || sql.value("SELECT 1 FROM unpublished LIMIT 1 OFFSET ?", {pageSize}).toBool();
}

qint64 count(Sql &sql)
{
    return sql.value("SELECT count(*) FROM unpublished").toLongLong() + packed::readyRows(sql);
}

Result<QList<Publication>> nextPage(Database &outbox, const Membership &membership, Instant now)
{
    // The database judges a batch as one, so no part of it goes while the rest is still packed.
    // Only the latest batch can be.
    const QString isUnpacked = " < (SELECT coalesce(min(batch_id), 1 << 62) FROM packed_pages)";
    const auto selectWhere = [&](Sql &sql, const QString &condition, qsizetype limit) {
        return sql.rows(
            "SELECT id, desk = '' FROM unpublished INDEXED BY unpublished_by_batch CROSS JOIN "
            "operations ON id = operation_id CROSS JOIN team_stores USING (store_id) WHERE "
                + condition + " AND coalesce(batch_id, 0)" + isUnpacked
                + " AND (settled_at IS NOT NULL OR held_until NOT BETWEEN ? AND ?) AND uid IN "
                  "(SELECT "
                  "value ->> 'uid' FROM team, json_each(roster, '$.stores') WHERE team.desk <> '' "
                  "AND "
                  "roster_revision > 0) ORDER BY new_in_batch DESC, operation_id DESC LIMIT ?",
            {toSql(now + Duration(1)), toSql(now + schedule::longestHold), limit});
    };
    const auto select = [&](Sql &sql) {
        const QList<Record> urgent = selectWhere(sql, "new_in_batch IS NULL", pageSize);
        return urgent + selectWhere(sql, "new_in_batch" + isUnpacked, pageSize - urgent.size());
    };
    const auto pageOf = [&](Sql &sql, const QList<Record> &rows) {
        QList<Publication> page;
        for (const Record &row : rows) {
            if (row.value(1).toBool()) {
                sql.run("UPDATE operations SET desk = ?, version = version + 1 WHERE id = ?",
                        {membership.desk, row.value(0)});
            }
            if (const std::optional<Publication> each =
                    publicationOf(sql, row.value(0).toLongLong(), membership)) {
                page << *each;
            }
        }
        std::ranges::sort(page, {}, [](const Publication &each) { return each.operation.id; });
        return page;
    };

    // Most pages have nothing new in them, and need not wait for the disk.
    bool hasNew = false;
    const Result<QList<Publication>> known =
        outbox.read([&](Sql &sql) -> Result<QList<Publication>> {
            const QList<Record> rows = select(sql);
            hasNew =
                std::ranges::any_of(rows, [](const Record &row) { return row.value(1).toBool(); });
            return hasNew ? QList<Publication>() : pageOf(sql, rows);
        });
    return !hasNew ? known : outbox.write([&](Sql &sql) -> Result<QList<Publication>> {
        return pageOf(sql, select(sql));
    });
}

std::optional<Publication> publicationOf(Sql &sql, qint64 operationId, const Membership &membership)
{
    const std::optional<Record> row =
        sql.row("SELECT first_line, uid, (SELECT max(id) FROM history WHERE operation_id = "
                "operations.id) FROM unpublished CROSS JOIN operations ON id = operation_id CROSS "
                "JOIN team_stores USING (store_id) WHERE operation_id = ? AND desk <> ''",
                {operationId});
    const std::optional<Operation> operation =
        row ? table::selectOne(sql, "id = ?", {operationId}) : std::nullopt;
    if (!operation) {
        return std::nullopt;
    }
    QJsonObject entry = subjectOf(*operation, row->value(1).toString());
    entry["lines"] = linesFrom(sql, operationId, row->value(0).toLongLong());
    if (!operation->isCopy) {
        entry["document"] = table::toDocument(*operation);
    }
    if (operation->batch) {
        entry["batch"] = QString("%1 %2").arg(membership.deskUid).arg(qint64(*operation->batch));
    }
    return Publication{*operation, row->value(2).toLongLong(), entry};
}

void noteAccepted(Sql &sql, const Publication &publication)
{
    const qint64 id = publication.operation.id;
    if (sql.run("DELETE FROM unpublished WHERE operation_id = ? AND (SELECT version FROM "
                "operations WHERE id = ?) = ? AND NOT EXISTS (SELECT 1 FROM history WHERE "
                "operation_id = ? AND id > ? AND NOT is_copy)",
                {id, id, publication.operation.version, id, publication.lastLine})
        == 0) {
        sql.run("UPDATE unpublished SET first_line = max(first_line, ?) WHERE operation_id = ?",
                {publication.lastLine + 1, id});
    }
}

void publishAgain(Sql &sql, qint64 operationId)
{
    sql.run(
        "INSERT OR IGNORE INTO unpublished SELECT ?, coalesce(max(id), 0) + 1, NULL FROM history",
        {operationId});
}

void publishWithCopiedLines(Sql &sql, qint64 operationId)
{
    sql.run("REPLACE INTO unpublished VALUES (?, ?, NULL)", {operationId, withCopiedLines});
}

} // namespace portal::outgoing
