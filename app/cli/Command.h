#pragma once

#include "app/cli/Console.h"
#include "app/cli/ExitCode.h"
#include "core/base/Text.h"

#include <QCommandLineParser>
#include <QEventLoop>

namespace portal {
class Session;
struct SessionOptions;
struct OpenStore;
} // namespace portal

namespace portal::cli {

/// What every command is given.
struct Invocation
{
    const QCommandLineParser &options;
    QStringList arguments;
    Console console;

    std::optional<QString> optional(const QString &option) const
    {
        return options.isSet(option) ? std::optional(options.value(option)) : std::nullopt;
    }
};

/// The same, with the data folder open.
struct Call : Invocation
{
    Session &session;
    OpenStore *selected; ///< set for a command that needs a store

    OpenStore &store() const { return *selected; }
};

struct Command
{
    QString name;
    QStringList arguments; ///< "[KEY]" may be left out; "QUERY..." takes the rest
    QString summary;
    QList<QCommandLineOption> options;
    std::function<Result<ExitCode>(Call &)> run;
    bool needsStore = true;
    /// It lists no operations, and so need not wait while a large batch is being unpacked.
    bool skipsUnpacking = false;

    /// In place of `run`, for a command that must work when the outbox does not.
    std::function<Result<ExitCode>(const Invocation &, const SessionOptions &)> runWithoutOutbox;
};

QList<Command> actionCommands();
QList<Command> returnCommands();
QList<Command> catalogCommands();
QList<Command> outboxCommands();
Command resolveCommand();
QList<Command> orderCommands();
QList<Command> storeCommands();
QList<Command> backupCommands();
QList<Command> batchCommands();
Command eraseCommand();
Command importCommand();
Command ordersImportCommand();
QList<Command> reportCommands();
QList<Command> teamCommands();
QList<Command> approvalCommands();

/// Runs the event loop until `start(context, callback)` has been called back.
template<typename T, typename Start>
Result<T> await(Start start)
{
    std::optional<Result<T>> result;
    QEventLoop loop;
    start(&loop, [&](const Result<T> &answer) {
        result = result.value_or(answer);
        loop.quit();
    });
    if (!result) {
        loop.exec();
    }
    return *result;
}

inline tl::unexpected<Error> wrongUsage(const QString &message)
{
    return failure(ErrorCode::InvalidInput, message);
}

template<typename Enum>
Result<Enum> choiceOf(const QString &word, const QString &what)
{
    if (const std::optional<Enum> choice = fromName<Enum>(word.trimmed().toLower())) {
        return *choice;
    }
    return wrongUsage(Tr::tr("%1 is one of: %2.").arg(what, allNames<Enum>().join(", ")));
}

} // namespace portal::cli
