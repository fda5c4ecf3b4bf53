#pragma once

#include "core/base/Money.h"

#include <QJsonValue>

/// Medusa's amounts are decimals in major units, and can have fractions of a cent.
namespace portal::medusa {

std::optional<Money> moneyFrom(const QJsonValue &amount, const QString &currency);
QJsonValue toJson(const Money &money);

/// Rounds a series of amounts so that they add up to their rounded sum. Rounded one by one, an
/// order's lines can come to a cent more than its payment.
class RunningTotal final
{
public:
    explicit RunningTotal(const QString &currency) : m_rounded{0, currency} {}

    /// How much the rounded sum grows. Nothing for what is not an amount, or is below zero.
    std::optional<Money> add(const QJsonValue &amount);
    const Money &sum() const { return m_rounded; }

private:
    double m_exact = 0;
    Money m_rounded;
};

} // namespace portal::medusa
