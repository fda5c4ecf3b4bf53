#include "core/views/Confirmation.h"

#include "core/backends/Backends.h"
#include "core/base/Text.h"
#include "core/domain/operation/Inputs.h"
#include "core/domain/operation/Keys.h"
#include "core/domain/order/Payments.h"
#include "core/domain/rules/OrderRules.h"
#include "core/text/MessageText.h"
#include "core/text/OperationText.h"
#include "core/text/OrderText.h"
#include "core/text/TimeText.h"

namespace portal {
namespace {

QStringList warningsFor(const Intent &intent, const Order &order)
{
    QStringList warnings;
    if (showsHalfCancelled(order, intent)) {
        warnings << toText(Message(MessageId::HalfCancelled));
    } else if (refundFor(order, intent)) {
        warnings << (showsDone(order, intent)
                         ? Tr::tr(
                             "The store has this refund already, so it will not be sent again.")
                         : Tr::tr("The store lists this refund already, and has not finished it. "
                                  "The portal waits for its result."));
    } else if (showsDone(order, intent)) {
        warnings << Tr::tr("The store already shows this order as %1.").arg(order.status);
    } else if (const std::optional<Problem> blocker = barredBy(order, intent)) {
        warnings << toText(blocker->message);
    }
    const bool isRefund = intent.action == Action::Refund;
    if (isRefund && order.cardCharged && order.cardCharged->minor == 0) {
        warnings << Tr::tr(
            "No card was charged, so the store is likely to refuse a refund. You can "
            "then cancel the order instead.");
    }
    if (order.giftCard && order.giftCard->minor > 0) {
        warnings << (isRefund ? Tr::tr("Not returned: %1 paid by gift card.")
                              : Tr::tr("%1 was paid by gift card. Check in the store whether "
                                       "cancelling gives that back."))
                        .arg(toText(*order.giftCard));
    }
    if (order.storeCredit && order.storeCredit->minor > 0) {
        warnings << (isRefund ? Tr::tr("Not returned: %1 paid by store credit.")
                              : Tr::tr("%1 was paid by store credit. Check in the store whether "
                                       "cancelling gives that back."))
                        .arg(toText(*order.storeCredit));
    }
    if (order.isTest) {
        warnings << Tr::tr("The store marks this as a test order.");
    }
    return warnings;
}

QString customerOf(const Order &order)
{
    const QString customer =
        order.customerName.isEmpty() ? order.customerEmail : order.customerName;
    return customer.isEmpty() ? Tr::tr("not known") : customer;
}

QString questionFor(Decision decision)
{
    switch (decision) {
    case Decision::Send:
        return Tr::tr("%1: send it?");
    case Decision::Done:
        return Tr::tr("%1: mark it done?");
    case Decision::NotDone:
        return Tr::tr("%1: mark it not done?");
    }
    Q_UNREACHABLE();
}

QString warningAboutSending(const Operation &operation, const StoreKind &kind)
{
    if (operation.isHalfCancelled()) {
        return Tr::tr("This only cancels the order, and pays nothing more.");
    }
    if (sendingMayRepeat(operation)
        && (operation.action == Action::Refund
            || (operation.action == Action::Cancel && kind.refundsBeforeCancelling))) {
        return Tr::tr("The store cannot tell a repeat from a new refund. If the first request did "
                      "go through and does not show, this pays the customer twice.");
    }
    if (sendingMayRepeat(operation)) {
        return Tr::tr("The store cannot tell a repeat from a new request. If the first one did go "
                      "through and does not show yet, this makes a second one.");
    }
    const QString noUndo = Tr::tr("It is sent as soon as you confirm, with no time to undo.");
    return paysBack(operation.action) && !operation.rules.paysOnlyRemainder
               ? Tr::tr("%1 The portal still holds it back if it sees the order paid back another "
                        "way.")
                     .arg(noUndo)
               : noUndo;
}

QStringList warningsAboutNotDone(const Operation &operation, const std::optional<Order> &order)
{
    QStringList warnings;
    if (order && showsDone(*order, operation)) {
        warnings << (isForWholeOrder(operation.action) && !showsMarker(*order, operation)
                         ? Tr::tr(
                               "The store shows this order as %1, so it probably did go through.")
                               .arg(order->status)
                         : Tr::tr("The store shows it as done, so it probably did go through."));
    }
    return warnings << (paysBack(operation.action)
                            ? Tr::tr("Once it is marked not done, the order can be paid back "
                                     "another way. If it did go through, that pays it twice.")
                            : Tr::tr("Nothing more is sent, and the record shows it as not done on "
                                     "your word."));
}

QList<LabelledText> factsAbout(const Operation &operation, const std::optional<Order> &order,
                               const StoreProfile &store)
{
    QList<LabelledText> facts{{Tr::tr("Store"), store.name}};
    if (!operation.orderId.isEmpty()) {
        facts.append({Tr::tr("Customer"), customerOf(order.value_or(Order()))});
    }
    if (!operation.summary.isEmpty()) {
        facts.append({Tr::tr("Details"), toText(operation.summary)});
    }
    if (paysBack(operation.action)) {
        const QString amount = amountText(amountOf(operation));
        facts.append({Tr::tr("Amount"), amount.isEmpty() ? Tr::tr("not known") : amount});
    }
    return facts;
}

} // namespace

QList<LabelledText> factsAbout(const Order &order, const StoreProfile &store)
{
    return {{Tr::tr("Store"), store.name},
            {Tr::tr("Order"), orderLabel(order.number, order.id)},
            {Tr::tr("Customer"), customerOf(order)}};
}

Confirmation confirmationFor(const Intent &intent, const std::optional<Order> &order,
                             const StoreProfile &store)
{
    const bool isRefund = intent.action == Action::Refund;
    const QString label = orderLabel(intent.orderNumber, intent.orderId);
    const QString amount = amountText(intent.expectation);
    const QString unknownAmount = intent.rules.paysOnlyRemainder
                                      ? Tr::tr("all that is left; amount not known")
                                      : Tr::tr("the full card charge; amount not known");
    const bool paysNothing = intent.expectation.amount && intent.expectation.amount->minor == 0;
    const Order known = order.value_or(Order{.id = intent.orderId, .number = intent.orderNumber});

    Confirmation text{.typedConfirmation = typedConfirmationFor(intent, store.confirmAbove),
                      .amount = amount,
                      .reasons = store.reasons};
    text.question = (isRefund ? Tr::tr("Refund order %1?") : Tr::tr("Cancel order %1?")).arg(label);
    text.facts = factsAbout(known, store);
    if (!intent.summary.isEmpty()) {
        text.facts.append({Tr::tr("Details"), toText(intent.summary)});
    }
    const Money recorded = recordedRefundsOf(known);
    if (paysNothing && recorded.minor > 0) {
        text.facts.append({Tr::tr("Amount"), Tr::tr("nothing")});
    } else if (paysNothing) {
        text.facts.append({Tr::tr("Amount"), known.payments
                                                 ? Tr::tr("nothing: there is no money to pay back")
                                                 : Tr::tr("nothing: no card was charged")});
    } else {
        text.facts.append({Tr::tr("Amount"), amount.isEmpty() ? unknownAmount : amount});
        text.facts.append({Tr::tr("Goes to"), cardText(known)});
    }
    if (!isRefund && !paysNothing && storeKindNamed(store.kind).refundsBeforeCancelling) {
        text.facts.append({Tr::tr("How"), Tr::tr("It is refunded first, and then cancelled. The "
                                                 "store puts its items back in stock.")});
    }
    if (restocks(intent)) {
        text.facts.append({Tr::tr("Stock"), toText(Message(MessageId::BackInStock))});
    }
    Money refunded = intent.expectation.refunded.value_or(Money());
    refunded.minor -= recorded.minor;
    if (recorded.minor > 0) {
        text.facts.append({Tr::tr("Only recorded"), toText(recorded)});
    }
    if (refunded.minor > 0) {
        text.facts.append(
            {Tr::tr("Refunded so far"),
             Tr::tr("%1 of %2")
                 .arg(toText(refunded), toText(known.cardCharged.value_or(refunded)))});
    }

    text.warnings
        << (order ? warningsFor(intent, *order)
                  : QStringList{Tr::tr(
                      "The portal has not seen this order. Check in the store that the id is "
                      "right, and that the order has not been refunded or cancelled already.")});
    if (paysNothing) {
        text.button = isRefund ? Tr::tr("Ask for a refund") : Tr::tr("Cancel order");
    } else if (amount.isEmpty()) {
        text.button = isRefund ? Tr::tr("Refund in full") : Tr::tr("Cancel and refund in full");
    } else {
        text.button = (isRefund ? Tr::tr("Refund %1") : Tr::tr("Cancel and refund %1")).arg(amount);
    }
    return text;
}

Confirmation confirmationFor(const Operation &operation, Decision decision,
                             const std::optional<Order> &order, const StoreProfile &store)
{
    const QString amount = amountText(amountOf(operation));
    const Status status = operationStatus(operation);
    Confirmation text{.question = questionFor(decision).arg(titleOf(operation)),
                      .button = toText(decision),
                      .amount = amount};
    text.facts = factsAbout(operation, order, store);
    if (decision == Decision::Send && paysBack(operation.action)) {
        text.facts.append({Tr::tr("Goes to"), cardText(order.value_or(Order()))});
    }
    text.facts.append({status.label, status.explanation});
    if (order) {
        text.facts.append({Tr::tr("Order last seen as"), orderStatus(*order).label});
    }
    if (const QString ids = paymentIdsText(operation.storeIds);
        !ids.isEmpty() && decision != Decision::Send) {
        text.warnings << Tr::tr("The store has named a payment for it (%1). Unless the store shows "
                                "that order, only sending it again finishes it.")
                             .arg(ids);
    }
    switch (decision) {
    case Decision::Send:
        if (const auto doubt = order ? doubtAboutAmount(*order, operation, {}) : std::nullopt) {
            text.warnings << toText(*doubt);
        }
        if (operation.review == Review::NumberTaken) {
            text.question = Tr::tr("Send it as a further one? %1").arg(titleOf(operation));
        }
        if (operation.review == Review::UnsafeStatus || operation.review == Review::OrderChanged
            || operation.review == Review::NumberTaken) {
            text.warnings << toText(operation.problem.message);
        }
        text.warnings << warningAboutSending(operation, storeKindNamed(store.kind));
        if (!amount.isEmpty() && !operation.isHalfCancelled()) {
            text.button = Tr::tr("Send %1").arg(amount);
        }
        if (operation.observed && operation.observed->amount != operation.expectation.amount) {
            Intent changed = operation;
            changed.expectation = *operation.observed;
            text.typedConfirmation = typedConfirmationFor(changed, store.confirmAbove);
        }
        break;
    case Decision::Done:
        text.warnings << Tr::tr("Choose this if you have seen in the store that it went through. "
                                "Nothing more is sent, and the record shows it on your word.");
        break;
    case Decision::NotDone:
        text.warnings << warningsAboutNotDone(operation, order);
        break;
    }
    return text;
}

QString warningAboutExport(Instant exportedAt)
{
    return Tr::tr("The order export is of %1. What others have paid back since then is not known.")
        .arg(fullTimeText(exportedAt));
}

QString toText(Decision decision)
{
    switch (decision) {
    case Decision::Send:
        return Tr::tr("Send it");
    case Decision::Done:
        return Tr::tr("Mark done");
    case Decision::NotDone:
        return Tr::tr("Mark not done");
    }
    Q_UNREACHABLE();
}

} // namespace portal
