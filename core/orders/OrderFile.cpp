#include "core/orders/OrderFile.h"

#include "core/orders/OrderWriter.h"
#include "core/storage/Schemas.h"

#include <QFileInfo>
#include <QUuid>

namespace portal {
namespace {

constexpr const char *stampSuffix = "-stamp";

void writeStamp(const QString &path, QIODevice::OpenMode mode)
{
    QFile file(path + stampSuffix);
    if (file.open(QIODevice::WriteOnly | mode, QFile::ReadOwner | QFile::WriteOwner)) {
        file.write(QUuid::createUuid().toByteArray());
    }
}

} // namespace

OrderFile::OrderFile(const QString &path, QMutex &opening) : m_path(path), m_opening(opening) {}

Result<qint64> OrderFile::foreignCommitCount()
{
    return use([](Database &database) { return database.foreignCommitCount(); });
}

Result<void> OrderFile::compact()
{
    return use([](Database &database) { return database.compact(); });
}

void OrderFile::close()
{
    m_database.reset();
}

Result<void> OrderFile::remove()
{
    const QMutexLocker lock(&m_opening);
    close();
    const auto isDeleted = [this](const char *suffix) {
        return QFile::remove(m_path + suffix) || !QFile::exists(m_path + suffix);
    };
    if (std::ranges::all_of(std::array{"-wal", "-shm", "", stampSuffix}, isDeleted)) {
        return {};
    }
    // Windows deletes no file that another thread or process has open.
    const Result<void> wiped = Database::wipe(m_path);
    writeStamp(m_path, QIODevice::Truncate); // A wipe that fails may have dropped the tables.
    return wiped;
}

/// Tells a file from one that had its name before. Not every system knows a file's birth time.
QByteArray OrderFile::stamp() const
{
    QFile file(m_path + stampSuffix);
    if (!file.exists()) {
        writeStamp(m_path, QIODevice::NewOnly);
    }
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

Result<Database *> OrderFile::open()
{
    // Another thread or process may have thrown the file away and begun a new one.
    const QByteArray known = std::exchange(m_stamp, stamp());
    if (known == m_stamp && m_database && QFileInfo::exists(m_path)) {
        return m_database.get();
    }
    const QMutexLocker lock(&m_opening);
    close();
    Schema schema = orderCacheSchema();
    schema.afterMigrating = OrderWriter::reindex;
    return Database::open(m_path, schema).map([this](std::unique_ptr<Database> &&opened) {
        m_database = std::move(opened);
        return m_database.get();
    });
}

} // namespace portal
