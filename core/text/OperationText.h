#pragma once

#include "core/domain/operation/Operation.h"
#include "core/text/Status.h"

/// The words for operations. The window and the CLI share them, so that neither can
/// claim more than the evidence shows.
namespace portal {

Status operationStatus(const Operation &operation);

/// The answer to asking again for an operation that has succeeded.
Status replayStatus(const Operation &operation);

/// "Next try in 2 min"; nothing where no try is coming unasked. `gate` is its store's.
QString nextTryText(const Operation &operation, Gate gate, Instant now);

/// "charge ch_1, intent pi_1, order ord_1", for a checkout that broke off.
QString paymentIdsText(const StoreIds &ids);

/// Who asked for it.
QString askerText(const Operation &operation);

/// "Return", "Return (no. 2)".
QString headingOf(const Intent &intent);

/// "Refund of #1042", "Return of #1042 (no. 2)", "New product blue-mug".
QString titleOf(const Intent &intent);

/// "$29.90", "up to $29.90", or nothing.
QString amountText(const Expectation &expectation);

/// That amount in words; nothing where it is zero or not known.
QString amountText(const Operation &operation);

} // namespace portal
