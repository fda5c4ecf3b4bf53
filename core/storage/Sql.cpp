#include "core/storage/Sql.h"

#include "core/base/Text.h"

#include <QDir>
#include <QThread>

#include <sqlite3.h>

namespace portal {
namespace {

// Before anything can have used SQLite. Otherwise each allocation takes a lock, and each temporary
// table of a statement takes 80 kB from the system and gives it back.
[[maybe_unused]] const bool isConfigured =
    sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0) == SQLITE_OK
    && sqlite3_config(SQLITE_CONFIG_PAGECACHE, nullptr, 0, 0) == SQLITE_OK;

int primaryOf(int code)
{
    return code & 0xff;
}

int bind(sqlite3_stmt *statement, int place, const QVariant &value)
{
    if (value.isNull()) {
        return sqlite3_bind_null(statement, place);
    }
    switch (value.typeId()) {
    case QMetaType::Bool:
    case QMetaType::Int:
    case QMetaType::UInt:
    case QMetaType::LongLong:
        return sqlite3_bind_int64(statement, place, value.toLongLong());
    case QMetaType::Double:
        return sqlite3_bind_double(statement, place, value.toDouble());
    case QMetaType::QByteArray: {
        const QByteArray bytes = value.toByteArray();
        return sqlite3_bind_blob64(statement, place, bytes.constData(), bytes.size(),
                                   SQLITE_TRANSIENT);
    }
    default: {
        const QByteArray text = value.toString().toUtf8();
        return sqlite3_bind_text64(statement, place, text.isEmpty() ? "" : text.constData(),
                                   text.size(), text.isEmpty() ? SQLITE_STATIC : SQLITE_TRANSIENT,
                                   SQLITE_UTF8);
    }
    }
}

QVariant columnValue(sqlite3_stmt *statement, int column)
{
    const auto bytes = [&] {
        const auto *start = static_cast<const char *>(sqlite3_column_blob(statement, column));
        return QByteArrayView(start, sqlite3_column_bytes(statement, column));
    };
    switch (sqlite3_column_type(statement, column)) {
    case SQLITE_INTEGER:
        return qint64(sqlite3_column_int64(statement, column));
    case SQLITE_FLOAT:
        return sqlite3_column_double(statement, column);
    case SQLITE_TEXT:
        return QString::fromUtf8(bytes());
    case SQLITE_BLOB:
        return bytes().toByteArray();
    default:
        return {};
    }
}

/// SQLite's own handler soon sleeps for 100 ms at a time, and so misses the gaps between another
/// writer's transactions.
int waitForLock(void *deadline, int earlierTries)
{
    auto &end = *static_cast<QDeadlineTimer *>(deadline);
    if (earlierTries == 0) {
        end.setRemainingTime(longestWaitForLock);
    }
    QThread::usleep(200);
    return int(!end.hasExpired());
}

} // namespace

void Sql::Closer::operator()(sqlite3 *connection) const
{
    sqlite3_close(connection);
}

void Sql::Closer::operator()(sqlite3_stmt *statement) const
{
    sqlite3_finalize(statement);
}

Sql::Sql(const QString &path, bool isReadOnly) : m_path(path)
{
    // Absolute, so that no name is taken for a URI or for ":memory:".
    sqlite3 *connection = nullptr;
    const int opened = sqlite3_open_v2(
        qUtf8Printable(QFileInfo(path).absoluteFilePath()), &connection,
        SQLITE_OPEN_NOMUTEX | (isReadOnly ? SQLITE_OPEN_READONLY : SQLITE_OPEN_READWRITE), nullptr);
    m_connection.reset(connection);
    if (opened != SQLITE_OK) {
        fail();
        return;
    }
    // This takes the place of SQLite's own hook, and so turns its automatic checkpoints off.
    const auto notePages = [](void *self, sqlite3 *, const char *, int pages) {
        static_cast<Sql *>(self)->m_pagesInLog = pages;
        return SQLITE_OK;
    };
    sqlite3_wal_hook(connection, notePages, this);
}

QList<Record> Sql::rows(const QString &statement, const QVariantList &values)
{
    QList<Record> records;
    execute(statement, values, false, [&](Prepared &prepared) {
        sqlite3_stmt *current = prepared.statement.get();
        // A migration may have added columns since the last time.
        const int count = sqlite3_column_count(current);
        while (prepared.columns.size() < count) {
            prepared.columns << sqlite3_column_name(current, int(prepared.columns.size()));
        }
        QVariantList cells;
        cells.reserve(count);
        for (int column = 0; column < count; ++column) {
            cells << columnValue(current, column);
        }
        records.emplaceBack(prepared.columns, std::move(cells));
    });
    return records;
}

std::optional<Record> Sql::row(const QString &statement, const QVariantList &values)
{
    const QList<Record> records = rows(statement, values);
    return records.isEmpty() ? std::nullopt : std::optional(records.first());
}

QVariant Sql::value(const QString &statement, const QVariantList &values)
{
    const std::optional<Record> record = row(statement, values);
    return record ? record->value(0) : QVariant();
}

