#include "core/orders/SyncMark.h"

namespace portal {

SyncMark loadMark(Sql &sql)
{
    const Record row = sql.row("SELECT * FROM sync").value_or(Record());
    return {.fileId = row.value("file_id").toLongLong(),
            .syncedAt = instantFrom(row.value("synced_at")),
            .passBeganAt = instantFrom(row.value("pass_began_at")),
            .since = instantFrom(row.value("since")),
            .nextSince = instantFrom(row.value("next_since")),
            .latestSeen = instantFrom(row.value("latest_seen")),
            .cursor = row.value("cursor").toString(),
            .skipped = row.value("skipped").toLongLong(),
            .pagesRepeated = row.value("pages_repeated").toBool(),
            .readsOffered = row.value("reads_offered").toBool(),
            .exportedAt = instantFrom(row.value("exported_at"))};
}

bool saveMark(Sql &sql, const SyncMark &mark)
{
    return sql.run("UPDATE sync SET synced_at = ?, pass_began_at = ?, since = ?, next_since = ?, "
                   "latest_seen = ?, cursor = ?, skipped = ?, pages_repeated = ?, "
                   "reads_offered = ? WHERE file_id = ?",
                   {toSql(mark.syncedAt), toSql(mark.passBeganAt), toSql(mark.since),
                    toSql(mark.nextSince), toSql(mark.latestSeen), mark.cursor, mark.skipped,
                    mark.pagesRepeated, mark.readsOffered, mark.fileId})
           > 0;
}

SyncMark fromTheTop(SyncMark mark)
{
    mark.since.reset();
    mark.cursor.clear();
    return mark;
}

} // namespace portal
