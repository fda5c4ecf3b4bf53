#include "app/cli/Approval.h"
#include "app/cli/Output.h"
#include "app/cli/Sender.h"
#include "core/desk/AskForAction.h"
#include "core/desk/LookUpOrders.h"
#include "core/desk/OpenStore.h"
#include "core/domain/Text.h"

namespace portal::cli {
namespace {

/// A person should approve the order as it is now, if the store can be had.
Result<Proposal> proposalFor(Call &call, Action action)
{
    LookUpOrders orders(call.desk, call.store());
    return orders.resolve(call.arguments[0]).and_then([&](const OrderId &id) {
        if (Console::isInteractive() && !call.options.isSet("yes")
            && !call.options.isSet("no-send")) {
            std::ignore = await<void>([&](QObject *context, const Callback<void> &done) {
                orders.refresh(id, context, done);
            });
        }
        return AskForAction(call.desk, call.store()).propose(action, id);
    });
}

Result<Saved> save(Call &call, const Proposal &proposal)
{
    if (proposal.existing) {
        if (call.options.isSet("reason") || call.options.isSet("note")) {
            Console::message(Tr::tr("It was saved before, and keeps the reason and note it had."));
        }
        return *proposal.existing;
    }
    return getApproval(call, proposal.confirmation)
        .and_then([&] { return requireKeyUnlessOnlySaving(call); })
        .and_then([&] {
            return AskForAction(call.desk, call.store())
                .save(proposal, call.options.value("reason"), call.options.value("note"));
        });
}

Result<ExitCode> askFor(Action action, Call &call)
{
    const Result<Duration> timeout = timeoutOf(call);
    if (!timeout) {
        return failureOf(timeout);
    }
    return proposalFor(call, action)
        .and_then([&](const Proposal &proposal) { return save(call, proposal); })
        .and_then([&](const Saved &saved) -> Result<ExitCode> {
            const QString &store = call.store().profile().name;
            if (saved.how == Saving::AlreadyDone) {
                printReplay(call.console, saved.operation, store);
                return ExitCode::Done;
            }
            if (call.options.isSet("no-send")) {
                printOperation(call.console, saved.operation, store);
                return ExitCode::Done;
            }
            return sendAndReport(call, saved.operation.key, *timeout);
        });
}

} // namespace

QList<Command> actionCommands()
{
    const QList<QCommandLineOption> options = savingOptions();
    return {
        {"refund",
         {"ORDER"},
         Tr::tr("Refund an order's whole card charge, once."),
         options,
         [](Call &call) { return askFor(Action::Refund, call); }},
        {"cancel",
         {"ORDER"},
         Tr::tr("Cancel an order and return its card charge, once."),
         options,
         [](Call &call) { return askFor(Action::Cancel, call); }},
    };
}

} // namespace portal::cli
