#include "app/cli/Asking.h"
#include "app/cli/Sender.h"
#include "core/desk/AskForReorder.h"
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

Result<ExitCode> askFor(Action action, Call &call)
{
    return carryOut(call, [&] { return proposalFor(call, action); });
}

Result<ExitCode> reorder(Call &call)
{
    return carryOutOnOrder(call, Action::Reorder, [&](const OrderId &id) {
        return proposeReorder(call.desk, call.store(), id, sequenceOf(call));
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
        {"reorder",
         {"ORDER"},
         Tr::tr("Order the same items again, on the customer's store credit."),
         QList{sequenceOption()} + options,
         reorder},
    };
}

} // namespace portal::cli
