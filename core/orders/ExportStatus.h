#pragma once

#include "core/domain/order/Order.h"

/// What an export's own words for a status mean.
namespace portal {

OrderStage stageOfExported(const QString &status);

/// False for an empty cell, 0.00, "no", "none" or a dash.
bool saysSomething(const QString &cell);

} // namespace portal
