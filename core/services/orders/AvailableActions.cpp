#include "core/services/orders/AvailableActions.h"

#include "core/base/Text.h"
#include "core/domain/operation/Keys.h"
#include "core/domain/order/Labels.h"
#include "core/domain/order/Payments.h"
#include "core/domain/rules/Decisions.h"
#include "core/domain/rules/OrderRules.h"
#include "core/services/actions/RefundService.h"
#include "core/services/actions/ReturnService.h"
#include "core/session/OpenStore.h"
#include "core/text/MessageText.h"
#include "core/text/OperationText.h"

namespace portal {
namespace {

AvailableAction offerOf(Action action, const OrderView &view, Session &session, OpenStore &store)
{
    const Result<Proposal> proposal = ActionService(session, store).propose(action, view.id);
    if (!proposal) {
        return {.action = action, .whyNot = proposal.error().message};
    }
    if (proposal->existing) {
        if (proposal->existing->operation.payout == Payout::Failed) {
            return {.action = action, .whyNot = Tr::tr("The order is cancelled already.")};
        }
        const bool isDone = proposal->existing->how == Saving::AlreadyDone;
        return {action, isDone, isDone,
                isDone ? replayStatus(proposal->existing->operation).lead() + '.'
                       : toText(barredBy(proposal->existing->operation).message)};
    }
    // Asking again is how a mistaken "not done" is put right.
    const bool wasInDoubt = std::ranges::any_of(view.records, [&](const OperationRecord &record) {
        return record.operation.key == proposal->intent.key && record.operation.wasEverInDoubt();
    });
    if (view.order && showsDone(*view.order, action) && !wasInDoubt) {
        return {.action = action,
                .whyNot = Tr::tr("The store shows this order as %1.").arg(view.order->status)};
    }
    if (action == Action::Cancel && view.order && view.order->stage == OrderStage::Refunded
        && view.order->payments) {
        return {.action = action,
                .isAvailable = true,
                .whyNot = Tr::tr("Nothing is left to pay back. To keep it from being shipped, "
                                 "choose Cancel order in the Order menu."),
                .paysNothing = true};
    }
    const std::optional<Problem> blocker =
        view.order ? barredBy(*view.order, proposal->intent) : std::nullopt;
    return {.action = action,
            .isAvailable = !blocker,
            .whyNot = blocker ? toText(blocker->message) : QString()};
}

AvailableAction offerOfReturn(const OrderView &view, Session &session, OpenStore &store)
{
    if (isPaidBackWhole(view.order.value_or(Order()), view.operations())) {
        return {.action = Action::Return, .whyNot = Tr::tr("This order has been paid back.")};
    }
    // Asking reads the order's items, and is how a person learns that a setting is missing.
    const Result<ReturnForm> form = ReturnService(session, store).form(view.id);
    return form || form.error().code != ErrorCode::Refused
               ? AvailableAction{Action::Return, true}
               : AvailableAction{.action = Action::Return, .whyNot = form.error().message};
}

} // namespace

QList<AvailableAction> availableActionsFor(const OrderView &view, Session &session,
                                           OpenStore &store)
{
    const Money recorded = recordedRefundsOf(view.order.value_or(Order()));
    const Message remark =
        recorded.minor > 0 ? Message(MessageId::RefundOnlyRecorded, recorded) : Message();
    QList<AvailableAction> availableActions{RefundService(session, store).form(view.id)
                                                ? AvailableAction{.action = Action::Refund,
                                                                  .isAvailable = true,
                                                                  .whyNot = toText(remark)}
                                                : offerOf(Action::Refund, view, session, store),
                                            offerOf(Action::Cancel, view, session, store)};
    if (store.link->kind().actions.contains(Action::Return)) {
        availableActions << offerOfReturn(view, session, store);
    }
    return availableActions;
}

bool isOpen(const OrderView &view, Action action)
{
    return std::ranges::any_of(view.availableActions, [&](const AvailableAction &offer) {
        return offer.action == action && offer.isAvailable && !offer.isDone;
    });
}

bool isWorthOffering(const AvailableAction &offer)
{
    return offer.isAvailable && !offer.isDone && !offer.paysNothing;
}

bool offersAskingAgain(const OrderView &view, const Operation &operation)
{
    if (shouldOfferFurtherRefund(operation)) {
        // It is not offered again once the same refund has been asked for under another number.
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

QList<ReturnView> returnsOf(const OrderView &view, Session &session, OpenStore &store)
{
    const Order order = withOwnReturns(view.order.value_or(Order()), view.operations());
    QList<ReturnView> returns;
    for (const OrderReturn &each : order.returns.value_or(QList<OrderReturn>())) {
        AvailableAction &offer = returns
                                     .emplaceBack(ReturnView{each, linesText(each.lines, order),
                                                             markerIn(each.reason, order.id).key})
                                     .receiving;
        offer.isDone = each.stage == ReturnStage::Refunded;
        if (each.stage != ReturnStage::Open) {
            continue;
        }
        const Result<Proposal> proposal =
            ReturnService(session, store).proposeReceiving(view.id, each.id);
        offer.whyNot = proposal ? toText(proposal->intent.knownPayment.blockedReason)
                                : proposal.error().message;
        offer.isAvailable = proposal && !proposal->existing && offer.whyNot.isEmpty();
    }
    return returns;
}

} // namespace portal
