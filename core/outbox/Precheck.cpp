#include "core/outbox/Precheck.h"

#include "core/domain/Sending.h"

namespace portal {

void readSubjectOf(const Operation &operation, StoreLink &link, QObject *context,
                   const std::function<void(const Reading<Order> &)> &done)
{
    if (operation.orderId.isEmpty()) {
        done(tl::unexpected(ReadFailure{ReadFault::NotOffered}));
        return;
    }
    // A store need not count a return's refund in the order's own figures.
    const bool readsReturns = concernsReturns(operation.action)
                              || (paysBack(operation.action) && link.mayHaveTokenAtHand());
    const auto addReturns = [=, &link](const Reading<Order> &order) {
        if (!order || !readsReturns) {
            done(order);
            return;
        }
        link.readReturnsInSlot(*order, context, [=](const Reading<Order> &whole) {
            done(whole || !canDoWithoutReturns(operation, whole.error()) ? whole : order);
        });
    };
    link.withTokenFor(operation.action, context, [=, &link](const Result<QString> &token) {
        token ? link.readOrderInSlot(operation.orderId, context, addReturns)
              : done(heldForToken(token.error()));
    });
}

} // namespace portal
