#pragma once

#include "core/domain/books/Batch.h"
#include "core/domain/store/StoreProfile.h"
#include "core/text/Status.h"

namespace portal {

/// An operation or a row of a batch that did not go through.
struct Trouble
{
    QString subject;
    Status status;
    std::optional<Operation> operation;
};

Status verdictStatus(Verdict verdict);

/// "Batch 3: refund of 412 orders".
QString titleOf(const Batch &batch);
/// `link` is its store's.
Status batchStatus(const Batch &batch, const LinkStatus &link);
/// "120 of 412 gone through; about 2 min left". No time is given while the store holds it up.
QString progressText(const Batch &batch, const LinkStatus &link = {.gate = Gate::Open});
/// How many of its operations stand where; none that would say 0.
QList<LabelledText> countsOf(const Batch &batch);

} // namespace portal
