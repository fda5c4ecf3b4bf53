#include "app/cli/Asking.h"
#include "app/cli/Output.h"
#include "app/cli/Sender.h"
#include "core/services/actions/ReturnService.h"
#include "core/services/orders/OrderService.h"

namespace portal::cli {
namespace {

Result<ExitCode> createReturn(Call &call)
{
    const QStringList lines = call.options.values("line") + call.arguments.mid(1);
    if (lines.isEmpty()) {
        return wrongUsage(Tr::tr("Say what comes back, as in --line MUG-01=2. \"show\" lists an "
                                 "order's SKUs."));
    }
    return carryOutOnOrder(call, Action::Return, [&](const OrderId &id) {
        return ReturnService(call.session, call.store()).propose(id, sequenceOf(call), lines);
    });
}

Result<ExitCode> receiveReturn(Call &call)
{
    return carryOutOnOrder(call, Action::Receive, [&](const OrderId &id) {
        return ReturnService(call.session, call.store()).proposeReceiving(id, call.arguments[1]);
    });
}

Result<ExitCode> listReturns(Call &call)
{
    OrderService orders(call.session, call.store());
    const Result<OrderId> id = requireSecret(call, Action::Return).and_then([&] {
        return orders.resolve(call.arguments[0]);
    });
    if (!id) {
        return failureOf(id);
    }
    const Result<void> fresh = await<void>([&](QObject *context, const Callback<void> &done) {
        orders.refreshReturns(*id, context, done);
    });
    return orders.view(*id).and_then([&](const OrderView &view) -> Result<ExitCode> {
        if (!fresh && view.returns.isEmpty()) {
            return failureOf(fresh);
        }
        for (const ReturnView &each : view.returns) {
            call.console.json(toJson(each, view.id));
        }
        call.console.table(tableOfReturns(view.returns));
        if (!fresh) {
            Console::message(Tr::tr("This is the local copy, which may be out of date. %1")
                                 .arg(fresh.error().message));
        } else if (view.returns.isEmpty()) {
            Console::message(Tr::tr("The store lists no return for this order."));
        }
        return ExitCode::Done;
    });
}

} // namespace

QList<Command> returnCommands()
{
    const QCommandLineOption line("line", Tr::tr("An item that comes back; may be repeated."),
                                  "SKU=QTY");
    return {
        {"return create",
         {"ORDER", "[SKU=QTY...]"},
         Tr::tr("Record that some of an order's items are coming back."),
         QList{line, sequenceOption()} + savingOptions(),
         createReturn},
        {"return receive",
         {"ORDER", "RETURN_ID"},
         Tr::tr("Restock a return's items and refund them, once."),
         savingOptions(),
         receiveReturn},
        {"return list", {"ORDER"}, Tr::tr("List an order's returns."), {}, listReturns},
    };
}

} // namespace portal::cli
