#include "app/cli/Output.h"
#include "app/cli/Sender.h"
#include "app/cli/Team.h"
#include "app/cli/Watching.h"
#include "core/base/Text.h"
#include "core/services/outbox/OutboxService.h"
#include "core/session/Session.h"
#include "core/text/OperationText.h"

namespace portal::cli {
namespace {

OutboxService outboxOf(Call &call)
{
    return {call.session, call.store()};
}

Result<ExitCode> printed(Call &call, const Result<Operation> &operation)
{
    return operation.map([&](const Operation &changed) {
        printOperation(call.console, changed, call.store().profile().name);
        return ExitCode::Done;
    });
}

Result<QList<OpenStore *>> storesToSend(Call &call)
{
    if (!call.options.isSet("all")) {
        return call.session.selectedStore().map([](OpenStore *store) { return QList{store}; });
    }
    return call.session.stores();
}

Result<ExitCode> send(Call &call)
{
    return timeoutOf(call).and_then([&](Duration timeout) {
        return storesToSend(call).and_then([&](const QList<OpenStore *> &stores) {
            return call.options.isSet("watch") ? keepSending(call, stores)
                                               : sendAndReport(call, stores, timeout);
        });
    });
}

Result<ExitCode> list(Call &call)
{
    std::optional<State> state;
    if (call.options.isSet("state")) {
        const Result<State> chosen = choiceOf<State>(call.options.value("state"), "--state");
        if (!chosen) {
            return failureOf(chosen);
        }
        state = *chosen;
    }
    const std::optional<QString> text = call.optional("find");
    const Result<QList<Operation>> found =
        text ? outboxOf(call).matching({*text}, -1) : outboxOf(call).list(state);
    return found.map([&](QList<Operation> operations) {
        const bool onlyReviews = call.options.isSet("review");
        operations.removeIf([&](const Operation &each) {
            return (onlyReviews && !each.review) || each.state != state.value_or(each.state);
        });
        if (operations.isEmpty()) {
            Console::message(state || onlyReviews || text ? Tr::tr("There is no such operation.")
                                                          : Tr::tr("The outbox is empty."));
        }
        printOperations(call.console, operations, call.store().profile().name);
        return ExitCode::Done;
    });
}

Result<ExitCode> history(Call &call)
{
    return outboxOf(call).record(call.arguments[0]).map([&](const OperationRecord &record) {
        printStatus(call.console, record.operation, operationStatus(record.operation));
        call.console.text({});
        call.console.table(tableOf(record.history));
        for (const HistoryEntry &entry : record.history) {
            call.console.json(toJson(entry));
        }
        return ExitCode::Done;
    });
}

Result<ExitCode> withdraw(Call &call)
{
    const Result<Operation> takenBack =
        ownOperation(call, call.arguments[0])
            .and_then([&](const Operation &own) { return outboxOf(call).withdraw(own.key); })
            .and_then([&](const Operation &stopped) { return afterCatchingUp(call, stopped); });
    releaseClaims(call);
    return printed(call, takenBack).map([&](ExitCode done) {
        if (takenBack->state == State::Withdrawn) {
            return done;
        }
        return isBeingTakenBack(*takenBack) ? ExitCode::Unsettled : ExitCode::Refused;
    });
}

Result<ExitCode> setPaused(Call &call, bool paused)
{
    if (!call.arguments.isEmpty()) {
        return printed(call,
                       ownOperation(call, call.arguments[0]).and_then([&](const Operation &own) {
                           return outboxOf(call).setPaused(own.key, paused);
                       }));
    }
    return outboxOf(call).setStorePaused(paused).map([&] {
        Console::message(
            (paused ? Tr::tr("Nothing will be sent to \"%1\" from here until it is resumed.")
                    : Tr::tr("Sending to \"%1\" is resumed."))
                .arg(call.store().profile().name));
        if (paused && call.session.team().membership()) {
            Console::message(Tr::tr(
                "That holds for this desk's own work. The team's other desks go on with theirs."));
        }
        return ExitCode::Done;
    });
}

} // namespace

QList<Command> outboxCommands()
{
    return {
        {"send",
         {},
         Tr::tr("Send what is waiting in the outbox."),
         {{"all", Tr::tr("For every store.")},
          {"watch",
           Tr::tr("Keep sending until stopped; for a manager, the team's waiting work too.")},
          timeoutOption()},
         send,
         false},
        {"outbox",
         {},
         Tr::tr("List operations, settled ones too."),
         {{"state", Tr::tr("Only these: %1.").arg(allNames<State>().join(", ")), "STATE"},
          {"find", Tr::tr("Only those with this order, customer, clerk, reason or note."), "TEXT"},
          {"review", Tr::tr("Only those that wait for a person.")}},
         list},
        {"history", {"KEY"}, Tr::tr("Show one operation's attempts and evidence."), {}, history},
        {"withdraw", {"KEY"}, Tr::tr("Take back an operation that is still queued."), {}, withdraw},
        resolveCommand(),
        {.name = "pause",
         .arguments = {"[KEY]"},
         .summary = Tr::tr("Hold back one operation, or the whole store."),
         .run = [](Call &call) { return setPaused(call, true); },
         .skipsUnpacking = true},
        {"resume",
         {"[KEY]"},
         Tr::tr("End a pause."),
         {},
         [](Call &call) { return setPaused(call, false); }},
    };
}

} // namespace portal::cli
