#include "core/outbox/Precheck.h"

#include "core/domain/PrecheckRules.h"

namespace portal {

void readSubjectOf(const Operation &operation, StoreLink &link, QObject *context,
                   const std::function<void(const Reading<Order> &)> &done)
{
    if (operation.orderId.isEmpty()) {
        done(tl::unexpected(ReadFailure{ReadFault::NotOffered}));
        return;
    }
    // A store need not count a return's refund in the order's own figures.
    const bool areRequired = link.backend().requiresDetails();
    const bool readsDetails = areRequired || concernsReturns(operation.action)
                              || (paysBack(operation.action) && link.mayHaveTokenAtHand());
    const auto addDetails = [=, &link](const Reading<Order> &order) {
        if (!order || !readsDetails) {
            done(order);
            return;
        }
        link.readDetailsInSlot(*order, context, [=](const Reading<Order> &whole) {
            done(whole || areRequired || !canDoWithoutReturns(operation, whole.error()) ? whole
                                                                                        : order);
        });
    };
    link.withTokenFor(operation.action, context, [=, &link](const Result<QString> &token) {
        token ? link.readOrderInSlot(operation.orderId, context, addDetails)
              : done(heldForToken(token.error()));
    });
}

} // namespace portal
