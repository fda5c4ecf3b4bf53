#include "core/services/actions/RefundService.h"

#include "core/base/Text.h"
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

/// The amount of an earlier refund of the same items under the form's key. Their price can have
/// moved by a cent since, and asking again must still be a replay.
std::optional<Money> paidBefore(const QList<ItemCount> &items, const RefundForm &form)
{
    const Intent asked =
        partialRefundIntent(form.store.id, form.order.id, form.sequence, {.items = items});
    const QList<ItemCount> wanted = refundInputOf(asked).items;
    for (const Operation &operation : form.earlier) {
        if (operation.key == asked.key && !wanted.isEmpty() && !canAskAgain(operation)
            && refundInputOf(operation).items == wanted) {
            return refundInputOf(operation).amount;
        }
    }
    for (const OrderRefund &refund : refundsOf(form.order)) {
        if (refund.key == asked.key && !wanted.isEmpty() && refund.items == wanted) {
            return refund.amount;
        }
    }
    return std::nullopt;
}

Result<Money> chosenAmountOf(const RefundChoice &choice, const RefundForm &form)
{
    if (choice.amount) {
        return typedAmountToPay(*choice.amount, *form.order.cardCharged, choice.mark);
    }
    if (choice.items) {
        const std::optional<Money> paid = paidBefore(*choice.items, form);
        return paid ? *paid : worded(priceOf(*choice.items, form.items()));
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
    return all;
}

Message summaryOf(const Intent &intent, const Order &order)
{
    const RefundInput input = refundInputOf(intent);
    const Message payment =
        input.paymentId.isEmpty()
            ? Message()
            : Message(MessageId::FromPayment, paymentNumber(input.paymentId, order));
    return Message::joined(MessageId::Facts,
                           {Message::verbatim(linesText(input.items, order)), payment});
}

Result<Proposal> refundProposalOf(Intent intent, const RefundForm &form)
{
    intent.rules = form.rules;
    intent.askedBy = form.askedBy;
    intent.summary = summaryOf(intent, form.order);
    intent = withOrder(intent, form.order);
    return proposalOf(intent, confirmationFor(intent, form.order, form.store), form.order,
                      form.earlier);
}

Result<Proposal> partialProposalFor(const RefundForm &form, const RefundChoice &choice)
{
    return chosenAmountOf(choice, form).and_then([&](const Money &amount) {
        // An order's only payment is never named in the input, so that naming it or not gives the
        // same fingerprint.
        const RefundInput input{amount,
                                form.order.payments->size() > 1 ? choice.paymentId : QString(),
                                choice.items.value_or(QList<ItemCount>())};
        return refundProposalOf(
            partialRefundIntent(form.store.id, form.order.id, form.sequence, input), form);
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
        .button = Tr::tr("Refund")};
}

Result<Proposal> proposalFor(const RefundForm &form, const RefundChoice &choice)
{
    // The key that a command or a batch would use, so that each replays the other.
    const Intent whole = intentFor(form.store.id, Action::Refund, form.order.id);
    const bool isWhole = !choice.amount && !choice.items && form.order.payments->size() == 1
                         && refundsOf(form.order).isEmpty();
    return isWhole ? refundProposalOf(whole, form) : partialProposalFor(form, choice);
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
    return m_store.operations.ofOrder(orderId).map([&](const QList<Operation> &earlier) {
        return RefundForm{m_store.profile(), *rules, m_session.options().actor, *order, earlier};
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

Result<Proposal> RefundService::propose(const OrderId &orderId, const Typed &typed)
{
    Result<RefundForm> form =
        checkSequence(typed.sequence).and_then([&] { return blankForm(orderId); });
    if (!form) {
        return failureOf(form);
    }
    form->sequence = typed.sequence;
    const Result<QString> payment =
        typed.payment ? paymentNamedBy(*typed.payment, form->order) : QString();
    return payment.and_then([&](const QString &paymentId) {
        return itemsNamedBy(typed.lines, form->order).and_then([&](const QList<ItemCount> &items) {
            return partialProposalFor(
                *form,
                {typed.amount, items.isEmpty() ? std::nullopt : std::optional(items), paymentId});
        });
    });
}

Result<Proposal> RefundService::proposeAgain(const Operation &earlier)
{
    if (!isPartialRefund(earlier)) {
        return m_ask.propose(Action::Refund, earlier.orderId);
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
    return refundProposalOf(intent, *form);
}

} // namespace portal
