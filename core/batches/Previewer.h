#pragma once

#include "core/batches/BatchPreview.h"
#include "core/orders/OrderCache.h"
#include "core/outbox/OutboxQueries.h"
#include "core/sheets/Sheet.h"

namespace portal {

/// What rows are judged against.
struct PreviewContext
{
    OrderCache &orders;
    OutboxQueries &operations;
    CopyStatus copy;
};

/// Fills in `preview`, which names the store and the action, from the sheet. It writes nothing.
/// `column`, unless empty, is the name or letter of the order column.
Result<BatchPreview> previewOf(Sheet sheet, const QString &column, BatchPreview preview,
                               const PreviewContext &context);

} // namespace portal
