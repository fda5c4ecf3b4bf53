#include "core/services/backups/BackupService.h"

#include "core/base/Text.h"
#include "core/outbox/BackupFile.h"

#include <QLockFile>
#include <QSettings>
#include <QUuid>

namespace portal {
namespace {

constexpr QLatin1String dailyKind("daily");
constexpr QLatin1String migrationKind("before-update");

// The backup folder is not stored in the outbox: that may be unreadable, or move to a computer with
// other folders.
constexpr QLatin1String settingsName("backups.ini");

QString dayOf(Instant instant)
{
    return toLocalTime(instant).date().toString(Qt::ISODate);
}

QString automaticName(const QString &tag, const QString &kind, const QString &time)
{
    return QString("outbox-%1-%2%3.sqlite").arg(kind, time, tag.isEmpty() ? QString() : '-' + tag);
}

/// Newest first. Only names that this code gives, since these are the files that get deleted.
QFileInfoList filesOfKind(const QString &folder, const QString &tag, const QString &kind,
                          const QString &suffix = {})
{
    const QString anyTime =
        QString(kind == dailyKind ? "NNNN-NN-NN" : "NNNN-NN-NN-NNNNNN").replace('N', "[0-9]");
    return QDir(folder).entryInfoList({automaticName(tag, kind, anyTime) + suffix}, QDir::Files,
                                      QDir::Time);
}

/// Someone may have typed "backup" for "restore", on a computer that has nothing yet.
Result<void> checkIsOutdatedBy(const QString &file, const QString &outbox)
{
    const backup::Contents earlier = backup::read(file).value_or(backup::Contents());
    const Result<backup::Contents> inUse = backup::read(outbox);
    if (!inUse && QFileInfo::exists(outbox)) {
        return failure(inUse.error().code,
                       Tr::tr("The outbox cannot be read whole, so %1 was left alone. Keep that "
                              "file: it may be needed for a restore.")
                           .arg(QDir::toNativeSeparators(file)));
    }
    const backup::Contents present = inUse.value_or(backup::Contents());
    const auto isStillThere = [&](const StoreProfile &store) {
        return std::ranges::count(present.stores, store.uid, &StoreProfile::uid) > 0;
    };
    if (earlier.isMarked && earlier.operations <= present.operations
        && std::ranges::all_of(earlier.stores, isStillThere)) {
        return {};
    }
    return failure(ErrorCode::Refused,
                   (earlier.isMarked ? Tr::tr("The backup %1 has records that this outbox lacks, "
                                              "so it was left alone. Choose another name.")
                                     : Tr::tr("%1 exists and is not an earlier backup, so it was "
                                              "left alone. Choose another name."))
                       .arg(QDir::toNativeSeparators(file)));
}

Result<void> copyOutbox(const QString &outbox, const QString &to, Instant now)
{
    return backup::write(outbox, to, now).map_error([&](const Error &error) {
        if (error.code == ErrorCode::DamagedFile) {
            Database::noteDamage(outbox);
        }
        return error;
    });
}

} // namespace

BackupShelf BackupService::shelf() const
{
    const Place chosen = place();
    BackupShelf shelf{chosen.folder, !chosen.tag.isEmpty(), {}, problemOf(chosen)};
    QList<Place> places{usualPlace()};
    if (shelf.isChosen) {
        places.prepend(chosen);
    }
    for (const Place &each : std::as_const(places)) {
        for (const QFileInfo &file : filesOfKind(each.folder, each.tag, dailyKind)
                                         + filesOfKind(each.folder, each.tag, migrationKind)) {
            shelf.automatic.append({file.filePath(),
                                    fromEpochMs(file.lastModified().toMSecsSinceEpoch()),
                                    file.size()});
        }
    }
    std::ranges::stable_sort(shelf.automatic, std::greater(), &StoredBackup::takenAt);
    return shelf;
}

Result<void> BackupService::chooseFolder(const QString &folder, Instant now) const
{
    QSettings settings(m_data.file(settingsName), QSettings::IniFormat);
    const QString path = QDir::cleanPath(QDir(folder).absolutePath());
    const Place chosen =
        folder.isEmpty() || path == usualPlace().folder
            ? usualPlace()
            : Place{path, settings.value("tag", QUuid::createUuid().toString(QUuid::Id128).left(6))
                              .toString()};
    return takeDailyIn(chosen, now).and_then([&]() -> Result<void> {
        settings.setValue("folder", chosen.tag.isEmpty() ? QString() : chosen.folder);
        if (!chosen.tag.isEmpty()) {
            settings.setValue("tag", chosen.tag);
        }
        settings.sync();
        if (settings.status() != QSettings::NoError) {
            return failure(
                ErrorCode::Disk,
                Tr::tr("Could not write %1. Check the free space and your rights to the folder.")
                    .arg(QDir::toNativeSeparators(settings.fileName())));
        }
        QFile::setPermissions(settings.fileName(), QFile::ReadOwner | QFile::WriteOwner);
        return {};
    });
}

Result<QString> BackupService::take(const QString &path, Instant now) const
{
    const QFileInfo file(QFileInfo(path).isDir() ? QDir(path).filePath(nameFor(now)) : path);
    const QString shown = QDir::toNativeSeparators(file.filePath());
    if (!file.dir().exists()) {
        return failure(
            ErrorCode::Disk,
            Tr::tr("There is no folder %1.").arg(QDir::toNativeSeparators(file.absolutePath())));
    }
    if (file.dir() == QDir(m_data.path)) {
        return failure(
            ErrorCode::Refused,
            Tr::tr("%1 is in the data folder, among the files in use. Choose another folder.")
                .arg(shown));
    }
    const bool replacesSomething = file.exists() && (!file.isFile() || file.size() > 0);
    return (replacesSomething ? checkIsOutdatedBy(file.filePath(), m_data.outbox())
                              : Result<void>())
        .and_then([&] { return copyOutbox(m_data.outbox(), file.absoluteFilePath(), now); })
        .map([&] { return file.absoluteFilePath(); });
}

Result<void> BackupService::takeDaily(Instant now) const
{
    return takeDailyIn(place(), now);
}

Result<void> BackupService::takeBeforeMigration(Instant now) const
{
    const auto takeIn = [&](const Place &each) {
        return takeAndRotate(each, migrationKind, sortableTimeText(now), keptFromMigrations, now);
    };
    // A drive that is not plugged in must not keep the program from starting.
    return takeIn(place())
        .or_else([&](const Error &) { return takeIn(usualPlace()); })
        .map_error([](const Error &error) {
            return Error{
                error.code,
                Tr::tr("The outbox must be backed up before this version can update it. %1")
                    .arg(error.message)};
        });
}

QStringList BackupService::keptForGood() const
{
    QStringList paths;
    const Place chosen = place();
    for (const StoredBackup &backup : shelf().automatic) {
        // Daily backups are replaced only in the folder that is in use.
        const QFileInfo file(backup.path);
        if (file.fileName().contains(migrationKind) || file.dir() != QDir(chosen.folder)) {
            paths << backup.path;
        }
    }
    for (const QFileInfo &file : QDir(m_data.path).entryInfoList({"outbox-replaced-*"})) {
        paths << file.filePath();
    }
    return paths;
}

QString BackupService::nameFor(Instant now)
{
    return QString("outbox-%1.sqlite").arg(sortableTimeText(now));
}

BackupService::Place BackupService::usualPlace() const
{
    return {QDir::cleanPath(m_data.file("backups"))};
}

BackupService::Place BackupService::place() const
{
    const QSettings settings(m_data.file(settingsName), QSettings::IniFormat);
    const Place chosen{settings.value("folder").toString(), settings.value("tag").toString()};
    return chosen.folder.isEmpty() || chosen.tag.isEmpty() ? usualPlace() : chosen;
}

QString BackupService::problemOf(const Place &place)
{
    // A chosen folder is never created: it may be the mount point of a missing drive, and the
    // backups would land on this disk.
    if (place.tag.isEmpty() || QFileInfo(place.folder).isDir()) {
        return {};
    }
    return Tr::tr("There is no folder %1 for the backups. If it is on a drive, connect that; or "
                  "choose another folder.")
        .arg(QDir::toNativeSeparators(place.folder));
}

Result<void> BackupService::takeDailyIn(const Place &place, Instant now) const
{
    if (const QString problem = problemOf(place); !problem.isEmpty()) {
        return failure(ErrorCode::Disk, problem);
    }
    const auto isDue = [&] {
        return !QDir(place.folder).exists(automaticName(place.tag, dailyKind, dayOf(now)));
    };
    if (!isDue() || !backup::hasStore(m_data.outbox())) {
        return {};
    }
    QLockFile turn(m_data.file("backup.lock"));
    turn.setStaleLockTime(0);
    const bool isBeingTaken = !turn.tryLock() && turn.error() == QLockFile::LockFailedError;
    return isBeingTaken || !isDue() ? Result<void>()
                                    : takeAndRotate(place, dailyKind, dayOf(now), keptDaily, now);
}

Result<void> BackupService::takeAndRotate(const Place &place, const QString &kind,
                                          const QString &time, int kept, Instant now) const
{
    if (place.tag.isEmpty()) {
        QDir().mkdir(place.folder, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    }
    for (const QFileInfo &left :
         filesOfKind(place.folder, place.tag, kind, ".*" + backup::unfinishedSuffix + '*')) {
        QFile::remove(left.filePath());
    }
    const QString path = QDir(place.folder).filePath(automaticName(place.tag, kind, time));
    return copyOutbox(m_data.outbox(), path, now).map([&] {
        // The new backup is never pruned, even if a wrong clock has given it an old name.
        QFileInfoList others = filesOfKind(place.folder, place.tag, kind);
        others.removeOne(QFileInfo(path));
        for (const QFileInfo &old : others.mid(kept - 1)) {
            QFile::remove(old.filePath());
        }
    });
}

} // namespace portal
