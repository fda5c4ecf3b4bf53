#include "app/cli/Command.h"
#include "app/cli/Output.h"
#include "core/desk/LookUpOrders.h"
#include "core/desk/OpenStore.h"
#include "core/desk/Overview.h"
#include "core/domain/Text.h"

namespace portal::cli {
namespace {

void tellFreshness(LookUpOrders &orders)
{
    if (const Result<CopyStatus> copy = orders.copyStatus()) {
        QString line = Tr::tr("Local copy: %1.").arg(toText(*copy, SystemClock().now()));
        if (!copy->syncedAt && copy->readsOffered) {
            line += ' ' + Tr::tr("Run \"merchant-portal-cli sync\".");
        }
        Console::message(line);
    }
}

Result<ExitCode> sync(Call &call)
{
    LookUpOrders orders(call.desk, call.store());
    const auto progress = [](qint64 fetched) {
        Console::progress(Tr::tr("Fetching orders: %1").arg(QLocale().toString(fetched)));
    };
    const Result<SyncSummary> summary =
        await<SyncSummary>([&](QObject *context, const Callback<SyncSummary> &done) {
            orders.sync(context, progress, done);
        });
    if (!summary) {
        return failureOf(summary);
    }
    Console::progress({});
    if (summary->skipped > 0) {
        Console::message(counted(summary->skipped, Tr::tr("1 order had no id and was skipped."),
                                 Tr::tr("%1 orders had no id and were skipped.")));
    }
    if (summary->pagesRepeated) {
        Console::message(Tr::tr("The store kept sending the same page, so older orders may be "
                                "missing. They can still be reached by id."));
    }
    return orders.copyStatus().map([&](const CopyStatus &copy) {
        call.console.json({{"fetched", summary->fetched},
                           {"skipped", summary->skipped},
                           {"orders", copy.orders}});
        call.console.text(Tr::tr("Fetched %1. The local copy has %2.")
                              .arg(QLocale().toString(summary->fetched),
                                   counted(copy.orders, Tr::tr("1 order"), Tr::tr("%1 orders"))));
        return ExitCode::Done;
    });
}

Result<ExitCode> find(Call &call)
{
    const int limit = call.options.value("limit").toInt();
    if (limit < 1) {
        return wrongUsage(Tr::tr("--limit takes a whole number above 0."));
    }
    LookUpOrders orders(call.desk, call.store());
    return orders.find({.text = call.arguments.join(' '), .limit = limit})
        .map([&](const QList<Order> &found) {
            Table table{{Tr::tr("ORDER"), Tr::tr("DATE"), Tr::tr("STATUS"), Tr::tr("TOTAL"),
                         Tr::tr("ID"), Tr::tr("EMAIL"), Tr::tr("CUSTOMER")},
                        {},
                        {3}};
            for (const Order &order : found) {
                call.console.json(toJson(order));
                table.rows.append({order.number.isEmpty() ? "" : '#' + order.number,
                                   timeText(order.createdAt), order.status,
                                   order.total ? toText(*order.total) : "", order.id.text(),
                                   order.customerEmail, order.customerName});
            }
            call.console.table(table);
            if (found.isEmpty()) {
                Console::message(Tr::tr("No order matches."));
            }
            tellFreshness(orders);
            return ExitCode::Done;
        });
}

void printOrder(const Console &console, const Order &order)
{
    console.json(toJson(order));
    console.text(QString("%1  %2").arg(orderLabel(order.number, order.id), statusOf(order).label));
    console.table(tableOf({{Tr::tr("Id"), order.id.text()},
                           {Tr::tr("Date"), timeText(order.createdAt)},
                           {Tr::tr("Customer"), order.customerName},
                           {Tr::tr("Email"), order.customerEmail},
                           {Tr::tr("Phone"), order.customerPhone}}));
    Table figures = tableOf(itemsOf(order) + totalsOf(order) + tendersOf(order));
    figures.rightAligned = {1};
    console.text({});
    console.table(figures);
}

Result<ExitCode> show(Call &call)
{
    LookUpOrders orders(call.desk, call.store());
    const Result<OrderId> id = orders.resolve(call.arguments[0]);
    if (!id) {
        return failureOf(id);
    }
    const Result<void> fresh = await<void>(
        [&](QObject *context, const Callback<void> &done) { orders.refresh(*id, context, done); });
    return orders.view(*id).and_then([&](const OrderView &view) -> Result<ExitCode> {
        if (view.order) {
            printOrder(call.console, *view.order);
        }
        for (const OperationRecord &record : view.records) {
            call.console.text({});
            printStatus(call.console, record.operation, statusOf(record.operation));
        }
        if (!fresh && !view.order) {
            return failureOf(fresh);
        }
        if (!fresh) {
            Console::message(Tr::tr("This is the local copy, which may be out of date. %1")
                                 .arg(fresh.error().message));
        }
        return ExitCode::Done;
    });
}

} // namespace

QList<Command> orderCommands()
{
    return {
        {"sync", {}, Tr::tr("Update the local copy of the orders."), {}, sync},
        {"find",
         {"QUERY..."},
         Tr::tr("Search by number, name, email, phone or total; offline too."),
         {{"limit", Tr::tr("At most this many orders (50)."), "N", "50"}},
         find},
        {"show", {"ORDER"}, Tr::tr("Show an order and this computer's work on it."), {}, show},
    };
}

} // namespace portal::cli
