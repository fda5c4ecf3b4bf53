#include "app/cli/DayOptions.h"
#include "app/cli/Output.h"
#include "app/cli/SheetArgument.h"
#include "core/services/orders/OrderService.h"
#include "core/services/reports/ReportService.h"
#include "core/text/TallyText.h"

namespace portal::cli {
namespace {

QJsonObject jsonOfLine(const ReportLine &line, Grouping grouping)
{
    QJsonObject json{{"by", nameOf(grouping)},
                     {"name", jsonOf(line.name)},
                     {"currency", jsonOf(line.currency)},
                     {"time_zone", timeZoneName()}};
    for (const Tally tally : countedTallies) {
        const Sum sum = line.sum(tally);
        json[nameOf(tally) + "_count"] = sum.count;
        json[nameOf(tally) + "_minor"] = sum.minor;
        json[nameOf(tally) + "_up_to_minor"] = sum.ceilingMinor;
        json[nameOf(tally) + "_not_known"] = sum.unknown;
    }
    json["tax_minor"] = line.tax.minor;
    json["tax_not_known"] = line.tax.unknown;
    json["shipping_minor"] = line.shipping.minor;
    json["shipping_not_known"] = line.shipping.unknown;
    return json;
}

void printLines(const Console &console, const Report &report, Grouping grouping)
{
    Table table{{toText(grouping).toUpper(), Tr::tr("COUNT")}, {}, {1, 2, 3, 4, 5, 6, 7, 8}};
    for (const Tally tally : report.shownTallies()) {
        table.heading << toText(tally).toUpper();
    }
    table.heading << Tr::tr("TAX IN SETTLED") << Tr::tr("SHIPPING IN SETTLED");
    for (const ReportLine &line : report.lines(grouping)) {
        console.json(jsonOfLine(line, grouping));
        table.rows << report.cellsOf(line, grouping)
                          + QStringList{partText(line.tax), partText(line.shipping)};
    }
    console.table(table);
    console.text({});
}

Result<ExitCode> reportTotals(Call &call)
{
    const Result<QList<Grouping>> groupings =
        call.options.isSet("by")
            ? mapAll(call.options.values("by"),
                     [](const QString &word) { return choiceOf<Grouping>(word, "--by"); })
            : allValues<Grouping>();
    return groupings.and_then([&](const QList<Grouping> &) { return daysOf(call); })
        .and_then([&](const DayRange &days) {
            return ReportService(call.session, call.store()).totals(days);
        })
        .map([&](const Report &report) {
            if (report.isEmpty()) {
                Console::message(Tr::tr("Nothing was paid back or is waiting on these days."));
            }
            for (const Grouping grouping : report.isEmpty() ? QList<Grouping>() : *groupings) {
                printLines(call.console, report, grouping);
            }
            call.console.text(report.notes().join('\n'));
            return ExitCode::Done;
        });
}

Result<ExitCode> exportTrail(Call &call)
{
    ReportService reports(call.session, call.store());
    const QString &path = call.arguments[0];
    return daysOf(call)
        .and_then([&](const DayRange &days) {
            return call.options.isSet("steps")
                       ? reports.exportSteps(sheetTargetOf(call, path), days)
                       : reports.exportOperations(sheetTargetOf(call, path), days);
        })
        .map([&](qint64 rows) {
            call.console.json({{"file", path}, {"rows", rows}, {"time_zone", timeZoneName()}});
            call.console.text(writtenText(path, rows));
            return ExitCode::Done;
        });
}

/// A store that turns out to have no reads is compared with its export.
Result<void> fetchForComparing(Call &call)
{
    OrderService orders(call.session, call.store());
    if (call.options.isSet("offline")) {
        return {};
    }
    Console::progress(Tr::tr("Fetching orders…"));
    const Result<void> synced = await<void>([&](QObject *context, const Callback<void> &done) {
        orders.updateForComparing(context, done);
    });
    Console::progress({});
    if (synced || !orders.copyStatus().value_or(CopyStatus()).readsOffered) {
        return {};
    }
    return failure(
        synced.error().code,
        Tr::tr("%1 --offline compares with the local copy as it is.").arg(synced.error().message));
}

void printDifferences(const Console &console, const Reconciliation &found)
{
    Table table{{Tr::tr("ORDER"), Tr::tr("DIFFERENCE"), Tr::tr("HERE"), Tr::tr("THERE"),
                 Tr::tr("CHARGED"), Tr::tr("DETAIL")},
                {},
                {2, 3, 4}};
    for (const Difference &each : found.differences) {
        console.json({{"difference", nameOf(each.kind)},
                      {"order_id", each.orderId.text()},
                      {"order_number", jsonOf(each.orderNumber)},
                      {"key", jsonOf(each.key)},
                      {"here_minor", jsonOf(each.here)},
                      {"there_minor", jsonOf(each.there)},
                      {"charged_minor", jsonOf(each.charged)},
                      {"currency", jsonOf(each.currency())},
                      {"message", each.message}});
        table.rows << cellsOf(each);
    }
    console.table(table);
    const Status status = reconciliationStatus(found);
    console.table(tableOf(totalsOf(found)));
    Console::message(status.label + ". " + status.explanation);
}

Result<ExitCode> reconcileWithStore(Call &call)
{
    const std::optional<QString> path = call.optional("output");
    return daysOf(call)
        .and_then([&](const DayRange &days) {
            return (path ? ReportService::checkDifferencesTarget(sheetTargetOf(call, *path))
                         : Result<void>())
                .and_then([&] { return fetchForComparing(call); })
                .and_then(
                    [&] { return ReportService(call.session, call.store()).reconcile(days); });
        })
        .and_then([&](const Reconciliation &found) {
            printDifferences(call.console, found);
            const ExitCode exitCode = found.hasWrongMoney() ? ExitCode::WrongMoney : ExitCode::Done;
            if (!path) {
                return Result<ExitCode>(exitCode);
            }
            return ReportService::exportDifferences(sheetTargetOf(call, *path), found)
                .map([&](qint64 rows) {
                    Console::message(writtenText(*path, rows));
                    return exitCode;
                });
        });
}

} // namespace

QList<Command> reportCommands()
{
    using Options = QList<QCommandLineOption>;
    return {
        {"report",
         {},
         Tr::tr("Show totals by currency, day, reason and person."),
         dayOptions()
             + Options{{"by", Tr::tr("Only these totals: %1.").arg(allNames<Grouping>().join(", ")),
                        "WHAT"}},
         reportTotals},
        {"export",
         {"FILE"},
         Tr::tr("Write the audit trail to a .csv or .xlsx file."),
         dayOptions()
             + Options{{"steps", Tr::tr("A row for each step of each operation.")},
                       overwriteOption()},
         exportTrail},
        {"reconcile",
         {},
         Tr::tr("List the differences between the outbox and the store's orders."),
         dayOptions()
             + Options{{"offline", Tr::tr("Do not update the local copy first.")},
                       {"output", Tr::tr("Also write them to this .csv or .xlsx file."), "FILE"},
                       overwriteOption()},
         reconcileWithStore},
    };
}

} // namespace portal::cli
