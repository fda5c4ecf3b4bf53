#include "tests/sim/StoreModel.h"

namespace portal::sim {
namespace {

QString orderIdOf(const HttpRequest &request)
{
    return request.url.path().section('/', 4, 4);
}

bool asksForRefund(const HttpRequest &request)
{
    return request.url.path().endsWith("/refund");
}

} // namespace

StoreModel::StoreModel(Run &run)
    : m_hasKeys(run.dice.chance(0.75)),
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
            {"refunded_cents", 0}};
    }
    run.note("store", QString("keys %1, reads %2, replay marks %3, guard %4")
                          .arg(m_hasKeys)
                          .arg(m_offersReads)
                          .arg(m_marksReplays)
                          .arg(m_guardsRefundAgainstCancel));
}

QString StoreModel::keyOf(const HttpRequest &request)
{
    return QString(asksForRefund(request) ? "merchant-refund:%1" : "merchant-cancel:%1:refund")
        .arg(orderIdOf(request));
}

HttpResult StoreModel::serve(const HttpRequest &request, int desk)
{
    if (request.body) {
        return payBack(orderIdOf(request), keyOf(request), asksForRefund(request), desk);
    }
    return m_offersReads ? test::answer(200, QJsonObject{{"order", m_orders[orderIdOf(request)]}})
                         : refusal(404, "not_found");
}

void StoreModel::fulfil(const QString &orderId)
{
    if (m_orders[orderId].value("status") == "placed") {
        m_orders[orderId]["status"] = "fulfilled";
    }
}

qsizetype StoreModel::timesPaid(const QString &key, std::optional<int> desk) const
{
    return std::ranges::count_if(m_ledger, [&](const Payment &payment) {
        return payment.key == key && payment.desk == desk.value_or(payment.desk);
    });
}

HttpResult StoreModel::payBack(const QString &orderId, const QString &key, bool isRefund, int desk)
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
        onPayment(m_ledger.emplaceBack(Payment{key, orderId, desk, cents}));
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
