#include "core/reports/Reconciliation.h"

#include "core/domain/OrderRules.h"
#include "core/domain/Text.h"
#include "core/reports/Books.h"

namespace portal {
namespace {

bool hasRefund(const Order &order)
{
    return (order.refunded && order.refunded->minor > 0) || meansPartRefunded(order.status);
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
            .there = kind == DifferenceKind::NotChecked ? std::nullopt : order.refunded,
            .charged = order.cardCharged,
            .message = message};
}

void checkAgainstCharge(Reconciliation &result, const Order &order, const QString &key)
{
    const std::optional<Money> charged = expectationOf(order).amount;
    if (charged && order.refunded && order.refunded->minor > charged->minor) {
        const QString message = order.cardCharged
                                    ? Tr::tr("The store has paid back %1 on a charge of %2.")
                                    : Tr::tr("The store has paid back %1 on an order of %2.");
        result.differences << differenceOn(order, DifferenceKind::OverRefunded,
                                           message.arg(toText(*order.refunded), toText(*charged)));
        result.differences.last().key = key;
    }
}

void takeStoresSide(Reconciliation &result, const Order &order, const QString &key)
{
    if (looksPaidBack(order)) {
        addTo(result.there, {.amount = order.refunded});
    }
    checkAgainstCharge(result, order, key);
}

std::optional<Money> exactPayoutOf(const Operation &operation)
{
    const Expectation payout = payoutOf(operation);
    return payout.amountIsCeiling ? std::nullopt : payout.amount;
}

Difference differenceOn(const Order &order, const Operation &operation, DifferenceKind kind,
                        const QString &message)
{
    Difference difference = differenceOn(order, kind, message);
    difference.key = operation.key;
    difference.here = exactPayoutOf(operation);
    return difference;
}

std::optional<Difference> differenceInAmount(const Order &order, const Operation &operation)
{
    const Expectation payout = payoutOf(operation);
    const auto differs = [&](const QString &there) {
        return differenceOn(
            order, operation, DifferenceKind::DifferentAmount,
            Tr::tr("It is %1 here, and %2 in the store.").arg(amountText(payout), there));
    };
    if (!order.refunded) {
        return meansPartRefunded(order.status) ? std::optional(differs(Tr::tr("only a part")))
                                               : std::nullopt;
    }
    return meets({.amount = order.refunded},
                 {.amount = payout.amount, .amountIsCeiling = payout.amountIsCeiling})
               ? std::nullopt
               : std::optional(differs(toText(*order.refunded)));
}

/// `seenAt`: until when the local copy reflects this order, or its absence.
void compare(Reconciliation &result, const Operation &operation, const std::optional<Order> &seen,
             std::optional<Instant> seenAt)
{
    using enum DifferenceKind;
    const Order order =
        seen.value_or(Order{.id = operation.orderId, .number = operation.orderNumber});
    const auto differs = [&](DifferenceKind kind, const QString &message) {
        result.differences << differenceOn(order, operation, kind, message);
    };
    const bool isDoneThere = hasRefund(order) || order.stage != OrderStage::Open;
    if (!isDoneThere && operation.settledAt > seenAt) {
        differs(NotChecked, Tr::tr("This order has not been fetched or exported since it was "
                                   "settled."));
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
    } else if (const std::optional<Difference> amounts = differenceInAmount(order, operation)) {
        result.differences << *amounts;
    } else {
        ++result.agreeing;
        result.agreeingWithoutAmount += int(!exactPayoutOf(operation) || !order.refunded);
    }
    takeStoresSide(result, order, operation.key);
}

/// For an order that the store paid back in those days.
void checkStoresRefund(Reconciliation &result, const Order &order,
                       const QList<Operation> &operations, const DayRange &days)
{
    const auto done = std::ranges::find_if(
        operations, [](const Operation &each) { return each.outcome.has_value(); });
    if (done != operations.end()) {
        // What was settled in an earlier month can have been paid again in this one.
        if (done->settledAt && !days.holds(*done->settledAt)) {
            if (const std::optional<Difference> amounts = differenceInAmount(order, *done)) {
                result.differences << *amounts;
            }
            checkAgainstCharge(result, order, done->key);
        }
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

Sums Reconciliation::gapOf(DifferenceKind kind) const
{
    Sums gap;
    for (const Difference &each : differences) {
        if (each.kind != kind) {
            continue;
        }
        const bool needsHere = kind != DifferenceKind::RefundedThereNotHere;
        const bool needsThere = kind != DifferenceKind::DoneHereNotThere;
        const bool isKnown = (each.here || !needsHere) && (each.there || !needsThere)
                             && (!each.there || each.there->currency == each.currency());
        const qint64 minor = each.there.value_or(Money()).minor - each.here.value_or(Money()).minor;
        addTo(gap,
              {.amount = isKnown ? std::optional(Money{minor, each.currency()}) : std::nullopt});
    }
    return gap;
}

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

Result<Reconciliation> reconcile(const Books &books, const DayRange &days, const CopyStatus &copy)
{
    Reconciliation result{.ordersAsOf = copy.asOf().value_or(Instant()),
                          .mayLackOrders = !copy.isFromExport() && !copy.isComplete()};
    const auto takeOurs = [&](const BookEntry &entry, const std::optional<Order> &order) {
        if (!entry.operation.outcome || entry.tally == Tally::Test) {
            return;
        }
        const std::optional<Instant> exportedAt =
            copy.exportedAt
                ? books.orders.exportDateOf(entry.operation.orderId).value_or(std::nullopt)
                : std::nullopt;
        addTo(result.here[entry.tally], payoutOf(entry.operation));
        compare(result, entry.operation, order, std::max(copy.syncedAt, exportedAt));
    };
    const auto takeTheirs = [&](QList<Order> page) {
        // The store does not say when it refunded, nor an export when an order last changed. Any
        // day after the order's own could then be the one.
        page.removeIf([&](const Order &order) {
            return order.isTest || !looksPaidBack(order)
                   || (order.updatedAt && !copy.isFromExport() ? !days.holds(*order.updatedAt)
                                                               : order.createdAt >= days.end());
        });
        QList<OrderId> ids;
        std::ranges::transform(page, std::back_inserter(ids), &Order::id);
        return books.operations.ofOrders(ids).map(
            [&](const QHash<QString, QList<Operation>> &ours) {
                for (const Order &order : std::as_const(page)) {
                    checkStoresRefund(result, order, ours.value(order.id.text()), days);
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
