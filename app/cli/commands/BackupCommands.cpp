#include "app/cli/Approval.h"
#include "app/cli/Output.h"
#include "core/services/backups/BackupService.h"
#include "core/services/backups/Restore.h"
#include "core/session/Session.h"

namespace portal::cli {
namespace {

Result<ExitCode> takeBackup(Call &call)
{
    if (call.arguments[0].isEmpty()) {
        return wrongUsage(Tr::tr("The file's name is empty."));
    }
    if (call.session.registry().active().value_or(QList<StoreProfile>()).isEmpty()) {
        Console::message(
            Tr::tr("This outbox has no store. Check that %1 is the data folder that you mean.")
                .arg(QDir::toNativeSeparators(call.session.options().dataDir)));
    }
    const Instant now = SystemClock().now();
    return BackupService(call.session.options().dataDir)
        .take(call.arguments[0], now)
        .map([&](const QString &path) {
            call.console.json(
                {{"file", path}, {"taken_at", toIsoText(now)}, {"bytes", QFileInfo(path).size()}});
            call.console.text(
                Tr::tr("The outbox is backed up in %1.").arg(QDir::toNativeSeparators(path)));
            return ExitCode::Done;
        });
}

Result<ExitCode> listBackups(const Invocation &call, const SessionOptions &options)
{
    const BackupService backups(options.dataDir);
    if (const std::optional<QString> folder = call.optional("folder")) {
        const Result<void> chosen = options.createDataFolder().and_then(
            [&] { return backups.chooseFolder(*folder, SystemClock().now()); });
        if (!chosen) {
            return failureOf(chosen);
        }
    }
    const BackupShelf shelf = backups.shelf();
    Table table{{Tr::tr("TAKEN"), Tr::tr("SIZE"), Tr::tr("FILE")}, {}, {1}};
    for (const auto &[path, takenAt, bytes] : shelf.automatic) {
        call.console.json({{"file", path}, {"taken_at", toIsoText(takenAt)}, {"bytes", bytes}});
        table.rows.append({timeText(takenAt),
                           QLocale().formattedDataSize(bytes, 1, QLocale::DataSizeSIFormat),
                           QDir::toNativeSeparators(path)});
    }
    call.console.table(table);
    Console::message(
        Tr::tr("Automatic backups go to %1.").arg(QDir::toNativeSeparators(shelf.folder)));
    if (!shelf.problem.isEmpty()) {
        Console::message(shelf.problem);
    } else if (!shelf.isChosen) {
        Console::message(Tr::tr("That is on the outbox's own disk. Choose another with --folder."));
    }
    return ExitCode::Done;
}

Result<ExitCode> restoreBackup(const Invocation &call, const SessionOptions &options)
{
    const QString &path = call.arguments[0];
    SystemClock clock;
    // With --yes the question is not printed, since the result repeats its warnings.
    const Result<void> approved =
        call.options.isSet("yes")
            ? Result<void>()
            : confirmationForRestoring(options.dataDir, path)
                  .and_then([&](const Confirmation &question) {
                      return getApproval(call, question).map([](const Consent &) {});
                  });
    return approved.and_then([&] { return restore(options, path, clock); })
        .map([&](const Restored &restored) {
            call.console.json({{"taken_at", jsonOf(restored.takenAt)},
                               {"operations", restored.operations},
                               {"in_review", restored.inReview},
                               {"replaced_file", jsonOf(restored.replacedFile)}});
            const Status status = restoreStatus(restored);
            Console::message(status.label + ". " + status.explanation);
            if (restored.inReview > 0) {
                Console::message(
                    Tr::tr("%1\nNext: %2\nThen: %3")
                        .arg(reviewText(restored.inReview), call.console.commandLine({"sync"}),
                             call.console.commandLine({"resolve", "--every", "restored",
                                                       "--shown-as", "done", "done", "--note",
                                                       "TEXT"})));
            }
            return ExitCode::Done;
        });
}

} // namespace

QList<Command> backupCommands()
{
    return {
        {.name = "backup",
         .arguments = {"FILE"},
         .summary = Tr::tr("Copy the outbox to a file, or into a folder. Safe while sending."),
         .run = takeBackup,
         .needsStore = false,
         .skipsUnpacking = true},
        {.name = "backups",
         .summary = Tr::tr("List the automatic backups, or choose their folder."),
         .options = {{"folder", Tr::tr("Where they go from now on; '' for the data folder."),
                      "DIR"}},
         .runWithoutOutbox = listBackups},
        {.name = "restore",
         .arguments = {"FILE"},
         .summary = Tr::tr("Replace the outbox with a backup, keeping the present one."),
         .options = {yesOption()},
         .runWithoutOutbox = restoreBackup},
    };
}

} // namespace portal::cli
