#include "core/orders/OrderFile.h"

#include "core/base/Text.h"
#include "core/orders/OrderWriter.h"
#include "core/storage/Schemas.h"

#include <QDir>
#include <QFileInfo>
#include <QUuid>

namespace portal {
namespace {

constexpr const char *stampSuffix = "-stamp";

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
    for (const char *suffix : {"-wal", "-shm", "", stampSuffix}) {
        if (QFile file(m_path + suffix); !file.remove() && file.exists()) {
            return failure(ErrorCode::Disk,
                           Tr::tr("Could not delete %1 (%2).")
                               .arg(QDir::toNativeSeparators(file.fileName()), file.errorString()));
        }
    }
    return {};
}

/// Tells a file from one that had its name before. Not every system knows a file's birth time.
QByteArray OrderFile::stamp() const
{
    QFile file(m_path + stampSuffix);
    if (!file.exists()
        && file.open(QIODevice::WriteOnly | QIODevice::NewOnly,
                     QFile::ReadOwner | QFile::WriteOwner)) {
        file.write(QUuid::createUuid().toByteArray());
        file.close();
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
