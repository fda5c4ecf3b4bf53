#include "app/cli/BatchOutput.h"
#include "app/cli/Output.h"
#include "app/cli/SheetArgument.h"
#include "app/cli/Team.h"
#include "core/services/batches/BatchService.h"
#include "core/session/Session.h"
#include "core/text/BatchText.h"
#include "core/views/Overview.h"

namespace portal::cli {
namespace {

Result<BatchId> batchIdOf(const Call &call)
{
    const qint64 number = call.arguments[0].toLongLong();
    if (number < 1) {
        return wrongUsage(Tr::tr("BATCH is a batch's number, as \"batch list\" shows it."));
    }
    return BatchId(number);
}

Result<ExitCode> listBatches(Call &call)
{
    return BatchService(call.session, call.store())
        .latest(-1)
        .map([&](const QList<Batch> &batches) {
            Table table{{Tr::tr("BATCH"), Tr::tr("SAVED"), Tr::tr("ACTION"), Tr::tr("PROGRESS"),
                         Tr::tr("LEFT"), Tr::tr("BY"), Tr::tr("FROM")},
                        {},
                        {0}};
            for (const Batch &batch : batches) {
                call.console.json(toJson(batch));
                table.rows.append({QString::number(qint64(batch.id)), timeText(batch.savedAt),
                                   nameOf(batch.action), progressText(batch),
                                   toText(batch.unsettled), batch.askedBy, batch.source});
            }
            call.console.table(table);
            if (batches.isEmpty()) {
                Console::message(Tr::tr("There is no batch yet. \"import\" makes one."));
            }
            return ExitCode::Done;
        });
}

Command commandOnBatch(const QString &name, const QString &summary,
                       const std::function<Result<Batch>(BatchService, BatchId)> &step)
{
    const auto run = [step](Call &call) {
        return batchIdOf(call)
            .and_then([&](BatchId id) {
                return step({call.session, call.store()}, id);
            })
            .and_then([&](const Batch &batch) {
                // A stop takes a published operation back only on the team's word.
                const bool asksTeam =
                    batch.isStopped && call.session.team().state() == TeamState::Online;
                return asksTeam && catchUp(call.session)
                           ? BatchService(call.session, call.store()).batch(batch.id)
                           : batch;
            })
            .and_then([&](const Batch &batch) -> Result<void> {
                if (call.console.wantsJson()) {
                    call.console.json(toJson(batch));
                    return {};
                }
                return BatchService(call.session, call.store())
                    .amounts(batch.id)
                    .map(std::bind_front(printStanding, std::cref(call.console), batch));
            })
            .map([] { return ExitCode::Done; });
    };
    return {.name = "batch " + name,
            .arguments = {"BATCH"},
            .summary = summary,
            .run = run,
            .skipsUnpacking = name != "show"};
}

} // namespace

QList<Command> batchCommands()
{
    return {
        importCommand(),
        {"batch list", {}, Tr::tr("List the batches."), {}, listBatches},
        commandOnBatch("show", Tr::tr("Show a batch's progress and amounts."),
                       [](BatchService batches, BatchId id) { return batches.batch(id); }),
        commandOnBatch(
            "pause", Tr::tr("Hold back a batch, in every process."),
            [](BatchService batches, BatchId id) { return batches.setPaused(id, true); }),
        commandOnBatch(
            "resume", Tr::tr("Let a paused batch be sent again."),
            [](BatchService batches, BatchId id) { return batches.setPaused(id, false); }),
        commandOnBatch("stop", Tr::tr("Take back what a batch has not sent."),
                       [](BatchService batches, BatchId id) { return batches.stop(id); }),
        {"batch result",
         {"BATCH", "FILE"},
         Tr::tr("Write what became of each row to a .csv or .xlsx file."),
         {overwriteOption()},
         [](Call &call) {
             return batchIdOf(call)
                 .and_then([&](BatchId id) { return writeResults(call, id, call.arguments[1]); })
                 .map([] { return ExitCode::Done; });
         }},
    };
}

} // namespace portal::cli
