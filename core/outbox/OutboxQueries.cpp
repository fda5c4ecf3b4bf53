#include "core/outbox/OutboxQueries.h"

#include "core/domain/Schedule.h"
#include "core/outbox/OperationTable.h"

namespace portal {
namespace {

std::optional<Operation> firstOf(const QList<Operation> &operations)
{
    return operations.isEmpty() ? std::nullopt : std::optional(operations.first());
}

} // namespace

OutboxQueries::OutboxQueries(Database &database, StoreId store)
    : m_database(database), m_store(store)
{}

Result<std::optional<Operation>> OutboxQueries::byKey(const QString &key)
{
    return select("AND key = ?", {key}).map(firstOf);
}

Result<QList<Operation>> OutboxQueries::ofOrder(const OrderId &order)
{
    return select("AND order_id = ? ORDER BY asked_at, id", {order.text()});
}

Result<QList<Operation>> OutboxQueries::all(std::optional<State> state)
{
    return state ? select("AND state = ? ORDER BY id", {nameOf(*state)}) : select("ORDER BY id");
}

Result<QList<Operation>> OutboxQueries::unsettled()
{
    return select("AND settled_at IS NULL ORDER BY id");
}

Result<QList<Operation>> OutboxQueries::lastSettled(int limit)
{
    return select("AND settled_at IS NOT NULL ORDER BY settled_at DESC, id DESC LIMIT ?", {limit});
}

Result<QList<HistoryEntry>> OutboxQueries::history(const Operation &operation)
{
    return m_database.read(
        [&](Sql &sql) -> Result<QList<HistoryEntry>> { return table::history(sql, operation.id); });
}

Result<OutboxCounts> OutboxQueries::counts()
{
    return m_database.read([&](Sql &sql) -> Result<OutboxCounts> {
        const QSqlRecord row =
            sql.row("SELECT sum(in_hand AND NOT in_doubt), sum(in_hand AND in_doubt), "
                    "count(review), sum(review IS NULL AND NOT in_hand) FROM ("
                    "SELECT review, doubted_at IS NOT NULL AS in_doubt, "
                    "review IS NULL AND (NOT paused OR state = 'sending') AS in_hand "
                    "FROM operations WHERE store_id = ? AND settled_at IS NULL)",
                    {qint64(m_store)})
                .value_or(QSqlRecord());
        return OutboxCounts{row.value(0).toLongLong(), row.value(1).toLongLong(),
                            row.value(2).toLongLong(), row.value(3).toLongLong()};
    });
}

Result<std::optional<Operation>> OutboxQueries::rivalOf(const Intent &intent)
{
    return m_database.read(
        [&](Sql &sql) -> Result<std::optional<Operation>> { return portal::rivalOf(sql, intent); });
}

Result<QList<Operation>> OutboxQueries::due(Instant now, int limit, const QString &onlyKey)
{
    // A time further off than the longest wait is from before the clock was set back.
    const QVariant soon = toSql(now + Duration(1));
    return select("AND settled_at IS NULL AND state <> 'sending' AND review IS NULL AND NOT paused "
                  "AND next_try_at NOT BETWEEN ? AND ? AND held_until NOT BETWEEN ? AND ? "
                  "AND ? IN ('', key) ORDER BY priority DESC, id LIMIT ?",
                  {soon, toSql(now + schedule::longestBackOff), soon,
                   toSql(now + schedule::longestHold), onlyKey, limit});
}

Result<bool> OutboxQueries::hasWorkInHand(const QString &onlyKey)
{
    return select("AND settled_at IS NULL AND review IS NULL AND (NOT paused OR state = 'sending') "
                  "AND ? IN ('', key) LIMIT 1",
                  {onlyKey})
        .map([](const QList<Operation> &found) { return !found.isEmpty(); });
}

Result<QList<Operation>> OutboxQueries::select(const QString &clauses, const QVariantList &values)
{
    return m_database.read([&](Sql &sql) -> Result<QList<Operation>> {
        return table::select(sql, "store_id = ? " + clauses,
                             QVariantList{qint64(m_store)} + values);
    });
}

std::optional<Operation> rivalOf(Sql &sql, const Intent &intent)
{
    return table::selectOne(sql,
                            "store_id = ? AND order_id = ? AND key <> ? AND (settled_at IS NULL "
                            "OR (state = 'succeeded' AND action <> ? AND NOT ?))",
                            {qint64(intent.store), intent.orderId.text(), intent.key,
                             nameOf(intent.action), intent.rules.paysOnlyRemainder});
}

} // namespace portal
