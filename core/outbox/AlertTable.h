#pragma once

#include "core/base/Result.h"
#include "core/domain/operation/Operation.h"

namespace portal {

class Database;

/// A refusal, a review or a payout gone wrong that nobody has acknowledged.
struct Alert
{
    qint64 id = 0; ///< a later one has a higher id
    QString storeName;
    Operation operation;
    bool isOverruled = false; ///< a person's change came after another desk had the operation
};

/// The latest alert, and how many there are in all.
struct PendingAlerts
{
    std::optional<Alert> latest;
    qint64 count = 0;
};

/// The schema's triggers add alerts, so these only read and remove them.
Result<PendingAlerts> pendingAlertsIn(Database &outbox);
/// Both ends are included.
Result<void> removeAlerts(Database &outbox, qint64 firstId, qint64 lastId);

} // namespace portal
