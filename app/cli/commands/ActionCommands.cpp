#include "app/cli/Asking.h"
#include "app/cli/Sender.h"
#include "core/base/Text.h"
#include "core/services/actions/RefundService.h"
#include "core/services/actions/ReorderProposals.h"
#include "core/services/orders/OrderService.h"
#include "core/session/OpenStore.h"

namespace portal::cli {
namespace {

/// Reads the order from the store first when a person is watching, or when the amount depends on
/// earlier refunds. If the store cannot be reached, the local copy is used.
Result<Proposal> proposeOnOrder(Call &call,
                                const std::function<Result<Proposal>(const OrderId &)> &propose)
{
    const bool isWatched = Console::isInteractive() && !call.options.isSet("yes");
    const bool readsFirst =
        !call.options.isSet("no-send")
        && (isWatched || RefundService(call.session, call.store()).checkTakesAmounts());
    OrderService orders(call.session, call.store());
    const Result<OrderId> order =
        await<OrderId>([&](QObject *context, const Callback<OrderId> &done) {
            if (readsFirst) {
                orders.resolveAfresh(call.arguments[0], context, done);
            } else {
                done(orders.resolve(call.arguments[0]));
            }
        });
    return order.and_then([&](const OrderId &id) {
        const Result<void> fresh = await<void>([&](QObject *context, const Callback<void> &done) {
            if (readsFirst) {
                orders.refresh(id, context, done);
            } else {
                done({});
            }
        });
        return propose(id).map_error([&](const Error &error) { return explainedBy(fresh, error); });
    });
}

Result<ExitCode> cancel(Call &call)
{
    return carryOut(call, [&] {
        return proposeOnOrder(call, [&](const OrderId &id) {
            return ActionService(call.session, call.store()).propose(Action::Cancel, id);
        });
    });
}

Result<ExitCode> refund(Call &call)
{
    const RefundService::Typed typed{call.optional("amount"),        call.options.values("line"),
                                     call.optional("payment"),       sequenceOf(call),
                                     call.options.isSet("shipping"), call.options.isSet("restock")};
    if (!typed.isPart() && call.options.isSet("seq")) {
        return wrongUsage(Tr::tr("--seq numbers partial refunds. Add --amount, or leave it out."));
    }
    if (call.options.values("amount").size() > 1) {
        return wrongUsage(Tr::tr("Give one --amount."));
    }
    RefundService ask(call.session, call.store());
    return carryOut(call, [&] {
        return (typed.isPart() ? ask.checkTakesAmounts() : Result<void>()).and_then([&] {
            return proposeOnOrder(call, [&](const OrderId &id) { return ask.propose(id, typed); });
        });
    });
}

Result<ExitCode> reorder(Call &call)
{
    return carryOutOnOrder(call, Action::Reorder, [&](const OrderId &id) {
        return proposeReorder(call.session, call.store(), id, sequenceOf(call));
    });
}

} // namespace

QList<Command> actionCommands()
{
    const QList<QCommandLineOption> options = savingOptions();
    const QList<QCommandLineOption> partOptions{
        {"amount", Tr::tr("Only this much, as in 12.50; or, with items, this much more."),
         "AMOUNT"},
        {"line", Tr::tr("Only what was paid for this item; may be repeated."), "SKU=QTY"},
        {"shipping", Tr::tr("Only what was paid for shipping, or that too.")},
        {"payment", Tr::tr("Which of several payments, by number or id."), "PAYMENT"},
        restockOption(),
        sequenceOption()};
    return {
        {.name = "refund",
         .arguments = {"ORDER"},
         .summary = Tr::tr("Refund an order, or a part of it, once."),
         .options = partOptions + options,
         .run = refund,
         .skipsUnpacking = true},
        {.name = "cancel",
         .arguments = {"ORDER"},
         .summary = Tr::tr("Cancel an order and pay it back, once."),
         .options = options,
         .run = cancel,
         .skipsUnpacking = true},
        {"reorder",
         {"ORDER"},
         Tr::tr("Order the same items again, on the customer's store credit."),
         QList{sequenceOption()} + options,
         reorder},
    };
}

} // namespace portal::cli
