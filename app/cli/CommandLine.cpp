#include "app/cli/CommandLine.h"

#include "app/cli/Command.h"
#include "app/cli/Output.h"
#include "app/cli/Team.h"
#include "app/platform/Keychain.h"
#include "core/backends/Backends.h"
#include "core/base/DisplayLocale.h"
#include "core/base/Text.h"
#include "core/services/backups/BackupService.h"
#include "core/services/erasure/FinishErasures.h"
#include "core/session/LanguageSettings.h"
#include "core/session/Session.h"
#include "core/session/SystemEnvironment.h"
#include "core/text/OperationText.h"

namespace portal::cli {
namespace {

QList<QCommandLineOption> commonOptions()
{
    return {
        {"data-dir", Tr::tr("The data folder, if not the one shared with the window."), "DIR"},
        {"store", Tr::tr("The store; not needed while there is only one."), "NAME"},
        {"json", Tr::tr("Print one JSON object per line.")},
        {{"h", "help"}, Tr::tr("Show this help.")},
        {"version", Tr::tr("Show the version.")},
    };
}

QString usageOf(const Command &command)
{
    return (QStringList{command.name} + command.arguments).join(' ');
}

QString optionsHelp(const QList<QCommandLineOption> &options)
{
    Table table;
    for (const QCommandLineOption &option : options) {
        table.rows.append(
            {"  --" + option.names().constLast() + ' ' + option.valueName(), option.description()});
    }
    return Tr::tr("Options:") + '\n' + toText(table);
}

QString generalHelp(const QList<Command> &commands)
{
    Table table;
    for (const Command &command : commands) {
        table.rows.append({"  " + usageOf(command), command.summary});
    }
    QStringList variables;
    for (const Secret &secret : allSecrets()) {
        variables << secret.variable();
    }
    return Tr::tr(
               "Usage: merchant-portal-cli COMMAND [options]\n"
               "Refunds, returns and looks up orders. COMMAND --help shows a command's options.\n\n"
               "Commands:\n%1\n\n%2\n\n"
               "ORDER is an order id, or a number that the local copy knows: 1001 or '#1001'.\n"
               "These stand in for the keychain, for the selected store:\n  %3\n"
               "MERCHANT_PORTAL_TEAM_PASSWORD does the same for a team's database.\n\n"
               "Exit: 0 done, 1 could not do it, 2 wrong usage, 3 refused, 4 saved but unsettled.")
        .arg(toText(table), optionsHelp(commonOptions()), variables.join(", "));
}

/// Options may stand before the command, so finding it takes a parser that knows them all.
void parseLoosely(QCommandLineParser &parser, const QList<Command> &commands,
                  const QStringList &arguments)
{
    QSet<QString> added;
    parser.addOptions(commonOptions());
    for (const Command &command : commands) {
        for (const QCommandLineOption &option : command.options) {
            if (!added.contains(option.names().constLast())) {
                added.insert(option.names().constLast());
                parser.addOption(option);
            }
        }
    }
    std::ignore = parser.parse(arguments);
}

QList<Command> allCommands()
{
    return actionCommands() + returnCommands() + catalogCommands() + outboxCommands()
           + batchCommands() + orderCommands() + reportCommands() + storeCommands() + teamCommands()
           + approvalCommands() + backupCommands();
}

Result<QStringList> argumentsFor(const Command &command, const QCommandLineParser &parser)
{
    const QStringList given = parser.positionalArguments().mid(command.name.count(' ') + 1);
    const qsizetype fewest = command.arguments.size() - command.arguments.filter("[").size();
    const bool takesTheRest = !command.arguments.filter("...").isEmpty();
    if (given.size() < fewest || (given.size() > command.arguments.size() && !takesTheRest)) {
        const bool lacksOrder = given.isEmpty() && command.arguments.contains("ORDER");
        return wrongUsage(Tr::tr("Usage: merchant-portal-cli %1 [options]").arg(usageOf(command))
                          + (lacksOrder ? Tr::tr("\nA shell drops #1001 unless it is in quotes; "
                                                 "1001 works too.")
                                        : QString()));
    }
    // An unset shell variable must not send work to the default folder or the only store.
    for (const QString &option : {QString("data-dir"), QString("store")}) {
        if (parser.isSet(option) && parser.value(option).trimmed().isEmpty()) {
            return wrongUsage(Tr::tr("--%1 is empty.").arg(option));
        }
    }
    return given;
}

/// One that a colleague has recorded, or that a crash has cut short.
void finishErasing(Session &session)
{
    if (erasures::unfinished(session.outbox()).value_or(QList<Erasure>()).isEmpty()) {
        return;
    }
    if (const Result<void> finished =
            finishErasures(session.options().dataDir, session.environment().clock);
        !finished) {
        Console::message(Tr::tr("A customer's erasure is not finished on this desk. %1")
                             .arg(finished.error().message));
    }
}

Result<ExitCode> runInSession(const Command &command, const Invocation &invocation,
                              const SessionOptions &options)
{
    Keychain keychain;
    SystemEnvironment system(keychain);
    const Result<std::unique_ptr<Session>> session = Session::open(options, system.environment);
    if (!session) {
        return failureOf(session);
    }
    QObject::connect(
        &(*session)->team().sync(), &TeamSync::overruled, [](const Operation &operation) {
            Console::message(
                Tr::tr(
                    "%1: your change came too late, since %2 had it by then. It stands at \"%3\".")
                    .arg(titleOf(operation), operation.desk, operationStatus(operation).label));
        });
    if (const Result<void> unpacked =
            command.skipsUnpacking ? Result<void>() : (*session)->journal().unpackAll();
        !unpacked) {
        return failureOf(unpacked);
    }
    const Result<void> caughtUp = catchUp(**session);
    if (!caughtUp) {
        Console::message(
            Tr::tr("%1 This desk may lack the team's latest work.").arg(caughtUp.error().message));
    }
    finishErasing(**session);
    const Result<OpenStore *> store = command.needsStore ? (*session)->selectedStore() : nullptr;
    const Result<ExitCode> ended = store.and_then([&](OpenStore *selected) {
        Call call{invocation, **session, selected};
        return command.run(call);
    });
    // A database that has just failed to answer is not waited for a second time.
    if (const Result<void> shared = caughtUp || (*session)->team().state() == TeamState::Online
                                        ? catchUp(**session)
                                        : Result<void>();
        !shared) {
        Console::message(
            Tr::tr("%1 The team will hear of this desk's work later.").arg(shared.error().message));
    }

    finishErasing(**session);

    // The daily backup comes last, so that no refund waits for it. A damaged outbox has been
    // reported already.
    const bool isDamaged = !ended && ended.error().code == ErrorCode::DamagedFile;
    if (const Result<void> taken =
            isDamaged ? Result<void>()
                      : BackupService(options.dataDir).takeDaily(system.clock.now());
        !taken) {
        (*session)->log().noteFailure(taken.error());
        Console::message(Tr::tr("The daily backup failed. %1").arg(taken.error().message));
    }
    return ended;
}

QString howToRestore(const Console &console, const SessionOptions &options)
{
    const QList<StoredBackup> backups = BackupService(options.dataDir).shelf().automatic;
    if (backups.isEmpty()) {
        return Tr::tr("There is no automatic backup. With one of your own: %1")
            .arg(console.commandLine({"restore", "FILE"}));
    }
    return Tr::tr("For the latest automatic one, from %1: %2")
        .arg(timeText(backups.first().takenAt),
             console.commandLine({"restore", backups.first().path}));
}

Result<ExitCode> run(const Command &command, const QStringList &commandLine)
{
    QCommandLineParser parser;
    parser.addOptions(command.options + commonOptions());
    if (!parser.parse(commandLine)) {
        return wrongUsage(Tr::tr("%1 See \"merchant-portal-cli %2 --help\".")
                              .arg(parser.errorText(), command.name));
    }
    if (parser.isSet("help")) {
        Console().text(Tr::tr("Usage: merchant-portal-cli %1 [options]\n%2\n\n%3")
                           .arg(usageOf(command), command.summary,
                                optionsHelp(command.options + commonOptions())));
        return ExitCode::Done;
    }
    const Result<QStringList> arguments = argumentsFor(command, parser);
    if (!arguments) {
        return failureOf(arguments);
    }
    QStringList common;
    for (const QString &option : {QString("data-dir"), QString("store")}) {
        if (parser.isSet(option)) {
            common << "--" + option << parser.value(option);
        }
    }
    const Invocation invocation{parser, *arguments, Console(parser.isSet("json"), common)};
    const SessionOptions options =
        SessionOptions::forThisUser(parser.value("data-dir"), parser.value("store"));
    if (command.runWithoutOutbox) {
        return command.runWithoutOutbox(invocation, options);
    }
    return runInSession(command, invocation, options).map_error([&](Error error) {
        if (error.code == ErrorCode::DamagedFile) {
            error.message += '\n' + howToRestore(invocation.console, options);
        }
        return error;
    });
}

} // namespace

Result<ExitCode> runCommandLine(const QStringList &arguments)
{
    QCommandLineParser parser;
    parseLoosely(parser, allCommands(), arguments);
    // A script reads the same on every computer.
    if (parser.isSet("json")) {
        static const QLocale neutral = QLocale::c();
        readersLocale = &neutral;
    } else {
        setLanguage(
            LanguageSettings(SessionOptions::forThisUser(parser.value("data-dir"), {}).dataDir)
                .forClerk());
    }
    const QList<Command> commands = allCommands(); // Their help is now in that language.
    if (parser.isSet("version")) {
        Console().text("merchant-portal-cli " PORTAL_VERSION);
        return ExitCode::Done;
    }
    const QStringList words = parser.positionalArguments();
    for (const Command &command : commands) {
        const QStringList name = command.name.split(' ');
        if (words.mid(0, name.size()) == name) {
            return run(command, arguments);
        }
    }
    if (parser.isSet("help") || words == QStringList{"help"}) {
        Console().text(generalHelp(commands));
        return ExitCode::Done;
    }
    qsizetype knownWords = 0;
    for (const Command &command : commands) {
        const QStringList name = command.name.split(' ');
        knownWords = std::max(knownWords, std::ranges::mismatch(words, name).in1 - words.begin());
    }
    if (knownWords == words.size()) {
        return wrongUsage(generalHelp(commands));
    }
    return wrongUsage(
        Tr::tr("There is no command \"%1\". \"merchant-portal-cli --help\" lists them.")
            .arg(words.mid(0, knownWords + 1).join(' ')));
}

} // namespace portal::cli
