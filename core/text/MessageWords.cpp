#include "core/text/MessageWords.h"

#include "core/base/Text.h"
#include "core/text/Language.h"

namespace portal {

QString wordsFor(MessageId id, int count)
{
    const bool inWindow = currentSurface() == Surface::Window;
    switch (id) {
    case MessageId::Empty:
    case MessageId::Own:
    case MessageId::ReasonName:
    case MessageId::ShortTime:
    case MessageId::Sentences:
    case MessageId::Lines:
    case MessageId::List:
    case MessageId::Facts:
        return {};
    case MessageId::Value:
        return "%1";

    // What is said of an operation that has succeeded
    case MessageId::AdviceOnFurtherRefund:
        return Tr::tr("For a further refund, give the command --seq with the next free number, or "
                      "open the dialog again.");
    case MessageId::AdviceOnRepeating:
        return Tr::tr("For a further one, give the command --seq %1, or open the dialog again.");
    case MessageId::AlreadyPaidBackOn:
        return Tr::tr("That was on %1.");
    case MessageId::AlreadyPaidBackOnBy:
        return Tr::tr("That was on %1, by %2.");
    case MessageId::AskAgainIfOwed:
        return Tr::tr("If it is still owed, ask again.");
    case MessageId::CancellationPlaced:
        return Tr::tr("Cancellation placed");
    case MessageId::CancellationAccepted:
        return Tr::tr("Cancellation accepted");
    case MessageId::CancelledAlready:
        return Tr::tr("Already cancelled");
    case MessageId::CancelledAndRefunded:
        return Tr::tr("Cancelled, and refunded %1");
    case MessageId::CancelledWithoutPaying:
        return Tr::tr("Cancelled, with nothing paid back");
    case MessageId::CancelledWithNothingToPay:
        return Tr::tr("Cancelled, with nothing to pay back");
    case MessageId::CheckNothingPaidAtProvider:
        return Tr::tr("Check at the payment provider (%1) that nothing was paid.");
    case MessageId::CheckNothingPaidInStore:
        return Tr::tr("Check in the store that nothing was paid.");
    case MessageId::CollectionPlaced:
        return Tr::tr("Collection placed");
    case MessageId::Concluded:
        return Tr::tr("%1. %2");
    case MessageId::Confirmed:
        return Tr::tr("Confirmed");
    case MessageId::DoneBySomeRequest:
        return Tr::tr(
            "The store accepted it or shows it as done, but does not say by which request.");
    case MessageId::DoneOnThisRequest:
        return Tr::tr("The store did it on this request.");
    case MessageId::FoundUnderKey:
        return Tr::tr("No reply said how it ended. The store shows one payment under its key.");
    case MessageId::HadGoneThrough:
        return Tr::tr("It had gone through already.");
    case MessageId::IdOfCharge:
        return Tr::tr("charge %1");
    case MessageId::IdOfIntent:
        return Tr::tr("intent %1");
    case MessageId::IdOfOrder:
        return Tr::tr("order %1");
    case MessageId::MarkDoneIfPaid:
        return Tr::tr("If it was paid, mark it done.");
    case MessageId::MarkedDone:
        return Tr::tr("Marked done");
    case MessageId::MarkedDoneOn:
        return Tr::tr("%1 marked it done on %2. The store has not confirmed it.");
    case MessageId::NoSecondReturn:
        return Tr::tr("It had gone through already; no second return was made.");
    case MessageId::NotPaidAgain:
        return Tr::tr("It had gone through already; nothing was paid again.");
    case MessageId::NothingSentAgain:
        return Tr::tr("Nothing was sent or paid again.");
    case MessageId::OrderMade:
        return Tr::tr("The new order is %1.");
    case MessageId::PaidTwice:
        return Tr::tr("Paid twice");
    case MessageId::PayoutFailed:
        return Tr::tr("Payout failed");
    case MessageId::PayoutNotShownYet:
        return Tr::tr("The store has accepted it, but does not show yet that the money went out. "
                      "The portal keeps checking.");
    case MessageId::PayoutPending:
        return Tr::tr("Payout pending");
    case MessageId::Placed:
        return Tr::tr("Placed");
    case MessageId::PlacedAt:
        return Tr::tr("Placed at %1.");
    case MessageId::RefundAccepted:
        return Tr::tr("Refund accepted");
    case MessageId::Refunded:
        return Tr::tr("Refunded %1");
    case MessageId::RefundedAlready:
        return Tr::tr("Already refunded");
    case MessageId::ReplayedAfterDoubt:
        return Tr::tr("Replayed: the first reply was lost or unclear, and the store shows one "
                      "payment.");
    case MessageId::ReplayedWithoutPaying:
        return Tr::tr("Replayed: this request sent no money.");
    case MessageId::ProductPlaced:
        return Tr::tr("Product placed");
    case MessageId::RefundIfOwed:
        return Tr::tr("If it is still owed, refund the order.");
    case MessageId::RefundMadeOn:
        return Tr::tr("This refund was made on %1.");
    case MessageId::RefundPlaced:
        return Tr::tr("Refund placed");
    case MessageId::RefundedLater:
        return Tr::tr("Refunded later");
    case MessageId::ReorderPlaced:
        return Tr::tr("Reorder placed");
    case MessageId::Replayed:
        return Tr::tr("Replayed");
    case MessageId::ReturnMade:
        return Tr::tr("The return is %1.");
    case MessageId::ReturnPlaced:
        return Tr::tr("Return placed");
    case MessageId::ShownDoneBeforeSending:
        return Tr::tr("The store already showed it as done, so nothing was sent.");
    case MessageId::SkuExisted:
        return Tr::tr("The store has this SKU already. Its product and price were neither compared "
                      "nor changed.");
    case MessageId::SlugExisted:
        return Tr::tr(
            "The store has this slug already. Its name was neither compared nor changed.");
    case MessageId::VariantPlaced:
        return Tr::tr("Variant placed");

    // What an order says about an action
    case MessageId::AmountChanged:
        return Tr::tr("The amount was %1 and is now %2.");
    case MessageId::AmountRefundedBefore:
        return Tr::tr("%1 has been refunded on this order before.");
    case MessageId::AmountRefundedOn:
        return Tr::tr("%1 was refunded on this order on %2.");
    case MessageId::AmountNotMultiple:
        return Tr::tr(
            "The store cannot refund %1. In this currency, it takes only multiples of %2.");
    case MessageId::AmountTooLarge:
        return Tr::tr("%1 is more than the %2 that is left to refund.");
    case MessageId::CancelledUnpaid:
        return Tr::tr("This order was cancelled, and the store did not pay all of it back. Check "
                      "at the payment provider (%1) that it has not paid either.");
    case MessageId::CapturedSinceRefund:
        return Tr::tr("%1 has been captured since that refund, and is not refunded. To refund it, "
                      "open the refund dialog, or give the command --amount %2 --seq %3.");
    case MessageId::CheckPaidByHand:
        return Tr::tr("Check whether the customer has been paid back by hand.");
    case MessageId::CouldPayTwice:
        return Tr::tr("Paying it back this way as well could pay it twice.");
    case MessageId::EarlierMarkedNotDone:
        return Tr::tr(
            "An earlier request (%1) may have reached the store, and was marked not done.");
    case MessageId::EarlierPayoutFailed:
        return Tr::tr("An earlier payout on this order has failed (%1). Check in the store that it "
                      "paid nothing.");
    case MessageId::EarlierPayoutFailedAtProvider:
        return Tr::tr(
            "An earlier payout on this order has failed (%1). Check at the payment provider (%2) "
            "that it paid nothing: the store also drops a refund whose answer it has missed.");
    case MessageId::ItemRefundedBefore:
        return Tr::tr(
            "Some units of this item have been refunded before, perhaps for this very cause.");
    case MessageId::ItemsRefundedByOtherReturns:
        return Tr::tr("Other returns have refunded so many of \"%1\" that the order has too few "
                      "left for this one.");
    case MessageId::KeyTakenByOtherReturn:
        return Tr::tr("The store has a return with other items under the key %1.");
    case MessageId::MarkedDoneElsewhere:
        return Tr::tr("Someone has marked this very refund as done, though the store does not list "
                      "it. Check at the payment provider whether it was paid.");
    case MessageId::MethodCannotRefund:
        return Tr::tr("The store cannot pay a refund through this order's payment method (%1).");
    case MessageId::NoMethodToRefund:
        return Tr::tr("This order names no payment method, so the store cannot pay a refund.");
    case MessageId::NoCapturedPayment:
        return Tr::tr("No payment of this order has been captured, so there is nothing to refund. "
                      "It can be cancelled instead.");
    case MessageId::NothingCaptured:
        return Tr::tr("No payment of this order has been captured, so there is nothing to refund.");
    case MessageId::NoItemChosen:
        return Tr::tr("Choose at least one item that was paid for.");
    case MessageId::NothingLeft:
        return Tr::tr("All that was paid for this order has been refunded.");
    case MessageId::NumberTakenByOtherRefund:
        return Tr::tr("A different refund from another desk has taken this number on the order "
                      "(%1), so this one has not been paid.");
    case MessageId::OrderBeingEdited:
        return Tr::tr("An edit, a return, an exchange or a claim is open on this order, and the "
                      "store would pay and then fail. Confirm or cancel that in the store first.");
    case MessageId::OrderBusy:
        return Tr::tr("An operation on this order (%1) is not settled yet. Let it finish, or take "
                      "it back or resolve it in the outbox first.");
    case MessageId::OrderChanged:
        return Tr::tr("The order has changed since this was approved.");
    case MessageId::OrderDisputed:
        return Tr::tr("The store shows this order as disputed. The customer's bank may take the "
                      "money back as well.");
    case MessageId::OrderUnpaid:
        return Tr::tr("The store shows this order as \"%1\", so the customer may never have paid.");
    case MessageId::OtherRefundMarkedDone:
        return Tr::tr(
            "Someone has marked another refund of this order as done (%1), though the store does "
            "not list it under that key. Check at the payment provider what has been paid back.");
    case MessageId::OtherRefundUnfinished:
        return Tr::tr("Another refund of this order is not finished. If that goes through as well, "
                      "the customer gets both.");
    case MessageId::PaidBackAlready:
        return Tr::tr("This order has been paid back (%1), so another way of paying it back could "
                      "pay it twice.");
    case MessageId::PastCancelling:
        return Tr::tr("An order that has got this far cannot be cancelled. "
                      "Refund it instead.");
    case MessageId::PastCancellingUnpaid:
        return Tr::tr("The store does not cancel this order.");
    case MessageId::PayBackByHand:
        return Tr::tr("Pay the customer yourself, and record the refund in the store.");
    case MessageId::PaymentChoice:
        return Tr::tr("payment %1 with %2 left");
    case MessageId::PaymentNotFound:
        return Tr::tr("This order has no captured payment \"%1\".");
    case MessageId::PaysTwiceIfItWentThrough:
        return Tr::tr("If it did go through, this can pay the order twice.");
    case MessageId::RefundOfUnknownItems:
        return Tr::tr("An earlier refund of %1 does not say which items it was for. Check in the "
                      "store whether it covered these.");
    case MessageId::RecordTakesRest:
        return Tr::tr("That takes up all that is left of this order. If the money is still owed, "
                      "delete that record in the store first.");
    case MessageId::RefundOnlyRecorded:
        return Tr::tr("The store has recorded a refund of %1, and does not show that it was paid.");
    case MessageId::RefundsChanged:
        return Tr::tr("Its refunds came to %1 and now come to %2.");
    case MessageId::ReturnNotFound:
        return Tr::tr("This order has no return \"%1\".");
    case MessageId::ReturnRejected:
        return Tr::tr("The store has rejected this return.");
    case MessageId::ReturnTwinRefunded:
        return Tr::tr("This return was created twice, and the other has been refunded.");
    case MessageId::SameAmountAgain:
        return Tr::tr("This pays the same amount a second time.");
    case MessageId::SecondOneIfItWentThrough:
        return Tr::tr("If it did go through, this makes a second one.");
    case MessageId::SeveralPayments:
        return Tr::tr(
            "This order was paid in several payments, and a refund goes to one: %1. Choose it in "
            "the refund dialog, or give \"refund\" its number with --payment.");
    case MessageId::ShippingRefundedBefore:
        return Tr::tr("This order's shipping has been refunded already.");
    case MessageId::ShownAmountRefunded:
        return Tr::tr("The store shows %1 already refunded on this order.");
    case MessageId::ShownCancelled:
        return Tr::tr("The store shows this order as cancelled.");
    case MessageId::ShownPartlyRefunded:
        return Tr::tr("The store shows this order as partly refunded.");
    case MessageId::ShownRefunded:
        return Tr::tr("The store shows this order as refunded.");
    case MessageId::SkippedInExport:
        return Tr::tr(
            "The order export's row for it could not be read, so it may have been paid back. %1");
    case MessageId::StatusChanged:
        return Tr::tr("Its status was \"%1\" and is now \"%2\".");
    case MessageId::TooManyToRefund:
        return Tr::tr("%1 × %2 is more than can be refunded. Ordered: %3. Refunded before: %4.");
    case MessageId::TooManyToReturn:
        return Tr::tr("%1 × %2 is more than can be returned. Ordered: %3. In other returns: %4.");
    case MessageId::UnfinishedRefundTakesRest:
        return Tr::tr("A refund that the store has not finished takes up all that is left of this "
                      "order. Once you know that it was never paid, delete it in the store.");
    case MessageId::UnknownStatus:
        return Tr::tr("The store shows this order as \"%1\". The portal does not know whether such "
                      "an order is safe to pay back.");
    case MessageId::UpTo:
        return Tr::tr("up to %1");

    // What became of the money
    case MessageId::AcceptedButNotRefunded:
        return Tr::tr(
            "The store accepted it, but now shows the order as \"%1\", with nothing refunded.");
    case MessageId::HalfCancelled:
        return Tr::tr("The store has paid the refund. The order is not cancelled yet.");
    case MessageId::CancellationLeftUnpaid:
        return Tr::tr("The order is cancelled, but the store has not paid back %1 of it.");
    case MessageId::CancellationRefundUnfinished:
        return Tr::tr("The order is cancelled, but the store never finished its refund of %1. "
                      "Check at the payment provider whether it was paid.");
    case MessageId::RefundFailed:
        return Tr::tr("The store says that this refund has failed, and that the money has not "
                      "reached the customer.");
    case MessageId::PaidRefundDropped:
        return Tr::tr("The store listed this refund, and has since dropped it.");
    case MessageId::ReplacedByLaterRefund:
        return Tr::tr(
            "The order is cancelled. That payout failed, and a later refund has taken its place.");
    case MessageId::SeveralRefundsUnderKey:
        return Tr::tr("The store shows %Ln refund(s) under this key, so the customer has been paid "
                      "more than once.",
                      nullptr, count);

    // The pre-check and the attempt
    case MessageId::AddressChanged:
        return Tr::tr("The store's address was changed after this was saved.");
    case MessageId::AnotherDesk:
        return Tr::tr("another desk");
    case MessageId::BatchStopped:
        return Tr::tr("Its batch was stopped, so it is not sent again. The store does not show "
                      "that it went through.");
    case MessageId::BatchStoppedHalfWay:
        return Tr::tr("Its batch was stopped, so nothing more is sent.");
    case MessageId::ClaimAbandoned:
        return Tr::tr("A request by %1 (%2) began to pay this order back, and its result is still "
                      "not known. It may have paid.");
    case MessageId::ClaimNotTaken:
        return Tr::tr("The claim on the order could not be taken just now.");
    case MessageId::EffectNotFound:
        return Tr::tr("The store does not show it, and it is not safe to send twice.");
    case MessageId::Interrupted:
        return Tr::tr("The program that was sending it stopped before the reply.");
    case MessageId::LastSeenDone:
        return Tr::tr("When this order was last seen, it showed this as done already, and the "
                      "store does not say how it stands now. Check in the store.");
    case MessageId::LateReply:
        return Tr::tr("Late reply: %1");
    case MessageId::OrderClaimed:
        return Tr::tr(
            "Another request, by %1, is paying this order back. This one waits for its result.");
    case MessageId::RefundDropped:
        return Tr::tr("The store listed the refund, and has since dropped it.");
    case MessageId::RefundInProgress:
        return Tr::tr("The store lists the refund, and is still waiting for its payment provider.");
    case MessageId::RefundPending:
        return Tr::tr("The store shows a refund of this order as pending.");
    case MessageId::RefundUnfinished:
        return Tr::tr("The store lists the refund, but has never finished it. If it was not paid, "
                      "delete it in the store before you send it again.");
    case MessageId::Restored:
        return Tr::tr(
            "It comes from a backup, and may have been sent or taken back after that was made.");
    case MessageId::Sending:
        return Tr::tr("Sending to the store.");
    case MessageId::SendingAgain:
        return Tr::tr("Sending again under the same key.");
    case MessageId::SendingSecondHalf:
        return Tr::tr("Cancelling the order, now that its refund is paid.");
    case MessageId::StoppedWaiting:
        return Tr::tr("The portal stopped waiting before the reply came.");
    case MessageId::TooOld:
        return Tr::tr("It has been unsettled for %Ln day(s).", nullptr, count);

    // A person's requests and decisions
    case MessageId::AskedAgainBy:
        return Tr::tr("Asked for again by %1.");
    case MessageId::AskedByOn:
        return Tr::tr("asked for by %1 on %2");
    case MessageId::BackInStock:
        return Tr::tr("The items go back in stock.");
    case MessageId::BatchStoppedBy:
        return Tr::tr("%1 stopped its batch.");
    case MessageId::CannotDecide:
        return Tr::tr("Only an operation that is unknown or in review takes a decision. Pause one "
                      "that is being sent, and wait for its reply.");
    case MessageId::CannotPause:
        return Tr::tr("Only an unsettled operation can be paused or resumed.");
    case MessageId::CannotTakeBack:
        return Tr::tr("Only an operation that cannot have reached the store can be taken back.");
    case MessageId::ChangedMeanwhile:
        return Tr::tr("It has changed meanwhile. Look at it again, and then decide.");
    case MessageId::ChoseToSend:
        return Tr::tr("%1 chose to send it: %2");
    case MessageId::ConfirmedByButton:
        return Tr::tr("Confirmed with \"%1\".");
    case MessageId::ConfirmedByFlag:
        return Tr::tr("Confirmed with --yes.");
    case MessageId::ConfirmedByTyping:
        return Tr::tr("Confirmed by typing \"%1\".");
    case MessageId::DecisionNeedsNote:
        return Tr::tr("A decision needs a note that says what you checked.");
    case MessageId::ExtraAmount:
        return Tr::tr("%1 extra");
    case MessageId::Shipping:
        return Tr::tr("Shipping");
    case MessageId::FromPayment:
        return Tr::tr("From payment %1");
    case MessageId::KeyUsedWithOtherInput:
        return Tr::tr(
            "The key %1 has been used with other input (%2), so nothing was saved or sent.");
    case MessageId::MarkedDoneBy:
        return Tr::tr("Marked done by %1: %2");
    case MessageId::MarkedNotDoneBy:
        return Tr::tr("Marked not done by %1: %2");
    case MessageId::Note:
        return Tr::tr("Note: \"%1\"");
    case MessageId::NoteTooLong:
        return Tr::tr("A reason or note can have at most %Ln character(s). Shorten it.", nullptr,
                      count);
    case MessageId::NumberUsedForOtherPurpose:
        return Tr::tr("An earlier request has this number, with another reason or note (%1). "
                      "Nothing was saved or sent.");
    case MessageId::PausedBy:
        return Tr::tr("Paused by %1.");
    case MessageId::Reason:
        return Tr::tr("Reason: %1.");
    case MessageId::ResumedBy:
        return Tr::tr("Resumed by %1.");
    case MessageId::SavedBy:
        return Tr::tr("Saved by %1.");
    case MessageId::SentAgainMeanwhile:
        return Tr::tr("It has been sent again meanwhile, and that may have gone through. Pause it, "
                      "check in the store again, and then decide.");
    case MessageId::StoppedNeedsNoPause:
        return Tr::tr("It is stopped, and so is not sent anyway.");
    case MessageId::TakenBackBy:
        return Tr::tr("Taken back by %1.");
    case MessageId::VariantOfProduct:
        return Tr::tr("Of the product %1; price in minor units: %2");
    case MessageId::Warned:
        return Tr::tr("Warned: %1");

    // What came back from a store
    case MessageId::AnotherOrder:
        return Tr::tr(
            "The store answered with the order %1. If that is the one you mean, use that id.");
    case MessageId::ConnectionClosed:
        return Tr::tr("the connection closed before a whole reply came");
    case MessageId::DoubtfulRefusal:
        return Tr::tr("The store answered with an error (HTTP %1: %2), which it can also do after "
                      "it has paid.");
    case MessageId::Forbidden:
        return Tr::tr("The store does not let this API key do that. Ask for one with the right, "
                      "then ask again.");
    case MessageId::ForeignReply:
        return Tr::tr("HTTP %1 came from something that does not answer like the store. Check its "
                      "address, and any proxy.");
    case MessageId::KeyNotAccepted:
        return Tr::tr("The store did not accept the API key.");
    case MessageId::NoCardCharge:
        return Tr::tr("This order has no card charge to refund.");
    case MessageId::NoReads:
        return Tr::tr("This store offers no order reads (HTTP %1). Refund and cancel still work by "
                      "order id.");
    case MessageId::NoReasonGiven:
        return Tr::tr("no reason given");
    case MessageId::NoReply:
        return Tr::tr("No reply: %1.");
    case MessageId::NoSuchOrder:
        return Tr::tr(
            "The store has no order with this id. Check the id, and that this is the right store.");
    case MessageId::RateLimited:
        return Tr::tr("The store asked for fewer requests.");
    case MessageId::ReadRefused:
        return Tr::tr("The store refused to show its orders (%1).");
    case MessageId::ReadsTurnedOff:
        return Tr::tr(
            "Order reads are turned off for this store. Refund and cancel still work by order id.");
    case MessageId::Redirected:
        return Tr::tr(
            "The store's address redirects (HTTP %1), and the portal follows no redirect.");
    case MessageId::ReplyInconclusive:
        return Tr::tr("The store's reply (HTTP %1) does not say how it ended.");
    case MessageId::ReplyNotJson:
        return Tr::tr("The reply (HTTP %1) is not the JSON that a store sends. Check the store's "
                      "address, and whether a sign-in page or a proxy is in the way.");
    case MessageId::ReplyTooLarge:
        return Tr::tr("the reply is larger than %1");
    case MessageId::ReplyUnclear:
        return Tr::tr("The store's reply (HTTP %1) does not show it as done.");
    case MessageId::ServerError:
        return Tr::tr("The store had an error (HTTP %1).");
    case MessageId::StoodStill:
        return Tr::tr("this computer stood still before the request left");
    case MessageId::StoreRefused:
        return Tr::tr("The store refused it (%1).");
    case MessageId::TimedOut:
        return Tr::tr("no reply within %1 s");
    case MessageId::Unreachable:
        return Tr::tr("The store could not be reached (%1).");
    case MessageId::UnreadablePayments:
        return Tr::tr("This order's payments cannot be read, or are in a currency that is not "
                      "known here. Pay it back in the store itself.");

        // A team
    case MessageId::ApprovalWanted:
        return Tr::tr("%1 Nothing is sent until a manager approves it.");
    case MessageId::ApprovedBy:
        return Tr::tr("Approved by %1.");
    case MessageId::AskerWasRemoved:
        return Tr::tr("Whoever asked has been removed from the team.");
    case MessageId::RoleNeedsApproval:
        return Tr::tr("Support asked for it.");
    case MessageId::BeyondOrderLimit:
        return Tr::tr(
            "The asker's limit for an order does not cover it, with the order's other refunds.");
    case MessageId::BeyondDailyLimit:
        return Tr::tr("The asker's limit for 24 hours does not cover it.");
    case MessageId::BatchNeedsApproval:
        return Tr::tr("Its batch is beyond the asker's limits.");
    case MessageId::ReportedBy:
        return Tr::tr(
            "%1 reported on a request of its own under this key, and has it in place of %2.");
    case MessageId::ChangeCameTooLate:
        return Tr::tr("A change on %1 came too late to count, since %2 had it by then.");
    case MessageId::DeclinedBy:
        return Tr::tr("Declined by %1: %2");
    case MessageId::EarlierAskingInDoubt:
        return Tr::tr(
            "%1 had asked for this on another desk, and that request may have been paid.");
    case MessageId::JoinedAsking:
        return Tr::tr("%1 asked for this too (%2). It is one operation, which %3 has in hand.");
    case MessageId::LeftTeam:
        return Tr::tr(
            "It was unsettled when this desk left its team, and another desk may have sent it.");
    case MessageId::NotSentAfterAll:
        return Tr::tr("Nothing was sent after all.");
    case MessageId::NumberTaken:
        return Tr::tr("%1 had asked for number %2 on this order first (%3). This one is now number "
                      "%4, and sending it makes it a further one.");
    case MessageId::OrderClaimedInTeam:
        return Tr::tr("Another request on this order may be under way (%1, asked for by %2). This "
                      "one waits for its result.");
    case MessageId::OtherRequestInDoubt:
        return Tr::tr("Another request on this order is in doubt too (%1, asked for by %2). Mark "
                      "one of them done or not done first.");
    case MessageId::Renumbered:
        return Tr::tr(
            "%1 asked for this number too (%2), on another desk. That request is now number %3.");
    case MessageId::TakeBackAskedBy:
        return Tr::tr("%1 asked to take it back.");
    case MessageId::TakeBackConfirmed:
        return Tr::tr("Taken back. The team's database has confirmed that no desk has sent it.");
    case MessageId::TakenOverBy:
        return Tr::tr("Taken over by %1 from %2.");
    case MessageId::TeamWentBack:
        return Tr::tr("The team's database has gone back to an earlier state, so another desk may "
                      "have sent this.");

    // A store's connection
    case MessageId::AddressRedirects:
        return Tr::tr("The store's address redirects, and the portal follows no redirect.");
    case MessageId::AdviceOnAddress:
        return inWindow ? Tr::tr("Correct the store's address.")
                        : Tr::tr("Correct it with \"merchant-portal-cli store edit\".");
    case MessageId::AdviceOnChangingSetting:
        return inWindow ? Tr::tr("Change that under More settings.")
                        : Tr::tr("Change that with \"store edit --%1\".");
    case MessageId::AdviceOnKey:
        return inWindow ? Tr::tr("Copy it from the store, and enter it again.")
                        : Tr::tr("Save one with \"merchant-portal-cli store set-key\", or set "
                                 "MERCHANT_PORTAL_API_KEY, which goes first.");
    case MessageId::AdviceOnLockedKeychain:
        return inWindow ? Tr::tr("Enter the key to use it until you quit.")
                        : Tr::tr("Unlock it, or set MERCHANT_PORTAL_API_KEY.");
    case MessageId::AdviceOnReads:
        return inWindow ? Tr::tr("If the store has none, turn order reads off.")
                        : Tr::tr("If the store has none, use \"store edit --reads off\".");
    case MessageId::AdviceOnResuming:
        return inWindow ? Tr::tr("Nothing goes out until you resume.")
                        : Tr::tr("\"merchant-portal-cli resume\" ends that.");
    case MessageId::AdviceOnSecret:
        return inWindow ? Tr::tr("%1: enter it in Settings, under \"Test or change\".")
                        : Tr::tr("%1: save it with \"merchant-portal-cli store %2\", or set %3.");
    case MessageId::AdviceOnSettingAndSecret:
        return inWindow ? Tr::tr("Add what is missing in Settings, under \"Test or change\".")
                        : Tr::tr("Add that with \"merchant-portal-cli store edit --%1\". Then run "
                                 "\"store %2\" or set %3, if you have not yet.");
    case MessageId::ApiKey:
        return Tr::tr("API key");
    case MessageId::HelpForSetKey:
        return Tr::tr("Put an API key from standard input in the keychain.");
    case MessageId::MissingForStore:
        return Tr::tr("Missing for \"%1\": %2.");
    case MessageId::NoApiKey:
        return Tr::tr("There is no API key for \"%1\".");
    case MessageId::ProfileChanged:
        return Tr::tr("The store's settings changed just now.");
    case MessageId::SendingPaused:
        return Tr::tr("Sending is paused.");
    case MessageId::StoreRemoved:
        return Tr::tr("The store has been removed.");
    case MessageId::Throttled:
        return Tr::tr(
            "The store is limiting requests, at most until %1. Saved work waits for that.");
    case MessageId::UsualOrderIdRule:
        return Tr::tr("An id is 1 to 128 letters, digits, - or _, and not digits alone.");
    case MessageId::WaitingForKeychain:
        return Tr::tr("Waiting for the keychain.");
    }
    Q_UNREACHABLE();
}

} // namespace portal
