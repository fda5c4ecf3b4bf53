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

    const QString &text() const { return m_text; }
    bool isEmpty() const { return m_text.isEmpty(); }
    bool operator==(const OrderId &) const = default;

private:
    explicit OrderId(const QString &text);

    QString m_text;
};

} // namespace portal
