#pragma once

#include "core/domain/order/Order.h"

/// What an export's own words for a status mean.
namespace portal {

OrderStage stageOfExported(const QString &status);

/// The usual meaning of a German, French or Spanish status, which a person's own word outranks.
/// Under a heading about the payment, "in progress" does not say that the order is paid.
OrderStage stageOfTranslated(const QString &status, bool isOfPayment = false);

/// False for an empty cell, 0.00, "no", "none" or a dash.
bool saysSomething(const QString &cell);

} // namespace portal
