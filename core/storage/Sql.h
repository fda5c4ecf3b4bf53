#pragma once

#include "core/domain/Result.h"
#include "core/domain/Time.h"

#include <QSqlDatabase>
#include <QSqlQuery>
#include <QSqlRecord>
#include <QVariant>

#include <unordered_map>

namespace portal {

/// Runs the statements of one transaction. After the first failure every statement does nothing,
/// and Database returns that failure in place of the transaction's result. So the code between
/// needs no check after each line.
class Sql final
{
public:
    QList<QSqlRecord> rows(const QString &statement, const QVariantList &values = {});
    std::optional<QSqlRecord> row(const QString &statement, const QVariantList &values = {});

    /// The first column of the first row; null where there is no row.
    QVariant value(const QString &statement, const QVariantList &values = {});

    /// Returns how many rows changed.
    int run(const QString &statement, const QVariantList &values = {});

    /// As run(), but a refusal by the schema is an answer (nothing) and not a failure.
    std::optional<int> runUnlessRefused(const QString &statement, const QVariantList &values = {});

    /// For a row that no release could have written.
    void reportDamage(const QString &detail);

private:
    friend class Database;

    explicit Sql(const QSqlDatabase &connection);
    QSqlQuery *execute(const QString &statement, const QVariantList &values, bool mayBeRefused);
    void fail(const QSqlError &error);

    QSqlDatabase m_connection;
    std::unordered_map<QString, QSqlQuery> m_prepared;
    std::optional<Error> m_failure;
};

Error damageOf(const QString &path, const QString &detail);

QVariant toSql(const std::optional<Instant> &instant);
std::optional<Instant> instantFrom(const QVariant &value);

template<typename T>
QVariant orNull(const std::optional<T> &value)
{
    return value ? QVariant::fromValue(*value) : QVariant();
}

} // namespace portal
