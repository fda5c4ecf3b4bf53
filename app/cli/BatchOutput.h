#pragma once

#include "app/cli/Command.h"
#include "core/batches/BatchPreview.h"

namespace portal::cli {

/// `isBrief` keeps the text to the rows that have a problem; the JSON always has every row.
void printPreview(const Console &console, const BatchPreview &preview, bool isBrief);

/// What each column is taken for, what is left open, and the options that answer it.
QString columnQuestionsText(const BatchPreview &preview);

QJsonObject toJson(const Batch &batch);

/// Text only: the batch's counts and amounts.
void printStanding(const Console &console, const Batch &batch, const QMap<Tally, Sums> &amounts);

Result<void> writeResults(Call &call, BatchId id, const QString &path);

} // namespace portal::cli
