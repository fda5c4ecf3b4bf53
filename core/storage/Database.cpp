#include "core/storage/Database.h"

#include "core/domain/Text.h"

#include <QDir>
#include <QFileInfo>
#include <QLockFile>
#include <QSqlError>
#include <QUuid>

using namespace std::chrono_literals;

namespace portal {
namespace {

constexpr Duration longestWaitForLock = 10s;

// Larger files would slow every start. Their damage shows when it is touched, or in `doctor`.
constexpr qint64 largestFileCheckedAtStart = qint64(16) * 1024 * 1024;

Result<void> createForOwnerOnly(const QString &path)
{
    // SQLite gives its -wal and -shm files the rights of the main one.
    QFile file(path);
    if (file.open(QIODevice::WriteOnly | QIODevice::NewOnly, QFile::ReadOwner | QFile::WriteOwner)
        || file.exists()) {
        return {};
    }
    return failure(ErrorCode::Disk,
                   Tr::tr("Could not create %1 (%2). Choose a data folder that you can write to.")
                       .arg(QDir::toNativeSeparators(path), file.errorString()));
}

} // namespace

QStringList Schema::scriptsIn(const QString &folder)
{
    QStringList scripts;
    for (const QFileInfo &entry : QDir(folder).entryInfoList({"*.sql"}, QDir::Files, QDir::Name)) {
        QFile file(entry.filePath());
        if (file.open(QIODevice::ReadOnly | QIODevice::Text)) {
            scripts << QString::fromUtf8(file.readAll());
        }
    }
    return scripts;
}

Result<std::unique_ptr<Database>> Database::open(const QString &path, const Schema &schema)
{
    if (schema.isIrreplaceable) {
        // The log is looked at first: a new file has its first page before its log has any.
        if (QFileInfo(path + "-wal").size() > 0 && QFileInfo(path).size() == 0) {
            return tl::unexpected(
                damageOf(path, Tr::tr("it is empty or missing, but its log is not")));
        }
        // Read-only, since closing any other connection would copy the log into a damaged file.
        const Result<void> sound = QFileInfo(path).size() > 0
                                       ? Database(path, Access::ReadOnly).inspect(schema)
                                       : Result<void>();
        if (!sound && sound.error().code != ErrorCode::Disk) {
            return failureOf(sound);
        }
    }
    if (const Result<void> created = createForOwnerOnly(path); !created) {
        return failureOf(created);
    }
    std::unique_ptr<Database> database(new Database(path, Access::ReadWrite));
    return database->prepare(schema).map([&] { return std::move(database); });
}

Database::Database(const QString &path, Access access)
    : m_path(QDir::toNativeSeparators(path)), m_connectionName(QUuid::createUuid().toString())
{
    QSqlDatabase connection = QSqlDatabase::addDatabase("QSQLITE", m_connectionName);
    connection.setDatabaseName(path);
    connection.setConnectOptions(QString("QSQLITE_BUSY_TIMEOUT=%1").arg(longestWaitForLock.count())
                                 + (access == Access::ReadOnly ? ";QSQLITE_OPEN_READONLY" : ""));
    const bool isOpen = connection.open();
    m_sql.reset(new Sql(connection));
    if (!isOpen) {
        m_sql->fail(connection.lastError());
    }
}

Database::~Database()
{
    m_sql.reset();
    QSqlDatabase::removeDatabase(m_connectionName);
}

Result<void> Database::checkIntegrity()
{
    return read([](Sql &sql) -> Result<void> {
        const QVariant finding = sql.value("PRAGMA integrity_check(1)");
        if (!finding.isNull() && finding.toString() != "ok") {
            sql.reportDamage(finding.toString().simplified());
        }
        return {};
    });
}

Result<qint64> Database::foreignCommitCount()
{
    return read(
        [](Sql &sql) -> Result<qint64> { return sql.value("PRAGMA data_version").toLongLong(); });
}

void Database::begin(bool writes)
{
    // IMMEDIATE takes the write lock first, so what a write has read cannot go stale under it.
    const char *outermost = writes ? "BEGIN IMMEDIATE" : "BEGIN";
    m_sql->run(m_transactions.isEmpty() ? outermost : "SAVEPOINT nested");
    m_transactions.emplaceBack();
}

std::optional<Error> Database::end(bool commit)
{
    const Tasks tasks = m_transactions.takeLast();
    if (!m_transactions.isEmpty()) {
        if (commit) {
            m_transactions.last() += tasks;
        } else {
            m_sql->run("ROLLBACK TO nested");
        }
        m_sql->run("RELEASE nested");
        return m_sql->m_failure;
    }
    if (commit) {
        m_sql->run("COMMIT");
    }
    std::optional<Error> error = m_sql->m_failure;
    if (error || !commit) {
        m_sql->m_connection.rollback();
    }
    // Damage stays on record, so that nothing more is read from the file or written to it.
    if (error && error->code != ErrorCode::DamagedFile) {
        m_sql->m_failure.reset();
    }
    for (const std::function<void()> &task : commit && !error ? tasks : Tasks()) {
        task();
    }
    return error;
}

Result<int> Database::formatVersion(const Schema &schema)
{
    return read([&](Sql &sql) -> Result<int> {
        const int version = sql.value("PRAGMA user_version").toInt();
        const bool isBlank = version == 0 && sql.value("SELECT count(*) FROM sqlite_schema") == 0;
        const QVariant owner = sql.value("PRAGMA application_id");
        if (!isBlank && !owner.isNull() && (owner != schema.applicationId || version < 1)) {
            sql.reportDamage(Tr::tr("it is not a file of this program"));
        }
        if (version > schema.migrations.size()) {
            return failure(ErrorCode::NewerFormat,
                           Tr::tr("%1 was written by a newer Merchant Portal (format %2). It has "
                                  "been left as it is. Update this program to open it.")
                               .arg(m_path, QString::number(version)));
        }
        return version;
    });
}

Result<void> Database::inspect(const Schema &schema)
{
    return formatVersion(schema).and_then([this](int) {
        return QFileInfo(m_path).size() <= largestFileCheckedAtStart ? checkIntegrity()
                                                                     : Result<void>();
    });
}

Result<void> Database::prepare(const Schema &schema)
{
    const Result<int> found = formatVersion(schema);
    if (!found) {
        return failureOf(found);
    }
    if (const Result<void> configured = configure(schema);
        !configured || *found == schema.migrations.size()) {
        return configured;
    }
    return write([&](Sql &sql) {
        // Read again: another process may have migrated the file while this one waited.
        return formatVersion(schema).map([&](int version) {
            for (const QString &script : schema.migrations.mid(version)) {
                for (const QString &statement : script.split(";\n\n", Qt::SkipEmptyParts)) {
                    sql.run(statement);
                }
            }
            sql.run(QString("PRAGMA application_id = %1").arg(schema.applicationId));
            sql.run(QString("PRAGMA user_version = %1").arg(schema.migrations.size()));
        });
    });
}

Result<void> Database::configure(const Schema &schema)
{
    m_sql->run("PRAGMA foreign_keys = ON");
    m_sql->run(schema.isIrreplaceable ? "PRAGMA synchronous = FULL"
                                      : "PRAGMA synchronous = NORMAL");
    for (const QString &setting : schema.settings) {
        m_sql->value(setting);
    }
    if (m_sql->value("PRAGMA journal_mode") != "wal") {
        // SQLite fails at once, without waiting, when two processes make this switch together.
        QLockFile turn(m_path + ".lock");
        turn.tryLock(longestWaitForLock);
        m_sql->value("PRAGMA journal_mode = WAL");
    }
    return m_sql->m_failure ? tl::unexpected(*m_sql->m_failure) : Result<void>();
}

} // namespace portal
