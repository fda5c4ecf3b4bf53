#include "app/cli/Command.h"
#include "app/cli/DayOptions.h"
#include "app/cli/OrderOutput.h"
#include "app/cli/Output.h"
#include "core/base/Text.h"
#include "core/services/orders/OrderService.h"
#include "core/session/LanguageSettings.h"
#include "core/session/OpenStore.h"
#include "core/text/OperationText.h"
#include "core/text/OrderText.h"
#include "core/views/OrderFacts.h"
#include "core/views/OrderTimeline.h"
#include "core/views/Overview.h"

#include <QJsonArray>

namespace portal::cli {
namespace {

Result<ExitCode> sync(Call &call)
{
    OrderService orders(call.session, call.store());
    const auto progress = [](qint64 fetched) {
        Console::progress(Tr::tr("Fetching orders: %1").arg(QLocale().toString(fetched)));
    };
    const Result<SyncSummary> summary =
        await<SyncSummary>([&](QObject *context, const Callback<SyncSummary> &done) {
            orders.sync(context, progress, done);
        });
    if (!summary) {
        QStringList sentences{summary.error().message};
        if (orders.copyStatus().value_or(CopyStatus()).readsOffered) {
            sentences << Tr::tr("The local copy keeps what it has, and the next sync carries on.");
        }
        sentences << Tr::tr("\"doctor\" checks the address and key.");
        return failure(summary.error().code, sentences.join(' '));
    }
    Console::progress({});
    if (summary->skipped > 0) {
        Console::message(
            Tr::tr("%Ln orders had no id and were skipped.", nullptr, int(summary->skipped)));
    }
    if (summary->pagesRepeated) {
        Console::message(Tr::tr("The store kept sending the same page, so older orders may be "
                                "missing. They can still be reached by id."));
    }
    return orders.copyStatus().map([&](const CopyStatus &copy) {
        call.console.json({{"fetched", summary->fetched},
                           {"skipped", summary->skipped},
                           {"orders", copy.orders}});
        call.console.text(
            Tr::tr("Fetched %L1. The local copy has %Ln order(s).", nullptr, int(copy.orders))
                .arg(summary->fetched));
        return ExitCode::Done;
    });
}

Result<OrderQuery> queryOf(const Call &call)
{
    constexpr int largestLimit = 100'000;
    OrderQuery query{.text = call.arguments.join(' '),
                     .limit = call.options.value("limit").toInt()};
    if (query.limit < 1 || query.limit > largestLimit) {
        return wrongUsage(Tr::tr("--limit takes a whole number from 1 to %1.").arg(largestLimit));
    }
    const Result<DayRange> days = daysOf(call);
    if (!days) {
        return failureOf(days);
    }
    query.filter = {
        .firstDay = days->first, .lastDay = days->last, .sku = call.options.value("sku").trimmed()};
    if (call.options.isSet("sku") && query.filter.sku.isEmpty()) {
        return wrongUsage(Tr::tr("--%1 is empty.").arg("sku"));
    }
    if (const std::optional<QString> status = call.optional("status")) {
        const Result<OrderGroup> group =
            choiceOf<OrderGroup>(status->toLower().replace("canceled", "cancelled"), "--status");
        if (!group) {
            return failureOf(group);
        }
        query.filter.group = *group;
    }
    return query;
}

Result<ExitCode> find(Call &call)
{
    OrderService orders(call.session, call.store());
    return queryOf(call)
        .and_then([&](const OrderQuery &query) { return orders.find(query); })
        .map([&](const FoundOrders &found) {
            Table table{{Tr::tr("ORDER"), Tr::tr("DATE"), Tr::tr("STATUS"), Tr::tr("TOTAL"),
                         Tr::tr("ID"), Tr::tr("EMAIL"), Tr::tr("CUSTOMER")},
                        {},
                        {3}};
            for (const auto &[order, cursor] : found.hits) {
                call.console.json(toJson(order));
                table.rows.append({order.number.isEmpty() ? "" : '#' + order.number,
                                   timeText(order.createdAt), orderStatus(order).label,
                                   order.total ? toText(*order.total) : "", order.id.text(),
                                   order.customerEmail, order.customerName});
            }
            call.console.table(table);
            if (found.filterHidesMatches) {
                Console::message(Tr::tr("The filters hide orders that match."));
            } else if (found.hits.isEmpty()) {
                Console::message(Tr::tr("No order matches."));
            }
            if (found.mayMissItems) {
                Console::message(unknownItemsText());
            }
            tellFreshness(call);
            return ExitCode::Done;
        });
}

QJsonObject jsonOfNote(const OrderNote &note)
{
    return {{"order_id", note.order.text()},
            {"at", toIsoText(note.at)},
            {"by", note.author},
            {"text", note.text}};
}

void printSection(const Console &console, const QString &title, const QList<LinkedFact> &facts)
{
    QList<LabelledText> lines;
    for (const auto &[label, text, link] : facts) {
        lines.append({label, (text + '\n' + link).trimmed().replace('\n', ", ")});
    }
    if (!lines.isEmpty()) {
        console.text('\n' + title);
        console.table(tableOf(lines));
    }
}

void printOrder(const Console &console, const OrderView &view, Language customers)
{
    const Order &order = *view.order;
    const Expectation left = leftToRefund(view);
    QJsonObject json = toJson(order);
    json["left_to_refund_minor"] =
        left.amount && !left.amountIsCeiling ? left.amount->minor : QJsonValue();
    json["customer_status"] = customerStatusOf(view, customers);
    json["parcel_status"] = jsonOf(parcelStatusOf(order, customers));
    json["admin_url"] = jsonOf(view.adminPage.toString(QUrl::FullyEncoded));
    QJsonArray notes;
    for (const OrderNote &note : view.notes) {
        notes << jsonOfNote(note);
    }
    json["notes"] = notes;
    QJsonArray others;
    for (const Order &other : view.otherOrders) {
        others << other.id.text();
    }
    json["other_orders"] = others;
    console.json(json);

    console.text(
        QString("%1  %2").arg(orderLabel(order.number, order.id), orderStatus(view).label));
    console.table(tableOf({{Tr::tr("Id"), order.id.text()},
                           {Tr::tr("Customer"), order.customerName},
                           {Tr::tr("Email"), order.customerEmail},
                           {Tr::tr("Phone"), order.customerPhone},
                           {Tr::tr("In the store"), view.adminPage.toString()}}));
    Table figures = tableOf(itemsOf(order) + totalsOf(order) + paymentsOf(view));
    figures.rightAligned = {1};
    console.text({});
    console.table(figures);
    if (!view.returns.isEmpty()) {
        console.text({});
        console.table(tableOfReturns(view.returns));
    }
    printSection(console, Tr::tr("Dispute:"), disputesOf(order));
    printSection(console, Tr::tr("Delivery:"), deliveryOf(order));
    printSection(console, Tr::tr("Payment:"), paymentIdsOf(order));
    constexpr qsizetype mostOthersShown = 10;
    QList<LinkedFact> otherOrders;
    for (const Order &other : view.otherOrders.mid(0, mostOthersShown)) {
        otherOrders.append({orderLabel(other.number, other.id), summaryText(other)});
    }
    printSection(console, otherOrdersText(view), otherOrders);
}

void printTimeline(const Console &console, const OrderView &view, Language customers)
{
    QList<LabelledText> timeline;
    for (const TimelineEntry &entry : timelineOf(view)) {
        timeline.append({timeText(entry.at), entry.text});
    }
    console.text('\n' + Tr::tr("Timeline, with the portal's work:"));
    console.table(tableOf(timeline));
    for (const OperationRecord &record : view.records) {
        console.text({});
        printStatus(console, record.operation, operationStatus(record.operation));
    }
    console.text('\n' + Tr::tr("For the customer: %1").arg(fullCustomerStatusOf(view, customers)));
}

Result<Language> customersLanguageOf(const Call &call)
{
    if (const std::optional<QString> given = call.optional("customer-language")) {
        return choiceOf<Language>(*given, "--customer-language");
    }
    return call.console.wantsJson()
               ? Language::English
               : LanguageSettings(call.session.options().dataDir).forCustomer();
}

Result<ExitCode> show(Call &call)
{
    const Result<Language> customers = customersLanguageOf(call);
    if (!customers) {
        return failureOf(customers);
    }
    OrderService orders(call.session, call.store());
    const Result<OrderId> id = orders.resolve(call.arguments[0]);
    if (!id) {
        return failureOf(id);
    }
    const Result<void> fresh = await<void>(
        [&](QObject *context, const Callback<void> &done) { orders.refresh(*id, context, done); });
    return orders.view(*id).and_then([&](const OrderView &view) -> Result<ExitCode> {
        if (view.order) {
            printOrder(call.console, view, *customers);
        }
        if (view.order || !view.records.isEmpty()) {
            printTimeline(call.console, view, *customers);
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

Result<ExitCode> addNote(Call &call)
{
    OrderService orders(call.session, call.store());
    return orders.resolve(call.arguments[0])
        .and_then(
            [&](const OrderId &id) { return orders.addNote(id, call.arguments.mid(1).join(' ')); })
        .map([&](const OrderNote &note) {
            call.console.json(jsonOfNote(note));
            call.console.text(Tr::tr("The note is saved."));
            return ExitCode::Done;
        });
}

} // namespace

QList<Command> orderCommands()
{
    return {
        {"sync", {}, Tr::tr("Update the local copy of the orders."), {}, sync},
        ordersImportCommand(),
        {.name = "find",
         .arguments = {"[QUERY...]"},
         .summary = Tr::tr("Search by number, customer, product, address, id or ticket."),
         .options =
             QList<QCommandLineOption>{
                 {"limit", Tr::tr("At most this many orders (50)."), "N", "50"},
                 {"status", Tr::tr("Only these: %1.").arg(allNames<OrderGroup>().join(", ")),
                  "STATUS"},
                 {"sku", Tr::tr("Only orders with this item."), "SKU"}}
             + dayOptions(),
         .run = find,
         .skipsUnpacking = true},
        {.name = "show",
         .arguments = {"ORDER"},
         .summary = Tr::tr("Show an order and the portal's work on it."),
         .options = {{"customer-language",
                      Tr::tr("The language of the status for the customer: %1.")
                          .arg(allNames<Language>().join(", ")),
                      "LANGUAGE"}},
         .run = show,
         .skipsUnpacking = true},
        {"note", {"ORDER", "TEXT..."}, Tr::tr("Add a note to an order's timeline."), {}, addNote},
        eraseCommand(),
    };
}

} // namespace portal::cli
