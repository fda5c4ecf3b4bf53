#pragma once

#include "core/domain/operation/Inputs.h"
#include "core/domain/store/StoreKind.h"

namespace portal {

/// An id that a person typed and that no store has vouched for, so the rule is stricter than
/// OrderId::fromStore().
Result<OrderId> typedOrderId(const QString &text, const OrderIdRule &rule);

/// The digits of "id:1234". Digits alone could be another order's number, as "#1234" always is.
std::optional<QString> markedOrderId(const QString &text);
/// The order among those that `reference` names, which must be one. Fails with the choices where it
/// could be several, and for digits that are only the id of an order with another number.
Result<Order> orderMeantBy(const QString &reference, const QList<Order> &named,
                           const OrderIdRule &rule);
/// The id, written so that it cannot be taken for a number.
QString referenceTo(const OrderId &id);

/// The digits of "1001", "#1001" or "Order #1001"; nothing for any other text.
std::optional<QString> typedOrderNumber(const QString &text);

Result<void> checkSequence(int sequence);

/// As a person typed it, to what is sent.
Result<CatalogInput> checkedCatalogInput(Action action, const CatalogInput &typed);

} // namespace portal
