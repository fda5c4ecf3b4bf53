#include "core/domain/operation/Conclusion.h"

#include "core/domain/operation/Keys.h"
#include "core/domain/rules/Decisions.h"

namespace portal {

namespace {

Message placedLabel(Action action)
{
    switch (action) {
    case Action::Refund:
    case Action::Receive:
    case Action::Cancel:
        return MessageId::Placed;
    case Action::Return:
        return MessageId::ReturnPlaced;
    case Action::Reorder:
        return MessageId::ReorderPlaced;
    case Action::AddProduct:
        return MessageId::ProductPlaced;
    case Action::AddVariant:
        return MessageId::VariantPlaced;
    case Action::AddCollection:
        return MessageId::CollectionPlaced;
    }
    Q_UNREACHABLE();
}

Message whatTheReplayDid(const Operation &operation)
{
    if (operation.action == Action::AddVariant) {
        return MessageId::SkuExisted;
    }
    if (concernsCatalog(operation.action)) {
        return MessageId::SlugExisted;
    }
    if (operation.action == Action::Return) {
        return MessageId::NoSecondReturn;
    }
    return MessageId::NotPaidAgain;
}

/// Someone who meant a second refund of the same amount must learn that this is still the first.
Message adviceOnFurtherRefund(const Operation &operation)
{
    return isPartialRefund(operation) ? MessageId::AdviceOnFurtherRefund : Message();
}

Message whatWasPaid(const Operation &operation)
{
    const bool isCancellation = operation.action == Action::Cancel;
    if (!operation.paid || (!isCancellation && operation.paid->minor == 0)) {
        return isCancellation ? MessageId::CancellationAccepted : MessageId::RefundAccepted;
    }
    if (operation.paid->minor == 0) {
        return operation.acceptedRisks.contains(refundRecordedCode)
                   ? MessageId::CancelledWithoutPaying
                   : MessageId::CancelledWithNothingToPay;
    }
    return {isCancellation ? MessageId::CancelledAndRefunded : MessageId::Refunded,
            *operation.paid};
}

Message doneAlready(const Operation &operation)
{
    return operation.action == Action::Cancel ? MessageId::CancelledAlready
                                              : MessageId::RefundedAlready;
}

/// Whether the money was paid back before this outbox had asked for it.
bool wasPaidByAnotherRequest(const Operation &operation)
{
    return operation.attempts == 0
           || (operation.outcome == Outcome::Replayed && !operation.wasEverInDoubt());
}

Message whenItWasPaid(const Operation &operation)
{
    // After any other outcome, the payment may have been another desk's.
    if (operation.outcome == Outcome::Placed) {
        return {MessageId::AlreadyPaidBackOnBy,
                operation.paidAt.value_or(operation.settledAt.value_or(Instant())),
                operation.askedBy};
    }
    return operation.paidAt ? Message(MessageId::AlreadyPaidBackOn, *operation.paidAt) : Message();
}

Message whenItWasPlaced(const Operation &operation)
{
    return {MessageId::PlacedAt,
            Message(MessageId::ShortTime, operation.settledAt.value_or(Instant()))};
}

Conclusion replayOfPayment(const Operation &operation)
{
    return {MessageId::Replayed, Tone::Repeat,
            whenItWasPaid(operation) + MessageId::ReplayedWithoutPaying
                + adviceOnFurtherRefund(operation),
            doneAlready(operation)};
}

/// For an action that pays back, on the store's word.
Conclusion conclusionOfPayment(const Operation &operation)
{
    const bool isAnothers = wasPaidByAnotherRequest(operation);
    if (operation.outcome == Outcome::Placed) {
        return {MessageId::Placed, Tone::Good, whenItWasPlaced(operation), whatWasPaid(operation)};
    }
    if (operation.outcome == Outcome::Replayed) {
        return isAnothers ? replayOfPayment(operation)
                          : Conclusion{MessageId::Replayed, Tone::Repeat,
                                       MessageId::ReplayedAfterDoubt, whatWasPaid(operation)};
    }
    return isAnothers ? Conclusion{MessageId::Confirmed, Tone::Good,
                                   MessageId::ShownDoneBeforeSending, doneAlready(operation)}
                      : Conclusion{MessageId::Confirmed, Tone::Good, MessageId::DoneBySomeRequest,
                                   whatWasPaid(operation)};
}

Conclusion conclusionByOutcome(const Operation &operation)
{
    if (paysBack(operation.action) && operation.hasStoresWord()) {
        return conclusionOfPayment(operation);
    }
    const Message made = whatWasMade(operation);
    switch (operation.outcome.value_or(Outcome::Confirmed)) {
    case Outcome::Placed:
        return {placedLabel(operation.action), Tone::Good, whenItWasPlaced(operation) + made};
    case Outcome::Replayed:
        return {MessageId::Replayed, Tone::Repeat, whatTheReplayDid(operation) + made};
    case Outcome::Confirmed:
        if (operation.attempts == 0) {
            return {MessageId::Confirmed, Tone::Good, MessageId::ShownDoneBeforeSending};
        }
        return {MessageId::Confirmed, Tone::Good, MessageId::DoneBySomeRequest + made};
    case Outcome::Attested:
        return {MessageId::MarkedDone, Tone::Neutral,
                Message(MessageId::MarkedDoneOn, operation.attestedBy,
                        operation.settledAt.value_or(Instant()))};
    }
    Q_UNREACHABLE();
}

Message adviceOnFailedPayout(const Operation &operation)
{
    const QString &provider = operation.storeIds.provider;
    const Message check = provider.isEmpty()
                              ? MessageId::CheckNothingPaidInStore
                              : Message(MessageId::CheckNothingPaidAtProvider, provider);
    const Message ifOwed =
        shouldOfferRefund(operation) ? MessageId::RefundIfOwed : MessageId::AskAgainIfOwed;
    return check + ifOwed + MessageId::MarkDoneIfPaid;
}

/// Nothing where the money is as it should be.
std::optional<Conclusion> conclusionByPayout(const Operation &operation)
{
    const Message &cause = operation.problem.message;
    if (operation.problem.code == refundedLaterCode) {
        return Conclusion{MessageId::RefundedLater, Tone::Neutral, cause};
    }
    if (operation.payout == Payout::Failed) {
        return Conclusion{MessageId::PayoutFailed, Tone::Bad,
                          cause + adviceOnFailedPayout(operation)};
    }
    if (operation.problem.code == paidTwiceCode) {
        return Conclusion{MessageId::PaidTwice, Tone::Bad, cause};
    }
    if (operation.payout == Payout::Pending) {
        return Conclusion{MessageId::PayoutPending, Tone::Waiting, MessageId::PayoutNotShownYet};
    }
    return std::nullopt;
}

} // namespace

Conclusion conclusionOf(const Operation &operation)
{
    return conclusionByPayout(operation).value_or(conclusionByOutcome(operation));
}

Conclusion replayConclusionOf(const Operation &operation)
{
    if (const std::optional<Conclusion> trouble = conclusionByPayout(operation)) {
        return *trouble;
    }
    const Message nothingMoved = MessageId::NothingSentAgain;
    if (operation.outcome == Outcome::Attested) {
        Conclusion attested = conclusionByOutcome(operation);
        attested.explanation =
            attested.explanation + nothingMoved + adviceOnFurtherRefund(operation);
        return attested;
    }
    if (paysBack(operation.action)) {
        return replayOfPayment(operation);
    }
    return {MessageId::Replayed, Tone::Repeat,
            MessageId::HadGoneThrough + nothingMoved + whatWasMade(operation)};
}

Message whatWasMade(const Operation &operation)
{
    const StoreIds &ids = operation.storeIds;
    if (!operation.hasStoresWord()) {
        return {};
    }
    if (operation.action == Action::Return && !ids.returnId.isEmpty()) {
        return Message(MessageId::ReturnMade, ids.returnId);
    }
    const QString order = ids.orderNumber.isEmpty() ? ids.orderId : '#' + ids.orderNumber;
    return order.isEmpty() ? Message() : Message(MessageId::OrderMade, order);
}

Message paymentIdsOf(const StoreIds &ids)
{
    const auto named = [](MessageId label, const QString &id) {
        return id.isEmpty() ? Message() : Message(label, id);
    };
    return Message::joined(MessageId::List, {named(MessageId::IdOfCharge, ids.chargeId),
                                             named(MessageId::IdOfIntent, ids.intentId),
                                             named(MessageId::IdOfOrder, ids.orderId)});
}

Message adviceOnRepeating(int nextSequence)
{
    return Message(MessageId::AdviceOnRepeating, nextSequence);
}

} // namespace portal
