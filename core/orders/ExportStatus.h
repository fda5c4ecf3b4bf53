#pragma once

#include "core/domain/Order.h"

/// What an export's own words for a status mean.
namespace portal {

OrderStage stageOfExported(const QString &status);

/// An order's rows and status columns can disagree. The one that says most was paid back counts,
/// since with no order reads nothing else would stop a second payment.
QString gravestOf(const QStringList &statuses);

} // namespace portal
