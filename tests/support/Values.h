#pragma once

#include "core/domain/operation/Keys.h"
#include "core/domain/order/OrderSearch.h"

#include <QStringList>

namespace portal::test {

inline OrderId idOf(const QString &text)
{
    return OrderId::fromStore(text).value();
}

inline Money dollars(qint64 cents)
{
    return {cents, "USD"};
}

inline Intent intentOf(Action action, const QString &order, StoreId store = StoreId(1),
                       const QJsonObject &input = {})
{
    Intent intent = intentFor(store, action, idOf(order), input);
    intent.rules.retryClass = RetryClass::ServerKeyed;
    return intent;
}

/// "queued", "succeeded placed" or "unknown order_changed": what a test of a state looks at.
inline QString standing(const Operation &operation)
{
    QStringList words{nameOf(operation.state)};
    if (operation.outcome) {
        words << nameOf(*operation.outcome);
    }
    if (operation.review) {
        words << nameOf(*operation.review);
    }
    return words.join(' ');
}

inline QString numbersOf(const FoundOrders &found)
{
    QStringList numbers;
    for (const OrderHit &hit : found.hits) {
        numbers << hit.order.number;
    }
    return numbers.join(' ');
}

template<typename T, typename Failure>
bool failedWith(const tl::expected<T, Failure> &result, ErrorCode code)
{
    return !result && result.error().code == code;
}

} // namespace portal::test
