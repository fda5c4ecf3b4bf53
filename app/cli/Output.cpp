#include "app/cli/Output.h"

#include "core/backends/Backends.h"
#include "core/base/Text.h"
#include "core/domain/operation/Keys.h"
#include "core/domain/order/Payments.h"
#include "core/domain/rules/Decisions.h"
#include "core/domain/rules/OrderRules.h"
#include "core/text/MessageText.h"
#include "core/text/OperationText.h"
#include "core/text/OrderText.h"

#include <QJsonArray>

namespace portal::cli {
namespace {

QList<QStringList> nextSteps(const Operation &operation)
{
    const QString &key = operation.key;
    if (isBeingTakenBack(operation)) {
        return {{"send"}};
    }
    if (operation.review == Review::NeedsApproval) {
        return {{"approvals"}};
    }
    if (operation.isCopy && !operation.isSettled()) {
        return {{"history", key}, {"take-over", key}};
    }
    if (shouldOfferCancel(operation)) {
        return {{"cancel", operation.orderId.text()}};
    }
    if (shouldOfferRefund(operation)) {
        return {{"refund", operation.orderId.text()}, {"resolve", key, "done", "--note", "TEXT"}};
    }

    if (operation.review && canWithdraw(operation)) {
        return {{"resolve", key, "send", "--note", "TEXT"}, {"withdraw", key}};
    }
    if (operation.review) {
        QList<QStringList> steps{{"resolve", key, "done", "--note", "TEXT"},
                                 {"resolve", key, "not-done", "--note", "TEXT"}};
        if (!paysBack(operation.action) || sendingMayRepeat(operation) || operation.stopped) {
            // Only a send-once action is made twice by sending it again.
            steps.insert(operation.rules.retryClass == RetryClass::SendOnce ? steps.size() : 0,
                         {"resolve", key, "send", "--note", "TEXT"});
        }
        return steps;
    }
    if (operation.paused) {
        return {{"resume", key}};
    }
    return operation.isSettled() ? QList<QStringList>() : QList<QStringList>{{"send"}};
}

QString orderCellOf(const Operation &operation)
{
    const QString order = operation.orderNumber.isEmpty() ? "" : '#' + operation.orderNumber;
    const QString &made = operation.storeIds.orderNumber;
    return made.isEmpty() ? order : Tr::tr("%1 as #%2").arg(order, made).trimmed();
}

QJsonArray jsonOfPayments(const QList<OrderPayment> &payments)
{
    QJsonArray list;
    for (const OrderPayment &payment : payments) {
        QJsonArray refunds;
        for (const OrderRefund &refund : payment.refunds) {
            refunds << QJsonObject{{"amount_minor", refund.amount.minor},
                                   {"key", jsonOf(refund.key)},
                                   {"id", jsonOf(refund.id)},
                                   {"stage", nameOf(refund.stage)},
                                   {"created_at", jsonOf(refund.createdAt)}};
        }
        list << QJsonObject{{"id", payment.id},
                            {"provider", jsonOf(payment.provider)},
                            {"provider_payment_id", jsonOf(payment.reference)},
                            {"captured_minor", payment.captured.minor},
                            {"left_minor", leftOf(payment).minor},
                            {"refunds", refunds}};
    }
    return list;
}

QJsonValue jsonOfAddress(const Address &address)
{
    QJsonObject json;
    for (const auto &[name, field] : Address::fields()) {
        json[name] = jsonOf(address.*field);
    }
    return address.isEmpty() ? QJsonValue() : json;
}

QJsonArray jsonOfTracking(const Order &order)
{
    QJsonArray list;
    for (const Shipment &parcel : order.shipments.value_or(QList<Shipment>())) {
        list << QJsonObject{{"number", jsonOf(parcel.trackingNumber)},
                            {"url", jsonOf(parcel.trackingUrl)},
                            {"carrier", jsonOf(parcel.carrier)},
                            {"shipped_at", jsonOf(parcel.shippedAt)},
                            {"delivered_at", jsonOf(parcel.deliveredAt)}};
    }
    return list;
}

QJsonValue jsonOfDisputes(const Order &order)
{
    QJsonArray list;
    for (const OrderDispute &dispute : order.disputes.value_or(QList<OrderDispute>())) {
        list << QJsonObject{{"id", jsonOf(dispute.id)},
                            {"status", jsonOf(dispute.status)},
                            {"reason", jsonOf(dispute.reason)},
                            {"amount_minor", jsonOf(dispute.amount)},
                            {"answer_by", jsonOf(dispute.answerBy)}};
    }
    return order.disputes ? list : QJsonValue();
}

} // namespace

QJsonValue jsonOf(const QString &text)
{
    return text.isEmpty() ? QJsonValue() : text;
}

QJsonValue jsonOf(const std::optional<Money> &money)
{
    return money ? money->minor : QJsonValue();
}

QJsonValue jsonOf(const std::optional<Instant> &instant)
{
    return instant ? toIsoText(*instant) : QJsonValue();
}

QJsonObject toJson(const Operation &operation, const QString &store)
{
    const Expectation figure = amountOf(operation);
    QJsonObject json{
        {"store", store},
        {"key", operation.key},
        {"action", nameOf(operation.action)},
        {"order_id", jsonOf(operation.orderId.text())},
        {"order_number", jsonOf(operation.orderNumber)},
        {"state", nameOf(operation.state)},
        {"outcome", jsonOf(operation.outcome)},
        {"stored_outcome", jsonOf(operation.outcome)},
        {"payout", jsonOf(operation.payout)},
        {"review", jsonOf(operation.review)},
        {"amount_minor", figure.amountIsCeiling ? QJsonValue() : jsonOf(figure.amount)},
        {"currency", figure.amount ? jsonOf(figure.amount->currency) : QJsonValue()},
        {"amount_confirmed", operation.paid && operation.payout != Payout::Pending},
        {"attempts", operation.attempts},
        {"error_code", jsonOf(operation.problem.code)},
        {"error_message", jsonOf(toText(operation.problem.message))},
        {"paused", operation.paused},
        {"reason", jsonOf(operation.reason)},
        {"note", jsonOf(operation.note)},
        {"asked_by", operation.askedBy},
        {"desk", jsonOf(operation.desk)},
        {"approved_by", jsonOf(operation.approvedBy)},
        {"before_team", operation.isBeforeTeam},
        {"created_at", toIsoText(operation.createdAt)},
        {"settled_at", jsonOf(operation.settledAt)},
        {"summary", jsonOf(toText(operation.summary))},
    };
    for (const auto &[name, field] : StoreIds::fields()) {
        json[name] = jsonOf(operation.storeIds.*field);
    }
    return json;
}

QJsonObject toJson(const ReturnView &view, const OrderId &order)
{
    const OrderReturn &subject = view.subject;
    QJsonArray lines;
    for (const auto &[id, quantity] : subject.lines) {
        lines << QJsonObject{{"item_id", id}, {"quantity", quantity}};
    }
    return {{"id", subject.id},
            {"order_id", order.text()},
            {"status", jsonOf(subject.status)},
            {"reason", jsonOf(subject.reason)},
            {"key", jsonOf(view.key)},
            {"refunded_minor", jsonOf(subject.refunded)},
            {"currency", jsonOf(subject.refunded.value_or(Money()).currency)},
            {"summary", jsonOf(view.items)},
            {"lines", lines.isEmpty() ? QJsonValue() : lines}};
}

QJsonObject toJson(const HistoryEntry &entry)
{
    return {
        {"at", toIsoText(entry.at)},
        {"actor", entry.actor},
        {"event", nameOf(entry.kind)},
        {"state", nameOf(entry.state)},
        {"message", toText(entry.message)},
        {"attempt", jsonOf(entry.attempt)},
        {"http_status", jsonOf(entry.evidence.httpStatus)},
        {"request_id", jsonOf(entry.evidence.requestId)},
        {"reply", jsonOf(entry.evidence.body)},
    };
}

QJsonObject toJson(const Order &order)
{
    QJsonObject json{
        {"id", order.id.text()},
        {"number", jsonOf(order.number)},
        {"other_number", jsonOf(order.otherNumber)},
        {"status", jsonOf(order.status)},
        {"stage", order.status.isEmpty() ? QJsonValue() : nameOf(order.stage)},
        {"total_minor", jsonOf(order.total)},
        {"card_charged_minor", jsonOf(order.cardCharged)},
        {"refunded_minor", jsonOf(order.refunded)},
        {"currency", jsonOf(order.currency)},
        {"customer_name", jsonOf(order.customerName)},
        {"customer_email", jsonOf(order.customerEmail)},
        {"customer_phone", jsonOf(order.customerPhone)},
        {"created_at", jsonOf(order.createdAt)},
        {"owed_minor", jsonOf(owedOn(order))},
        {"fulfilment", nameOf(order.fulfilment)},
        {"shipping_address", jsonOfAddress(order.shippingAddress)},
        {"billing_address", jsonOfAddress(order.billingAddress)},
        {"tracking", jsonOfTracking(order)},
        {"disputes", jsonOfDisputes(order)},
        {"payment_method", jsonOf(order.paymentMethod)},
        {"charge_id", jsonOf(order.chargeId)},
        {"erased", order.isErased},
    };
    QJsonArray items;
    for (const OrderItem &item : order.items) {
        items.append(QJsonObject{{"id", jsonOf(item.id)},
                                 {"name", jsonOf(item.name)},
                                 {"sku", jsonOf(item.sku)},
                                 {"quantity", jsonOf(item.quantity)},
                                 {"total_minor", jsonOf(item.total)}});
    }
    json["items"] = items.isEmpty() ? QJsonValue() : items;
    json["payments"] = order.payments ? jsonOfPayments(*order.payments) : QJsonValue();
    return json;
}

QJsonObject toJson(const StoreProfile &profile)
{
    QJsonObject statuses;
    for (const auto &[word, stage] : profile.statusMeanings.asKeyValueRange()) {
        statuses[word] = nameOf(stage);
    }
    QJsonObject json{
        {"name", profile.name},
        {"kind", profile.kind},
        {"url", profile.address.toString(QUrl::FullyEncoded)},
        {"read_only", profile.readOnly},
        {"reads", profile.readsOrders},
        {"paused", profile.paused},
        {"confirm_above", jsonOf(profile.confirmAbove)},
        {"statuses", statuses},
        {"reasons", QJsonArray::fromStringList(profile.reasons)},
    };
    const Settings settings = storeKindNamed(profile.kind).settingsOf(profile);
    for (const Setting &setting : allSettings()) {
        json[setting.name] = jsonOf(settings.value(setting.name));
    }
    return json;
}

void printStatus(const Console &console, const Operation &operation, const Status &status)
{
    // A headline has the amount.
    QStringList subject{titleOf(operation),
                        status.headline.isEmpty() ? amountText(operation) : QString()};
    subject.removeAll(QString());
    QStringList lines{subject.join(", ") + ": " + status.lead(), toText(operation.summary),
                      status.explanation, Tr::tr("Key: %1").arg(operation.key)};
    lines.removeAll(QString());
    QString lead = operation.isSettled() ? Tr::tr("Instead: %1") : Tr::tr("Next: %1");

    for (const QStringList &step : nextSteps(operation)) {
        lines << std::exchange(lead, Tr::tr("Or: %1")).arg(console.commandLine(step));
    }
    console.text(lines.join("\n  "));
}

void printOperation(const Console &console, const Operation &operation, const QString &store)
{
    console.json(toJson(operation, store));
    printStatus(console, operation, operationStatus(operation));
}

void printReplay(const Console &console, const Operation &operation, const QString &store)
{
    QJsonObject json = toJson(operation, store);
    json["outcome"] = nameOf(Outcome::Replayed);
    console.json(json);
    printStatus(console, operation, replayStatus(operation));
}

void printOperations(const Console &console, const QList<Operation> &operations,
                     const QString &store)
{
    const bool isTeams = std::ranges::any_of(operations, &Operation::isPublished);
    Table table{{Tr::tr("SAVED"), Tr::tr("ACTION"), Tr::tr("ORDER"), Tr::tr("AMOUNT"),
                 Tr::tr("STATUS"), Tr::tr("CAUSE"), Tr::tr("KEY")},
                {},
                {3}};
    for (const Operation &operation : operations) {
        console.json(toJson(operation, store));
        table.rows.append({timeText(operation.createdAt), nameOf(operation.action),
                           orderCellOf(operation), amountText(operation),
                           operationStatus(operation).label, operation.problem.code,
                           operation.key});
        if (isTeams) {
            table.rows.last().insert(1, askerText(operation));
        }
    }
    if (isTeams) {
        table.heading.insert(1, Tr::tr("BY"));
        table.rightAligned = {4};
    }
    console.table(table);
}

Table tableOf(const QList<HistoryEntry> &history)
{
    Table table{{Tr::tr("WHEN"), Tr::tr("WHO"), Tr::tr("TRY"), Tr::tr("HTTP"), Tr::tr("REQUEST"),
                 Tr::tr("STATE"), Tr::tr("WHAT HAPPENED")}};
    const auto number = [](std::optional<int> value) {
        return value ? QString::number(*value) : QString();
    };
    for (const HistoryEntry &entry : history) {
        table.rows.append({toLocalTime(entry.at).toString("yyyy-MM-dd HH:mm:ss"), entry.actor,
                           number(entry.attempt), number(entry.evidence.httpStatus),
                           entry.evidence.requestId, nameOf(entry.state), toText(entry.message)});
    }
    return table;
}

Table tableOfReturns(const QList<ReturnView> &returns)
{
    Table table{{Tr::tr("RETURN"), Tr::tr("STATUS"), Tr::tr("REFUNDED"), Tr::tr("ITEMS"),
                 Tr::tr("KEY OR REASON")},
                {},
                {2}};
    for (const auto &[subject, items, key, receiving] : returns) {
        table.rows.append({subject.id, returnStatus(subject).label, amountText(subject),
                           items.isEmpty() ? Tr::tr("not known") : items,
                           key.isEmpty() ? clipped(subject.reason.simplified(), 80) : key});
    }
    return table;
}

Table tableOf(const QList<LabelledText> &facts)
{
    Table table;
    for (const auto &[label, text] : facts) {
        if (!text.isEmpty()) {
            table.rows.append({"  " + label, text});
        }
    }
    return table;
}

QString timeText(const std::optional<Instant> &instant)
{
    return instant ? toLocalTime(*instant).toString("yyyy-MM-dd HH:mm") : QString();
}

} // namespace portal::cli
