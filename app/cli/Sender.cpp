#include "app/cli/Sender.h"

#include "app/cli/Approval.h"
#include "app/cli/Output.h"
#include "app/cli/Team.h"
#include "core/base/Text.h"
#include "core/domain/rules/TeamRules.h"
#include "core/services/outbox/OutboxService.h"
#include "core/services/outbox/SendService.h"
#include "core/session/OpenStore.h"
#include "core/text/MessageText.h"

#include <list>

namespace portal::cli {
namespace {

struct Run
{
    Run(Session &session, OpenStore &openStore, const QString &onlyKey,
        const QList<Operation> &toReport)
        : store(openStore), operations(toReport), sender(session, openStore, onlyKey)
    {}

    OpenStore &store;
    QList<Operation> operations;
    SendService sender;
    std::optional<Result<QString>> obstacle;
};

void runAll(std::list<Run> &runs, Duration timeout)
{
    QEventLoop loop;
    const auto isFinished = [](const Run &run) { return run.obstacle.has_value(); };
    for (Run &run : runs) {
        run.sender.start(timeout, [&](const Result<QString> &obstacle) {
            run.obstacle = obstacle;
            loop.quit();
        });
    }
    while (!std::ranges::all_of(runs, isFinished)) {
        loop.exec();
    }
    Console::progress({});
}

void releaseClaimsOf(Session &session, OpenStore &store)
{
    SendService sender(session, store);
    std::ignore = await<void>(
        [&](QObject *, const Callback<void> &done) { sender.releaseClaims([done] { done({}); }); });
}

Result<ExitCode> report(Call &call, const Run &run, bool namesStore)
{
    const QString &name = run.store.profile().name;
    const Result<QString> &obstacle = *run.obstacle;
    if (const QString why = obstacle ? *obstacle : obstacle.error().message; !why.isEmpty()) {
        Console::message(namesStore ? name + ": " + why : why);
    }
    if (namesStore) {
        call.console.text(Tr::tr("Store \"%1\"").arg(name));
    }
    ExitCode exitCode = obstacle ? ExitCode::Done : exitCodeFor(obstacle.error());
    for (const Operation &before : run.operations) {
        const Result<Operation> operation = OutboxService(call.session, run.store).current(before);
        if (!operation) {
            return failureOf(operation);
        }
        // A colleague asked first, so it was not this request that paid.
        const bool hasJoined = operation->isDone() && !isSameAsking(*operation, before);
        (hasJoined ? printReplay : printOperation)(call.console, *operation, name);
        exitCode = worseOf(exitCode, exitCodeFor(*operation));
    }
    return exitCode;
}

} // namespace

QCommandLineOption timeoutOption()
{
    return {"timeout", Tr::tr("How long to keep trying (30). What is left stays saved."), "SECONDS",
            "30"};
}

Result<Duration> timeoutOf(const Call &call)
{
    constexpr double longest = 86'400;
    bool isNumber = false;
    const double seconds = call.options.value("timeout").toDouble(&isNumber);
    const bool isInRange = seconds >= 0 && seconds <= longest; // Also false for "nan".
    if (!isNumber || !isInRange) {
        return wrongUsage(Tr::tr("--timeout takes a number of seconds from 0 to %1.").arg(longest));
    }
    return std::chrono::ceil<Duration>(std::chrono::duration<double>(seconds));
}

Result<void> requireKey(Call &call)
{
    SendService sender(call.session, call.store());
    return await<void>([&](QObject *, const Callback<void> &done) { sender.checkKey(done); });
}

QList<QCommandLineOption> savingOptions()
{
    return {
        yesOption(),
        {"reason", Tr::tr("Why. The store is not told."), "TEXT"},
        {"note", Tr::tr("A private note or ticket number."), "TEXT"},
        {"no-send", Tr::tr("Only save it. This needs no network and no key.")},
        timeoutOption(),
    };
}

Result<void> requireKeyUnlessOnlySaving(Call &call)
{
    if (call.options.isSet("no-send")) {
        return {};
    }
    return requireKey(call).map_error([](const Error &error) {
        return Error{
            error.code,
            Tr::tr("%1 Nothing was saved; --no-send saves without a key.").arg(error.message)};
    });
}

ExitCode sendWithProgress(Call &call, Duration timeout, const std::function<QString()> &line)
{
    std::list<Run> runs;
    runs.emplace_back(call.session, call.store(), QString(), QList<Operation>());
    QTimer ticker;
    QObject::connect(&ticker, &QTimer::timeout, [&] { Console::progress(line()); });
    ticker.start(std::chrono::seconds(1));
    runAll(runs, timeout);
    return report(call, runs.front(), false).value_or(ExitCode::Failed);
}

void releaseClaims(Call &call)
{
    releaseClaimsOf(call.session, call.store());
}

Result<ExitCode> sendAndReport(Call &call, const Operation &saved, Duration timeout)
{
    const QString key = afterCatchingUp(call, saved).value_or(saved).key;
    std::list<Run> runs;
    Run &run = runs.emplace_back(call.session, call.store(), key, QList{saved});
    QString lastCause;
    QObject::connect(&run.sender, &SendService::progressed, &run.sender, [&] {
        const Result<Operation> now = OutboxService(call.session, call.store()).operation(key);
        if (now && !run.obstacle && !now->isSettled() && !now->review
            && call.store().link->status().gate == Gate::Open
            && !call.store().link->heldActions().contains(now->action)
            && std::exchange(lastCause, toText(now->problem.message))
                   != toText(now->problem.message)) {
            Console::message(Tr::tr("%1 It is saved; still trying.").arg(lastCause));
        }
    });
    runAll(runs, timeout);
    return report(call, run, false);
}

Result<ExitCode> sendAndReportOn(Call &call, const QList<Operation> &operations, Duration timeout)
{
    std::list<Run> runs;
    runs.emplace_back(call.session, call.store(), QString(), operations);
    runAll(runs, timeout);
    return report(call, runs.front(), false);
}

Result<ExitCode> sendAndReport(Call &call, const QList<OpenStore *> &stores, Duration timeout)
{
    std::list<Run> runs;
    qsizetype total = 0;
    for (OpenStore *store : stores) {
        const Result<QList<Operation>> work = OutboxService(call.session, *store).unfinished();
        if (!work) {
            return failureOf(work);
        }
        if (!work->isEmpty()) {
            runs.emplace_back(call.session, *store, QString(), *work);
            total += work->size();
        } else {
            releaseClaimsOf(call.session, *store);
        }
    }
    if (total == 0) {
        Console::message(Tr::tr("Nothing is waiting to be sent."));
        return ExitCode::Done;
    }
    Console::progress(Tr::tr("Sending %Ln operations…", nullptr, int(total)));
    runAll(runs, timeout);

    ExitCode exitCode = ExitCode::Done;
    for (const Run &run : runs) {
        const Result<ExitCode> reported = report(call, run, stores.size() > 1);
        if (!reported) {
            return reported;
        }
        exitCode = worseOf(exitCode, *reported);
    }
    return exitCode;
}

} // namespace portal::cli
