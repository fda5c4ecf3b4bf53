#pragma once

#include "core/base/Result.h"
#include "core/domain/order/OrderStage.h"

namespace portal {

/// For the words that mean the same in every store. An order with no status is open.
OrderStage stageOfStatus(const QString &status);
Fulfilment fulfilmentOfStatus(const QString &status);

/// Takes in a "WORD=STAGE". The stage "unknown" forgets the word.
Result<StatusMeanings> withMeaning(StatusMeanings meanings, const QString &typed);

} // namespace portal
