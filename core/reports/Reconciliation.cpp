#include "core/reports/Reconciliation.h"

#include "core/base/Text.h"
#include "core/domain/rules/OrderRules.h"
#include "core/reports/Books.h"
#include "core/reports/RefundMatching.h"
#include "core/text/ActionWords.h"
#include "core/text/MessageText.h"
#include "core/text/OperationText.h"
#include "core/text/OrderText.h"

namespace portal {
namespace {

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

/// `onOtherDays` is what this outbox paid back on the order outside the period.
void takeStoresSide(Reconciliation &result, const Order &order, const QString &key,
                    qint64 onOtherDays = 0)
{
    if (looksPaidBack(order)) {
        std::optional<Money> refunded = order.refunded;
        if (refunded && refunded->minor >= onOtherDays) {
            refunded->minor -= onOtherDays;
        }
        addTo(result.there, {.amount = refunded});
    }
    checkAgainstCharge(result, order, key);
}

std::optional<Money> exactAmountOf(const Operation &operation)
{
    const Expectation figure = amountOf(operation);
    return figure.amountIsCeiling ? std::nullopt : figure.amount;
}

/// What this outbox has paid back on one order. The store gives one figure for it all, so several
/// received returns are compared as one operation.
struct PaidBack
{
    Operation together; ///< the latest, with the amount of them all
    qint64 countInPeriod = 0;
    qint64 minorOnOtherDays = 0;
};

std::optional<PaidBack> paidBackBy(QList<Operation> operations, const DayRange &days)
{
    operations.removeIf(
        [](const Operation &each) { return !each.isDone() || !paysBack(each.action); });
    if (operations.isEmpty()) {
        return std::nullopt;
    }
    PaidBack paid{*std::ranges::max_element(operations, {}, &Operation::settledAt)};
    Sums all;
    for (const Operation &each : std::as_const(operations)) {
        addTo(all, amountOf(each));
        if (days.holds(*each.settledAt)) {
            ++paid.countInPeriod;
        } else {
            paid.minorOnOtherDays = addedWithinRange(paid.minorOnOtherDays,
                                                     exactAmountOf(each).value_or(Money()).minor);
        }
    }
    if (operations.size() > 1) {
        // If any of the amounts is not known, the card charge stays as their ceiling.
        const Sum &sum = all.first();
        const bool isExact = all.size() == 1 && sum.ceilings + sum.unknown == 0;
        paid.together.paid = isExact ? std::optional(Money{sum.minor, sum.currency}) : std::nullopt;
    }
    return paid;
}

Difference differenceOn(const Order &order, const Operation &operation, DifferenceKind kind,
                        const QString &message)
{
    Difference difference = differenceOn(order, kind, message);
    difference.key = operation.key;
    difference.here = exactAmountOf(operation);
    return difference;
}

std::optional<Difference> differenceInAmount(const Order &order, const Operation &operation)
{
    const Expectation figure = amountOf(operation);
    const auto differs = [&](const QString &there) {
        return differenceOn(
            order, operation, DifferenceKind::DifferentAmount,
            Tr::tr("It is %1 here, and %2 in the store.").arg(amountText(figure), there));
    };
    if (!order.refunded) {
        return order.stage == OrderStage::PartlyRefunded
                   ? std::optional(differs(Tr::tr("only a part")))
                   : std::nullopt;
    }
    return meets({.amount = order.refunded},
                 {.amount = figure.amount, .amountIsCeiling = figure.amountIsCeiling})
               ? std::nullopt
               : std::optional(differs(toText(*order.refunded)));
}

/// `seenAt`: until when the local copy reflects this order, or its absence.
void compare(Reconciliation &result, const PaidBack &paid, const std::optional<Order> &seen,
             std::optional<Instant> seenAt)
{
    using enum DifferenceKind;
    const Operation &operation = paid.together;
    const Order order =
        seen.value_or(Order{.id = operation.orderId, .number = operation.orderNumber});
    const auto differs = [&](DifferenceKind kind, const QString &message) {
        result.differences << differenceOn(order, operation, kind, message);
    };
    const bool isDoneThere = hasRefund(order) || isClosed(order.stage);
    // An earlier return makes the order look done, though the copy may predate the latest.
    const bool mayLackLatest =
        operation.action == Action::Receive && differenceInAmount(order, operation);
    if ((!isDoneThere || mayLackLatest) && operation.settledAt > seenAt) {
        differs(NotChecked, Tr::tr("This order has not been fetched or exported since it was "
                                   "settled."));
    } else if (order.stage == OrderStage::RefundPending) {
        differs(NotChecked, Tr::tr("Its payout is still pending."));
    } else if (!seen) {
        differs(DoneHereNotThere,
                Tr::tr("It stands at \"%1\" here, and the store's orders lack this one.")
                    .arg(operationStatus(operation).label));
    } else if (!isDoneThere && order.status.isEmpty() && !order.refunded) {
        differs(NotChecked,
                Tr::tr("The store gives neither this order's status nor what was refunded."));
    } else if (!isDoneThere) {
        differs(DoneHereNotThere,
                Tr::tr("It stands at \"%1\" here, and the store shows \"%2\" with no refund.")
                    .arg(operationStatus(operation).label, orderStatus(order).label));
    } else if (const std::optional<Difference> amounts = differenceInAmount(order, operation)) {
        result.differences << *amounts;
    } else {
        result.agreeing += paid.countInPeriod;
        result.agreeingWithoutAmount +=
            exactAmountOf(operation) && order.refunded ? 0 : paid.countInPeriod;
    }
    takeStoresSide(result, order, operation.key, paid.minorOnOtherDays);
}

/// The store does not say when it refunded, nor an export when an order last changed. Any day after
/// the order's own could then be the one.
bool mayBePaidBackIn(const DayRange &days, const Order &order, const CopyStatus &copy)
{
    return looksPaidBack(order)
           && (order.updatedAt && !copy.isFromExport() ? days.holds(*order.updatedAt)
                                                       : order.createdAt < days.end());
}

/// For an order that the store paid back in those days.
void checkStoresRefund(Reconciliation &result, const Order &order, QList<Operation> operations,
                       const DayRange &days)
{
    operations.removeIf([](const Operation &each) { return !paysBack(each.action); });
    if (const std::optional<PaidBack> paid = paidBackBy(operations, days)) {
        // What was settled in an earlier month can have been paid again in this one.
        if (paid->countInPeriod == 0) {
            if (const std::optional<Difference> amounts =
                    differenceInAmount(order, paid->together)) {
                result.differences << *amounts;
            }
            checkAgainstCharge(result, order, paid->together.key);
        }
        return;
    }
    const auto latest = std::ranges::max_element(operations, {}, &Operation::askedAt);
    const bool hasOne = latest != operations.end();
    const QString key = hasOne ? latest->key : QString();
    result.differences << differenceOn(
        order, DifferenceKind::RefundedThereNotHere,
        hasOne ? Tr::tr("The store shows \"%1\", and its operation here (%2) stands at \"%3\".")
                     .arg(orderStatus(order).label, headingFor(latest->action),
                          operationStatus(*latest).label)
               : Tr::tr("The store shows \"%1\", and nothing was asked for in the portal.")
                     .arg(orderStatus(order).label));
    result.differences.last().key = key;
    takeStoresSide(result, order, key);
}

} // namespace

bool Reconciliation::hasWrongMoney() const
{
    return std::ranges::any_of(differences, [](const Difference &each) {
        return each.kind != DifferenceKind::RefundedThereNotHere
               && each.kind != DifferenceKind::NotChecked;
    });
}

Sums Reconciliation::gapOf(DifferenceKind kind) const
{
    Sums gap;
    for (const Difference &each : differences) {
        if (each.kind != kind) {
            continue;
        }
        const bool needsHere =
            kind != DifferenceKind::RefundedThereNotHere && kind != DifferenceKind::PaidTwice;
        const bool needsThere = kind != DifferenceKind::DoneHereNotThere;
        const bool isKnown = (each.here || !needsHere) && (each.there || !needsThere)
                             && (!each.there || each.there->currency == each.currency());
        const qint64 minor = each.there.value_or(Money()).minor - each.here.value_or(Money()).minor;
        addTo(gap,
              {.amount = isKnown ? std::optional(Money{minor, each.currency()}) : std::nullopt});
    }
    return gap;
}

Status differenceStatus(DifferenceKind kind)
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
    case DifferenceKind::PaidTwice:
        return {Tr::tr("Paid twice"), Tone::Bad};
    }
    Q_UNREACHABLE();
}

