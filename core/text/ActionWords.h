#pragma once

#include "core/domain/operation/Action.h"

namespace portal {

/// "Refund", "Cancellation". It stands by itself or in brackets, never within a sentence, where
/// other languages would need another form of it.
QString headingFor(Action action);
/// "Refund of #1042". `subject` is the order, the slug or the SKU.
QString titleFor(Action action, const QString &subject);

} // namespace portal
