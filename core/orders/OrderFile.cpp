#include "core/orders/OrderFile.h"

#include "core/domain/Text.h"
#include "core/storage/Schemas.h"

#include <QDir>
#include <QFileInfo>

namespace portal {

OrderFile::OrderFile(const QString &path, QMutex &opening) : m_path(path), m_opening(opening) {}

Result<qint64> OrderFile::foreignCommitCount()
{
    return use([](Database &database) { return database.foreignCommitCount(); });
}

void OrderFile::close()
{
    m_database.reset();
}

Result<void> OrderFile::remove()
{
    const QMutexLocker lock(&m_opening);
    close();
    for (const char *suffix : {"-wal", "-shm", ""}) {
        if (QFile file(m_path + suffix); !file.remove() && file.exists()) {
            return failure(ErrorCode::Disk,
                           Tr::tr("Could not delete %1 (%2).")
                               .arg(QDir::toNativeSeparators(file.fileName()), file.errorString()));
        }
    }
    return {};
}

Result<Database *> OrderFile::open()
{
    // Another thread or process may have thrown the file away and begun a new one.
    if (const QFileInfo now(m_path); m_database && now.exists() && now.birthTime() == m_birth) {
        return m_database.get();
    }
    const QMutexLocker lock(&m_opening);
    close();
    return Database::open(m_path, orderCacheSchema())
        .map([this](std::unique_ptr<Database> &&opened) {
            m_birth = QFileInfo(m_path).birthTime();
            m_database = std::move(opened);
            return m_database.get();
        });
}

} // namespace portal
