#pragma once

#include "core/domain/Order.h"

/// What an export's own words for a status mean.
namespace portal {

OrderStage stageOfExported(const QString &status);

} // namespace portal