Result<Reconciliation> reconcile(const Books &books, const DayRange &days, const CopyStatus &copy)
{
    Reconciliation result{.ordersAsOf = copy.asOf().value_or(Instant()),
                          .mayLackOrders = !copy.isFromExport() && !copy.isComplete()};
    QSet<QString> ordersWithReturns;
    Result<void> lookups;
    const auto takeOurs = [&](const BookEntry &entry, const std::optional<Order> &order) {
        if (entry.tally == Tally::PayoutFailed && order && !order->payments
            && !looksPaidBack(*order)) {
            result.differences << differenceOn(*order, entry.operation,
                                               DifferenceKind::DoneHereNotThere,
                                               toText(entry.operation.problem.message));
        }
        if (!entry.operation.outcome || !hasAmount(entry.tally)) {
            return;
        }
        addTo(result.here[entry.tally], amountOf(entry.operation));
        if (order && order->payments) {
            return; // It is matched with its order's refunds, below.
        }
        PaidBack paid{entry.operation, 1};
        if (const OrderId &id = entry.operation.orderId;
            entry.operation.action == Action::Receive) {
            if (ordersWithReturns.contains(id.text())) {
                return;
            }
            ordersWithReturns << id.text();
            lookups = lookups.and_then([&] { return books.operations.ofOrder(id); })
                          .map([&](const QList<Operation> &all) {
                              paid = paidBackBy(all, days).value_or(paid);
                          });
        }
        const std::optional<Instant> exportedAt =
            copy.exportedAt
                ? books.orders.exportDateOf(entry.operation.orderId).value_or(std::nullopt)
                : std::nullopt;
        compare(result, paid, order, std::max(copy.syncedAt, exportedAt));
    };
    const auto takeTheirs = [&](QList<Order> page) {
        page.removeIf([&](const Order &order) {
            return order.isTest || (!order.payments && !mayBePaidBackIn(days, order, copy));
        });
        QList<OrderId> ids;
        std::ranges::transform(page, std::back_inserter(ids), &Order::id);
        return books.operations.ofOrders(ids).map(
            [&](const QHash<QString, QList<Operation>> &ours) {
                for (const Order &order : std::as_const(page)) {
                    const QList<Operation> operations = ours.value(order.id.text());
                    if (order.payments) {
                        matchRefunds(result, order, operations, days, copy.syncedAt);
                    } else {
                        checkStoresRefund(result, order, operations, days);
                    }
                }
            });
    };
    return books.forEach(days, takeOurs)
        .and_then([&] { return lookups; })
        .and_then([&] { return books.orders.forEachPage(takeTheirs); })
        .map([&] {
            // Refunds that were only made elsewhere are the commonest and least alarming, so they
            // go last.
            std::ranges::stable_partition(result.differences, [](const Difference &each) {
                return each.kind != DifferenceKind::RefundedThereNotHere
                       && each.kind != DifferenceKind::NotChecked;
            });
            return std::move(result);
        });
}

} // namespace portal
