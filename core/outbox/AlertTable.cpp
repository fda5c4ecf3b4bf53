#include "core/outbox/AlertTable.h"

#include "core/outbox/OperationTable.h"
#include "core/storage/Database.h"

namespace portal {

Result<PendingAlerts> pendingAlertsIn(Database &outbox)
{
    return outbox.read([](Sql &sql) -> Result<PendingAlerts> {
        // SQLite takes the bare columns from the row that has the maximum.
        const Record row =
            sql.row("SELECT count(*), max(alerts.id), operation_id, name, is_overruled FROM alerts "
                    "CROSS JOIN operations ON operations.id = operation_id "
                    "CROSS JOIN stores ON stores.id = store_id WHERE NOT archived")
                .value_or(Record());
        const std::optional<Operation> operation =
            table::selectOne(sql, "id = ?", {row.value(2).toLongLong()});
        if (!operation) {
            return PendingAlerts();
        }
        return PendingAlerts{Alert{row.value(1).toLongLong(), row.value(3).toString(), *operation,
                                   row.value(4).toBool()},
                             row.value(0).toLongLong()};
    });
}

Result<void> removeAlerts(Database &outbox, qint64 firstId, qint64 lastId)
{
    return outbox.write([&](Sql &sql) -> Result<void> {
        sql.run("DELETE FROM alerts WHERE id BETWEEN ? AND ?", {firstId, lastId});
        return {};
    });
}

} // namespace portal
