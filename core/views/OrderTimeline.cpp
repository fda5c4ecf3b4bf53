#include "core/views/OrderTimeline.h"

#include "core/base/Text.h"
#include "core/domain/books/Tally.h"
#include "core/domain/operation/Keys.h"
#include "core/domain/order/Payments.h"
#include "core/domain/rules/OrderRules.h"
#include "core/text/MessageText.h"
#include "core/text/OperationText.h"
#include "core/text/OrderText.h"
#include "core/views/OrderFacts.h"

namespace portal {
namespace {

/// The latest operation that has paid the order back, or may yet. Returns and partial refunds
/// make several.
const Operation *liveOperation(const OrderView &view)
{
    const Operation *latest = nullptr;
    for (const auto &[operation, history] : view.records) {
        latest = paysBack(operation.action) && !canAskAgain(operation)
                         && operation.payout != Payout::Failed
                     ? &operation
                     : latest;
    }
    return latest;
}

std::optional<Money> paidByThisDesk(const OrderView &view)
{
    std::optional<Money> sum;
    for (const auto &[operation, history] : view.records) {
        if (paysBack(operation.action) && operation.paid) {
            sum = Money{addedWithinRange(sum.value_or(Money()).minor, operation.paid->minor),
                        operation.paid->currency};
        }
    }
    return sum;
}

bool mayHavePaid(const Operation *operation)
{
    return operation && (operation->state == State::Sending || operation->state == State::Unknown);
}

bool showsRefund(const Order &order)
{
    return order.refunded && order.refunded->minor > 0;
}

std::optional<TimelineEntry> latestChangeOf(const Order &order, const Operation *operation)
{
    const bool isOurs = operation
                        && (operation->wasEverInDoubt() || operation->state != State::Queued)
                        && showsDone(order, *operation);
    // Refunds that are listed have entries of their own.
    const bool hasChanged = order.payments
                                ? order.stage == OrderStage::Cancelled
                                : isClosed(order.stage) || showsRefund(order)
                                      || (order.createdAt && order.updatedAt > order.createdAt
                                          && order.stage != OrderStage::Disputed
                                          && order.fulfilment < Fulfilment::PartlyShipped);
    if (isOurs || !hasChanged) {
        return std::nullopt;
    }
    const QString status = orderStatus(order).label;
    return TimelineEntry{order.updatedAt,
                         showsRefund(order)
                             ? Tr::tr("Last change in the store: %1, with %2 returned.")
                                   .arg(status, toText(*order.refunded))
                             : Tr::tr("Last change in the store: %1.").arg(status)};
}

QList<TimelineEntry> othersEntriesOf(const Order &order, const QList<Operation> &operations)
{
    QList<TimelineEntry> entries;
    for (const OrderRefund &refund : othersRefundsOf(order, operations)) {
        const QString text = refund.key.isEmpty() ? Tr::tr("%1 refunded in the store.")
                                                  : Tr::tr("%1 refunded from another desk.");
        entries.append({refund.createdAt, text.arg(toText(refund.amount))});
    }
    for (const OrderRefund &refund : refundsOf(order)) {
        if (refund.stage == RefundStage::Recorded) {
            entries.append(
                {refund.createdAt, toText(Message(MessageId::RefundOnlyRecorded, refund.amount))});
        }
    }
    return entries;
}

QList<TimelineEntry> parcelsAndDisputesOf(const Order &order)
{
    QList<TimelineEntry> entries;
    for (const Shipment &parcel : order.shipments.value_or(QList<Shipment>())) {
        const QString tracking = (parcel.carrier + ' ' + parcel.trackingNumber).trimmed();
        if (parcel.shippedAt) {
            entries.append({parcel.shippedAt, tracking.isEmpty()
                                                  ? Tr::tr("Shipped.")
                                                  : Tr::tr("Shipped: %1.").arg(tracking)});
        }
        if (parcel.deliveredAt) {
            entries.append({parcel.deliveredAt, Tr::tr("Delivered.")});
        }
    }
    for (const OrderDispute &dispute : order.disputes.value_or(QList<OrderDispute>())) {
        entries.append({dispute.openedAt, Tr::tr("The customer's bank disputed the payment.")});
    }
    return entries;
}

/// Attempts belong to the evidence, so sending is left out, and so is a line that only repeats the
/// one before.
QList<TimelineEntry> stepsOf(const OperationRecord &record, bool isOneOfSeveral)
{
    QList<TimelineEntry> entries;
    Message before;
    for (const HistoryEntry &line : record.history) {
        if (line.kind == EventKind::Sent || std::exchange(before, line.message) == line.message) {
            continue;
        }
        const QString text = toText(line.message);
        const bool needsSubject = line.kind == EventKind::Saved || isOneOfSeveral;
        entries.append({line.at, needsSubject ? headingOf(record.operation) + ": " + text : text});
    }
    return entries;
}

QString storesStatus(const Order &order, const QString &label)
{
    if (order.stage == OrderStage::Cancelled) {
        return showsRefund(order)
                   ? Tr::tr("Our records show order %1 as cancelled, with %2 refunded.")
                         .arg(label, toText(*order.refunded))
                   : Tr::tr("Our records show order %1 as cancelled, with no confirmed refund.")
                         .arg(label);
    }
    if (showsRefund(order)) {
        return Tr::tr("Our records show %1 refunded on order %2.")
            .arg(toText(*order.refunded), label);
    }
    return (order.stage == OrderStage::Refunded
                ? Tr::tr("Our records show order %1 as refunded.")
                : Tr::tr("We have no confirmed refund on record for order %1."))
        .arg(label);
}

/// `inAll` is what this desk has paid back on the order, which several returns add up to.
QString confirmedStatus(const Operation &operation, const std::optional<Money> &inAll, Order order,
                        const QString &label)
{
    if (!operation.paid || operation.paid->minor == 0) {
        if (operation.outcome == Outcome::Confirmed && showsDone(order, operation.action)) {
            return storesStatus(order, label);
        }
        if (operation.action == Action::Receive) {
            return Tr::tr("The refund for the items returned from order %1 has been accepted.")
                .arg(label);
        }
        return (operation.action == Action::Refund
                    ? Tr::tr("The refund for order %1 has been accepted.")
                    : Tr::tr("The cancellation of order %1 has been accepted."))
            .arg(label);
    }
    if (operation.action == Action::Receive) {
        return Tr::tr("A refund of %1 has been issued for the items returned from order %2.")
            .arg(toText(*inAll), label);
    }
    // An amount that was read from the order, or is more than the card paid, may have gone
    // elsewhere.
    const bool isReadFromOrder =
        operation.outcome == Outcome::Confirmed && operation.storeIds.refundId.isEmpty();
    if (isReadFromOrder
        || (order.cardCharged && operation.paid->minor > order.cardCharged->minor)) {
        order.refunded = order.payments ? order.refunded : operation.paid;
        return storesStatus(order, label);
    }
    return (operation.action == Action::Refund
                ? Tr::tr("A refund of %1 for order %2 has been issued to %3.")
                : Tr::tr("Order %2 has been cancelled, and %1 has been refunded to %3."))
        .arg(toText(*operation.paid), label, cardText(order));
}

/// Takes the order's label.
QString requestedStatus(const Operation &operation)
{
    if (operation.state == State::Queued) {
        return operation.action == Action::Cancel
                   ? Tr::tr("A cancellation for order %1 has been requested, but has not been "
                            "processed yet.")
                   : Tr::tr(
                       "A refund for order %1 has been requested, but has not been processed yet.");
    }
    return operation.action == Action::Cancel
               ? Tr::tr("A cancellation for order %1 has been requested, but we cannot yet confirm "
                        "that it went through.")
               : Tr::tr("A refund for order %1 has been requested, but we cannot yet confirm that "
                        "it went through.");
}

QString payBackStatusOf(const OrderView &view)
{
    Order order = view.order.value_or(Order());
    // A reply can show a refund as paid before the order does.
    if (const Operation *latest = liveOperation(view);
        order.payments && latest && latest->payout == Payout::Paid && latest->paid
        && latest->paid->minor > order.refunded->minor) {
        order.refunded = latest->paid;
    }
    const Operation *operation = liveOperation(view);
    const QString label = orderLabel(order.number, view.id);
    if (operation && operation->hasStoresWord() && operation->payout != Payout::Pending) {
        const QString own = confirmedStatus(*operation, paidByThisDesk(view), order, label);
        const QString all = storesStatus(order, label);
        const bool isMoreToTell =
            order.payments && own != all
            && (order.refunded->minor > operation->paid.value_or(Money()).minor
                || (order.stage == OrderStage::Cancelled && operation->action != Action::Cancel));
        return isMoreToTell ? own + ' ' + all : own;
    }
    // A store may set the status first, and fail before it moves the money.
    const bool mayBeHalfDone =
        mayHavePaid(operation) && showsDone(order, *operation) && !provesDone(order, *operation);
    if (!operation || (isClosed(order.stage) && !mayBeHalfDone)) {
        return storesStatus(order, label);
    }
    const QString before =
        order.payments && showsRefund(order) ? storesStatus(order, label) + ' ' : QString();
    return before + requestedStatus(*operation).arg(label);
}

} // namespace

QList<TimelineEntry> timelineOf(const OrderView &view)
{
    QList<TimelineEntry> entries;
    for (const OperationRecord &record : view.records) {
        entries += stepsOf(record, view.records.size() > 1);
    }
    for (const OrderNote &note : view.notes) {
        entries.append({note.at, Tr::tr("Note by %1: %2").arg(note.author, note.text), true});
    }
    if (view.erasure) {
        entries.append(
            {view.erasure->first,
             Tr::tr("%1 erased the customer's personal details.").arg(view.erasure->second)});
    }
    if (view.order) {
        entries += parcelsAndDisputesOf(*view.order);
        if (const auto change = latestChangeOf(*view.order, liveOperation(view))) {
            entries.append(*change);
        }
        entries += othersEntriesOf(*view.order, view.operations());
    }
    std::ranges::stable_sort(
        entries, {}, [](const TimelineEntry &entry) { return entry.at.value_or(Instant::max()); });
    if (view.order && view.order->createdAt) {
        // First whatever the two clocks say.
        entries.prepend({view.order->createdAt, Tr::tr("Ordered.")});
    }
    return entries;
}

Expectation leftToRefund(const OrderView &view)
{
    const Order order = view.order.value_or(Order());
    const Operation *operation = liveOperation(view);
    Expectation left = expectationOf(order);
    std::optional<Money> refunded = order.payments ? listedRefundsOf(order) : order.refunded;
    // The copy may be older than this desk's own payment.
    if (const std::optional<Money> paid = paidByThisDesk(view);
        paid && (!refunded || refunded->minor < paid->minor)) {
        refunded = paid;
    }
    const bool hasUncountedPayment =
        (!refunded && (isClosed(order.stage) || hasRefund(order)))
        || (operation && operation->outcome && (!refunded || refunded->minor == 0));
    if (!left.amount || (hasUncountedPayment && left.amount->minor > 0)) {
        return {};
    }
    left.amount->minor = std::max<qint64>(0, left.amount->minor - (refunded ? refunded->minor : 0));
    const bool mayLackAReturn =
        operation && operation->action == Action::Receive && operation->outcome && !operation->paid;
    left.amountIsCeiling =
        left.amount->minor > 0
        && (left.amountIsCeiling || !refunded || mayHavePaid(operation) || mayLackAReturn);
    return left;
}

QList<LabelledText> paymentsOf(const OrderView &view)
{
    const QString left = amountText(leftToRefund(view));
    const Order order = view.order.value_or(Order());
    QList<LabelledText> lines = tendersOf(order);
    lines.append({Tr::tr("Left to refund"), left.isEmpty() ? Tr::tr("not known") : left});
    if (const std::optional<Money> owed = owedOn(order)) {
        lines.append({Tr::tr("Owed to the customer"), toText(*owed)});
    }
    return lines;
}

QString customerStatusOf(const OrderView &view, Language language)
{
    const InLanguage customers(language);
    const Operation *operation = liveOperation(view);
    const bool awaitsGoods = (!operation || operation->hasStoresWord())
                             && std::ranges::any_of(view.returns, [](const ReturnView &each) {
                                    return each.subject.stage == ReturnStage::Open;
                                });
    return awaitsGoods ? Tr::tr("%1 A return is on record, and has not been refunded yet.")
                             .arg(payBackStatusOf(view))
                       : payBackStatusOf(view);
}

QString fullCustomerStatusOf(const OrderView &view, Language language)
{
    const InLanguage customers(language);
    const Order order = view.order.value_or(Order());
    return order.shipments.value_or(QList<Shipment>()).isEmpty()
               ? customerStatusOf(view)
               : customerStatusOf(view) + ' ' + parcelStatusOf(order);
}

} // namespace portal
