#include "core/services/outbox/Alerts.h"

#include "core/base/Text.h"
#include "core/outbox/OperationTable.h"
#include "core/session/Session.h"

namespace portal {

Alerts::Alerts(Session &session) : m_session(session) {}

Result<PendingAlerts> Alerts::pending()
{
    return m_session.outbox().read([](Sql &sql) -> Result<PendingAlerts> {
        // SQLite takes the bare columns from the row that has the maximum.
        const QSqlRecord row =
            sql.row("SELECT count(*), max(alerts.id), operation_id, name FROM alerts "
                    "CROSS JOIN operations ON operations.id = operation_id "
                    "CROSS JOIN stores ON stores.id = store_id WHERE NOT archived")
                .value_or(QSqlRecord());
        const std::optional<Operation> operation =
            table::selectOne(sql, "id = ?", {row.value(2).toLongLong()});
        if (!operation) {
            return PendingAlerts();
        }
        return PendingAlerts{Alert{row.value(1).toLongLong(), row.value(3).toString(), *operation},
                             row.value(0).toLongLong()};
    });
}

Result<void> Alerts::acknowledge(qint64 id)
{
    return remove("id = ?", id);
}

Result<void> Alerts::acknowledgeUpTo(qint64 id)
{
    return remove("id <= ?", id);
}

Result<void> Alerts::remove(const QString &condition, qint64 id)
{
    return m_session.outbox().write([&](Sql &sql) -> Result<void> {
        sql.run("DELETE FROM alerts WHERE " + condition, {id});
        return {};
    });
}

Status statusOf(const PendingAlerts &alerts)
{
    const Operation &operation = alerts.latest->operation;
    QString label =
        operation.review ? Tr::tr("%1 in %2 needs you") : Tr::tr("%1 in %2 was refused");
    if (operation.outcome) {
        label = operation.isDone() ? Tr::tr("%1 in %2 was paid twice")
                                   : Tr::tr("%1 in %2 was not paid out");
    }
    label = label.arg(titleOf(operation), alerts.latest->storeName);
    if (alerts.count > 1) {
        label =
            Tr::tr("%1, and %2 more to look at").arg(label, QLocale().toString(alerts.count - 1));
    }
    return {label, statusOf(operation).tone, operation.problem.message};
}

Status notificationFor(const PendingAlerts &alerts)
{
    Status status = statusOf(alerts);
    status.explanation = Tr::tr("Open Merchant Portal to see why, and what to do next.");
    return status;
}

} // namespace portal
