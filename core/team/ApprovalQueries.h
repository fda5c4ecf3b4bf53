#pragma once

#include "core/base/Result.h"
#include "core/domain/books/Tally.h"

namespace portal {

class Database;

/// One operation that waits for approval, or a batch of them.
struct ApprovalRequest
{
    Operation first;
    qint64 count = 0;
    Sums sums;
};

/// In every store, oldest first.
Result<QList<ApprovalRequest>> approvalRequestsIn(Database &outbox);
/// That operation, with the rest of its batch.
Result<QList<Operation>> operationsWaitingWith(Database &outbox, const Operation &operation);

struct ApprovalCount
{
    qint64 requests = 0;
    qint64 latestId = 0; ///< rises when a new one comes
};
/// Those that others have asked for.
Result<ApprovalCount> approvalCountIn(Database &outbox, const QString &login);

} // namespace portal
