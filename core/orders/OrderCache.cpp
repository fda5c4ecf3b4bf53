#include "core/orders/OrderCache.h"

#include "core/orders/ExportStatus.h"
#include "core/orders/OrderDocument.h"
#include "core/orders/search/OrderFinder.h"
#include "core/text/TypedInput.h"

namespace portal {
namespace {

QList<Order> ordersWhere(Sql &sql, const QString &condition, const QVariantList &values)
{
    QList<Order> orders;
    for (const Record &row : sql.rows("SELECT document FROM orders WHERE " + condition, values)) {
        orders.append(fromDocument(row.value(0).toByteArray()));
    }
    return orders;
}

/// With those that have been erased from this file since `known` was read.
Erased withFilesOwn(Erased known, Sql &sql)
{
    for (const Record &row : sql.rows("SELECT digest, at FROM erased_digests")) {
        Instant &at = known.digests[row.value(0).toString()];
        at = std::max(at, fromEpochMs(row.value(1).toLongLong()));
    }
    for (const Record &row : sql.rows("SELECT id FROM erased_orders")) {
        known.orderIds << row.value(0).toString();
    }
    return known;
}

} // namespace

OrderCache::OrderCache(const QString &path, const Clock &clock, ErasedSource erased)
    : m_clock(clock),
      m_erased(std::move(erased)),
      m_reading(path, m_opening),
      m_writing(path, m_opening)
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
    m_thread.post([this, orders, mark, answer, now = m_clock.now(), erased = m_erased()] {
        answer(
            erased.and_then([&](const Erased &known) { return write(orders, mark, now, known); }));
    });
}

