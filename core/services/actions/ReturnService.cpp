#include "core/services/actions/ReturnService.h"

#include "core/base/Text.h"
#include "core/domain/operation/Keys.h"
#include "core/domain/order/RefundItems.h"
#include "core/domain/rules/OrderRules.h"
#include "core/services/orders/OrderService.h"
#include "core/session/OpenStore.h"
#include "core/text/MessageText.h"
#include "core/text/OperationText.h"
#include "core/text/OrderText.h"
#include "core/text/TypedInput.h"
#include "core/text/TypedLines.h"

namespace portal {
namespace {

bool hasReturnOfUnknownItems(const Order &order)
{
    return std::ranges::any_of(
        order.returns.value_or(QList<OrderReturn>()), [](const OrderReturn &each) {
            return each.stage != ReturnStage::Rejected && each.lines.isEmpty();
        });
}

QStringList warningsAboutCreating(const Order &order, const Intent &intent,
                                  const QList<Operation> &earlier)
{
    QStringList warnings;
    if (showsDone(order, intent)) {
        return {Tr::tr("The store has this return already, so no second one will be made.")};
    }
    if (isPaidBackWhole(order, earlier)) {
        warnings << Tr::tr("This order has been paid back, so the portal will not refund this "
                           "return.");
    } else if (order.chargeId.isEmpty()) {
        warnings << Tr::tr("The store names no card charge for this order, so the portal cannot "
                           "refund this return.");
    }
    if (hasReturnOfUnknownItems(order)) {
        warnings << Tr::tr("The order has a return whose items are not known here. Check in the "
                           "store that these are not among them.");
    }
    return warnings;
}

Confirmation questionAboutCreating(const Order &order, const Intent &intent,
                                   const StoreProfile &store, const QList<Operation> &earlier)
{
    const QString label = orderLabel(order.number, order.id);
    const int sequence = intent.sequence;
    Confirmation text{.question = sequence == 1 ? Tr::tr("Create a return for order %1?").arg(label)
                                                : Tr::tr("Create return no. %1 for order %2?")
                                                      .arg(QString::number(sequence), label),
                      .facts = factsAbout(order, store),
                      .warnings = warningsAboutCreating(order, intent, earlier),
                      .button = Tr::tr("Create return"),
                      .reasons = store.reasons};
    if (!intent.summary.isEmpty()) {
        text.facts.append({Tr::tr("Items"), toText(intent.summary)});
    }
    const QString estimate = estimateText(returnInputOf(intent).items, order);
    text.facts.append({Tr::tr("Refund"),
                       estimate.isEmpty()
                           ? Tr::tr("none until the return is received")
                           : Tr::tr("none until the return is received; then %1").arg(estimate)});
    return text;
}

Confirmation questionAboutReceiving(const Order &order, const Intent &intent,
                                    const StoreProfile &store)
{
    const QString ceiling = amountText(intent.expectation);
    Confirmation text{
        .question =
            Tr::tr("Receive this return of order %1?").arg(orderLabel(order.number, order.id)),
        .facts = factsAbout(order, store),
        .button = Tr::tr("Restock and refund"),
        .typedConfirmation = typedConfirmationFor(intent, store.confirmAbove),
        .amount = ceiling,
        .reasons = store.reasons};
    QString amount = estimateText(returnFor(order, intent).value_or(OrderReturn()).lines, order);
    if (amount.isEmpty()) {
        amount = ceiling.isEmpty() ? Tr::tr("set by the store")
                                   : Tr::tr("set by the store; %1").arg(ceiling);
    }
    text.facts +=
        {{Tr::tr("Return"), receiveInputOf(intent).returnId},
         {Tr::tr("Items"), intent.summary.isEmpty() ? Tr::tr("not known") : toText(intent.summary)},
         {Tr::tr("Amount"), amount},
         {Tr::tr("Goes to"), cardText(order)}};
    if (showsDone(order, intent)) {
        text.warnings << Tr::tr("The store already shows this return as refunded.");
    } else if (const std::optional<Problem> blocker = barredBy(order, intent)) {
        text.warnings << toText(blocker->message);
    } else if (!hasRefundedReturn(order)) {
        text.warnings << Tr::tr("After this, the rest of the order can be paid back only by "
                                "further returns, not by a refund or a cancellation.");
    } else if (hasReturnOfUnknownItems(order)) {
        text.warnings << Tr::tr("Another return has been refunded, and the items of the two cannot "
                                "be compared here. Check in the store that they are not the same.");
    }
    return text;
}

Result<Order> withReturnableItems(const Order &order)
{
    if (order.personId.isEmpty() && !order.items.isEmpty()) {
        return failure(ErrorCode::Refused,
                       Tr::tr("The store keeps returns by customer account, and names none for "
                              "order %1. Create the return in the store itself.")
                           .arg(orderLabel(order.number, order.id)));
    }
    if (returnableItemsOf(order).isEmpty()) {
        return failure(
            ErrorCode::StoreUnavailable,
            Tr::tr("The items of order %1 and their ids are not known here, so none can be "
                   "returned.")
                .arg(orderLabel(order.number, order.id)));
    }
    return order;
}

} // namespace

QString estimateText(const QList<ItemCount> &lines, const Order &order)
{
    const std::optional<Money> estimate = estimateForReturning(lines, order);
    return estimate ? Tr::tr("about %1. This is an estimate: the store sets the amount.")
                          .arg(toText(*estimate))
                    : QString();
}

ReturnService::ReturnService(Session &session, OpenStore &store)
    : m_ask(session, store), m_session(session), m_store(store)
{}

void ReturnService::freshForm(const OrderId &orderId, QObject *context,
                              const Callback<ReturnForm> &done)
{
    const auto fill = [self = *this, orderId, done](const Result<void> &fresh) {
        done(ReturnService(self).form(orderId).map_error(
            [&](const Error &error) { return explainedBy(fresh, error); }));
    };
    m_ask.checkCredentials(Action::Return, context,
                           [=, &session = m_session, &store = m_store](const Result<void> &ready) {
                               if (ready) {
                                   OrderService(session, store).refresh(orderId, context, fill);
                               } else {
                                   done(failureOf(ready));
                               }
                           });
}

Result<ReturnForm> ReturnService::form(const OrderId &orderId)
{
    const Result<Order> order =
        m_ask.orderFor(Action::Return, orderId).and_then(withReturnableItems);
    if (!order) {
        return failureOf(order);
    }
    const QList<ReturnableItem> items = returnableItemsOf(*order);
    if (std::ranges::count(items, 0, &ReturnableItem::left) == items.size()) {
        return failure(ErrorCode::Refused, Tr::tr("Every item of this order is in a return."));
    }
    return m_store.operationsOf(orderId).and_then([&](const QList<Operation> &earlier) {
        const int sequence = nextReturnSequence(*order, earlier);
        return proposeFor(*order, sequence, {}).map([&](const Proposal &blank) {
            return ReturnForm{*order, sequence, items, blank.confirmation};
        });
    });
}

Result<Proposal> ReturnService::propose(const ReturnForm &form, const QList<ItemCount> &items)
{
    if (items.isEmpty()) {
        return failure(ErrorCode::InvalidInput, Tr::tr("A return needs at least one item."));
    }
    return proposeFor(form.order, form.sequence, items);
}

Result<Proposal> ReturnService::propose(const OrderId &orderId, int sequence,
                                        const QStringList &lines)
{
    return m_ask.orderFor(Action::Return, orderId)
        .and_then(withReturnableItems)
        .and_then([&](const Order &order) {
            return itemsNamedBy(lines, order).and_then([&](const QList<ItemCount> &items) {
                return propose(ReturnForm{order, sequence}, items);
            });
        });
}

Result<Proposal> ReturnService::proposeFor(const Order &order, int sequence,
                                           const QList<ItemCount> &items)
{
    Intent intent = returnIntent(m_store.profile().id, order.id, sequence, {order.personId, items});
    intent.summary = Message::verbatim(linesText(returnInputOf(intent).items, order));
    const auto describe = [&](const Intent &whole, const QList<Operation> &earlier) {
        return questionAboutCreating(order, whole, m_store.profile(), earlier);
    };
    return checkSequence(sequence).and_then([&] { return m_ask.propose(intent, order, describe); });
}

Result<Proposal> ReturnService::proposeReceiving(const OrderId &orderId, const QString &returnId)
{
    const Result<Order> order = m_ask.orderFor(Action::Receive, orderId);
    const Result<QString> id =
        order.and_then([&](const Order &known) { return returnNamedBy(returnId, known); });
    if (!id) {
        return failureOf(id);
    }
    if (order->chargeId.isEmpty()) {
        return failure(ErrorCode::Refused,
                       Tr::tr("A return is refunded against the order's card charge, and the store "
                              "names none for order %1. Receive it in the store itself.")
                           .arg(orderLabel(order->number, order->id)));
    }
    Intent intent = receiveIntent(m_store.profile().id, orderId, {*id, order->chargeId});
    const OrderReturn subject = returnFor(*order, intent).value_or(OrderReturn());
    intent.summary = Message::verbatim(linesText(subject.lines, *order));
    // Reports go by the refund's reason, and that was given when the return was created.
    if (const auto creation = m_store.operations.byKey(markerIn(subject.reason, orderId).key)
                                  .value_or(std::nullopt)) {
        intent.reason = creation->reason;
    }
    const auto describe = [&](const Intent &whole, const QList<Operation> &) {
        return questionAboutReceiving(*order, whole, m_store.profile());
    };
    // The key names only the return, and stays bound to the order that it is first saved with.
    if (!order->returns) {
        return failure(ErrorCode::StoreUnavailable,
                       Tr::tr("This order's returns have not been read from the store, so it is "
                              "not known whether this is one of them."));
    }
    return m_ask.propose(intent, *order, describe);
}

} // namespace portal
