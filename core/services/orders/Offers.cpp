#include "core/services/orders/Offers.h"

#include "core/base/Text.h"
#include "core/domain/operation/Keys.h"
#include "core/domain/order/Payments.h"
#include "core/domain/rules/Decisions.h"
#include "core/domain/rules/OrderRules.h"
#include "core/services/actions/AskForRefund.h"
#include "core/services/actions/AskForReturn.h"
#include "core/session/OpenStore.h"

namespace portal {
namespace {

Offer offerOf(Action action, const OrderView &view, Desk &desk, OpenStore &store)
{
    const Result<Proposal> proposal = AskForAction(desk, store).propose(action, view.id);
    if (!proposal) {
        return {.action = action, .whyNot = proposal.error().message};
    }
    if (proposal->existing) {
        if (proposal->existing->operation.payout == Payout::Failed) {
            return {.action = action, .whyNot = Tr::tr("The order is cancelled already.")};
        }
        const bool isDone = proposal->existing->how == Saving::AlreadyDone;
        return {action, isDone, isDone,
                isDone ? QString() : barredBy(proposal->existing->operation).message};
    }
    // Asking again is how a mistaken "not done" is put right.
    const bool wasInDoubt = std::ranges::any_of(view.records, [&](const OperationRecord &record) {
        return record.operation.key == proposal->intent.key && record.operation.wasEverInDoubt();
    });
    if (view.order && showsDone(*view.order, action) && !wasInDoubt) {
        return {.action = action,
                .whyNot = Tr::tr("The store shows this order as %1.").arg(view.order->status)};
    }
    const std::optional<Problem> bar =
        view.order ? barredBy(*view.order, proposal->intent) : std::nullopt;
    return {.action = action, .isAvailable = !bar, .whyNot = bar ? bar->message : QString()};
}

Offer offerOfReturn(const OrderView &view, Desk &desk, OpenStore &store)
{
    if (isPaidBackWhole(view.order.value_or(Order()), view.operations())) {
        return {.action = Action::Return, .whyNot = Tr::tr("This order has been paid back.")};
    }
    // Asking reads the order's items, and is how a person learns that a tenant is missing.
    const Result<ReturnForm> form = AskForReturn(desk, store).form(view.id);
    return form || form.error().code != ErrorCode::Refused
               ? Offer{Action::Return, true}
               : Offer{.action = Action::Return, .whyNot = form.error().message};
}

} // namespace

QList<Offer> offersFor(const OrderView &view, Desk &desk, OpenStore &store)
{
    QList<Offer> offers{AskForRefund(desk, store).form(view.id)
                            ? Offer{Action::Refund, true}
                            : offerOf(Action::Refund, view, desk, store),
                        offerOf(Action::Cancel, view, desk, store)};
    if (store.link->backend().rulesFor(Action::Return)) {
        offers << offerOfReturn(view, desk, store);
    }
    return offers;
}

bool isOpen(const OrderView &view, Action action)
{
    return std::ranges::any_of(view.offers, [&](const Offer &offer) {
        return offer.action == action && offer.isAvailable && !offer.isDone;
    });
}

bool offersAskingAgain(const OrderView &view, const Operation &operation)
{
    if (shouldOfferFurtherRefund(operation)) {
        // Not once it has been asked for under another number.
        return isOpen(view, Action::Refund)
               && std::ranges::none_of(view.operations(), [&](const Operation &other) {
                      return other.id > operation.id && other.input == operation.input;
                  });
    }
    if (!canAskAgain(operation) || !isForWholeOrder(operation.action)
        || (view.order && obstacleIn(*view.order, operation))) {
        return false;
    }
    // A mistaken "not done" may be the very refund that has left nothing to refund.
    return isOpen(view, operation.action) || (view.order && refundFor(*view.order, operation));
}

QList<ReturnView> returnsOf(const OrderView &view, Desk &desk, OpenStore &store)
{
    const Order order = withOwnReturns(view.order.value_or(Order()), view.operations());
    QList<ReturnView> returns;
    for (const OrderReturn &each : order.returns.value_or(QList<OrderReturn>())) {
        Offer &offer = returns
                           .emplaceBack(ReturnView{each, linesText(each.lines, order),
                                                   markerIn(each.reason).key})
                           .receiving;
        offer.isDone = each.stage == ReturnStage::Refunded;
        if (each.stage != ReturnStage::Open) {
            continue;
        }
        const Result<Proposal> proposal =
            AskForReturn(desk, store).proposeReceiving(view.id, each.id);
        offer.whyNot = proposal ? proposal->intent.knownPayment.bar : proposal.error().message;
        offer.isAvailable = proposal && !proposal->existing && offer.whyNot.isEmpty();
    }
    return returns;
}

} // namespace portal
