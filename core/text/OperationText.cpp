#include "core/text/OperationText.h"

#include "core/base/Text.h"
#include "core/domain/operation/Conclusion.h"
#include "core/domain/operation/Inputs.h"
#include "core/domain/operation/Keys.h"
#include "core/domain/operation/Schedule.h"
#include "core/domain/order/Labels.h"
#include "core/domain/rules/Decisions.h"
#include "core/domain/rules/OrderRules.h"
#include "core/text/ActionWords.h"
#include "core/text/MessageText.h"
#include "core/text/TimeText.h"

#include <QMap>

namespace portal {
namespace {

QString sentences(const QStringList &parts)
{
    return joinedParts(parts, " ");
}

Status worded(const Conclusion &conclusion)
{
    return {toText(conclusion.label), conclusion.tone, toText(conclusion.explanation),
            toText(conclusion.headline)};
}

QString doubtWarning(const Operation &operation)
{
    if (!paymentIdsText(operation.storeIds).isEmpty()) {
        return Tr::tr("The store has named a payment for it, and only the same key finishes that "
                      "order, so do not make it another way.");
    }
    return paysBack(operation.action)
               ? Tr::tr("It may have gone through, so do not pay it back another way.")
               : Tr::tr("It may have gone through, so do not make it another way.");
}

QString whereToCheck(const Operation &operation)
{
    if (operation.storeIds.provider.isEmpty()) {
        return Tr::tr("Check in the store, then decide.");
    }
    return Tr::tr("Check at the payment provider (%1), then decide. The store can drop a refund "
                  "that the provider has paid.")
        .arg(operation.storeIds.provider);
}

QString reviewAdvice(const Operation &operation)
{
    if (operation.wasEverInDoubt()) {
        return sentences({doubtWarning(operation), whereToCheck(operation)});
    }
    return sendingMayRepeat(operation)
               ? sentences({Tr::tr("This computer has paid nothing."), whereToCheck(operation)})
               : Tr::tr("This computer has paid nothing. Send it, or take it back.");
}

QString waitText(const Operation &operation)
{
    return operation.waitsFor.isEmpty()
               ? QString()
               : Tr::tr("It goes out once %1 is settled.").arg(operation.waitsFor);
}

/// For an unsettled operation that another desk has in hand.
Status colleaguesStatus(const Operation &operation)
{
    const QString cause = toText(operation.problem.message);
    const bool mayHavePaid = operation.state != State::Queued;
    const QString where = Tr::tr("%1 has it in hand.").arg(operation.desk);
    const QString explanation =
        sentences({cause, where, mayHavePaid ? doubtWarning(operation) : QString()});
    if (operation.review) {
        return {Tr::tr("Needs a decision"), Tone::Attention, explanation};
    }
    if (operation.paused) {
        return {Tr::tr("Paused"), Tone::Waiting, explanation};
    }
    const QString label =
        operation.state == State::Sending ? Tr::tr("Sending") : Tr::tr("Checking");
    return {mayHavePaid ? label : Tr::tr("Waiting to send"), Tone::Waiting, explanation};
}

/// Says which of its two steps has happened, whatever holds up the second.
Status halfCancelledStatus(const Operation &operation)
{
    const Message half = MessageId::HalfCancelled;
    QString next = Tr::tr("The portal cancels it next, and pays nothing more.");
    if (operation.isCopy) {
        next = Tr::tr("%1 has it in hand.").arg(operation.desk);
    } else if (operation.review) {
        next = Tr::tr("Send it to cancel the order, which pays nothing more.");
    } else if (operation.paused) {
        next = Tr::tr("Resume it to cancel the order.");
    }
    const Message &cause = operation.problem.message;
    return {Tr::tr("Refunded, not cancelled"), operation.review ? Tone::Attention : Tone::Waiting,
            sentences({toText(cause == half ? half : half + cause), next})};
}

QString numbered(const QString &text, const Intent &intent)
{
    const int sequence = intent.sequence;
    return sequence > 1 ? Tr::tr("%1 (no. %2)").arg(text, QString::number(sequence)) : text;
}

} // namespace

Status operationStatus(const Operation &operation)
{
    const QString cause = toText(operation.problem.message);
    if (isBeingTakenBack(operation)) {
        return {Tr::tr("Being taken back"), Tone::Waiting,
                Tr::tr("This desk will not send it. Until the team's database confirms that, "
                       "another desk still could.")};
    }
    if (operation.review == Review::NeedsApproval) {
        return {
            Tr::tr("Needs approval"), Tone::Waiting,
            sentences({cause, operation.wasEverInDoubt() ? doubtWarning(operation) : QString()})};
    }
    if (operation.isHalfCancelled()) {
        return halfCancelledStatus(operation);
    }
    if (operation.isCopy && !operation.isSettled()) {
        return colleaguesStatus(operation);
    }
    if (operation.review) {
        return {Tr::tr("Needs you"), Tone::Attention, sentences({cause, reviewAdvice(operation)})};
    }
    switch (operation.state) {
    case State::Queued:
        return {operation.paused ? Tr::tr("Paused") : Tr::tr("Waiting to send"), Tone::Waiting,
                sentences(
                    {cause, waitText(operation),
                     operation.isPublished()
                         ? Tr::tr("It is saved, and can still be taken back.")
                         : Tr::tr("It is saved on this computer, and can still be taken back.")})};
    case State::Sending:
        return {Tr::tr("Sending"), Tone::Waiting,
                operation.wasEverInDoubt() ? doubtWarning(operation)
                                           : Tr::tr("Waiting for the store's reply.")};
    case State::Unknown:
        return {operation.paused ? Tr::tr("Paused in doubt") : Tr::tr("Checking"), Tone::Waiting,
                sentences({cause, doubtWarning(operation),
                           operation.paused ? Tr::tr("It settles if the store shows it. Otherwise "
                                                     "resume it, or check in the store and decide.")
                                            : Tr::tr("The portal will find out.")})};
    case State::Succeeded:
        return worded(conclusionOf(operation));
    case State::Rejected:
        if (operation.problem.code == "declined") {
            return {Tr::tr("Declined"), Tone::Bad, cause};
        }
        return operation.problem.code == markedNotDoneCode
                   ? Status{Tr::tr("Marked not done"), Tone::Neutral, cause}
                   : Status{Tr::tr("Refused"), Tone::Bad, cause};
    case State::Withdrawn:
        return {Tr::tr("Taken back"), Tone::Neutral, Tr::tr("The store never acted on it.")};
    }
    Q_UNREACHABLE();
}

Status replayStatus(const Operation &operation)
{
    return worded(replayConclusionOf(operation));
}

QString paymentIdsText(const StoreIds &ids)
{
    return toText(paymentIdsOf(ids));
}

QString nextTryText(const Operation &operation, Gate gate, Instant now)
{
    using namespace std::chrono_literals;
    if (operation.isSettled() || operation.isCopy || isBeingTakenBack(operation) || operation.review
        || operation.paused || operation.state == State::Sending) {
        return {};
    }
    if (gate == Gate::Waiting) {
        return Tr::tr("Next try when the store allows");
    }
    if (gate != Gate::Open) {
        return gate == Gate::Paused ? Tr::tr("Next try when sending is resumed")
                                    : Tr::tr("Next try when the connection is mended");
    }
    const Duration wait = std::max(operation.nextTryAt, operation.heldUntil) - now;
    // The outbox does not keep to a longer wait: it is from before the clock was set back.
    if (wait < 10s || wait > schedule::longestBackOff) {
        return Tr::tr("Next try in a moment");
    }
    return wait <= 1min ? Tr::tr("Next try within a minute")
                        : Tr::tr("Next try in %1 min").arg((wait + 30s) / 1min);
}

QString askerText(const Operation &operation)
{
    if (operation.isBeforeTeam) {
        return Tr::tr("%1 (before the team)").arg(operation.askedBy);
    }
    return operation.askedBy;
}

QString headingOf(const Intent &intent)
{
    return numbered(headingFor(intent.action), intent);
}

QString titleOf(const Intent &intent)
{
    if (concernsCatalog(intent.action)) {
        const CatalogInput entry = catalogInputOf(intent);
        return titleFor(intent.action,
                        intent.action == Action::AddVariant ? entry.sku : entry.slug);
    }
    return numbered(titleFor(intent.action, orderLabel(intent.orderNumber, intent.orderId)),
                    intent);
}

QString amountText(const Expectation &expectation)
{
    return toText(amountMessage(expectation));
}

QString amountText(const Operation &operation)
{
    const Expectation figure = amountOf(operation);
    if (!figure.amount || figure.amount->minor == 0) {
        return {};
    }
    const bool isUnconfirmed = operation.isDone() && !operation.paid && !figure.amountIsCeiling;
    return isUnconfirmed ? Tr::tr("expected %1").arg(amountText(figure)) : amountText(figure);
}

} // namespace portal
