#include "app/sandbox/Database.h"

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
    "CREATE TABLE IF NOT EXISTS records (tenant TEXT, kind TEXT, key TEXT, fields TEXT, "
    "UNIQUE (tenant, kind, key)) STRICT",
};

} // namespace

Database::Database(const QString &path) : m_connection(QSqlDatabase::addDatabase("QSQLITE"))
{
    m_connection.setDatabaseName(path);
    if (!m_connection.open()) {
        throw std::runtime_error((path + ": " + m_connection.lastError().text()).toStdString());
    }
    for (const char *statement : schema) {
        value(statement);
    }
}

QSqlQuery &Database::run(const QString &statement, const QVariantList &values)
{
    const auto [entry, isNew] = m_prepared.try_emplace(statement, m_connection);
    QSqlQuery &query = entry->second;
    const bool isPrepared = !isNew || query.prepare(statement);
    for (int index = 0; index < values.size(); ++index) {
        query.bindValue(index, values[index]);
    }
    if (!isPrepared || !query.exec()) {
        throw std::runtime_error(
            (m_connection.databaseName() + ": " + query.lastError().text()).toStdString());
    }
    return query;
}

QVariant Database::value(const QString &statement, const QVariantList &values)
{
    QSqlQuery &query = run(statement, values);
    const QVariant first = query.next() ? query.value(0) : QVariant();
    query.finish();
    return first;
}

QJsonDocument Database::json(const QString &statement, const QVariantList &values)
{
    return QJsonDocument::fromJson(value(statement, values).toString().toUtf8());
}

} // namespace sandbox
