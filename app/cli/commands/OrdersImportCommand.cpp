#include "app/cli/DayOptions.h"
#include "app/cli/Output.h"
#include "app/cli/SheetArgument.h"
#include "core/services/orders/OrderImportService.h"
#include "core/text/TimeText.h"

#include <QJsonArray>

namespace portal::cli {
namespace {

template<typename Enum>
Result<void> takeChoice(const Call &call, const QString &option, std::optional<Enum> &choice)
{
    return call.options.isSet(option)
               ? choiceOf<Enum>(call.options.value(option), "--" + option).map([&](Enum value) {
                     choice = value;
                 })
               : Result<void>();
}

Result<ImportRequest> importRequestOf(const Call &call)
{
    ImportRequest request{.source = sheetSourceOf(call),
                          .choices = {.currency = call.options.value("currency"),
                                      .ignoredColumns = call.options.values("ignore-column")},
                          .statuses = call.options.values("status")};
    for (const QString &pair : call.options.values("map")) {
        const Result<ExportField> field = choiceOf<ExportField>(
            pair.section('=', 0, 0), Tr::tr("--map takes FIELD=COLUMN, and FIELD"));
        if (!field) {
            return failureOf(field);
        }
        request.choices.columns[*field] = pair.section('=', 1).trimmed();
    }
    return takeChoice(call, "decimal-mark", request.choices.mark)
        .and_then([&] { return takeChoice(call, "dates", request.choices.dateOrder); })
        .and_then([&] { return dayOf(call, "exported"); })
        .map([&](const std::optional<QDate> &day) {
            request.day = day;
            return request;
        });
}

QString questionText(const ImportSummary &summary)
{
    QStringList lines{Tr::tr("The columns are:")};
    lines << summary.columnChoices
          << Tr::tr("See --map, --currency, --decimal-mark, --dates, --encoding and --exported in "
                    "--help.");
    Table words;
    for (const ExportWord &word : summary.words) {
        if (!word.stage) {
            words.rows.append({word.word, word.place});
        }
    }
    if (!words.rows.isEmpty()) {
        lines << Tr::tr("Give --status WORD=STAGE for each of these. A stage is one of: %1.")
                     .arg(allNames<OrderStage>().join(", "))
              << toText(words);
    }
    return (lines << Tr::tr("Nothing was imported. %1").arg(summary.question)).join('\n');
}

Result<ExitCode> importOrders(Call &call)
{
    const bool writes = !call.options.isSet("preview");
    OrderImportService import(call.session, call.store());
    const Result<ImportSummary> summary =
        importRequestOf(call).and_then([&](const ImportRequest &request) {
            return writes ? import.run(request) : import.inspect(request);
        });
    if (!summary) {
        return failureOf(summary);
    }
    QList<LabelledText> matches;
    QJsonObject columns;
    for (const auto &[field, column] : summary->columns.asKeyValueRange()) {
        matches.append({nameOf(field), summary->columnChoices[column]});
        columns[nameOf(field)] = columnLetter(column);
    }
    if (!summary->question.isEmpty()) {
        return wrongUsage(questionText(*summary));
    }
    call.console.json({{"orders", summary->orders},
                       {"skipped", summary->skipped.size()},
                       {"exported_at", toIsoText(summary->exportedAt)},
                       {"columns", columns},
                       {"notes", QJsonArray::fromStringList(summary->notes)}});
    call.console.table(tableOf(matches));
    call.console.text(
        (writes ? Tr::tr("Imported %Ln order(s), as of %1.", nullptr, int(summary->orders))
                : Tr::tr("It would import %Ln order(s), as of %1. Nothing was written.", nullptr,
                         int(summary->orders)))
            .arg(fullTimeText(summary->exportedAt)));
    for (const QString &note : summary->notes) {
        Console::message(note);
    }
    if (!summary->skipped.isEmpty()) {
        Console::message(Tr::tr("Rows skipped: %L1. Any order that they name is blocked.\n%2")
                             .arg(summary->skipped.size())
                             .arg(skippedLines(*summary, 20).join('\n')));
    }
    return ExitCode::Done;
}

} // namespace

Command ordersImportCommand()
{
    return {
        "orders import",
        {"FILE"},
        Tr::tr("Fill the local copy from an order export, for a store with no order reads."),
        QList<QCommandLineOption>{
            {"map", Tr::tr("Correct a match, as id=B or \"total=Grand total\"; total= for none."),
             "FIELD=COLUMN"},
            {"status", Tr::tr("What a status or a column means in this store; may be repeated."),
             "WORD=STAGE"},
            {"ignore-column", Tr::tr("A column that does not matter; may be repeated."), "NAME"},
            {"exported", Tr::tr("The export's day, if not the day the file was saved."),
             "YYYY-MM-DD"},
            {"currency", Tr::tr("For rows that name none."), "CODE"},
            {"decimal-mark",
             Tr::tr("If the file leaves it open: %1.").arg(allNames<DecimalMark>().join(", ")),
             "MARK"},
            {"dates",
             Tr::tr("If the file leaves it open: %1.").arg(allNames<DateOrder>().join(", ")),
             "ORDER"},
            {"preview", Tr::tr("Only show how the columns are matched.")}}
            + sheetOptions(),
        importOrders};
}

} // namespace portal::cli
