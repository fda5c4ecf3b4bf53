#include "core/domain/OrderRules.h"

#include "core/domain/Text.h"
#include "core/domain/Wording.h"

namespace portal {

Expectation expectationOf(const Order &order)
{
    return {.status = order.status,
            .amount = order.cardCharged ? order.cardCharged : order.total,
            .amountIsCeiling = !order.cardCharged && order.total};
}

bool meets(const Expectation &found, const Expectation &expected)
{
    if (!found.status.isEmpty() && !expected.status.isEmpty()
        && found.status.compare(expected.status, Qt::CaseInsensitive) != 0) {
        return false;
    }
    if (!found.amount || !expected.amount) {
        return true;
    }
    if (!found.amount->currency.isEmpty() && !expected.amount->currency.isEmpty()
        && found.amount->currency != expected.amount->currency) {
        return false;
    }
    if (found.amountIsCeiling == expected.amountIsCeiling) {
        return found.amount->minor == expected.amount->minor;
    }
    return expected.amountIsCeiling ? found.amount->minor <= expected.amount->minor
                                    : expected.amount->minor <= found.amount->minor;
}

bool showsDone(const Order &order, Action action)
{
    switch (action) {
    case Action::Refund:
        return order.stage == OrderStage::Refunded;
    case Action::Cancel:
        return order.stage == OrderStage::Cancelled;
    }
    Q_UNREACHABLE();
}

bool meansPartRefunded(const QString &status)
{
    return status.contains(u"part", Qt::CaseInsensitive)
           && status.contains(u"refund", Qt::CaseInsensitive);
}

bool provesDone(const Order &order, const Intent &intent)
{
    if (order.markers.contains(intent.key)) {
        return true;
    }
    if (!showsDone(order, intent.action)) {
        return false;
    }
    const std::optional<Money> due =
        order.cardCharged ? order.cardCharged : intent.expectation.amount;
    if (!due) {
        return false;
    }
    if (due->minor == 0) {
        return intent.action == Action::Cancel;
    }
    return order.refunded && order.refunded->minor >= due->minor;
}

std::optional<Problem> barredBy(const Order &order, const Intent &intent)
{
    if (intent.rules.paysOnlyRemainder || showsDone(order, intent.action)) {
        return std::nullopt;
    }
    QString cause;
    if (order.stage == OrderStage::Cancelled) {
        cause = Tr::tr("The store shows this order as cancelled.");
    } else if (order.stage == OrderStage::Refunded) {
        cause = Tr::tr("The store shows this order as refunded.");
    } else if (order.refunded && order.refunded->minor > 0) {
        cause = Tr::tr("The store shows %1 already refunded on this order.")
                    .arg(toText(*order.refunded));
    } else if (meansPartRefunded(order.status)) {
        cause = Tr::tr("The store shows this order as partly refunded.");
    } else {
        return std::nullopt;
    }
    return Problem{
        paidAnotherWayCode,
        Tr::tr("%1 A %2 as well could pay it twice.").arg(cause, nounFor(intent.action))};
}

KnownPayment knownPaymentOf(const Order &order, const Intent &intent)
{
    return {showsDone(order, intent.action), barredBy(order, intent).value_or(Problem()).message};
}

Intent withOrder(Intent intent, const Order &order)
{
    intent.orderNumber = order.number;
    intent.expectation = expectationOf(order);
    intent.knownPayment = knownPaymentOf(order, intent);
    intent.isTest = order.isTest;
    return intent;
}

std::optional<Operation> rivalAmong(const QList<Operation> &operations, const Intent &intent)
{
    const auto rival = std::ranges::find_if(operations, [&](const Operation &other) {
        const bool hasPaid = other.state == State::Succeeded && other.action != intent.action
                             && !intent.rules.paysOnlyRemainder;
        return other.key != intent.key && (!other.isSettled() || hasPaid);
    });
    return rival == operations.end() ? std::nullopt : std::optional(*rival);
}

std::optional<QString> doubtAmong(const QList<Operation> &operations, const Intent &intent)
{
    for (const Operation &other : operations) {
        if (other.key != intent.key && other.wasEverInDoubt()
            && other.problem.code == markedNotDoneCode) {
            return Tr::tr("An earlier %1 may have reached the store, and was marked not done. If "
                          "it did go through, this can pay the order twice.")
                .arg(nounFor(other.action));
        }
    }
    return std::nullopt;
}

Problem barredBy(const Operation &rival)
{
    if (rival.isSettled()) {
        return {paidAnotherWayCode,
                Tr::tr("This order's %1 has gone through, so another way of paying it back could "
                       "pay it twice.")
                    .arg(nounFor(rival.action))};
    }
    return {"order_busy", Tr::tr("This order's %1 is not settled yet. Let it finish, or take it "
                                 "back or resolve it in the outbox first.")
                              .arg(nounFor(rival.action))};
}

} // namespace portal
