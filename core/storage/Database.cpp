#include "core/storage/Database.h"

#include "core/base/Text.h"
#include "core/storage/Files.h"

#include <QDir>
#include <QFileInfo>
#include <QLockFile>

namespace portal {
namespace {

// Larger files would slow every start. Their damage shows when it is touched, or in `doctor`.
constexpr qint64 largestFileCheckedAtStart = qint64(16) * 1024 * 1024;

QString damageNoteOf(const QString &path)
{
    return path + ".suspect";
}

void migrate(Sql &sql, const Schema &schema, int fromVersion)
{
    for (const QString &script : schema.migrations.mid(fromVersion)) {
        for (const QString &statement : script.split(";\n\n", Qt::SkipEmptyParts)) {
            sql.run(statement);
        }
    }
    if (schema.afterMigrating) {
        schema.afterMigrating(sql);
    }
    sql.run(QString("PRAGMA application_id = %1").arg(schema.applicationId));
    sql.run(QString("PRAGMA user_version = %1").arg(schema.migrations.size()));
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
        // The log's size is read first, because SQLite writes a new file's first page before its
        // log.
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
    database->m_notesDamage = schema.isIrreplaceable;
    database->m_pagesPerCheckpoint = schema.pagesPerCheckpoint;
    return database->prepare(schema).map([&] { return std::move(database); });
}

Result<std::unique_ptr<Database>> Database::openAsItIs(const QString &path, Access access)
{
    std::unique_ptr<Database> database(new Database(path, access));
    database->m_sql->run("PRAGMA synchronous = FULL");
    return database->takeFailure().map([&] { return std::move(database); });
}

Result<std::unique_ptr<Database>> Database::openAndLock(const QString &path, Lock lock,
                                                        Duration patience)
{
    std::unique_ptr<Database> database(new Database(path, Access::ReadWrite));
    Sql &sql = *database->m_sql;
    sql.value(QString("PRAGMA busy_timeout = %1").arg(patience.count()));
    sql.value("PRAGMA locking_mode = EXCLUSIVE"); // No lock is ever given back.
    sql.run(lock == Lock::Exclusive ? "BEGIN EXCLUSIVE" : "BEGIN");
    sql.value("PRAGMA user_version");
    sql.run("ROLLBACK");
    if (sql.wasLockedOut()) {
        return nullptr;
    }
    return database->takeFailure().map([&] { return std::move(database); });
}

void Database::noteDamage(const QString &path)
{
    std::ignore = createForOwnerOnly(damageNoteOf(path));
}

Result<void> Database::wipe(const QString &path)
{
    return createForOwnerOnly(path).and_then([&] {
        Database database(path, Access::ReadWrite);
        database.m_sql->treatAsEmpty();
        return database.compact();
    });
}

Database::Database(const QString &path, Access access)
    : m_path(QDir::toNativeSeparators(path)), m_sql(new Sql(path, access == Access::ReadOnly))
{
    m_sql->waitForLocks();
}

Database::~Database() = default;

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

Result<void> Database::copyTo(const QString &path)
{
    m_sql->run("VACUUM INTO ?", {QFileInfo(path).absoluteFilePath()});
    return takeFailure().map_error([&](const Error &error) {
        return error.code != ErrorCode::Disk
                   ? error
                   : Error{error.code,
                           Tr::tr("Could not write a copy in %1 (%2). Check the free space there.")
                               .arg(QDir::toNativeSeparators(QFileInfo(path).absolutePath()),
                                    m_sql->m_causeText)};
    });
}

Result<void> Database::compact()
{
    m_sql->run("VACUUM");
    // This kind of checkpoint waits for the write lock, and so cannot race with a reset of the log.
    const bool isBusy = m_sql->value("PRAGMA wal_checkpoint(TRUNCATE)").toBool();
    return takeFailure().and_then([&]() -> Result<void> {
        if (isBusy) {
            return failure(ErrorCode::Disk,
                           Tr::tr("Another program is still reading %1.").arg(m_path));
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
    const bool triesToCommit = commit && !m_sql->m_failure;
    if (triesToCommit) {
        m_sql->run("COMMIT");
    }
    std::optional<Error> error = errorOf(takeFailure());
    if (error || !commit) {
        m_sql->rollBack();
    }
    if (triesToCommit && error && error->code == ErrorCode::Disk && !m_sql->wasWriteRefused()) {
        error = revokeFailedCommit(*error);
    }
    for (const std::function<void()> &task : commit && !error ? tasks : Tasks()) {
        task();
    }
    if (!error) {
        checkpointIfDue();
    }
    return error;
}

/// SQLite before 3.51.3 can lose commits if one connection resets the log while another one
/// checkpoints (sqlite.org/wal.html, "The WAL-Reset Bug"). Only the holder of the write lock can
/// reset the log, so a second connection holds that lock for as long as the checkpoint runs.
///
/// A FULL checkpoint would not do: where the lock is taken, it goes on without it. The checkpoint
/// that SQLite makes on closing is safe, since it runs only when no other connection is open.
void Database::checkpointIfDue()
{
    if (std::exchange(m_sql->m_pagesInLog, 0) < m_pagesPerCheckpoint) {
        return;
    }
    Sql guard(m_path, false);
    guard.run("BEGIN IMMEDIATE");
    // If another writer has the lock, the checkpoint falls to that one.
    if (!guard.m_failure) {
        m_sql->checkpoint();
    }
}

/// A commit whose fsync failed is still complete in the log. No connection sees it, but recovery
/// after a crash would apply it. So this writes another commit over it.
Error Database::revokeFailedCommit(const Error &cause)
{
    const QString detail = m_sql->m_causeText;
    m_sql->run("BEGIN IMMEDIATE");
    m_sql->run("PRAGMA user_version = " + m_sql->value("PRAGMA user_version").toString());
    m_sql->run("COMMIT");
    if (takeFailure()) {
        return cause;
    }
    m_sql->rollBack();
    return {
        ErrorCode::Disk,
        Tr::tr("The disk failed while %1 was being written (%2). This step is not in effect now, "
               "but may turn up after a crash. Check the disk, and look at the outbox after the "
               "next start.")
            .arg(m_path, detail),
        true};
}

Result<void> Database::takeFailure()
{
    const std::optional<Error> error = m_sql->m_failure;
    // Damage stays on record, so that nothing more is read from the file or written to it.
    if (error && error->code != ErrorCode::DamagedFile) {
        m_sql->m_failure.reset();
    } else if (error && std::exchange(m_notesDamage, false)) {
        noteDamage(m_path);
    }
    return error ? tl::unexpected(*error) : Result<void>();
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
        if (QFileInfo(m_path).size() > largestFileCheckedAtStart
            && !QFileInfo::exists(damageNoteOf(m_path))) {
            return Result<void>();
        }
        return checkIntegrity().map([this] { QFile::remove(damageNoteOf(m_path)); });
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
        return formatVersion(schema).and_then([&](int version) {
            const bool isOlder = version > 0 && version < schema.migrations.size();
            return (isOlder && schema.beforeMigrating ? schema.beforeMigrating() : Result<void>())
                .map([&] { migrate(sql, schema, version); });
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
    return takeFailure();
}

} // namespace portal
