#include "core/reports/Books.h"

namespace portal {

Result<void> Books::forEach(const DayRange &days, const Visit &visit) const
{
    return operations.forEachPage(
        days, [&](const QList<Operation> &page) { return forEach(page, visit); });
}

Result<void> Books::forEach(const QList<Operation> &some, const Visit &visit) const
{
    QList<OrderId> ids;
    for (const Operation &operation : some) {
        ids << operation.orderId;
    }
    return orders.byIds(ids).and_then([&](const QHash<QString, Order> &known) -> Result<void> {
        for (Operation operation : some) {
            const auto found = known.constFind(operation.orderId.text());
            const std::optional<Order> order =
                found == known.cend() ? std::nullopt : std::optional(*found);
            // The order may have reached the local copy after the operation was saved.
            if (order) {
                operation.isTest = operation.isTest || order->isTest;
                operation.orderNumber =
                    operation.orderNumber.isEmpty() ? order->number : operation.orderNumber;
            }
            const Result<BookEntry> entry = operations.entryOf(operation);
            if (!entry) {
                return failureOf(entry);
            }
            visit(*entry, order);
        }
        return {};
    });
}

} // namespace portal
