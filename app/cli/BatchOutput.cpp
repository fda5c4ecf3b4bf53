#include "app/cli/BatchOutput.h"

#include "app/cli/Output.h"
#include "app/cli/SheetArgument.h"
#include "core/services/batches/BatchImportService.h"
#include "core/services/batches/BatchService.h"
#include "core/services/reports/ReportService.h"
#include "core/session/Session.h"
#include "core/text/BatchText.h"
#include "core/text/OperationText.h"
#include "core/views/ColumnText.h"

namespace portal::cli {

namespace {

Table columnsTableOf(const BatchPreview &preview)
{
    Table table{{Tr::tr("COLUMN"), Tr::tr("CELLS"), Tr::tr("TAKEN FOR")}};
    for (const ColumnView &column : columnViewsOf(preview)) {
        table.rows.append({column.title, column.samples, column.takenFor});
    }
    return table;
}

} // namespace

QString columnQuestionsText(const BatchPreview &preview)
{
    const QString options =
        preview.columns.indexOf(ColumnRole::Order)
            ? Tr::tr("Answer with --amount-column NAME, --ignore-column NAME or --only NAME=VALUE; "
                     "for items, with --sku-column NAME and --quantity-column NAME.")
            : Tr::tr("Give --column with its name or letter. If each cell is an order, put each on "
                     "a line of its own.");
    return (QStringList{Tr::tr("Nothing was saved.")} + preview.columns.questions()
            + QStringList{{}, toText(columnsTableOf(preview)), {}, options})
        .join('\n');
}

void printPreview(const Console &console, const BatchPreview &preview, bool isBrief)
{
    Table table{
        {Tr::tr("ROW"), Tr::tr("ORDER"), Tr::tr("AMOUNT"), Tr::tr("VERDICT"), Tr::tr("WHY")},
        {},
        {0, 2}};
    const bool showsRepeats = preview.hasUnpaidRepeats();
    QStringList leftOut;
    for (const PreviewRow &row : preview.rows) {
        if (row.verdict == Verdict::LeftOut) {
            leftOut
                << Tr::tr("row %1 (%2)").arg(QString::number(row.number), clipped(row.text, 40));
            continue;
        }
        const Expectation payout = row.payout();
        if (console.wantsJson()) {
            console.json(
                {{"row", row.number},
                 {"order_id", jsonOf(row.orderId.text())},
                 {"order_number", jsonOf(row.orderNumber)},
                 {"verdict", nameOf(row.verdict)},
                 {"message", row.message},
                 {"amount_minor", payout.amountIsCeiling ? QJsonValue() : jsonOf(payout.amount)},
                 {"currency", jsonOf(currencyOf(payout))}});
        } else if (!isBrief || isProblem(row.verdict)
                   || (showsRepeats && row.verdict == Verdict::Duplicate)) {
            table.rows.append({QString::number(row.number), clipped(row.label(), 40),
                               amountText(payout), nameOf(row.verdict), row.message});
        }
    }
    if (!isBrief && !console.wantsJson() && preview.columns.all.size() > 1) {
        console.table(columnsTableOf(preview));
        console.text({});
    }
    console.table(table);
    if (!leftOut.isEmpty()) {
        Console::message((preview.columns.indexOf(ColumnRole::Filter)
                              ? Tr::tr("Left out: %1.")
                              : Tr::tr("Left out as titles or totals: %1."))
                             .arg(clipped(leftOut.join(", "), 600)));
    }
    if (preview.furtherSequence) {
        Console::message(
            Tr::tr("%1 For that, add --seq %2.")
                .arg(furtherRefundText(preview), QString::number(*preview.furtherSequence)));
    }
}

QJsonObject toJson(const Batch &batch)
{
    return {{"batch", qint64(batch.id)},
            {"action", nameOf(batch.action)},
            {"source", batch.source},
            {"asked_by", batch.askedBy},
            {"reason", jsonOf(batch.reason)},
            {"saved_at", toIsoText(batch.savedAt)},
            {"stopped", batch.isStopped},
            {"orders", batch.orders},
            {"asked_before", batch.askedBefore},
            {"problem_rows", batch.problemRows},
            {"succeeded", batch.succeeded},
            {"payout_pending", batch.payoutsPending},
            {"payout_failed", batch.payoutsFailed},
            {"rejected", batch.refused},
            {"withdrawn", batch.takenBack},
            {"waiting", batch.unsettled.inHand()},
            {"paused", batch.unsettled.paused},
            {"in_review", batch.unsettled.inReview + batch.unsettled.awaitingApproval}};
}

void printStanding(const Console &console, const Batch &batch, const QMap<Tally, Sums> &amounts)
{
    console.text(titleOf(batch) + ", " + progressText(batch));
    console.table(tableOf(countsOf(batch) + linesOf(amounts)));
    if (batch.unsettled.inHand() > 0) {
        console.text(Tr::tr("Next: %1").arg(console.commandLine({"send"})));
    }
}

Result<void> writeResults(Call &call, BatchId id, const QString &path)
{
    return BatchService(call.session, call.store())
        .writeResults(id, sheetTargetOf(call, path))
        .map([&](qint64 rows) { Console::message(writtenText(path, rows)); });
}

} // namespace portal::cli
