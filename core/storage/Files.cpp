#include "core/storage/Files.h"

#include "core/base/Text.h"

#include <QDir>
#include <QTemporaryFile>
#include <QThread>

#include <filesystem>
#include <sqlite3.h>

namespace portal {
namespace {

/// Qt cannot sync a folder. SQLite can, as part of deleting a file in it. Windows has no such
/// call: NTFS logs a move, and the next sync of any file writes that log.
void syncFolderOf(const QString &path)
{
    const QString passing = QFileInfo(path + ".moved").absoluteFilePath();
    if (QFile(passing).open(QIODevice::WriteOnly | QIODevice::NewOnly)) {
        sqlite3_vfs *vfs = sqlite3_vfs_find(nullptr);
        vfs->xDelete(vfs, qUtf8Printable(passing), 1);
    }
}

tl::unexpected<Error> notCreated(const QString &path, const QFile &file)
{
    return failure(ErrorCode::Disk,
                   Tr::tr("Could not create %1 (%2). Choose a folder that you can write to.")
                       .arg(QDir::toNativeSeparators(path), file.errorString()));
}

} // namespace

Result<void> createForOwnerOnly(const QString &path)
{
    // SQLite gives its -wal and -shm files the rights of the main one.
    QFile file(path);
    if (file.open(QIODevice::WriteOnly | QIODevice::NewOnly, QFile::ReadOwner | QFile::WriteOwner)
        || file.exists()) {
        return {};
    }
    return notCreated(path, file);
}

Result<QString> createDraftOf(const QString &path, const QString &suffix)
{
    QTemporaryFile file(QFileInfo(path).absoluteFilePath() + ".XXXXXXXX" + suffix);
    file.setAutoRemove(false);
    return file.open() ? Result<QString>(file.fileName()) : notCreated(path, file);
}

Result<void> moveFile(const QString &from, const QString &to)
{
    std::error_code error;
    // On Windows, a virus scanner holds a new file for a moment.
    for (const QDeadlineTimer patience(2000);; QThread::msleep(50)) {
        std::filesystem::rename(QFile(from).filesystemFileName(), QFile(to).filesystemFileName(),
                                error);
        if (!error || patience.hasExpired()) {
            break;
        }
    }
    if (error) {
        return failure(ErrorCode::Disk,
                       Tr::tr("Could not move %1 to %2 (%3).")
                           .arg(QDir::toNativeSeparators(from), QDir::toNativeSeparators(to),
                                QString::fromLocal8Bit(error.message())));
    }
    syncFolderOf(to);
    return {};
}

} // namespace portal
