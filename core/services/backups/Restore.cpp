#include "core/services/backups/Restore.h"

#include "core/base/Text.h"
#include "core/outbox/BackupFile.h"
#include "core/outbox/ErasureTable.h"
#include "core/session/DataFolder.h"
#include "core/session/SessionLog.h"
#include "core/storage/Files.h"
#include "core/storage/Schemas.h"
#include "core/stores/StoreRegistry.h"
#include "core/team/Membership.h"
#include "core/text/TimeText.h"

#include <QUuid>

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

QString storesText(const QList<StoreProfile> &stores)
{
    QStringList names;
    for (const StoreProfile &store : stores) {
        if (!store.archived) {
            names << QString("%1 (%2)").arg(store.name, store.address.authority());
        }
    }
    return names.isEmpty() ? Tr::tr("none") : names.join(", ");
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

/// Someone corrected an address or an account after the backup, and the keychain's secrets are for
/// the corrected ones.
Result<void> keepPresentPlaces(Database &restored, const QList<StoreProfile> &inBackup,
                               const QList<StoreProfile> &present)
{
    StoreRegistry registry(restored);
    return mapAll(inBackup,
                  [&](const StoreProfile &old) {
                      const auto now = std::ranges::find(present, old.uid, &StoreProfile::uid);
                      if (now == present.end()
                          || (now->address == old.address && now->account == old.account)) {
                          return Result<StoreProfile>(old);
                      }
                      return (now->account == old.account ? Result<void>()
                                                          : registry.setAccount(old, now->account))
                          .and_then([&] { return registry.byId(old.id); })
                          .and_then([&](StoreProfile profile) {
                              profile.address = now->address;
                              return registry.update(profile);
                          });
                  })
        .map([](const QList<StoreProfile> &) {});
}

void removeWithLog(const QString &database)
{
    for (const char *suffix : {"-wal", "-shm", ""}) {
        QFile::remove(database + suffix);
    }
}

Result<void> prepareOutbox(const QString &backupPath, const QString &path,
                           const std::function<Result<void>(Database &)> &adapt, Instant now)
{
    const Result<void> adapted =
        backup::write(backupPath, path, now)
            .and_then([&] { return Database::open(path, outboxSchema()); })
            .and_then([&](const std::unique_ptr<Database> &outbox) { return adapt(*outbox); });
    // Only the main file is moved into place, and SQLite reports no error if closing leaves changes
    // in the log.
    if (adapted && QFileInfo(path + "-wal").size() > 0) {
        return failure(ErrorCode::Disk, Tr::tr("Could not write to %1. Check the free space there.")
                                            .arg(QDir::toNativeSeparators(QFileInfo(path).path())));
    }
    return adapted;
}

/// Gives the path under which it is kept.
Result<QString> setAside(const DataFolder &folder, Instant now)
{
    QString kept;
    for (; kept.isEmpty() || QFileInfo::exists(kept); now += 1s) {
        kept = folder.file(QString("outbox-replaced-%1.sqlite").arg(sortableTimeText(now)));
    }
    QFile::remove(folder.outbox() + "-shm"); // SQLite makes it anew from the log.
    bool hasMoved = false;
    for (const char *suffix : {"", "-wal"}) {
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

Result<QString> replaceOutbox(const SessionOptions &options, const QString &backupPath,
                              const backup::Contents &contents, Clock &clock)
{
    const DataFolder folder{options.dataDir};
    const Result<backup::Contents> present = backup::read(folder.outbox());
    const auto adapt = [&](Database &outbox) {
        Journal journal(outbox, clock, options.actor);
        return backup::takeIntoUse(outbox, journal)
            .and_then([&] {
                return present ? membership::carryOver(folder.outbox(), outbox) : Result<void>();
            })
            .and_then([&] { return erasures::carryOver(folder.outbox(), outbox); })
            .and_then([&] {
                return keepPresentPlaces(outbox, contents.stores,
                                         present.value_or(backup::Contents()).stores);
            });
    };
    // Older versions take no lock on the folder, so this locks the outbox itself. A damaged outbox
    // is not opened, since closing it would write its log into it.
    const auto checkNoStrangerHasItOpen = [&] {
        return present ? lockOthersOut(folder.outbox()).map([](const auto &) {}) : Result<void>();
    };

    const QString draft =
        folder.nextOutbox() + '-' + QUuid::createUuid().toString(QUuid::Id128).left(8);
    const Result<void> prepared =
        prepareOutbox(backupPath, draft, adapt, clock.now())
            .and_then(checkNoStrangerHasItOpen)
            .and_then([&] { return moveFile(draft, folder.nextOutbox()); });
    removeWithLog(draft);
    if (!prepared) {
        return failureOf(prepared);
    }
    // A crash between these two leaves no outbox, and Session::open() then asks for another
    // restore.
    return setAside(folder, clock.now()).and_then([&](const QString &kept) {
        return moveFile(folder.nextOutbox(), folder.outbox()).map([&] { return kept; });
    });
}

} // namespace

Result<Confirmation> confirmationForRestoring(const QString &dataDir, const QString &backupPath)
{
    const QString outbox = DataFolder{dataDir}.outbox();
    const auto sizeText = [](const backup::Contents &contents) {
        return Tr::tr("%Ln operations", nullptr, int(contents.operations));
    };
    return backup::read(backupPath).map([&](const backup::Contents &contents) {
        Confirmation text{.question = Tr::tr("Restore this backup?"),
                          .facts = {{Tr::tr("Backup"), QFileInfo(backupPath).fileName()},
                                    {Tr::tr("Stores"), storesText(contents.stores)},
                                    {Tr::tr("Holds"), sizeText(contents)}},
                          .warnings = {missingWorkText(contents.takenAt)},
                          .button = Tr::tr("Restore backup")};
        const Result<backup::Contents> present = backup::read(outbox);
        if (present ? present->stores.isEmpty() : !QFileInfo::exists(outbox)) {
            text.facts.append({Tr::tr("API keys"),
                               Tr::tr("Not in a backup. On a new computer, enter them again")});
        } else {
            text.facts.append({Tr::tr("Replaces"),
                               Tr::tr("The present outbox (%1), which is kept under another name")
                                   .arg(present ? sizeText(*present) : Tr::tr("not readable"))});
        }
        if (present && present->operations > contents.operations) {
            const QString word = Tr::tr("restore");
            text.typedConfirmation = TypedConfirmation{
                .prompt = Tr::tr("The present outbox has more. Type \"%1\" to confirm").arg(word),
                .idEnding = word};
        }
        if (contents.unsettled > 0) {
            text.warnings << reviewText(contents.unsettled);
        }
        return text;
    });
}

Result<Restored> restore(const SessionOptions &options, const QString &backupPath, Clock &clock)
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
            return replaceOutbox(options, backupPath, *contents, clock);
        })
        .map([&](const QString &kept) {
            SessionLog(options.dataDir, clock).noteRestore(contents->takenAt, contents->unsettled);
            return Restored{contents->takenAt, contents->operations, contents->unsettled, kept};
        });
}

QString reviewText(qint64 unsettled)
{
    return Tr::tr("%Ln unsettled operations may have been sent or taken back since, so they wait "
                  "for your decision.",
                  nullptr, int(unsettled));
}

Status restoreStatus(const Restored &restored)
{
    QStringList sentences{missingWorkText(restored.takenAt)};
    if (!restored.replacedFile.isEmpty()) {
        sentences << Tr::tr("The outbox from before is kept as %1.")
                         .arg(QDir::toNativeSeparators(restored.replacedFile));
    }
    return {Tr::tr("The backup is restored"), Tone::Attention, sentences.join(' ')};
}

} // namespace portal
