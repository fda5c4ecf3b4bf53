#include "core/services/actions/RefundService.h"

#include "core/base/Text.h"
#include "core/domain/books/Tally.h"
#include "core/domain/operation/Keys.h"
#include "core/domain/order/Payments.h"
#include "core/domain/order/RefundItems.h"
#include "core/domain/rules/OrderRules.h"
#include "core/services/orders/OrderService.h"
#include "core/session/Session.h"
#include "core/sheets/AmountToPay.h"
#include "core/text/MessageText.h"
#include "core/text/OrderText.h"
#include "core/text/TypedInput.h"
#include "core/text/TypedLines.h"

namespace portal {
namespace {

/// What is left of the payment, not counting a refund under `key`. Asking again then gives the same
/// amount, and so is a replay.
Money allOf(const OrderPayment &payment, const QString &key)
{
    OrderPayment before = payment;
    before.refunds.removeIf([&](const OrderRefund &each) { return each.key == key; });
    return leftOf(before);
}

/// The amount of an earlier refund of the same things under the form's key. Their price can have
/// moved by a cent since, and asking again must still be a replay.
std::optional<Money> paidBefore(const RefundInput &input, const RefundForm &form)
{
    const Intent asked = partialRefundIntent(form.store.id, form.order.id, form.sequence, input);
    const QList<ItemCount> wanted = refundInputOf(asked).items;
    for (const Operation &operation : form.earlier) {
        const RefundInput earlier = refundInputOf(operation);
        if (operation.key == asked.key && !canAskAgain(operation) && earlier.items == wanted
            && earlier.extraMinor == input.extraMinor) {
            return earlier.amount;
        }
    }
    for (const OrderRefund &refund : refundsOf(form.order)) {
        // The store does not say how much of it was extra.
        if (refund.key == asked.key && refund.items == wanted
            && qAbs(refund.amount.minor - input.amount.minor) <= wanted.size()) {
            return refund.amount;
        }
    }
    return std::nullopt;
}

Result<RefundInput> inputForItems(const QList<ItemCount> &items, qint64 extraMinor,
                                  const RefundForm &form)
{
    const Result<Money> price = worded(priceOf(items, form.items()));
    RefundInput input{.amount = price.value_or(Money()), .items = items, .extraMinor = extraMinor};
    input.amount.minor = addedWithinRange(input.amount.minor, extraMinor);
    if (const std::optional<Money> paid =
            items.isEmpty() ? std::nullopt : paidBefore(input, form)) {
        input.amount = *paid;
        return input;
    }
    return price.map([&](const Money &) { return input; });
}

Result<RefundInput> chosenInputOf(const RefundChoice &choice, const RefundForm &form)
{
    const Result<Money> typed =
        choice.amount ? typedAmountToPay(*choice.amount, *form.order.cardCharged, choice.mark)
                      : Money();
    if (!typed || choice.amount || choice.items) {
        return typed.and_then([&](const Money &amount) {
            return choice.items ? inputForItems(*choice.items, amount.minor, form)
                                : RefundInput{amount};
        });
    }
    Money all{0, form.order.currency};
    for (const OrderPayment &payment : *form.order.payments) {
        if (choice.paymentId.isEmpty() || choice.paymentId == payment.id) {
            all.minor += allOf(payment, partialRefundKey(form.order.id, form.sequence)).minor;
        }
    }
    if (all.minor == 0) {
        return failure(ErrorCode::Refused, Tr::tr("Nothing is left to refund of that payment."));
    }
    return RefundInput{all};
}

Result<Proposal> refundProposalOf(Intent intent, const RefundForm &form, bool restocks)
{
    if (restocks && !form.mayRestock) {
        return failure(ErrorCode::Refused, cannotRestockText(Action::Refund));
    }
    intent = restocks ? withRestocking(intent) : intent;
    intent.rules = form.rules;
    intent.askedBy = form.askedBy;
    intent.summary = summaryOfRefund(intent, form.order);
    intent = withOrder(intent, form.order);
    return proposalOf(intent, confirmationFor(intent, form.order, form.store), form.order,
                      form.earlier);
}

Result<Proposal> partialProposalFor(const RefundForm &form, const RefundChoice &choice)
{
    const bool hasNoGoods =
        choice.items ? choice.items->size() == 1 && choice.items->first().id == shippingLineId
                     : choice.amount.has_value();
    if (choice.restocks && form.mayRestock && hasNoGoods) {
        return failure(ErrorCode::InvalidInput, restockNeedsItemsText());
    }
    return chosenInputOf(choice, form).and_then([&](RefundInput input) {
        // An order's only payment is never named in the input, so that naming it or not gives the
        // same fingerprint.
        input.paymentId = form.order.payments->size() > 1 ? choice.paymentId : QString();
        return refundProposalOf(
            partialRefundIntent(form.store.id, form.order.id, form.sequence, input), form,
            choice.restocks);
    });
}

} // namespace

QList<ReturnableItem> RefundForm::items() const
{
    return refundableItemsOf(order, earlier, partialRefundKey(order.id, sequence));
}

QList<LabelledText> RefundForm::paymentChoices() const
{
    QList<LabelledText> choices;
    for (const OrderPayment &payment : paymentsWithMoneyLeft(order)) {
        choices.append(
            {payment.id,
             Tr::tr("%1 left of %2").arg(toText(leftOf(payment)), labelOf(payment, order))});
    }
    return order.payments->size() > 1 ? choices : QList<LabelledText>();
}

Confirmation RefundForm::question() const
{
    const Money left = leftOf(order);
    const Money &charged = *order.cardCharged;
    return {
        .question = Tr::tr("Refund order %1?").arg(orderLabel(order.number, order.id)),
        .facts =
            factsAbout(order, store)
            << LabelledText{Tr::tr("Refundable"),
                            left == charged
                                ? toText(left)
                                : Tr::tr("%1 of the %2 paid").arg(toText(left), toText(charged))}
            << LabelledText{Tr::tr("Goes to"), cardText(order)},
        .button = Tr::tr("Refund", "button"),
        .reasons = store.reasons};
}

Result<Proposal> proposalFor(const RefundForm &form, const RefundChoice &choice)
{
    // The key that a command or a batch would use, so that each replays the other.
    const Intent whole = intentFor(form.store.id, Action::Refund, form.order.id);
    const bool isWhole = !choice.amount && !choice.items && form.order.payments->size() == 1
                         && refundsOf(form.order).isEmpty();
    return isWhole ? refundProposalOf(whole, form, choice.restocks)
                   : partialProposalFor(form, choice);
}

QString cannotRestockText(Action action)
{
    return action == Action::Refund
               ? Tr::tr("A refund cannot put items back in stock on this kind of store.")
               : Tr::tr("The store itself decides what a cancellation puts back in stock.");
}

QString restockNeedsItemsText()
{
    return Tr::tr("To put something back in stock, refund items or the whole order.");
}

RefundService::RefundService(Session &session, OpenStore &store)
    : m_ask(session, store), m_session(session), m_store(store)
{}

Result<void> RefundService::checkTakesAmounts() const
{
    const StoreKind &kind = m_store.link->kind();
    if (kind.refundsAmounts) {
        return {};
    }
    QString message = Tr::tr("This kind of store refunds only an order's whole card charge.");
    if (kind.actions.contains(Action::Return)) {
        message += ' '
                   + Tr::tr("To pay back some of its items, make a return: see \"return create\" "
                            "and \"return receive\".");
    }
    return failure(ErrorCode::Refused, message);
}

Result<RefundForm> RefundService::blankForm(const OrderId &orderId)
{
    const Result<ActionRules> rules =
        checkTakesAmounts().and_then([this] { return m_ask.rulesFor(Action::Refund); });
    if (!rules) {
        return failureOf(rules);
    }
    const std::optional<Order> order = m_store.lastSeen(orderId);
    if (!order || !order->payments) {
        return failure(ErrorCode::StoreUnavailable,
                       Tr::tr("A partial refund is checked against the order's payments, and those "
                              "have not been read from the store."));
    }
    return m_store.operationsOf(orderId).map([&](const QList<Operation> &earlier) {
        return RefundForm{m_store.profile(), *rules, m_session.options().actor,    *order,
                          earlier,           1,      m_store.link->kind().restocks};
    });
}

Result<RefundForm> RefundService::form(const OrderId &orderId)
{
    return blankForm(orderId).and_then([](RefundForm form) {
        form.sequence = nextRefundSequence(form.order, form.earlier);
        const RefundChoice all{.paymentId = form.paymentChoices().value(0).label};
        return proposalFor(form, all).and_then([&](const Proposal &proposal) -> Result<RefundForm> {
            if (proposal.existing) {
                return failure(ErrorCode::Refused,
                               toText(barredBy(proposal.existing->operation).message));
            }
            return form;
        });
    });
}

void RefundService::freshQuestion(const OrderId &orderId, QObject *context,
                                  const Callback<Question> &done)
{
    const auto answer = [self = *this, orderId, done](const Result<void> &) {
        done(RefundService(self).question(orderId));
    };
    if (checkTakesAmounts()) {
        OrderService(m_session, m_store).refresh(orderId, context, answer);
    } else {
        answer({});
    }
}

Result<RefundService::Question> RefundService::question(const OrderId &orderId)
{
    if (const Result<RefundForm> choices = form(orderId)) {
        return *choices;
    }
    return m_ask.propose(Action::Refund, orderId).map([](const Proposal &whole) {
        return Question(whole);
    });
}

Result<Proposal> RefundService::proposeWhole(const OrderId &orderId, bool restocks)
{
    if (!restocks) {
        return m_ask.propose(Action::Refund, orderId);
    }
    if (!m_store.link->kind().restocks) {
        return failure(ErrorCode::Refused, cannotRestockText(Action::Refund));
    }
    return blankForm(orderId).and_then([&](const RefundForm &form) {
        return refundProposalOf(intentFor(form.store.id, Action::Refund, orderId), form, true);
    });
}

Result<Proposal> RefundService::propose(const OrderId &orderId, const Typed &typed)
{
    if (!typed.isPart()) {
        return proposeWhole(orderId, typed.restocks);
    }
    Result<RefundForm> form =
        checkSequence(typed.sequence).and_then([&] { return blankForm(orderId); });
    if (!form) {
        return failureOf(form);
    }
    form->sequence = typed.sequence;
    if (typed.includesShipping && form->order.shippingPaid.value_or(Money()).minor <= 0) {
        return failure(ErrorCode::Refused,
                       Tr::tr("The store shows nothing paid for this order's shipping."));
    }
    const Result<QString> payment =
        typed.payment ? paymentNamedBy(*typed.payment, form->order) : QString();
    return payment.and_then([&](const QString &paymentId) {
        return itemsNamedBy(typed.lines, form->order).and_then([&](QList<ItemCount> items) {
            if (typed.includesShipping) {
                items.append({shippingLineId, 1});
            }
            return partialProposalFor(
                *form, {.amount = typed.amount,
                        .items = items.isEmpty() ? std::nullopt : std::optional(items),
                        .paymentId = paymentId,
                        .restocks = typed.restocks});
        });
    });
}

Result<Proposal> RefundService::proposeAgain(const Operation &earlier)
{
    if (!isPartialRefund(earlier)) {
        return proposeWhole(earlier.orderId, restocks(earlier));
    }
    Result<RefundForm> form = blankForm(earlier.orderId);
    if (!form) {
        return failureOf(form);
    }
    form->sequence = shouldOfferFurtherRefund(earlier)
                         ? nextRefundSequence(form->order, form->earlier)
                         : earlier.sequence;
    const RefundInput input = refundInputOf(earlier);
    // Its items may have been refunded under another key since.
    if (!input.items.isEmpty() && !refundFor(form->order, earlier)) {
        if (const Result<Money> price = worded(priceOf(input.items, form->items())); !price) {
            return failureOf(price);
        }
    }
    Intent intent = partialRefundIntent(form->store.id, form->order.id, form->sequence, input);
    intent.reason = earlier.reason;
    return refundProposalOf(intent, *form, restocks(earlier));
}

} // namespace portal
