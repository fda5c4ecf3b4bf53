#include "tests/sim/FlightdeckModel.h"

#include "core/domain/operation/Inputs.h"
#include "core/domain/operation/Keys.h"
#include "tests/support/Values.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QUrlQuery>

namespace portal::sim {
namespace {

constexpr qint64 unitsOrdered = 4;

/// The order's id, or for a return's route, the return's.
QString subjectOf(const HttpRequest &request)
{
    return request.url.path().section('/', -2, -2);
}

QJsonObject bodyOf(const HttpRequest &request)
{
    return QJsonDocument::fromJson(request.body.value()).object();
}

QString routeOf(const HttpRequest &request)
{
    return request.url.path().section('/', -1);
}

} // namespace

FlightdeckModel::FlightdeckModel(Run &run)
    : m_run(run),
      m_hasKeys(run.dice.chance(0.75)),
      m_offersReads(!m_hasKeys || run.dice.chance(0.7)),
      m_marksReplays(run.dice.chance(0.7)),
      m_guardsRefundAgainstCancel(run.dice.chance(0.3))
{
    // Few, so that clicks meet on one order.
    for (qint64 left = run.dice.between(1, 12); left > 0; --left) {
        const QString id = QString("order-%1").arg(left);
        m_orders[id] = {
            {"id", id},
            {"status", "placed"},
            {"currency", "usd"},
            {"card_charged_cents", run.dice.chance(0.1) ? 0 : run.dice.between(1, 99'999)},
            {"refunded_cents", 0},
            {"charge_id", "charge-of-" + id},
            {"person_id", "person-of-" + id},
            {"customer_ref", id}};
    }
    run.note("store", QString("keys %1, reads %2, replay marks %3, guard %4")
                          .arg(m_hasKeys)
                          .arg(m_offersReads)
                          .arg(m_marksReplays)
                          .arg(m_guardsRefundAgainstCancel));
}

Intent FlightdeckModel::someIntent(StoreId store, const QString &order) const
{
    test::Dice &dice = m_run.dice;
    const OrderId id = test::idOf(order);
    const QStringList returns = returnIdsOf(order);
    const int sequence = int(dice.between(1, 2));
    if (!returns.isEmpty() && dice.chance(0.5)) {
        return receiveIntent(store, id, {dice.oneOf(returns), "charge-of-" + order});
    }
    const double roll = dice.fraction();
    if (roll < 0.25) {
        // Now and then with other input, so that keys conflict within a desk and between desks.
        return returnIntent(store, id, sequence,
                            {"person-of-" + order, {{"item", dice.chance(0.8) ? 1 : 2}}});
    }
    if (roll < 0.35) {
        return reorderIntent(store, id, sequence, {order, {{"variant", 1}}});
    }
    if (roll < 0.45) {
        return catalogIntent(store, Action::AddProduct, {order, "Name"});
    }
    return intentFor(store, dice.chance(0.6) ? Action::Refund : Action::Cancel, id);
}

QString FlightdeckModel::keyOf(const HttpRequest &request) const
{
    if (!request.body) {
        return {};
    }
    const QString route = routeOf(request);
    if (route == "refund" || route == "cancel") {
        return QString(route == "refund" ? "merchant-refund:%1" : "merchant-cancel:%1:refund")
            .arg(subjectOf(request));
    }
    if (route == "returns") {
        return bodyOf(request).value("reason").toString().section(' ', 0, 0);
    }
    return route == "products" ? "catalog-product:" + bodyOf(request).value("slug").toString()
                               : QString::fromUtf8(request.headers.value("Idempotency-Key"));
}

bool FlightdeckModel::enforces(const QString &key) const
{
    const bool isWholeOrder =
        key.startsWith("merchant-refund") || key.startsWith("merchant-cancel");
    return isWholeOrder ? m_hasKeys : !key.startsWith("merchant-return");
}

bool FlightdeckModel::isHalfDone(const QString &key) const
{
    return key.startsWith("merchant-reorder") && timesPaid(key) > 0
           && !m_placedCheckouts.contains(key);
}

QStringList FlightdeckModel::returnIdsOf(const QString &orderId) const
{
    QStringList ids = m_returns.keys();
    ids.removeIf([&](const QString &id) { return m_returns[id].value("order_id") != orderId; });
    return ids;
}

HttpResult FlightdeckModel::answerTo(const HttpRequest &request, int desk)
{
    if (!request.body) {
        return m_offersReads ? read(request) : refusal(404, "not_found");
    }
    const QString route = routeOf(request);
    const QString key = keyOf(request);
    if (key.isEmpty()) {
        return refusal(400, "missing_idempotency_key");
    }
    if (route == "returns") {
        return createReturn(bodyOf(request), key, desk);
    }
    if (route == "receive") {
        return receive(subjectOf(request), key, desk);
    }
    if (route == "checkout") {
        return checkOut(bodyOf(request), key, desk);
    }
    return route == "products" ? addProduct(key, desk)
                               : payBack(subjectOf(request), key, route == "refund", desk);
}

HttpResult FlightdeckModel::read(const HttpRequest &request)
{
    if (routeOf(request) != "returns") {
        const QJsonArray items{QJsonObject{{"id", "item"}, {"quantity", unitsOrdered}}};
        return test::answer(200,
                            QJsonObject{{"order", m_orders[routeOf(request)]}, {"items", items}});
    }
    QJsonArray returns;
    for (const QString &id :
         returnIdsOf(QUrlQuery(request.url).queryItemValue("person_id").section("person-of-", 1))) {
        returns << m_returns[id];
    }
    return test::answer(200, QJsonObject{{"returns", returns}});
}

HttpResult FlightdeckModel::createReturn(const QJsonObject &body, const QString &key, int desk)
{
    const QString id = QString("return-%1").arg(m_returns.size() + 1);
    m_returns[id] = {{"id", id},
                     {"order_id", body["order_id"]},
                     {"status", "requested"},
                     {"reason", body["reason"]},
                     {"refunded_cents", 0}};
    onPayment(m_ledger.emplaceBack(Payment{key, body["order_id"].toString(), desk}));
    return test::answer(201, QJsonObject{{"return", m_returns[id]}});
}

/// It has no guard at all: only the key stops a second payment.
HttpResult FlightdeckModel::receive(const QString &returnId, const QString &key, int desk)
{
    QJsonObject &subject = m_returns[returnId];
    const QString orderId = subject.value("order_id").toString();
    QJsonObject &order = m_orders[orderId];
    const bool isReplay = timesPaid(key) > 0;
    if (!isReplay) {
        const qint64 cents = order.value("card_charged_cents").toInteger() / unitsOrdered;
        subject["status"] = "refunded";
        subject["refunded_cents"] = cents;
        order["refunded_cents"] = order.value("refunded_cents").toInteger() + cents;
        onPayment(m_ledger.emplaceBack(Payment{key, orderId, desk, cents, "receive"}));
    }
    return m_marksReplays ? test::answer(isReplay ? 200 : 201,
                                         QJsonObject{{"replayed", isReplay}, {"return", subject}})
                          : test::answer(200);
}

HttpResult FlightdeckModel::checkOut(const QJsonObject &body, const QString &key, int desk)
{
    constexpr qint64 cents = 1000;
    const bool isCharged = timesPaid(key) > 0;
    if (!isCharged) {
        onPayment(m_ledger.emplaceBack(Payment{key, body["customer_ref"].toString(), desk, cents}));
    }
    if (!m_placedCheckouts.contains(key) && !m_run.isCalm && m_run.dice.chance(0.3)) {
        m_run.note("captured but not placed");
        return test::answer(500,
                            QJsonObject{{"error", QJsonObject{{"code", "captured_but_not_placed"},
                                                              {"charge_id", "charge"}}}});
    }
    m_placedCheckouts << key;
    const QJsonObject order{{"id", "order-of-" + key}, {"total_cents", cents}};
    return test::answer(isCharged ? 200 : 201,
                        QJsonObject{{"replayed", isCharged}, {"order", order}});
}

HttpResult FlightdeckModel::addProduct(const QString &key, int desk)
{
    if (timesPaid(key) > 0) {
        return refusal(409, "slug_exists");
    }
    onPayment(m_ledger.emplaceBack(Payment{key, {}, desk}));
    return test::answer(201);
}

void FlightdeckModel::changeByHand(const QString &orderId)
{
    if (m_orders[orderId].value("status") == "placed") {
        m_orders[orderId]["status"] = "fulfilled";
    }
}

HttpResult FlightdeckModel::payBack(const QString &orderId, const QString &key, bool isRefund,
                                    int desk)
{
    QJsonObject &order = m_orders[orderId];
    const qint64 cents = order.value("card_charged_cents").toInteger();
    if (isRefund && cents == 0) {
        return refusal(409, "no_card_charge");
    }
    if (m_guardsRefundAgainstCancel
        && order.value("status") == (isRefund ? "cancelled" : "refunded")) {
        return refusal(409, "invalid_state");
    }
    const bool isReplay = m_hasKeys && timesPaid(key) > 0;
    if (!isReplay) {
        order["status"] = isRefund ? "refunded" : "cancelled";
        order["refunded_cents"] = order.value("refunded_cents").toInteger() + cents;
        onPayment(m_ledger.emplaceBack(
            Payment{key, orderId, desk, cents, isRefund ? "refund" : "cancel"}));
    }
    if (!m_marksReplays) {
        return test::answer(200);
    }
    return test::answer(
        isReplay ? 200 : 201,
        QJsonObject{{"replayed", isReplay}, {"refunded_cents", cents}, {"order", order}});
}

HttpResult refusal(int status, const QString &code)
{
    return test::answer(status, QJsonObject{{"error", QJsonObject{{"code", code}}}});
}

} // namespace portal::sim