Result<bool> OrderCache::write(const QList<Order> &orders, const std::optional<SyncMark> &mark,
                               Instant now, const Erased &erased)
{
    return m_writing.write([&](Sql &sql) -> Result<bool> {
        if (mark && !saveMark(sql, *mark)) {
            return failure(ErrorCode::Disk,
                           tr("The local copy was begun afresh during this sync. Sync again."));
        }
        return m_writer.merge(sql, orders, now, withFilesOwn(erased, sql));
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

Result<QList<QList<Order>>> OrderCache::namedBy(const QStringList &references)
{
    return m_reading.read([&](Sql &sql) {
        return mapAll(references, [&](const QString &reference) -> Result<QList<Order>> {
            const QString number = typedOrderNumber(reference).value_or(
                reference.startsWith('#') ? reference.mid(1) : reference);
            // A store writes the letters of a number in capitals, and people may not. With IN,
            // SQLite would make a table of the two spellings at each run.
            return ordersWhere(
                sql,
                "(number = ?1 AND number <> '') OR (number = upper(?1) AND number <> '') OR "
                "(other_number = ?1 AND other_number <> '') OR "
                "(other_number = upper(?1) AND other_number <> '') OR id = ?2 LIMIT 50",
                {number, markedOrderId(reference).value_or(
                             OrderId::fromStore(reference).value_or(OrderId()).text())});
        });
    });
}

Result<QHash<QString, Order>> OrderCache::byIds(const QList<OrderId> &ids)
{
    return m_reading.read([&](Sql &sql) -> Result<QHash<QString, Order>> {
        QHash<QString, Order> found;
        for (const OrderId &id : ids) {
            for (const Order &order : ordersWhere(sql, "id = ?", {id.text()})) {
                found.insert(id.text(), order);
            }
        }
        return found;
    });
}

Result<void> OrderCache::forEachPage(const std::function<Result<void>(const QList<Order> &)> &take,
                                     Which which)
{
    const QString condition = which == Which::PaidBack ? "may_have_refund AND " : "";
    for (qint64 position = -1;;) {
        const Result<QList<Order>> page = m_reading.read([&](Sql &sql) -> Result<QList<Order>> {
            QList<Order> orders;
            for (const Record &row :
                 sql.rows("SELECT position, document FROM orders WHERE " + condition
                              + "position > ? ORDER BY position LIMIT 2000",
                          {position})) {
                position = row.value(0).toLongLong();
                orders.append(fromDocument(row.value(1).toByteArray()));
            }
            return orders;
        });
        if (const Result<void> taken = page.and_then(take); !taken || page->isEmpty()) {
            return taken;
        }
    }
}

Result<void> OrderCache::putExport(const std::function<QList<Order>(qsizetype first)> &pageAt,
                                   Instant exportedAt)
{
    const Result<Erased> known = m_erased();
    if (!known) {
        return failureOf(known);
    }
    return m_reading
        .write([&](Sql &sql) -> Result<void> {
            OrderWriter writer;
            const Erased erased = withFilesOwn(*known, sql);
            qsizetype first = 0;
            for (QList<Order> page = pageAt(0); !page.isEmpty();
                 page = pageAt(first += page.size())) {
                QList<Order> toMerge;
                for (const Order &order : std::as_const(page)) {
                    const Order held = ordersWhere(sql, "id = ?", {order.id.text()}).value(0);
                    toMerge.append(held.updatedAt > exportedAt ? laidOver(held, order) : order);
                    if (order.exportFault.isEmpty()) {
                        sql.run("REPLACE INTO exported_orders VALUES (?, ?)",
                                {order.id.text(), toSql(exportedAt)});
                    }
                }
                writer.merge(sql, toMerge, m_clock.now(), erased);
            }
            sql.run("UPDATE sync SET exported_at = ?", {toSql(exportedAt)});
            return {};
        })
        .map([this] { emit changed(); });
}

Result<void> OrderCache::restage(const StatusMeanings &before, const StatusMeanings &after)
{
    const auto restagePage = [&](const QList<Order> &page) {
        QList<Order> toMerge;
        for (Order order : page) {
            const QString word = plainStatus(order.status);
            const OrderStage stage = after.value(word, OrderStage::Unknown);
            const bool wasByUsualMeaning = after.contains(word) && !before.contains(word)
                                           && order.stage == stageOfTranslated(order.status);
            if ((order.stage == before.value(word, OrderStage::Unknown) || wasByUsualMeaning)
                && order.stage != stage) {
                order.stage = stage;
                toMerge.append(order);
            }
        }
        return m_reading.write([&](Sql &sql) -> Result<void> {
            OrderWriter().merge(sql, toMerge, m_clock.now());
            return {};
        });
    };
    return before == after ? Result<void>()
                           : forEachPage(restagePage).map([this] { emit changed(); });
}

Result<std::optional<Instant>> OrderCache::exportDateOf(const OrderId &id)
{
    return m_reading.read([&](Sql &sql) -> Result<std::optional<Instant>> {
        return instantFrom(
            sql.value("SELECT exported_at FROM exported_orders WHERE id = ?", {id.text()}));
    });
}

Result<FoundOrders> OrderCache::find(const OrderQuery &query, const Leads &leads)
{
    return m_reading.read([&](Sql &sql) { return findOrders(sql, m_rarity, query, leads); });
}

Result<QList<Order>> OrderCache::ofCustomer(const QString &email, int limit)
{
    return m_reading.read([&](Sql &sql) -> Result<QList<Order>> {
        return ordersOfCustomer(sql, m_rarity, email, limit);
    });
}

Result<void> OrderCache::erase(const QStringList &emails)
{
    const auto rewrite = [&](Sql &sql, const Erased &erased) -> Result<void> {
        QList<Order> orders;
        for (const auto &[digest, at] : erased.digests.asKeyValueRange()) {
            sql.run("REPLACE INTO erased_digests VALUES (?, ?)", {digest, toSql(at)});
        }
        for (const QString &id : erased.orderIds) {
            sql.run("REPLACE INTO erased_orders VALUES (?)", {id});
            orders += ordersWhere(sql, "id = ?", {id});
        }
        for (const QString &email : emails) {
            orders += ordersOfCustomer(sql, m_rarity, email, -1);
        }
        OrderWriter().merge(sql, orders, m_clock.now(), erased);
        // Until its segments are merged, the index only notes that the tokens are deleted.
        sql.run("INSERT INTO order_tokens (order_tokens) VALUES ('optimize')");
        return {};
    };
    return m_erased()
        .and_then([&](const Erased &erased) {
            return m_reading.write([&](Sql &sql) { return rewrite(sql, erased); });
        })
        .and_then([this] { return m_reading.compact(); })
        .map([this] { emit changed(); });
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
        return ordersWhere(sql, column + " = ?", {value});
    });
}

} // namespace portal
