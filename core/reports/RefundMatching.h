#pragma once

#include "core/reports/Reconciliation.h"

namespace portal {

/// Reconciles an order whose store lists each refund, refund by refund. `operations` are all of
/// this outbox's on it, and `seenAt` is until when the local copy reflects it.
void matchRefunds(Reconciliation &result, const Order &order, const QList<Operation> &operations,
                  const DayRange &days, std::optional<Instant> seenAt);

} // namespace portal
