#include "app/sandbox/Books.h"

#include <QJsonDocument>
#include <QSqlError>

#include <stdexcept>

namespace sandbox {
namespace {

constexpr std::array schema{
    "PRAGMA journal_mode = WAL",
    "PRAGMA cache_size = -200000",
    "CREATE TABLE IF NOT EXISTS orders (tenant TEXT, id TEXT, number INTEGER, fields TEXT, "
    "items TEXT, UNIQUE (tenant, id), UNIQUE (tenant, number)) STRICT",
    "CREATE INDEX IF NOT EXISTS orders_by_change ON orders (tenant, fields ->> 'updated_at', "
    "number)",
    "CREATE TABLE IF NOT EXISTS moves (id INTEGER PRIMARY KEY, tenant TEXT, key TEXT, "
    "order_id TEXT, order_number INTEGER, currency TEXT, seeded INTEGER, UNIQUE (tenant, key)) "
    "STRICT",
    "CREATE TABLE IF NOT EXISTS entries (move_id INTEGER, account TEXT, cents INTEGER, "
    "PRIMARY KEY (move_id, account)) STRICT, WITHOUT ROWID",
};

QString keyFor(PayBack kind, const QString &orderId)
{
    return kind == PayBack::Refund ? "merchant-refund:" + orderId
                                   : "merchant-cancel:" + orderId + ":refund";
}

template<typename Json>
QString toText(const Json &json)
{
    return QString::fromUtf8(QJsonDocument(json).toJson(QJsonDocument::Compact));
}

QJsonDocument toJson(const QVariant &text)
{
    return QJsonDocument::fromJson(text.toString().toUtf8());
}

} // namespace

Books::Books(const QString &path) : m_database(QSqlDatabase::addDatabase("QSQLITE"))
{
    m_database.setDatabaseName(path);
    if (!m_database.open()) {
        throw std::runtime_error((path + ": " + m_database.lastError().text()).toStdString());
    }
    for (const char *statement : schema) {
        value(statement);
    }
}

void Books::seed(const QString &tenant, quint32 seed, qint64 count)
{
    constexpr qint64 longestGapMs = qint64(97) * 60 * 1000;
    constexpr qint64 twoYearsMs = qint64(730) * 24 * 3600 * 1000;
    if (lastNumber(tenant) < firstOrderNumber) {
        addOrders(tenant, seed, count,
                  std::min(longestGapMs, twoYearsMs / std::max<qint64>(count, 1)));
    }
}

qint64 Books::lastNumber(const QString &tenant)
{
    return std::max(
        firstOrderNumber - 1,
        value("SELECT max(number) FROM orders WHERE tenant = ?", {tenant}).toLongLong());
}

void Books::addOrders(const QString &tenant, quint32 seed, qint64 count, qint64 gapMs)
{
    const QDateTime now = QDateTime::currentDateTimeUtc();
    const qint64 first = lastNumber(tenant) + 1;
    run("BEGIN IMMEDIATE");
    for (qint64 index = 0; index < count; ++index) {
        auto [order, items] =
            sampleOrder(seed, first + index, now.addMSecs((index - count) * gapMs));
        const QString id = order["id"].toString();
        move(tenant, "checkout:" + id + ":capture", order, true,
             {{"card", order["card_charged_cents"].toInteger()},
              {"store_credit", order["store_credit_applied_cents"].toInteger()},
              {"gift_card", order["gift_card_applied_cents"].toInteger()},
              {"sales", -order["total_cents"].toInteger()}});
        if (order["status"] == "refunded" || order["status"] == "cancelled") {
            moveBack(tenant, order["status"] == "refunded" ? PayBack::Refund : PayBack::Cancel,
                     order, true);
            order["refunded_cents"] = order["card_charged_cents"].toInteger();
        }
        run("INSERT INTO orders VALUES (?, ?, ?, ?, ?)",
            {tenant, id, first + index, toText(order), toText(items)});
    }
    run("COMMIT");
}

std::optional<SampleOrder> Books::order(const QString &tenant, const QString &id)
{
    const QVariant fields =
        value("SELECT fields FROM orders WHERE tenant = ? AND id = ?", {tenant, id});
    if (fields.isNull()) {
        return std::nullopt;
    }
    const QVariant items =
        value("SELECT items FROM orders WHERE tenant = ? AND id = ?", {tenant, id});
    return SampleOrder{toJson(fields).object(), toJson(items).array()};
}

QByteArray Books::orderList(const QString &tenant, qint64 limit, qint64 offset,
                            const QString &updatedSince)
{
    // Numbers have no gaps, which spares a store of a million orders the cost of OFFSET.
    const QVariant orders =
        updatedSince.isEmpty()
            ? value("SELECT group_concat(fields) FROM (SELECT fields FROM orders WHERE tenant = ? "
                    "AND number <= ? ORDER BY number DESC LIMIT ?)",
                    {tenant, lastNumber(tenant) - offset, limit})
            : value("SELECT group_concat(fields) FROM (SELECT fields FROM orders INDEXED BY "
                    "orders_by_change WHERE tenant = ? AND fields ->> 'updated_at' >= ? ORDER BY "
                    "number DESC LIMIT ? OFFSET ?)",
                    {tenant, updatedSince, limit, offset});
    return R"({"orders":[)" + orders.toString().toUtf8() + "]}";
}

void Books::changeOrder(const QString &tenant, const QString &id, QJsonObject fields)
{
    fields["updated_at"] = QDateTime::currentDateTimeUtc().toString(Qt::ISODateWithMs);
    run("UPDATE orders SET fields = json_patch(fields, ?) WHERE tenant = ? AND id = ?",
        {toText(fields), tenant, id});
}

bool Books::hasPaid(const QString &tenant, PayBack kind, const QString &orderId)
{
    return value("SELECT 1 FROM moves WHERE tenant = ? AND key = ?",
                 {tenant, keyFor(kind, orderId)})
        .toBool();
}

Payment Books::payBack(const QString &tenant, PayBack kind, const QJsonObject &order)
{
    const QString id = order["id"].toString();
    run("BEGIN IMMEDIATE");
    const bool isFresh = moveBack(tenant, kind, order, false);
    const qint64 cents = value("SELECT cents FROM moves JOIN entries ON move_id = id "
                               "WHERE tenant = ? AND key = ? AND account = 'refunds'",
                               {tenant, keyFor(kind, id)})
                             .toLongLong();
    if (isFresh) {
        changeOrder(tenant, id,
                    {{"status", kind == PayBack::Refund ? "refunded" : "cancelled"},
                     {"refunded_cents", order["refunded_cents"].toInteger() + cents}});
    }
    run("COMMIT");
    return {!isFresh, cents};
}

QJsonObject Books::ledger()
{
    const QVariant payments = value(
        "SELECT json_group_array(json_object('tenant', tenant, 'key', key, 'order_id', order_id, "
        "'order_number', order_number, 'currency', currency, 'cents', "
        "(SELECT coalesce(sum(cents), 0) FROM entries WHERE move_id = id AND account = 'refunds'), "
        "'entries', json((SELECT json_group_object(account, cents) FROM entries WHERE move_id = "
        "id)))) "
        "FROM moves WHERE NOT seeded");
    const bool isUnbalanced =
        value("SELECT 1 FROM entries GROUP BY move_id HAVING sum(cents) <> 0").toBool();
    return {{"balanced", !isUnbalanced}, {"payments", toJson(payments).array()}};
}

bool Books::move(const QString &tenant, const QString &key, const QJsonObject &order, bool isSeeded,
                 const QMap<QString, qint64> &entries)
{
    // The insert settles a race for the key, as in the real store.
    const QVariant id =
        value("INSERT INTO moves VALUES (NULL, ?, ?, ?, ?, ?, ?) "
              "ON CONFLICT DO NOTHING RETURNING id",
              {tenant, key, order["id"].toString(), order["order_number"].toInteger(),
               order["currency"].toString(), isSeeded});
    if (id.isNull()) {
        return false;
    }
    for (const auto &[account, cents] : entries.asKeyValueRange()) {
        if (cents != 0) {
            run("INSERT INTO entries VALUES (?, ?, ?)", {id, account, cents});
        }
    }
    return true;
}

bool Books::moveBack(const QString &tenant, PayBack kind, const QJsonObject &order, bool isSeeded)
{
    const qint64 cents = order["card_charged_cents"].toInteger();
    return move(tenant, keyFor(kind, order["id"].toString()), order, isSeeded,
                {{"refunds", cents}, {"card", -cents}});
}

QSqlQuery &Books::run(const QString &statement, const QVariantList &values)
{
    const auto [entry, isNew] = m_prepared.try_emplace(statement, m_database);
    QSqlQuery &query = entry->second;
    const bool isPrepared = !isNew || query.prepare(statement);
    for (int index = 0; index < values.size(); ++index) {
        query.bindValue(index, values[index]);
    }
    if (!isPrepared || !query.exec()) {
        throw std::runtime_error(
            (m_database.databaseName() + ": " + query.lastError().text()).toStdString());
    }
    return query;
}

QVariant Books::value(const QString &statement, const QVariantList &values)
{
    QSqlQuery &query = run(statement, values);
    const QVariant first = query.next() ? query.value(0) : QVariant();
    query.finish();
    return first;
}

} // namespace sandbox
