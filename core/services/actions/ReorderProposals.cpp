#include "core/services/actions/ReorderProposals.h"

#include "core/base/Text.h"
#include "core/domain/operation/Inputs.h"
#include "core/session/OpenStore.h"
#include "core/text/MessageText.h"
#include "core/text/OrderText.h"
#include "core/text/TypedInput.h"

namespace portal {
namespace {

Result<ReorderInput> cartOf(const Order &order)
{
    ReorderInput input{.customerRef = order.customerRef, .personId = order.personId};
    for (const OrderItem &item : order.items) {
        if (!item.variantId.isEmpty() && item.quantity > 0) {
            input.variants.append({item.variantId, *item.quantity});
        }
    }
    // A part of the items would not be the same order.
    const bool hasItems = !order.items.isEmpty() && input.variants.size() == order.items.size();
    if (hasItems && !input.customerRef.isEmpty()) {
        return input;
    }
    return failure(ErrorCode::StoreUnavailable,
                   (hasItems ? Tr::tr("The store has not given the customer's reference for order "
                                      "%1, so it cannot be ordered again from here.")
                             : Tr::tr("The store has not given every item of order %1 with its "
                                      "variant, so it cannot be ordered again from here."))
                       .arg(orderLabel(order.number, order.id)));
}

Confirmation questionAboutReordering(const Order &order, Intent intent, const StoreProfile &store)
{
    // The new total is not known before the checkout, so the limit goes by the old one.
    intent.expectation.amount = order.total;
    Confirmation text{
        .question = Tr::tr("Order the items of %1 again?").arg(orderLabel(order.number, order.id)),
        .facts = factsAbout(order, store),
        .button = Tr::tr("Order on store credit"),
        .typedConfirmation = typedConfirmationFor(intent, store.confirmAbove)};
    text.facts +=
        {{Tr::tr("Items"), toText(intent.summary)},
         {Tr::tr("Amount"),
          order.total
              ? Tr::tr("at today's prices; the first order came to %1").arg(toText(*order.total))
              : Tr::tr("at today's prices")},
         {Tr::tr("Paid by"), Tr::tr("the customer's store credit, and never a card")}};
    text.warnings << Tr::tr("The new order has no shipping address, no shipping charge and no tax. "
                            "Add the address in the store before it ships.");
    return text;
}

} // namespace

Result<Proposal> proposeReorder(Session &session, OpenStore &store, const OrderId &orderId,
                                int sequence)
{
    ActionService ask(session, store);
    const Result<Order> order =
        checkSequence(sequence).and_then([&] { return ask.orderFor(Action::Reorder, orderId); });
    return order.and_then(cartOf).and_then([&](const ReorderInput &cart) {
        Intent intent = reorderIntent(store.profile().id, orderId, sequence, cart);
        intent.summary = Message::verbatim(itemsText(*order));
        return ask.propose(intent, *order, [&](const Intent &whole, const QList<Operation> &) {
            return questionAboutReordering(*order, whole, store.profile());
        });
    });
}

} // namespace portal
