#include "core/storage/Sql.h"

#include "core/domain/Text.h"

#include <QDir>
#include <QSqlError>

namespace portal {
namespace {

constexpr int sqliteCorrupt = 11;
constexpr int sqliteConstraint = 19;
constexpr int sqliteNotADatabase = 26;

int primaryCode(const QSqlError &error)
{
    return error.nativeErrorCode().toInt() & 0xff;
}

} // namespace

Sql::Sql(const QSqlDatabase &connection) : m_connection(connection) {}

QList<QSqlRecord> Sql::rows(const QString &statement, const QVariantList &values)
{
    QSqlQuery *query = execute(statement, values, false);
    if (!query) {
        return {};
    }
    QList<QSqlRecord> records;
    while (query->next()) {
        records.append(query->record());
    }
    if (query->lastError().isValid()) {
        fail(query->lastError());
    }
    query->finish();
    return records;
}

std::optional<QSqlRecord> Sql::row(const QString &statement, const QVariantList &values)
{
    const QList<QSqlRecord> records = rows(statement, values);
    return records.isEmpty() ? std::nullopt : std::optional(records.first());
}

QVariant Sql::value(const QString &statement, const QVariantList &values)
{
    const std::optional<QSqlRecord> record = row(statement, values);
    return record ? record->value(0) : QVariant();
}

int Sql::run(const QString &statement, const QVariantList &values)
{
    QSqlQuery *query = execute(statement, values, false);
    return query ? query->numRowsAffected() : 0;
}

std::optional<int> Sql::runUnlessRefused(const QString &statement, const QVariantList &values)
{
    QSqlQuery *query = execute(statement, values, true);
    return query ? std::optional(query->numRowsAffected()) : std::nullopt;
}

void Sql::reportDamage(const QString &detail)
{
    m_failure = damageOf(m_connection.databaseName(), detail);
}

QSqlQuery *Sql::execute(const QString &statement, const QVariantList &values, bool mayBeRefused)
{
    if (m_failure) {
        return nullptr;
    }
    // A search makes a statement for each shape of query.
    constexpr size_t mostPrepared = 200;
    if (m_prepared.size() > mostPrepared) {
        m_prepared.clear();
    }
    const auto [entry, isNew] = m_prepared.try_emplace(statement, m_connection);
    QSqlQuery &query = entry->second;
    query.setForwardOnly(true);
    if (isNew && !query.prepare(statement)) {
        fail(query.lastError());
        m_prepared.erase(entry);
        return nullptr;
    }
    for (int index = 0; index < values.size(); ++index) {
        // Qt binds a default QString as NULL, though it compares equal to "".
        const QVariant &value = values[index];
        const bool isNullString = value.typeId() == QMetaType::QString && value.toString().isNull();
        query.bindValue(index, isNullString ? QString("") : value);
    }
    if (query.exec()) {
        return &query;
    }
    if (!mayBeRefused || primaryCode(query.lastError()) != sqliteConstraint) {
        fail(query.lastError());
    }
    query.finish();
    return nullptr;
}

void Sql::fail(const QSqlError &error)
{
    if (primaryCode(error) == sqliteCorrupt || primaryCode(error) == sqliteNotADatabase) {
        reportDamage(error.databaseText());
        return;
    }
    m_failure = Error{
        ErrorCode::Disk,
        Tr::tr("Could not use %1 (%2), so this step was not saved. Check the free space and your "
               "rights to the folder, then try again.")
            .arg(QDir::toNativeSeparators(m_connection.databaseName()),
                 error.databaseText().isEmpty() ? error.driverText() : error.databaseText())};
}

Error damageOf(const QString &path, const QString &detail)
{
    return {ErrorCode::DamagedFile,
            Tr::tr("%1 is damaged (%2). It has been left as it is, and nothing will be sent. Move "
                   "the whole data folder aside, keep it, and put a backup of it in its place.")
                .arg(QDir::toNativeSeparators(path), detail)};
}

QVariant toSql(const std::optional<Instant> &instant)
{
    return instant ? QVariant(toEpochMs(*instant)) : QVariant();
}

std::optional<Instant> instantFrom(const QVariant &value)
{
    return value.isNull() ? std::nullopt : std::optional(fromEpochMs(value.toLongLong()));
}

} // namespace portal
