#include "core/orders/OrderCache.h"

#include "core/orders/OrderDocument.h"
#include "core/orders/OrderFinder.h"

namespace portal {

OrderCache::OrderCache(const QString &path, const Clock &clock)
    : m_clock(clock), m_reading(path, m_opening), m_writing(path, m_opening)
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
    m_thread.post(
        [this, orders, mark, answer, now = m_clock.now()] { answer(write(orders, mark, now)); });
}

Result<bool> OrderCache::write(const QList<Order> &orders, const std::optional<SyncMark> &mark,
                               Instant now)
{
    QList<OrderWriter::Entry> entries;
    entries.reserve(orders.size());
    for (const Order &order : orders) {
        entries.emplace_back(order);
    }
    return m_writing.write([&](Sql &sql) -> Result<bool> {
        if (mark && !saveMark(sql, *mark)) {
            return failure(ErrorCode::Disk,
                           tr("The local copy was begun afresh during this sync. Sync again."));
        }
        return m_writer.merge(sql, entries, now);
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
    return m_reading.read([](Sql &sql) -> Result<SyncMark> { return loadMark(sql); });
}

void OrderCache::checkForChanges()
{
    const Result<qint64> commits = m_reading.foreignCommitCount();
    if (commits && std::exchange(m_commitsSeen, *commits) != *commits) {
        emit changed();
    }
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
