#include "core/outbox/BackupFile.h"

#include "core/base/Text.h"
#include "core/outbox/PackedPages.h"
#include "core/storage/Files.h"
#include "core/storage/Schemas.h"

#include <QDir>
#include <QScopeGuard>
#include <QStorageInfo>

namespace portal::backup {
namespace {

/// Format 1 has nowhere to keep the mark.
bool canBeMarked(Sql &sql)
{
    return sql.value("SELECT 1 FROM sqlite_schema WHERE name = 'settings'").toBool();
}

QVariant markOf(Sql &sql)
{
    return canBeMarked(sql) ? sql.value("SELECT value FROM settings WHERE name = 'backup_taken_at'")
                            : QVariant();
}

Result<std::unique_ptr<Database>> openSound(const QString &path)
{
    return Database::openAsItIs(path, Database::Access::ReadOnly)
        .and_then([&](std::unique_ptr<Database> &&database) {
            return database->formatVersion(outboxSchema())
                .and_then([&](int version) {
                    return version > 0 ? database->checkIntegrity()
                                       : tl::unexpected(damageOf(path, Tr::tr("it is empty")));
                })
                .map([&] { return std::move(database); });
        });
}

/// A copy that filled the disk would make the outbox refuse work while it lasted.
Result<void> checkRoom(const QString &outbox, const QString &folder)
{
    constexpr qint64 margin = 10'000'000;
    const qint64 needed = QFileInfo(outbox).size() + QFileInfo(outbox + "-wal").size() + margin;
    const QStorageInfo disk(folder);
    if (disk.bytesTotal() > 0 && disk.bytesAvailable() < needed) {
        return failure(ErrorCode::Disk,
                       Tr::tr("There is not enough free space in %1: the copy needs about %2.")
                           .arg(QDir::toNativeSeparators(folder),
                                QLocale().formattedDataSize(needed, 0, QLocale::DataSizeSIFormat)));
    }
    return {};
}

Result<void> mark(const QString &path, Instant now)
{
    return Database::openAsItIs(path, Database::Access::ReadWrite)
        .and_then([&](const std::unique_ptr<Database> &copy) {
            return copy->write([&](Sql &sql) -> Result<void> {
                if (canBeMarked(sql)) {
                    sql.run("INSERT OR IGNORE INTO settings VALUES ('backup_taken_at', ?)",
                            {toSql(now)});
                }
                return {};
            });
        });
}

Result<Contents> contentsOf(Sql &sql)
{
    const QVariant taken = markOf(sql);
    constexpr int firstFormatWithPages = 11;
    const qint64 packedRows = sql.value("PRAGMA user_version").toInt() >= firstFormatWithPages
                                  ? packed::readyRows(sql)
                                  : 0;
    Contents contents{
        .takenAt = instantFrom(
            taken.isNull() ? sql.value("SELECT at FROM history ORDER BY id DESC LIMIT 1") : taken),
        .isMarked = !taken.isNull(),
        .operations = packedRows + sql.value("SELECT count(*) FROM operations").toLongLong(),
        .unsettled =
            packedRows
            + sql.value("SELECT count(*) FROM operations WHERE settled_at IS NULL").toLongLong()};
    for (const Record &row :
         sql.rows("SELECT id, uid, name, address, archived, tenant FROM stores ORDER BY name")) {
        contents.stores.append({.id = StoreId(row.value(0).toLongLong()),
                                .uid = row.value(1).toString(),
                                .name = row.value(2).toString(),
                                .address = QUrl(row.value(3).toString()),
                                .account = row.value(5).toString(),
                                .archived = row.value(4).toBool()});
    }
    return contents;
}

} // namespace

Result<Contents> read(const QString &path)
{
    const QString shown = QDir::toNativeSeparators(path);
    if (!QFileInfo(path).isFile() || !QFileInfo(path).isReadable()) {
        return failure(ErrorCode::Disk,
                       Tr::tr("There is no file %1 that you can read.").arg(shown));
    }
    return openSound(path)
        .and_then(
            [](const std::unique_ptr<Database> &database) { return database->read(contentsOf); })
        .map_error([&](const Error &error) {
            // Not DamagedFile, which is taken to be about the outbox in use.
            return error.code != ErrorCode::DamagedFile
                       ? error
                       : Error{ErrorCode::Disk, Tr::tr("%1 is not a backup of an outbox, or is "
                                                       "damaged. Choose another one.")
                                                    .arg(shown)};
        });
}

bool hasStore(const QString &outbox)
{
    // A file that cannot be read goes on to the backup, which says what is wrong with it.
    return QFileInfo::exists(outbox)
           && Database::openAsItIs(outbox, Database::Access::ReadOnly)
                  .and_then([](const std::unique_ptr<Database> &database) {
                      return database->read([](Sql &sql) -> Result<bool> {
                          return sql.value("SELECT count(*) FROM stores").toBool();
                      });
                  })
                  .value_or(true);
}

Result<void> write(const QString &outbox, const QString &to, Instant now)
{
    const Result<QString> draft = checkRoom(outbox, QFileInfo(to).absolutePath()).and_then([&] {
        return createDraftOf(to, unfinishedSuffix);
    });
    if (!draft) {
        return failureOf(draft);
    }
    const QString &unfinished = *draft;
    const auto removal = qScopeGuard([&] {
        QFile::remove(unfinished);
        QFile::remove(unfinished + "-journal");
    });
    return openSound(outbox)
        .and_then(
            [&](const std::unique_ptr<Database> &source) { return source->copyTo(unfinished); })
        .and_then([&] { return mark(unfinished, now); })
        .and_then([&] { return moveFile(unfinished, to); });
}

Result<void> takeIntoUse(Database &database, Journal &journal)
{
    return database.write([&](Sql &sql) {
        sql.run("DELETE FROM settings WHERE name = 'backup_taken_at'");
        // The team knows better what has become of the old desk's work, so this one starts anew.
        sql.run("UPDATE team SET desk_uid = lower(hex(randomblob(16))), desk = '', feed = '{}'");
        return journal.reviewAfterRestore();
    });
}

Result<void> takeIntoUseIfMarked(Database &database, Journal &journal)
{
    return database.read([](Sql &sql) -> Result<bool> { return !markOf(sql).isNull(); })
        .and_then([&](bool isMarked) {
            return isMarked ? takeIntoUse(database, journal) : Result<void>();
        });
}

} // namespace portal::backup