int Sql::run(const QString &statement, const QVariantList &values)
{
    return execute(statement, values, false) ? sqlite3_changes(m_connection.get()) : 0;
}

std::optional<int> Sql::runUnlessRefused(const QString &statement, const QVariantList &values)
{
    return execute(statement, values, true) ? std::optional(sqlite3_changes(m_connection.get()))
                                            : std::nullopt;
}

qint64 Sql::lastInsertedId() const
{
    return sqlite3_last_insert_rowid(m_connection.get());
}

void Sql::reportDamage(const QString &detail)
{
    m_failure = damageOf(m_path, detail);
    // Closing would otherwise copy the log into the damaged file.
    sqlite3_db_config(m_connection.get(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, nullptr);
}

Sql::Prepared *Sql::prepare(const QString &statement)
{
    if (const auto known = m_prepared.find(statement); known != m_prepared.end()) {
        return &known->second;
    }
    // A search makes a statement for each shape of query.
    constexpr size_t mostPrepared = 200;
    if (m_prepared.size() > mostPrepared) {
        m_prepared.clear();
    }
    const QByteArray text = statement.toUtf8();
    sqlite3_stmt *made = nullptr;
    const char *rest = nullptr;
    if (sqlite3_prepare_v2(m_connection.get(), text.constData(), -1, &made, &rest) != SQLITE_OK) {
        fail();
        return nullptr;
    }
    Prepared prepared{std::unique_ptr<sqlite3_stmt, Closer>(made)};
    if (!QByteArrayView(rest).trimmed().isEmpty()) {
        fail(SQLITE_MISUSE, "more than one statement");
        return nullptr;
    }
    return &(m_prepared[statement] = std::move(prepared));
}

bool Sql::execute(const QString &statement, const QVariantList &values, bool mayBeRefused,
                  const std::function<void(Prepared &)> &takeRow)
{
    Prepared *prepared = m_failure ? nullptr : prepare(statement);
    if (!prepared) {
        return false;
    }
    sqlite3_stmt *running = prepared->statement.get();
    if (values.size() != sqlite3_bind_parameter_count(running)) {
        fail(SQLITE_RANGE, "the wrong number of values");
        return false;
    }
    int result = SQLITE_OK;
    for (int index = 0; index < values.size() && result == SQLITE_OK; ++index) {
        result = bind(running, index + 1, values[index]);
    }
    while (result == SQLITE_OK || result == SQLITE_ROW) {
        result = sqlite3_step(running);
        if (result == SQLITE_ROW && takeRow) {
            takeRow(*prepared);
        }
    }
    const bool isAnswer = result == SQLITE_DONE || (mayBeRefused && result == SQLITE_CONSTRAINT);
    if (!isAnswer) {
        fail();
    }
    sqlite3_reset(running);
    return result == SQLITE_DONE;
}

void Sql::waitForLocks()
{
    sqlite3_busy_handler(m_connection.get(), waitForLock, &m_lockDeadline);
}

void Sql::checkpoint()
{
    // A failure is ignored: the pages stay safe in the log until the next checkpoint.
    sqlite3_wal_checkpoint_v2(m_connection.get(), nullptr, SQLITE_CHECKPOINT_PASSIVE, nullptr,
                              nullptr);
}

void Sql::treatAsEmpty()
{
    // Reading first keeps the file in WAL mode, which it cannot leave while others have it open.
    sqlite3_exec(m_connection.get(), "SELECT 1 FROM sqlite_schema", nullptr, nullptr, nullptr);
    sqlite3_db_config(m_connection.get(), SQLITE_DBCONFIG_RESET_DATABASE, 1, nullptr);
}

void Sql::rollBack()
{
    // SQLite may have done so itself, and then says that there is no transaction.
    sqlite3_exec(m_connection.get(), "ROLLBACK", nullptr, nullptr, nullptr);
}

void Sql::fail()
{
    fail(sqlite3_extended_errcode(m_connection.get()), sqlite3_errmsg(m_connection.get()));
}

void Sql::fail(int code, const QString &text)
{
    m_causeCode = code;
    m_causeText = text;
    if (primaryOf(m_causeCode) == SQLITE_CORRUPT || m_causeCode == SQLITE_NOTADB) {
        reportDamage(m_causeText);
        return;
    }
    m_failure = Error{
        ErrorCode::Disk,
        Tr::tr("Could not use %1 (%2), so this step was not saved. Check the free space and your "
               "rights to the folder, then try again.")
            .arg(QDir::toNativeSeparators(m_path), m_causeText)};
}

bool Sql::wasLockedOut() const
{
    return m_failure && primaryOf(m_causeCode) == SQLITE_BUSY;
}

bool Sql::wasWriteRefused() const
{
    return m_causeCode == SQLITE_FULL || m_causeCode == SQLITE_IOERR_WRITE;
}

Error damageOf(const QString &path, const QString &detail)
{
    return {
        ErrorCode::DamagedFile,
        Tr::tr("%1 is damaged (%2).\nIt has been left as it is, and nothing will be sent. Restore "
               "a backup, which keeps the damaged file.")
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
