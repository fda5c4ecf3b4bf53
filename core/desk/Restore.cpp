#include "core/desk/Restore.h"

#include "core/desk/DataFolder.h"
#include "core/desk/DeskLog.h"
#include "core/domain/Text.h"
#include "core/domain/TimeText.h"
#include "core/outbox/BackupFile.h"
#include "core/storage/Files.h"
#include "core/storage/Schemas.h"

using namespace std::chrono_literals;

namespace portal {
namespace {

QString missingWorkText(const std::optional<Instant> &takenAt)
{
    return Tr::tr("Whatever was saved, sent or decided after %1 is missing from it, though the "
                  "store keeps what it paid. Check in the store before you pay back an order from "
                  "that time.")
        .arg(takenAt ? fullTimeText(*takenAt) : Tr::tr("the backup was made"));
}

QString reviewText(qint64 unsettled)
{
    return counted(unsettled,
                   Tr::tr("1 unsettled operation may have been sent or taken back since, so it "
                          "waits for your decision."),
                   Tr::tr("%1 unsettled operations may have been sent or taken back since, so they "
                          "wait for your decision."));
}

Result<std::unique_ptr<Database>> lockOthersOut(const QString &path)
{
    // Long enough for a command that is just ending.
    return Database::openAndLock(path, Database::Lock::Exclusive, 1s)
        .and_then([](std::unique_ptr<Database> &&lock) -> Result<std::unique_ptr<Database>> {
            if (lock) {
                return std::move(lock);
            }
            return failure(
                ErrorCode::Refused,
                Tr::tr("Another program has the outbox open, so nothing was restored. Quit "
                       "Merchant Portal, also in the background, let its commands finish, and try "
                       "again."));
        });
}

/// For programs that know nothing of the folder's lock. Closing also folds the log into the file,
/// which is why one that is not sound must be left alone.
Result<void> checkNoStrangerHasItOpen(const QString &outbox)
{
    return backup::read(outbox) ? lockOthersOut(outbox).map([](const auto &) {}) : Result<void>();
}

void removeWithLog(const QString &database)
{
    for (const char *suffix : {"-wal", "-shm", ""}) {
        QFile::remove(database + suffix);
    }
}

Result<void> prepareOutbox(const QString &backupPath, const QString &path, const QString &actor,
                           Clock &clock)
{
    removeWithLog(path);
    return backup::write(backupPath, path, clock.now())
        .and_then([&] { return Database::open(path, outboxSchema()); })
        .and_then([&](const std::unique_ptr<Database> &outbox) {
            Journal journal(*outbox, clock, actor);
            return backup::takeIntoUse(*outbox, journal);
        });
}

/// Gives the path under which it is kept.
Result<QString> setAside(const DataFolder &folder, Instant now)
{
    QString kept;
    for (; kept.isEmpty() || QFileInfo::exists(kept); now += 1s) {
        kept = folder.file(QString("outbox-replaced-%1.sqlite").arg(sortableTimeText(now)));
    }
    bool hasMoved = false;
    for (const char *suffix : {"", "-wal", "-shm"}) {
        if (QFileInfo::exists(folder.outbox() + suffix)) {
            if (const Result<void> moved = moveFile(folder.outbox() + suffix, kept + suffix);
                !moved) {
                return failureOf(moved);
            }
            hasMoved = true;
        }
    }
    return hasMoved ? kept : QString();
}

Result<QString> replaceOutbox(const DeskOptions &options, const QString &backupPath, Clock &clock)
{
    const DataFolder folder{options.dataDir};
    const Result<void> prepared =
        prepareOutbox(backupPath, folder.nextOutbox(), options.actor, clock)
            .and_then([&]() -> Result<void> {
                // Only the file itself is moved, and closing says nothing if the log stays behind.
                if (QFileInfo(folder.nextOutbox() + "-wal").size() > 0) {
                    return failure(ErrorCode::Disk,
                                   Tr::tr("Could not write to %1. Check the free space there.")
                                       .arg(QDir::toNativeSeparators(folder.path)));
                }
                return checkNoStrangerHasItOpen(folder.outbox());
            });
    if (!prepared) {
        removeWithLog(folder.nextOutbox());
        return failureOf(prepared);
    }
    // A crash between these two leaves no outbox, and Desk::open() then asks for another restore.
    return setAside(folder, clock.now()).and_then([&](const QString &kept) {
        return moveFile(folder.nextOutbox(), folder.outbox()).map([&] { return kept; });
    });
}

} // namespace

Result<Confirmation> confirmationForRestoring(const QString &backupPath)
{
    return backup::read(backupPath).map([&](const backup::Contents &contents) {
        Confirmation text{
            .question = Tr::tr("Replace the outbox with this backup?"),
            .facts = {{Tr::tr("Backup"), QFileInfo(backupPath).fileName()},
                      {Tr::tr("Stores"),
                       contents.stores.isEmpty() ? Tr::tr("none") : contents.stores.join(", ")},
                      {Tr::tr("Holds"), counted(contents.operations, Tr::tr("1 operation"),
                                                Tr::tr("%1 operations"))},
                      {Tr::tr("Kept"),
                       Tr::tr("The present outbox, under another name in the data folder")}},
            .warnings = {missingWorkText(contents.takenAt)},
            .button = Tr::tr("Restore backup")};
        if (contents.unsettled > 0) {
            text.warnings << reviewText(contents.unsettled);
        }
        return text;
    });
}

Result<Restored> restore(const DeskOptions &options, const QString &backupPath, Clock &clock)
{
    const Result<backup::Contents> contents = backup::read(backupPath);
    if (!contents) {
        return failureOf(contents);
    }
    const QString lockPath = DataFolder{options.dataDir}.lock();
    return options.createDataFolder()
        .and_then([&] { return createForOwnerOnly(lockPath); })
        .and_then([&] { return lockOthersOut(lockPath); })
        .and_then([&](const std::unique_ptr<Database> &) {
            return replaceOutbox(options, backupPath, clock);
        })
        .map([&](const QString &kept) {
            DeskLog(options.dataDir, clock).noteRestore(contents->takenAt, contents->unsettled);
            return Restored{contents->takenAt, contents->operations, contents->unsettled, kept};
        });
}

Status statusOf(const Restored &restored)
{
    QStringList sentences{missingWorkText(restored.takenAt)};
    if (restored.inReview > 0) {
        sentences << reviewText(restored.inReview);
    }
    if (!restored.replacedFile.isEmpty()) {
        sentences << Tr::tr("The outbox from before is kept as %1.")
                         .arg(QDir::toNativeSeparators(restored.replacedFile));
    }
    return {Tr::tr("The backup is restored"), Tone::Attention, sentences.join(' ')};
}

} // namespace portal
