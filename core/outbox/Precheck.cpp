#include "core/outbox/Precheck.h"

#include "core/domain/rules/PrecheckRules.h"

namespace portal {
namespace {

bool readsDetailsFor(const Operation &operation, const StoreLink &link)
{
    // A store need not count a return's refund in the order's own figures.
    return link.backend().requiresDetails() || concernsReturns(operation.action)
           || (paysBack(operation.action) && link.mayHaveTokenAtHand());
}

} // namespace

void readSubjectOf(const Operation &operation, StoreLink &link, QObject *context,
                   const std::function<void(const Reading<Order> &)> &done)
{
    if (operation.orderId.isEmpty()) {
        done(tl::unexpected(ReadFailure{ReadFault::NotOffered}));
        return;
    }
    const bool areRequired = link.backend().requiresDetails();
    const bool readsDetails = readsDetailsFor(operation, link);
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
        if (token) {
            link.readOrderInSlot(operation.orderId, context, addDetails);
        } else {
            done(heldForToken(token.error()));
        }
    });
}

void readSubjectEndingWithOrder(const Operation &operation, StoreLink &link, QObject *context,
                                const std::function<void(const Reading<Order> &)> &done)
{
    readSubjectOf(operation, link, context, [=, &link](const Reading<Order> &whole) {
        if (!whole || !readsDetailsFor(operation, link)) {
            done(whole);
            return;
        }
        link.readOrderInSlot(operation.orderId, context, [=](Reading<Order> latest) {
            if (latest) {
                latest->returns = whole->returns;
                latest->isBeingEdited = whole->isBeingEdited;
            }
            done(latest);
        });
    });
}

} // namespace portal
