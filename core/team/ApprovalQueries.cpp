#include "core/team/ApprovalQueries.h"

#include "core/outbox/OperationTable.h"
#include "core/storage/Database.h"

namespace portal {

namespace {

constexpr QLatin1String waitingForApproval(
    "FROM stores CROSS JOIN operations INDEXED BY operations_in_review ON store_id = stores.id "
    "WHERE review IS NOT NULL AND review = 'needs_approval' AND NOT stopped AND NOT archived ");
constexpr QLatin1String requestId("iif(team_batch = '', operations.id, team_batch)");

} // namespace

Result<QList<ApprovalRequest>> approvalRequestsIn(Database &outbox)
{
    return outbox.read([](Sql &sql) -> Result<QList<ApprovalRequest>> {
        QList<ApprovalRequest> requests;
        QHash<QString, qsizetype> places;
        for (const Record &row :
             sql.rows("SELECT " + requestId
                      + ", min(operations.id), count(*), sum(expected_minor), expected_currency, "
                        "expected_is_ceiling "
                      + waitingForApproval + "GROUP BY 1, 5, 6 ORDER BY min(asked_at), 2")) {
            const QString id = row.value(0).toString();
            if (!places.contains(id)) {
                places[id] = requests.size();
                requests.append(
                    {table::selectOne(sql, "id = ?", {row.value(1)}).value_or(Operation())});
            }
            ApprovalRequest &request = requests[places[id]];
            const qint64 count = row.value(2).toLongLong();
            Sum &sum = request.sums[row.value(4).toString()];
            sum.currency = row.value(4).toString();
            sum.count += count;
            request.count += count;
            if (row.value(3).isNull()) {
                sum.unknown += count;
            } else if (row.value(5).toBool()) {
                sum.ceilings = count;
                sum.ceilingMinor = row.value(3).toLongLong();
            } else {
                sum.minor = row.value(3).toLongLong();
            }
        }
        return requests;
    });
}

Result<QList<Operation>> operationsWaitingWith(Database &outbox, const Operation &operation)
{
    return outbox.read([&](Sql &sql) -> Result<QList<Operation>> {
        return table::select(
            sql,
            "store_id = ? AND review IS NOT NULL AND review = 'needs_approval' AND NOT stopped AND "
            "(id = ? OR (team_batch = ? AND team_batch <> '')) ORDER BY id",
            {qint64(operation.store), operation.id, operation.teamBatch}, "operations_in_review");
    });
}

Result<ApprovalCount> approvalCountIn(Database &outbox, const QString &login)
{
    return outbox.read([&](Sql &sql) -> Result<ApprovalCount> {
        const Record row =
            sql.row("SELECT count(*), max(first) FROM (SELECT min(team_revision) AS first "
                        + waitingForApproval + "AND asked_by <> ? GROUP BY " + requestId + ')',
                    {login})
                .value_or(Record());
        return ApprovalCount{row.value(0).toLongLong(), row.value(1).toLongLong()};
    });
}

} // namespace portal
