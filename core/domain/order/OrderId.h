#pragma once

#include "core/base/Result.h"

#include <optional>

namespace portal {

/// A store's id for an order, in the one spelling that keys are derived from.
class OrderId
{
public:
    OrderId() = default;

    /// An id as a store or our own files give it. Nothing for one that cannot be a path segment.
    static std::optional<OrderId> fromStore(const QString &text);

    /// An id that a person typed and that no store has vouched for, so the rule is stricter.
    static Result<OrderId> fromTyped(const QString &text);

    const QString &text() const { return m_text; }
    bool isEmpty() const { return m_text.isEmpty(); }
    bool operator==(const OrderId &) const = default;

private:
    explicit OrderId(const QString &text);

    QString m_text;
};

/// The digits of "1001", "#1001" or "Order #1001"; nothing for any other text.
std::optional<QString> typedOrderNumber(const QString &text);

} // namespace portal
