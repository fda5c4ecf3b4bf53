#include "core/orders/OrderCache.h"

#include "core/domain/Text.h"
#include "core/orders/OrderDocument.h"
#include "core/orders/SearchText.h"
#include "core/storage/Schemas.h"

#include <QFile>
#include <QJsonDocument>

namespace portal {
namespace {

QJsonObject documentFrom(const QVariant &column)
{
    return QJsonDocument::fromJson(column.toString().toUtf8()).object();
}

/// created_at, serial, id: the order of the list, and the key that pages it.
QVariantList sortKeyOf(const Order &order)
{
    return {toEpochMs(order.createdAt.value_or(Instant())), order.number.toLongLong(),
            order.id.text()};
}

/// Returns whether anything was new.
bool merge(Sql &sql, const Order &reading)
{
    const QJsonObject before =
        documentFrom(sql.value("SELECT document FROM orders WHERE id = ?", {reading.id.text()}));
    if (reading.updatedAt && reading.updatedAt < fromDocument(before).updatedAt) {
        return false;
    }
    QJsonObject document = before;
    const QJsonObject news = toDocument(reading);
    for (auto field = news.begin(); field != news.end(); ++field) {
        document[field.key()] = field.value();
    }
    if (document == before) {
        return false;
    }
    const Order order = fromDocument(document);
    sql.run("REPLACE INTO orders (created_at, serial, id, number, stage, search_text, document) "
            "VALUES (?, ?, ?, ?, ?, ?, ?)",
            sortKeyOf(order) << order.number << nameOf(order.stage) << searchTextOf(order)
                             << QString::fromUtf8(
                                    QJsonDocument(document).toJson(QJsonDocument::Compact)));
    return true;
}

} // namespace

OrderCache::OrderCache(const QString &path) : m_path(path) {}

template<typename Use>
auto OrderCache::withFile(Use use) -> decltype(use(std::declval<Database &>()))
{
    const auto attempt = [&]() -> decltype(use(*m_database)) {
        if (!m_database) {
            Result<std::unique_ptr<Database>> opened = Database::open(m_path, orderCacheSchema());
            if (!opened) {
                return failureOf(opened);
            }
            m_database = std::move(*opened);
        }
        return use(*m_database);
    };
    auto result = attempt();
    if (result || result.error().code == ErrorCode::Disk) {
        return result;
    }
    m_database.reset();
    for (const char *suffix : {"", "-wal", "-shm"}) {
        QFile::remove(m_path + suffix);
    }
    return attempt();
}

Result<void> OrderCache::put(const QList<Order> &orders)
{
    bool isNews = false;
    const Result<void> saved = withFile([&](Database &file) {
        return file.write([&](Sql &sql) -> Result<void> {
            for (const Order &order : orders) {
                isNews = merge(sql, order) || isNews;
            }
            return {};
        });
    });
    if (saved && isNews) {
        emit changed();
    }
    return saved;
}

Result<std::optional<Order>> OrderCache::byId(const OrderId &id)
{
    return select("id = ?", {id.text()}).map([](const QList<Order> &orders) {
        return orders.isEmpty() ? std::nullopt : std::optional(orders.first());
    });
}

Result<QList<Order>> OrderCache::byNumber(const QString &number)
{
    return select("number = ?", {number});
}

Result<QList<Order>> OrderCache::find(const OrderQuery &query)
{
    constexpr qsizetype longestQuery = 600;
    if (query.text.size() > longestQuery) {
        return failure(ErrorCode::InvalidInput,
                       Tr::tr("A search can have at most %1 characters.").arg(longestQuery));
    }
    QString filters = "true";
    QVariantList values;
    if (query.stage) {
        filters += " AND stage = ?";
        values << nameOf(*query.stage);
    }
    if (query.createdSince) {
        filters += " AND created_at >= ?";
        values << toSql(query.createdSince);
    }
    const std::optional<QString> number = typedOrderNumber(query.text);
    const QString isExact = "(id = ? OR number = ?)";
    values << OrderId::fromStore(query.text.trimmed()).value_or(OrderId()).text()
           << number.value_or("#"); // No number is "#", whereas one that is not known is "".

    const QString newestFirst = " ORDER BY created_at DESC, serial DESC, id DESC LIMIT ?";
    Result<QList<Order>> exact = QList<Order>();
    if (!query.after) {
        exact =
            select(filters + " AND " + isExact + newestFirst, QVariantList(values) << query.limit);
    }
    filters += " AND NOT " + isExact;
    for (const QString &word : searchWordsOf(query.text)) {
        filters += " AND instr(search_text, ?)";
        values << word;
    }
    if (query.after) {
        filters += " AND (created_at, serial, id) < (?, ?, ?)";
        values << sortKeyOf(*query.after);
    }
    return exact.and_then([&](const QList<Order> &first) {
        return select(filters + newestFirst, values << query.limit - first.size())
            .map([&](const QList<Order> &rest) { return first + rest; });
    });
}

Result<qint64> OrderCache::count()
{
    return withFile([](Database &file) {
        return file.read([](Sql &sql) -> Result<qint64> {
            return sql.value("SELECT count(*) FROM orders").toLongLong();
        });
    });
}

Result<SyncMark> OrderCache::syncMark()
{
    return withFile([](Database &file) {
        return file.read([](Sql &sql) -> Result<SyncMark> {
            return SyncMark{instantFrom(sql.value("SELECT synced_at FROM sync")),
                            instantFrom(sql.value("SELECT updated_since FROM sync"))};
        });
    });
}

Result<void> OrderCache::setSyncMark(const SyncMark &mark)
{
    return withFile([&](Database &file) {
        return file.write([&](Sql &sql) -> Result<void> {
            sql.run("UPDATE sync SET synced_at = ?, updated_since = ?",
                    {toSql(mark.syncedAt), toSql(mark.updatedSince)});
            return {};
        });
    });
}

Result<void> OrderCache::clear()
{
    return withFile([](Database &file) {
        return file.write([](Sql &sql) -> Result<void> {
            sql.run("DELETE FROM orders");
            sql.run("UPDATE sync SET synced_at = NULL, updated_since = NULL");
            return {};
        });
    });
}

Result<QList<Order>> OrderCache::select(const QString &clauses, const QVariantList &values)
{
    return withFile([&](Database &file) {
        return file.read([&](Sql &sql) -> Result<QList<Order>> {
            QList<Order> orders;
            for (const QSqlRecord &row :
                 sql.rows("SELECT document FROM orders WHERE " + clauses, values)) {
                orders.append(fromDocument(documentFrom(row.value(0))));
            }
            return orders;
        });
    });
}

} // namespace portal
