#include "core/orders/OrderCache.h"

#include "core/orders/OrderDocument.h"
#include "core/orders/OrderFinder.h"

namespace portal {

OrderCache::OrderCache(const QString &path) : m_reading(path, m_opening), m_writing(path, m_opening)
{}

OrderCache::~OrderCache()
{
    if (m_thread.hasStarted()) {
        m_thread.post([this] { m_writing.close(); });
    }
}

void OrderCache::put(const QList<Order> &orders, const std::optional<SyncMark> &mark,
                     const Callback<void> &done)
{
    const auto answer = m_thread.answerTo(this, [this, done](const Result<bool> &isNews) {
        if (isNews.value_or(false)) {
            emit changed();
        }
        if (done) {
            done(isNews.map([](bool) {}));
        }
    });
    m_thread.post([this, orders, mark, answer] { answer(write(orders, mark)); });
}

Result<bool> OrderCache::write(const QList<Order> &orders, const std::optional<SyncMark> &mark)
{
    QList<OrderWriter::Entry> entries;
    entries.reserve(orders.size());
    for (const Order &order : orders) {
        entries.emplace_back(order);
    }
    return m_writing.write([&](Sql &sql) -> Result<bool> {
        if (mark
            && sql.run("UPDATE sync SET synced_at = ?, since = ?, next_since = ?, latest_seen = ?, "
                       "offset = ?, skipped = ?, pages_repeated = ? WHERE file_id = ?",
                       {toSql(mark->syncedAt), toSql(mark->since), toSql(mark->nextSince),
                        toSql(mark->latestSeen), mark->offset, mark->skipped, mark->pagesRepeated,
                        mark->fileId})
                   == 0) {
            return failure(ErrorCode::Disk,
                           tr("The local copy was begun afresh during this sync. Sync again."));
        }
        return m_writer.merge(sql, entries);
    });
}

Result<std::optional<Order>> OrderCache::byId(const OrderId &id)
{
    return select("id", id.text()).map([](const QList<Order> &orders) {
        return orders.isEmpty() ? std::nullopt : std::optional(orders.first());
    });
}

Result<QList<Order>> OrderCache::byNumber(const QString &number)
{
    return select("number", number);
}

Result<FoundOrders> OrderCache::find(const OrderQuery &query)
{
    return m_reading.read([&](Sql &sql) { return findOrders(sql, m_rarity, query); });
}

Result<qint64> OrderCache::count()
{
    return m_reading.read([](Sql &sql) -> Result<qint64> {
        return sql.value("SELECT order_count FROM sync").toLongLong();
    });
}

Result<SyncMark> OrderCache::syncMark()
{
    return m_reading.read([](Sql &sql) -> Result<SyncMark> {
        const QSqlRecord row = sql.row("SELECT file_id, synced_at, since, next_since, latest_seen, "
                                       "offset, skipped, pages_repeated FROM sync")
                                   .value_or(QSqlRecord());
        return SyncMark{row.value(0).toLongLong(), instantFrom(row.value(1)),
                        instantFrom(row.value(2)), instantFrom(row.value(3)),
                        instantFrom(row.value(4)), row.value(5).toLongLong(),
                        row.value(6).toLongLong(), row.value(7).toBool()};
    });
}

Result<void> OrderCache::clear()
{
    return m_reading.remove();
}

Result<QList<Order>> OrderCache::select(const QString &column, const QString &value)
{
    return m_reading.read([&](Sql &sql) -> Result<QList<Order>> {
        QList<Order> orders;
        for (const QSqlRecord &row :
             sql.rows("SELECT document FROM orders WHERE " + column + " = ?", {value})) {
            orders.append(fromDocument(row.value(0).toByteArray()));
        }
        return orders;
    });
}

} // namespace portal
