#pragma once

#include "core/base/Money.h"

#include <QJsonValue>

/// Stripe's amounts are whole numbers, but not always of the minor unit that ISO 4217 gives.
namespace portal::stripe {

/// Nothing for what is below zero, is no whole minor unit, or is in an unknown currency.
std::optional<Money> moneyFrom(const QJsonValue &amount, const QString &currency);

/// `money` must be a multiple of refundStepOf() its currency.
qint64 unitsOf(const Money &money);

/// In minor units.
qint64 refundStepOf(const QString &currency);

} // namespace portal::stripe
