#include "core/views/NextSteps.h"

#include "core/base/Text.h"
#include "core/domain/rules/TeamRules.h"
#include "core/services/orders/AvailableActions.h"

namespace portal {
namespace {

bool isOpenHere(const Operation &operation)
{
    return !operation.isCopy && !isBeingTakenBack(operation);
}

bool isPossible(NextStep step, const Operation &operation, const OrderView &view)
{
    const bool isHere = isOpenHere(operation);
    switch (step) {
    case NextStep::CancelInstead:
        return shouldOfferCancel(operation) && isOpen(view, Action::Cancel);
    case NextStep::RefundInstead:
        return shouldOfferRefund(operation) && isOpen(view, Action::Refund);
    case NextStep::Approve:
        return mayApprove(operation, view.me);
    case NextStep::AskAgain:
        return !shouldOfferCancel(operation) && offersAskingAgain(view, operation);
    case NextStep::Resume:
        return isHere && operation.paused && !operation.isSettled();
    case NextStep::TakeOver:
        return mayTakeOver(operation, view.me);
    case NextStep::Withdraw:
        return isHere && canWithdraw(operation);
    case NextStep::Send:
        return isHere && canResolve(operation, Decision::Send);
    case NextStep::Done:
        return isHere && canResolve(operation, Decision::Done);
    case NextStep::NotDone:
        // Where taking it back is possible, that says the same more exactly.
        return isHere && canResolve(operation, Decision::NotDone) && !canWithdraw(operation);
    }
    Q_UNREACHABLE();
}

NextStep stepFor(Decision decision)
{
    if (decision == Decision::Send) {
        return NextStep::Send;
    }
    return decision == Decision::Done ? NextStep::Done : NextStep::NotDone;
}

} // namespace

NextSteps nextStepsFor(const Operation &operation, const OrderView &view)
{
    NextSteps steps;
    for (const NextStep step : allValues<NextStep>()) {
        if (isPossible(step, operation, view)) {
            steps.others << step;
        }
    }
    // A decision is the likely step only while the operation waits for one.
    const std::optional<Decision> decision = likelyDecision(operation, view.order);
    const NextStep first = steps.others.value(0, NextStep::NotDone);
    if (operation.review && first > NextStep::AskAgain && decision
        && steps.others.contains(stepFor(*decision))) {
        steps.likely = stepFor(*decision);
    } else if (first <= NextStep::Withdraw) {
        steps.likely = first;
    }
    steps.others.removeIf([&](NextStep step) { return step == steps.likely; });
    return steps;
}

bool offersPausing(const Operation &operation)
{
    return isOpenHere(operation) && !operation.isSettled() && !operation.paused && !operation.review
           && !operation.stopped;
}

QString toText(NextStep step, const Operation &operation)
{
    switch (step) {
    case NextStep::CancelInstead:
        return Tr::tr("Cancel it instead");
    case NextStep::RefundInstead:
        return Tr::tr("Refund it");
    case NextStep::Approve:
        return Tr::tr("Approve…");
    case NextStep::AskAgain:
        return shouldOfferFurtherRefund(operation) ? Tr::tr("Send as a further refund")
                                                   : Tr::tr("Ask again");
    case NextStep::Resume:
        return Tr::tr("Resume");
    case NextStep::TakeOver:
        return Tr::tr("Take over…");
    case NextStep::Withdraw:
        return Tr::tr("Take back");
    case NextStep::Send:
        return toText(Decision::Send);
    case NextStep::Done:
        return toText(Decision::Done);
    case NextStep::NotDone:
        return toText(Decision::NotDone);
    }
    Q_UNREACHABLE();
}

} // namespace portal
