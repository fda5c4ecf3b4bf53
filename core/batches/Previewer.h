#pragma once

#include "core/batches/BatchPreview.h"
#include "core/batches/BatchRecords.h"
#include "core/batches/ColumnMemory.h"
#include "core/domain/store/StoreKind.h"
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
    ColumnMemory memory;
    QMap<BatchId, BatchSource> sources; ///< of the earlier batches
    OrderIdRule orderIds;
};

/// Fills in `preview`, which names the store and the action, from the sheet. It writes nothing.
Result<BatchPreview> previewOf(Sheet sheet, const ColumnAnswers &answers, BatchPreview preview,
                               PreviewContext context);

} // namespace portal
