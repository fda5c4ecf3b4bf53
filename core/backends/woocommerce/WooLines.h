#pragma once

#include "core/domain/operation/Operation.h"

#include <QJsonArray>

/// An order's lines: its products, fees and shipping.
namespace portal::woo {

/// The order must have its total. `step` is the shop's smallest amount, in minor units.
void takeLines(Order &order, const QJsonValue &json, qint64 step);

/// What a refund of `amount` is for, so that WooCommerce books its tax and can restock. A refund
/// of all that is left names every line that is left, and a plain amount names none.
QJsonArray refundLinesFor(const Intent &intent, const Money &amount, const Order &order);

} // namespace portal::woo
