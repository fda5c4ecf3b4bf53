#include "core/domain/order/Returns.h"

#include "core/base/Text.h"
#include "core/domain/operation/Keys.h"
#include "core/domain/order/Labels.h"

namespace portal {
namespace {

QList<OrderReturn> knownReturnsOf(const Order &order)
{
    return order.returns.value_or(QList<OrderReturn>());
}

bool isMadeUnder(const OrderReturn &subject, const OrderId &order, const QString &key)
{
    return !key.isEmpty() && markerIn(subject.reason, order).key == key;
}

bool isReturnFor(const OrderReturn &subject, const Intent &intent)
{
    if (intent.action == Action::Receive) {
        return subject.id == receiveInputOf(intent).returnId;
    }
    const Marker marker = markerIn(subject.reason, intent.orderId);
    return marker.key == intent.key && intent.fingerprint.startsWith(marker.digest);
}

void takeUpCreation(QList<OrderReturn> &returns, const Operation &operation)
{
    const QString &id = operation.storeIds.returnId;
    const QList<ItemCount> lines = returnInputOf(operation).items;
    bool isListed = false;
    for (OrderReturn &each : returns) {
        if (each.id == id || isReturnFor(each, operation)) {
            isListed = true;
            each.lines = each.lines.isEmpty() ? lines : each.lines;
        }
    }
    if (!isListed && !id.isEmpty()) {
        returns.append({.id = id, .reason = markerFor(operation), .lines = lines});
    }
}

void takeUpReceipt(QList<OrderReturn> &returns, const Operation &operation)
{
    for (OrderReturn &each : returns) {
        if (each.stage != ReturnStage::Refunded && isReturnFor(each, operation)) {
            each.status = nameOf(ReturnStage::Refunded);
            each.stage = ReturnStage::Refunded;
            each.refunded = operation.paid;
        }
    }
}

std::optional<Problem> obstacleToCreating(const Order &order, const Intent &intent)
{
    if (std::ranges::any_of(knownReturnsOf(order), [&](const OrderReturn &each) {
            return isMadeUnder(each, order.id, intent.key);
        })) {
        return Problem{keyConflictCode, Message(MessageId::KeyTakenByOtherReturn, intent.key)};
    }
    const QList<ReturnableItem> items = returnableItemsOf(order, intent.key);
    for (const ItemCount &wanted : returnInputOf(intent).items) {
        for (const auto &[item, left, step] : items) {
            if (item.id == wanted.id && wanted.quantity > left) {
                return Problem{"too_many_items",
                               Message(MessageId::TooManyToReturn, wanted.quantity, labelOf(item),
                                       *item.quantity, *item.quantity - left)};
            }
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<OrderReturn> returnFor(const Order &order, const Intent &intent)
{
    for (const OrderReturn &each : knownReturnsOf(order)) {
        if (concernsReturns(intent.action) && isReturnFor(each, intent)) {
            return each;
        }
    }
    return std::nullopt;
}

Order withOwnReturns(Order order, const QList<Operation> &operations)
{
    QList<OrderReturn> returns = knownReturnsOf(order);
    for (const Operation &operation : operations) {
        if (operation.action == Action::Return) {
            takeUpCreation(returns, operation);
        }
    }
    for (const Operation &operation : operations) {
        if (operation.action == Action::Receive && operation.hasStoresWord()) {
            takeUpReceipt(returns, operation);
        }
    }
    if (!returns.isEmpty()) {
        order.returns = returns;
    }
    return order;
}

QList<ReturnableItem> returnableItemsOf(const Order &order, const QString &exceptKey)
{
    QHash<QString, qint64> returned;
    for (const OrderReturn &each : knownReturnsOf(order)) {
        if (each.stage != ReturnStage::Rejected && !isMadeUnder(each, order.id, exceptKey)) {
            for (const auto &[id, quantity] : each.lines) {
                returned[id] += quantity;
            }
        }
    }
    QList<ReturnableItem> items;
    for (const OrderItem &item : order.items) {
        if (!item.id.isEmpty() && item.quantity > 0) {
            items.append({item, std::max<qint64>(0, *item.quantity - returned.value(item.id))});
        }
    }
    return items;
}

int nextReturnSequence(const Order &order, const QList<Operation> &operations)
{
    QSet<QString> used;
    for (const Operation &operation : operations) {
        used << operation.key;
    }
    for (const OrderReturn &each : knownReturnsOf(order)) {
        used << markerIn(each.reason, order.id).key;
    }
    int sequence = 1;
    while (used.contains(keyFor(Action::Return, order.id.text(), sequence))) {
        ++sequence;
    }
    return sequence;
}

bool hasRefundedReturn(const Order &order)
{
    return std::ranges::count(knownReturnsOf(order), ReturnStage::Refunded, &OrderReturn::stage)
           > 0;
}

bool isPaidBackBesidesReturns(const Order &order)
{
    qint64 unexplained = order.refunded.value_or(Money()).minor;
    for (const OrderReturn &each : knownReturnsOf(order)) {
        if (each.stage == ReturnStage::Refunded && unexplained > 0) {
            // A refunded return with no stated amount could account for all of it.
            unexplained -= each.refunded ? std::max<qint64>(0, each.refunded->minor) : unexplained;
        }
    }
    return unexplained > 0;
}

bool hasRefundedTwin(const Order &order, const OrderReturn &subject)
{
    return std::ranges::any_of(knownReturnsOf(order), [&](const OrderReturn &each) {
        return each.id != subject.id && each.stage == ReturnStage::Refunded
               && each.reason == subject.reason && !markerIn(each.reason, order.id).key.isEmpty();
    });
}

std::optional<OrderItem> itemRefundedAlready(const Order &order, const OrderReturn &subject)
{
    Order withRefundedOnly = order;
    withRefundedOnly.returns = knownReturnsOf(order);
    withRefundedOnly.returns->removeIf(
        [](const OrderReturn &each) { return each.stage != ReturnStage::Refunded; });
    for (const auto &[item, left, step] : returnableItemsOf(withRefundedOnly)) {
        qint64 wanted = 0;
        for (const ItemCount &line : subject.lines) {
            wanted += line.id == item.id ? line.quantity : 0;
        }
        if (wanted > left && left < item.quantity) {
            return item;
        }
    }
    return std::nullopt;
}

std::optional<Problem> obstacleAmongReturns(const Order &order, const Intent &intent)
{
    const std::optional<OrderReturn> subject = returnFor(order, intent);
    if (intent.action == Action::Return) {
        return subject ? std::nullopt : obstacleToCreating(order, intent);
    }
    if (intent.action != Action::Receive || !order.returns) {
        return std::nullopt;
    }
    if (!subject) {
        return Problem{"return_not_found", Message(MessageId::ReturnNotFound,
                                                   clipped(receiveInputOf(intent).returnId, 60))};
    }
    if (subject->stage == ReturnStage::Rejected) {
        return Problem{"return_rejected", MessageId::ReturnRejected};
    }
    return std::nullopt;
}

} // namespace portal
