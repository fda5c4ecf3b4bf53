#include "tests/support/MedusaModel.h"

#include "tests/support/Fakes.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QUrlQuery>

namespace portal::test {
namespace {

/// Below /admin.
QStringList routeOf(const HttpRequest &request)
{
    return request.url.path().split('/').mid(2);
}

QJsonObject bodyOf(const HttpRequest &request)
{
    return QJsonDocument::fromJson(request.body.value_or(QByteArray())).object();
}

double majorUnits(qint64 cents)
{
    return double(cents) / 100;
}

} // namespace

qint64 MedusaModel::Entry::left() const
{
    qint64 cents = captured;
    for (const Refund &refund : refunds) {
        cents -= refund.cents;
    }
    return cents;
}

void MedusaModel::addOrder(const QString &id, qint64 cents)
{
    m_orders[id].captured = cents;
}

QString MedusaModel::keyOf(const HttpRequest &request)
{
    const QStringList route = routeOf(request);
    if (route.value(2) == "cancel") {
        return "merchant-cancel:" + route[1] + ":refund";
    }
    return route.value(2) == "refund" ? bodyOf(request).value("note").toString().section(' ', 0, 0)
                                      : QString();
}

void MedusaModel::serve(const HttpRequest &request, int desk, const Transport::Handler &reply)
{
    const QStringList route = routeOf(request);
    const QJsonObject body = bodyOf(request);
    if (route.value(2) == "refund") {
        const QString orderId = route[1].section("pay_", 1);
        refund({keyOf(request), orderId, desk, qRound64(body["amount"].toDouble() * 100)},
               body["note"].toString(), reply);
    } else if (route.value(2) == "cancel") {
        cancel({keyOf(request), route[1], desk}, reply);
    } else {
        reply(route.first() == "orders" ? serveOrders(request) : serveGroups(request));
    }
}

void MedusaModel::refundByHand(const QString &orderId, qint64 cents)
{
    refund({.order = orderId, .cents = cents}, "By phone", [](const HttpResult &) {});
}

QStringList MedusaModel::claimedOrders() const
{
    QStringList orders;
    for (const QString &name : m_groups.keys()) {
        orders << name.section(':', 1);
    }
    return orders;
}

HttpResult MedusaModel::answerWith(int status, const QJsonObject &body) const
{
    HttpResult result = answer(status, body);
    result.headers["date"] =
        toLocalTime(m_clock.now()).toUTC().toString(Qt::RFC2822Date).toLatin1();
    return result;
}

HttpResult MedusaModel::error(int status, const QString &message) const
{
    return answerWith(
        status, {{"type", status == 404 ? "not_found" : "invalid_data"}, {"message", message}});
}

QJsonObject MedusaModel::paymentOf(const QString &orderId) const
{
    const Entry order = m_orders[orderId];
    QJsonArray refunds;
    for (const Refund &refund : order.refunds) {
        refunds << QJsonObject{{"id", refund.id},
                               {"amount", majorUnits(refund.cents)},
                               {"note", refund.note},
                               {"created_at", toIsoText(refund.createdAt)}};
    }
    return {{"id", "pay_" + orderId},
            {"currency_code", "usd"},
            {"provider_id", "pp_sample_bank"},
            {"captures", QJsonArray{QJsonObject{{"amount", majorUnits(order.captured)}}}},
            {"refunds", refunds}};
}

QJsonObject MedusaModel::jsonOf(const QString &orderId) const
{
    const Entry order = m_orders[orderId];
    QJsonArray transactions;
    for (const auto &[id, time] : order.bookedAt.asKeyValueRange()) {
        transactions << QJsonObject{
            {"reference", "refund"}, {"reference_id", id}, {"created_at", toIsoText(time)}};
    }
    return {{"id", orderId},
            {"display_id", orderIds().indexOf(orderId) + 1},
            {"status", order.cancelledAt ? "canceled" : "pending"},
            {"canceled_at", order.cancelledAt ? toIsoText(*order.cancelledAt) : QJsonValue()},
            {"currency_code", "usd"},
            {"total", majorUnits(order.captured)},
            {"metadata", order.metadata},
            {"transactions", transactions},
            {"payment_collections",
             QJsonArray{QJsonObject{{"payments", QJsonArray{paymentOf(orderId)}}}}}};
}

HttpResult MedusaModel::serveGroups(const HttpRequest &request)
{
    if (request.method == Method::Delete) {
        m_groups.removeIf([&](QMap<QString, QJsonObject>::iterator group) {
            return group->value("id") == routeOf(request).last();
        });
        return answerWith(200, {{"deleted", true}});
    }
    if (request.method == Method::Get) {
        const QString name = QUrlQuery(request.url).queryItemValue("name", QUrl::FullyDecoded);
        return answerWith(200,
                          {{"customer_groups",
                            m_groups.contains(name) ? QJsonArray{m_groups[name]} : QJsonArray()}});
    }
    QJsonObject group = bodyOf(request);
    const QString name = group.value("name").toString();
    if (m_groups.contains(name)) {
        return error(400, "The name exists already");
    }
    group["id"] = QString("cusgroup_%1").arg(++m_lastId);
    group["created_at"] = toIsoText(m_clock.now());
    m_groups[name] = group;
    return answerWith(200, {{"customer_group", group}});
}

HttpResult MedusaModel::serveOrders(const HttpRequest &request)
{
    const QStringList route = routeOf(request);
    if (route.size() == 1) {
        QJsonArray orders;
        for (const QString &id :
             orderIds().mid(QUrlQuery(request.url).queryItemValue("offset").toInt())) {
            orders << jsonOf(id);
        }
        return answerWith(200, {{"orders", orders}});
    }
    const QString &orderId = route[1];
    if (!m_orders.contains(orderId)) {
        return error(404, "No such order");
    }
    if (route.value(2) == "changes") {
        return answerWith(200, {{"order_changes", QJsonArray()}});
    }
    if (request.body && isCancelled(orderId)) {
        return error(400, "The order has been canceled");
    }
    const QJsonObject added = bodyOf(request).value("metadata").toObject();
    for (const QString &field : added.keys()) {
        m_orders[orderId].metadata[field] = added[field];
    }
    return answerWith(200, {{"order", jsonOf(orderId)}});
}

void MedusaModel::callProvider(const QString &orderId, qint64 cents, const QString &note,
                               const std::function<void(bool, qint64)> &done)
{
    const QString id = QString("ref_%1").arg(++m_lastId);
    m_orders[orderId].refunds.append({id, cents, note, m_clock.now()});
    ++m_orders[orderId].providerCalls;
    const ProviderCall call = provider();
    m_clock.after(call.takes, this, [=, this] {
        Entry &order = m_orders[orderId];
        --order.providerCalls;
        if (call.does != Provider::Pays) {
            order.refunds.removeIf([&](const Refund &refund) { return refund.id == id; });
        }
        done(call.does == Provider::Pays, call.does == Provider::Fails ? 0 : cents);
    });
}

void MedusaModel::refund(const Payout &asked, const QString &note, const Transport::Handler &reply)
{
    if (!m_orders.contains(asked.order) || asked.cents > m_orders[asked.order].left()) {
        reply(error(400, "The amount is more than was captured"));
        return;
    }
    callProvider(asked.order, asked.cents, note, [=, this](bool wasHeard, qint64 paid) {
        if (paid > 0) {
            onPayout(m_ledger.emplaceBack(asked));
        }
        Entry &order = m_orders[asked.order];
        if (!wasHeard || order.cancelledAt) {
            reply(wasHeard ? error(400, "The order has been canceled")
                           : error(500, "The provider failed"));
            return;
        }
        for (const Refund &listed : std::as_const(order.refunds)) {
            order.bookedAt[listed.id] = order.bookedAt.value(listed.id, m_clock.now());
        }
        reply(answerWith(200, {{"payment", paymentOf(asked.order)}}));
    });
}

void MedusaModel::cancel(const Payout &asked, const Transport::Handler &reply)
{
    if (isCancelled(asked.order)) {
        reply(error(400, "The order has been canceled"));
        return;
    }
    // It goes on whatever the provider has said.
    const auto finish = [=, this](bool /*wasHeard*/, qint64 paid) {
        Entry &order = m_orders[asked.order];
        order.bookedAt["pay_" + asked.order] = m_clock.now();
        order.cancelledAt = m_clock.now();
        onPayout(m_ledger.emplaceBack(Payout{asked.key, asked.order, asked.desk, paid}));
        reply(answerWith(200, {{"order", jsonOf(asked.order)}}));
    };
    if (const qint64 left = m_orders[asked.order].left(); left > 0) {
        callProvider(asked.order, left, {}, finish);
    } else {
        finish(true, 0);
    }
}

} // namespace portal::test
