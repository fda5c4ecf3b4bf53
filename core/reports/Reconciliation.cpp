#include "core/reports/Reconciliation.h"

#include "core/domain/OrderRules.h"
#include "core/domain/Text.h"
#include "core/reports/Books.h"

namespace portal {
namespace {

bool hasRefund(const Order &order)
{
    return order.refunded && order.refunded->minor > 0;
}

/// A cancelled order that states no figure may have been paid back, unless it was never charged.
bool looksPaidBack(const Order &order)
{
    const bool wasCharged = expectationOf(order).amount.value_or(Money{1}).minor > 0;
    return hasRefund(order) || order.stage == OrderStage::Refunded
           || (order.stage == OrderStage::Cancelled && !order.refunded && wasCharged);
}

Difference differenceOn(const Order &order, DifferenceKind kind, const QString &message)
{
    return {.kind = kind,
            .orderId = order.id,
            .orderNumber = order.number,
            .there = order.refunded,
            .charged = expectationOf(order).amount,
            .message = message};
}

/// Counts what the store has paid back on an order, and checks that against its charge.
void takeStoresSide(Reconciliation &result, const Order &order, const QString &key)
{
    if (looksPaidBack(order)) {
        addTo(result.there, {.amount = order.refunded});
    }
    const std::optional<Money> charged = expectationOf(order).amount;
    if (charged && order.refunded && order.refunded->minor > charged->minor) {
        result.differences << differenceOn(order, DifferenceKind::OverRefunded,
                                           Tr::tr("The store has paid back %1 on a charge of %2.")
                                               .arg(toText(*order.refunded), toText(*charged)));
        result.differences.last().key = key;
    }
}

void compare(Reconciliation &result, const Operation &operation, const std::optional<Order> &seen)
{
    using enum DifferenceKind;
    const Order order =
        seen.value_or(Order{.id = operation.orderId, .number = operation.orderNumber});
    const Expectation payout = payoutOf(operation);
    const std::optional<Money> here = payout.amountIsCeiling ? std::nullopt : payout.amount;
    const auto differs = [&](DifferenceKind kind, const QString &message) {
        Difference &difference = result.differences.emplaceBack(differenceOn(order, kind, message));
        difference.key = operation.key;
        difference.here = here;
    };
    addTo(result.here, payout);
    const bool isDoneThere = hasRefund(order) || order.stage != OrderStage::Open;
    if (!isDoneThere && operation.settledAt > result.ordersAsOf) {
        differs(NotChecked,
                Tr::tr("It was settled after the orders were last fetched or exported."));
    } else if (!seen) {
        differs(DoneHereNotThere,
                Tr::tr("It stands at \"%1\" here, and the store's orders lack this one.")
                    .arg(statusOf(operation).label));
    } else if (!isDoneThere && order.status.isEmpty() && !order.refunded) {
        differs(NotChecked,
                Tr::tr("The store gives neither this order's status nor what was refunded."));
    } else if (!isDoneThere) {
        differs(DoneHereNotThere,
                Tr::tr("It stands at \"%1\" here, and the store shows \"%2\" with no refund.")
                    .arg(statusOf(operation).label, statusOf(order).label));
    } else if (order.refunded
               && !meets({.amount = order.refunded},
                         {.amount = payout.amount, .amountIsCeiling = payout.amountIsCeiling})) {
        differs(DifferentAmount, Tr::tr("It is %1 here, and %2 in the store.")
                                     .arg(amountText(payout), toText(*order.refunded)));
    } else {
        ++result.agreeing;
        result.agreeingWithoutAmount += int(!here || !order.refunded);
    }
    takeStoresSide(result, order, operation.key);
}

void noteIfUnmatched(Reconciliation &result, const Order &order, const QList<Operation> &operations)
{
    if (std::ranges::any_of(operations,
                            [](const Operation &each) { return each.outcome.has_value(); })) {
        return;
    }
    const auto latest = std::ranges::max_element(operations, {}, &Operation::askedAt);
    const bool hasOne = latest != operations.end();
    const QString key = hasOne ? latest->key : QString();
    result.differences << differenceOn(
        order, DifferenceKind::RefundedThereNotHere,
        hasOne ? Tr::tr("The store shows \"%1\", and its %2 stands at \"%3\" here.")
                     .arg(statusOf(order).label, nounFor(latest->action), statusOf(*latest).label)
               : Tr::tr("The store shows \"%1\", and nothing was asked for on this computer.")
                     .arg(statusOf(order).label));
    result.differences.last().key = key;
    takeStoresSide(result, order, key);
}

} // namespace

Status statusOf(DifferenceKind kind)
{
    switch (kind) {
    case DifferenceKind::DoneHereNotThere:
        return {Tr::tr("Done here, not there"), Tone::Bad};
    case DifferenceKind::RefundedThereNotHere:
        return {Tr::tr("Refunded there, not here"), Tone::Repeat};
    case DifferenceKind::DifferentAmount:
        return {Tr::tr("Different amounts"), Tone::Attention};
    case DifferenceKind::OverRefunded:
        return {Tr::tr("More than was charged"), Tone::Bad};
    case DifferenceKind::NotChecked:
        return {Tr::tr("Not checked"), Tone::Neutral};
    }
    Q_UNREACHABLE();
}

Result<Reconciliation> reconcile(const Books &books, const DayRange &days, Instant ordersAsOf)
{
    Reconciliation result{ordersAsOf};
    const auto takeOurs = [&](const BookEntry &entry, const std::optional<Order> &order) {
        if (entry.operation.outcome && entry.tally != Tally::Test) {
            compare(result, entry.operation, order);
        }
    };
    const auto takeTheirs = [&](QList<Order> page) {
        // The store does not say when it refunded. With no date for the last change, any day after
        // the order's own could be the one.
        page.removeIf([&](const Order &order) {
            return order.isTest || !looksPaidBack(order)
                   || (order.updatedAt ? !days.holds(*order.updatedAt)
                                       : order.createdAt >= days.end());
        });
        QList<OrderId> ids;
        std::ranges::transform(page, std::back_inserter(ids), &Order::id);
        return books.operations.ofOrders(ids).map(
            [&](const QHash<QString, QList<Operation>> &ours) {
                for (const Order &order : std::as_const(page)) {
                    noteIfUnmatched(result, order, ours.value(order.id.text()));
                }
            });
    };
    return books.forEach(days, takeOurs)
        .and_then([&] { return books.orders.forEachPage(takeTheirs); })
        .map([&] {
            // What is only unknown here is the commonest and the least alarming.
            std::ranges::stable_partition(result.differences, [](const Difference &each) {
                return each.kind != DifferenceKind::RefundedThereNotHere
                       && each.kind != DifferenceKind::NotChecked;
            });
            return std::move(result);
        });
}

} // namespace portal
