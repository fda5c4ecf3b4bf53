#pragma once

#include "core/domain/operation/Inputs.h"
#include "core/domain/store/StoreKind.h"

namespace portal {

/// An id that a person typed and that no store has vouched for, so the rule is stricter than
/// OrderId::fromStore().
Result<OrderId> typedOrderId(const QString &text, const OrderIdRule &rule);

/// The digits of "1001", "#1001" or "Order #1001"; nothing for any other text.
std::optional<QString> typedOrderNumber(const QString &text);

Result<void> checkSequence(int sequence);

/// As a person typed it, to what is sent.
Result<CatalogInput> checkedCatalogInput(Action action, const CatalogInput &typed);

} // namespace portal
