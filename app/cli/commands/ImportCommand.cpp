#include "app/cli/Approval.h"
#include "app/cli/Asking.h"
#include "app/cli/BatchOutput.h"
#include "app/cli/OrderOutput.h"
#include "app/cli/Output.h"
#include "app/cli/Sender.h"
#include "app/cli/SheetArgument.h"
#include "core/services/batches/BatchImportService.h"
#include "core/services/batches/BatchService.h"
#include "core/services/orders/OrderLookups.h"
#include "core/session/Session.h"
#include "core/text/BatchText.h"
#include "core/text/OperationText.h"

#include <QFileInfo>

namespace portal::cli {
namespace {

Result<Action> batchActionOf(const Call &call)
{
    const Result<Action> action = choiceOf<Action>(call.options.value("action"), {});
    return action && isForWholeOrder(*action)
               ? action
               : wrongUsage(Tr::tr("--action is one of: refund, cancel."));
}

Result<ColumnAnswers> columnAnswersOf(const Call &call)
{
    ColumnAnswers answers;
    for (const auto &[option, role] : {std::pair("column", ColumnRole::Order),
                                       {"amount-column", ColumnRole::Amount},
                                       {"sku-column", ColumnRole::Sku},
                                       {"quantity-column", ColumnRole::Quantity}}) {
        if (const QString name = call.options.value(option); !name.isEmpty()) {
            answers.append({name, role});
        }
    }
    for (const QString &name : call.options.values("ignore-column")) {
        answers.append({name, ColumnRole::Ignored});
    }
    for (const QString &pair : call.options.values("only")) {
        if (!pair.contains('=')) {
            return wrongUsage(Tr::tr("--only takes NAME=VALUE, as in Approved=yes."));
        }
        answers.append(
            {pair.section('=', 0, 0), ColumnRole::Filter, {pair.section('=', 1).trimmed()}});
    }
    if (call.options.values("amount-column").size() > 1) {
        return wrongUsage(Tr::tr("Give one --amount-column."));
    }
    return answers;
}

Result<BatchRequest> batchRequestOf(const Call &call)
{
    const auto checkResultPath = [&]() -> Result<void> {
        const std::optional<QString> path = call.optional("result");
        if (path && QFileInfo::exists(*path) && QFileInfo(*path) == QFileInfo(call.arguments[0])) {
            return wrongUsage(Tr::tr("--result names the file that is being imported."));
        }
        return path ? BatchService::checkResultsTarget(sheetTargetOf(call, *path)) : Result<void>();
    };
    return timeoutOf(call)
        .and_then([&](Duration) { return checkResultPath(); })
        .and_then([&] { return batchActionOf(call); })
        .and_then([&](Action action) {
            return columnAnswersOf(call).map([&](const ColumnAnswers &answers) {
                return BatchRequest{.action = action,
                                    .source = sheetSourceOf(call),
                                    .answers = answers,
                                    .sequence = sequenceOf(call),
                                    .reason = call.options.value("reason"),
                                    .restocks = call.options.isSet("restock")};
            });
        });
}

/// A person should see the orders' items, which only the store can tell.
Result<BatchPreview> previewFor(Call &call, const BatchRequest &request)
{
    BatchImportService batches(call.session, call.store());
    Result<BatchPreview> preview = batches.preview(request);
    if (preview && !preview->columns.questions().isEmpty()) {
        return wrongUsage(columnQuestionsText(*preview));
    }
    const QList<OrderId> sparse = preview ? ordersToLookUp(*preview) : QList<OrderId>();
    if (sparse.isEmpty() || call.options.isSet("yes") || call.options.isSet("no-send")) {
        return preview;
    }
    Console::progress(Tr::tr("Looking up the items of %Ln order(s)…", nullptr, int(sparse.size())));
    std::ignore = await<void>([&](QObject *context, const Callback<void> &done) {
        OrderLookups::start(call.store(), call.session.environment().clock, sparse, context, done);
    });
    Console::progress({});
    return batches.preview(request);
}

/// Prints the rows' operations and where the batch stands, and returns how the worst one ended.
Result<ExitCode> reportOperations(Call &call, BatchId id, const BatchPreview &preview)
{
    const QString &store = call.store().profile().name;
    ExitCode exitCode = preview.problemCount() > 0 ? ExitCode::Refused : ExitCode::Done;
    QList<Operation> notDone;
    const auto take = [&](const Operation &operation) {
        if (call.console.wantsJson()) {
            call.console.json(toJson(operation, store));
        }
        exitCode =
            call.options.isSet("no-send") ? exitCode : worseOf(exitCode, exitCodeFor(operation));
        if (operation.review || (operation.isSettled() && !operation.problem.code.isEmpty())) {
            notDone << operation;
        }
    };
    const auto takeRow = [&](const BatchRow &, const std::optional<BookEntry> &entry) {
        if (entry) {
            take(entry->operation);
        }
    };
    qint64 unsettledElsewhere = 0;
    const auto takeJoined = [&](const QString &key) {
        return call.store().operations.byKey(key).map([&](const std::optional<Operation> &found) {
            take(found.value());
            unsettledElsewhere += int(!found->isSettled());
            return true;
        });
    };
    BatchService batches(call.session, call.store());
    return batches.amounts(id, takeRow).and_then([&](const QMap<Tally, Sums> &amounts) {
        return mapAll(preview.joinedKeys.values(), takeJoined)
            .and_then([&](const QList<bool> &) -> Result<void> {
                for (const Operation &operation : std::as_const(notDone)) {
                    printStatus(call.console, operation, operationStatus(operation));
                }
                if (unsettledElsewhere > 0) {
                    call.console.text(
                        Tr::tr("Asked for before, and not settled yet: %L1. To see them: %2")
                            .arg(unsettledElsewhere)
                            .arg(call.console.commandLine({"outbox"})));
                }
                if (call.console.wantsJson()) {
                    return {};
                }
                return batches.batch(id).map(
                    [&](const Batch &batch) { printStanding(call.console, batch, amounts); });
            })
            .map([&] { return exitCode; });
    });
}

Result<ExitCode> carryOut(Call &call, const BatchPreview &preview, BatchId id)
{
    BatchService batches(call.session, call.store());
    Console::message(Tr::tr("Saved as batch %1.").arg(qint64(id)));
    if (const Result<void> unpacked = call.session.journal().unpackAll(); !unpacked) {
        Console::message(
            Tr::tr("The batch stays saved, and the next \"send\" or the window sends it."));
        return failureOf(unpacked);
    }
    ExitCode exitCode = ExitCode::Done;
    if (!call.options.isSet("no-send") && preview.hasWork()) {
        exitCode = sendWithProgress(call, *timeoutOf(call), [&] {
            return batches.batch(id)
                .map([&](const Batch &batch) {
                    return progressText(batch, call.store().link->status());
                })
                .value_or(QString());
        });
    }
    return reportOperations(call, id, preview)
        .and_then([&](ExitCode reported) {
            exitCode = worseOf(exitCode, reported);
            return call.options.isSet("result")
                       ? writeResults(call, id, call.options.value("result"))
                       : Result<void>();
        })
        .map([&] { return exitCode; });
}

Result<ExitCode> importBatch(Call &call)
{
    const Result<BatchPreview> preview = batchRequestOf(call).and_then(
        [&](const BatchRequest &request) { return previewFor(call, request); });
    if (!preview) {
        return failureOf(preview);
    }
    const bool isApproved = call.options.isSet("yes");
    printPreview(call.console, *preview, isApproved);
    if (preview->count(Verdict::NotFound) > 0) {
        tellFreshness(call);
    }
    const Confirmation question = confirmationFor(*preview);
    if (!isApproved && (!Console::isInteractive() || preview->count(Verdict::Ready) == 0)) {
        Console::message(
            (QStringList{toText(tableOf(question.facts))} + question.warnings).join('\n'));
        Console::message(
            preview->count(Verdict::Ready) == 0
                ? Tr::tr("No row is ready. Nothing was saved.")
                : Tr::tr("This is a preview, and nothing was saved. Add --yes to go ahead."));
        return ExitCode::Done;
    }
    return getApproval(call, question)
        .and_then([&](const Consent &consent) {
            return (preview->hasWork() ? requireKeyUnlessOnlySaving(call) : Result<void>())
                .and_then([&] {
                    return BatchImportService(call.session, call.store())
                        .save(*preview, consent, call.options.value("reason"),
                              call.options.value("note"));
                });
        })
        .and_then([&](BatchId id) { return carryOut(call, *preview, id); });
}

} // namespace

Command importCommand()
{
    return {
        "import",
        {"FILE"},
        Tr::tr("Preview a batch from a CSV, TSV or xlsx file; with --yes, send it."),
        QList<QCommandLineOption>{
            {"action", Tr::tr("What to do: refund or cancel."), "ACTION"},
            {"column", Tr::tr("The name or letter of the column that holds the orders."), "NAME"},
            {"amount-column", Tr::tr("The column that holds the amounts to refund."), "NAME"},
            {"sku-column", Tr::tr("The column that holds the SKUs of the items to refund."),
             "NAME"},
            {"quantity-column", Tr::tr("The column that holds their quantities."), "NAME"},
            {"ignore-column", Tr::tr("A column that does not matter; may be repeated."), "NAME"},
            {"only", Tr::tr("Only the rows with this value in that column; may be repeated."),
             "NAME=VALUE"},
            sequenceOption(),
            restockOption(),
            overwriteOption(),
            {"result", Tr::tr("Write what became of each row to this .csv or .xlsx file."), "FILE"}}
            + sheetOptions() + savingOptions(),
        importBatch};
}

} // namespace portal::cli
