#include "tests/support/StripeModel.h"

#include "tests/support/Fakes.h"

#include <QUrlQuery>

using namespace std::chrono_literals;

namespace portal::test {
namespace {

QJsonObject listOf(const QJsonArray &data, qsizetype limit)
{
    QJsonArray page;
    for (qsizetype index = 0; index < std::min(limit, data.size()); ++index) {
        page << data[index];
    }
    return {{"object", "list"}, {"data", page}, {"has_more", data.size() > limit}};
}

QJsonArray having(const QJsonArray &all, const QString &field, const QString &value)
{
    QJsonArray found;
    std::ranges::copy_if(all, std::back_inserter(found),
                         [&](const QJsonValue &each) { return each[field] == value; });
    return found;
}

bool isLive(const QJsonValue &refund)
{
    return refund["status"] != "failed" && refund["status"] != "canceled";
}

} // namespace

void StripeModel::addCharge(const QString &id, qint64 units, const QString &currency,
                            const QJsonObject &fields)
{
    const bool isCaptured = fields["captured"] != false;
    const QJsonObject address{{"line1", "1 Sample Street"}, {"line2", "Flat 2"},
                              {"postal_code", "ZZ1 9QX"},   {"city", "Sampleford"},
                              {"state", "Sampleshire"},     {"country", "GB"}};
    QJsonObject charge{
        {"id", id},
        {"object", "charge"},
        {"amount", units},
        {"amount_captured", isCaptured ? units : 0},
        {"captured", isCaptured},
        {"currency", currency},
        {"created", seconds()},
        {"status", "succeeded"},
        {"livemode", true},
        {"disputed", false},
        {"refunded", false},
        {"description", "Sample shop - Order " + QString::number(1001 + m_chargeIds.size())},
        {"metadata", QJsonObject()},
        {"receipt_email", "receipts@example.test"},
        {"billing_details", QJsonObject{{"name", "Sample Customer"},
                                        {"email", "customer@example.test"},
                                        {"address", address}}},
        {"customer",
         QJsonObject{{"id", "cus_1"}, {"object", "customer"}, {"phone", "+44 20 7946 0100"}}},
        {"shipping", QJsonObject{{"name", "Sample Recipient"},
                                 {"address", address},
                                 {"carrier", "Sample Post"},
                                 {"tracking_number", "SP1234567"}}},
        {"payment_method_details",
         QJsonObject{{"type", "card"},
                     {"card", QJsonObject{{"brand", "visa"}, {"last4", "4242"}}}}},
        {"payment_intent", QJsonObject{{"id", "pi_" + id},
                                       {"object", "payment_intent"},
                                       {"latest_charge", id},
                                       {"client_secret", "pi_secret_sample"},
                                       {"status", isCaptured ? "succeeded" : "requires_capture"}}}};
    for (const QString &field : fields.keys()) {
        charge[field] = fields[field];
    }
    m_chargeIds.prepend(id);
    m_charges[id] = charge;
    publish("charge.succeeded", charge);
}

void StripeModel::addCheckoutSession(const QString &charge)
{
    const QJsonObject mugs{
        {"id", "li_1"},
        {"object", "item"},
        {"description", "Sample mug"},
        {"quantity", 2},
        {"amount_total", 2380},
        {"amount_tax", 380},
        {"price",
         QJsonObject{{"lookup_key", "MUG-1"}, {"product", "prod_1"}, {"metadata", QJsonObject()}}}};
    m_sessions << QJsonObject{
        {"id", "cs_1"},
        {"object", "checkout.session"},
        {"payment_intent", "pi_" + charge},
        {"currency", "usd"},
        {"amount_subtotal", 2000},
        {"amount_total", 2975},
        {"total_details",
         QJsonObject{{"amount_discount", 0}, {"amount_shipping", 500}, {"amount_tax", 475}}},
        {"shipping_cost", QJsonObject{{"amount_total", 595}, {"amount_tax", 95}}},
        {"line_items", listOf({mugs}, 10)}};
}

void StripeModel::dispute(const QString &charge)
{
    m_charges[charge]["disputed"] = true;
    m_disputes.prepend(
        QJsonObject{{"id", "du_1"},
                    {"object", "dispute"},
                    {"charge", charge},
                    {"status", "needs_response"},
                    {"reason", "product_not_received"},
                    {"created", seconds()},
                    {"amount", m_charges[charge].value("amount")},
                    {"currency", m_charges[charge].value("currency")},
                    {"evidence_details", QJsonObject{{"due_by", seconds() + 864'000}}}});
    publish("charge.dispute.created", m_disputes.first().toObject());
}

void StripeModel::refundByHand(const QString &charge, qint64 units)
{
    refund({{"charge", charge}, {"amount", QString::number(units)}});
}

void StripeModel::setRefundStatus(const QString &status)
{
    QJsonObject latest = m_refunds.first().toObject();
    latest["status"] = status;
    m_refunds[0] = latest;
    publish(status == "failed" ? "refund.failed" : "refund.updated", latest);
}

void StripeModel::finishStuck()
{
    refund(QUrlQuery(QString::fromLatin1(m_stuck)));
}

HttpResult StripeModel::serve(const HttpRequest &request)
{
    const QStringList path = request.url.path().section("/v1/", 1).split('/');
    if (forbidden.contains((request.body ? "POST " : "GET ") + path.first())) {
        return error(403, {});
    }
    if (!request.body) {
        return read(path, QUrlQuery(request.url));
    }
    const Fault fault = faults.isEmpty() ? Fault::None : faults.takeFirst();
    if (fault == Fault::LosesRequest) {
        return lost();
    }
    if (fault == Fault::IsBusy) {
        return error(409, "idempotency_key_in_use");
    }
    const HttpResult result = writeOnce(path, request, fault);
    return fault == Fault::LosesReply ? lost() : result;
}

QList<qint64> StripeModel::paid() const
{
    QList<qint64> units;
    for (const QJsonValue refund : m_refunds) {
        if (isLive(refund)) {
            units.prepend(refund["amount"].toInteger());
        }
    }
    return units;
}

QJsonObject StripeModel::charge(const QString &id) const
{
    qint64 refunded = 0;
    for (const QJsonValue refund : std::as_const(m_refunds)) {
        refunded += refund["charge"] == id && isLive(refund) ? refund["amount"].toInteger() : 0;
    }
    QJsonObject charge = m_charges[id];
    charge["amount_refunded"] = refunded;
    charge["refunds"] = listOf(refundsOf(id), 10);
    return charge;
}

HttpResult StripeModel::list(const QJsonArray &newestFirst, const QUrlQuery &query) const
{
    QJsonArray rest;
    bool hasBegun = !query.hasQueryItem("starting_after");
    for (const QJsonValue each : newestFirst) {
        if (hasBegun) {
            rest << each;
        }
        hasBegun = hasBegun || each["id"] == query.queryItemValue("starting_after");
    }
    const int limit = query.hasQueryItem("limit") ? query.queryItemValue("limit").toInt() : 10;
    return limit > 100 ? error(400, "parameter_invalid_integer")
                       : answerWith(200, listOf(rest, limit));
}

HttpResult StripeModel::answerWith(int status, const QJsonObject &body) const
{
    return dated(answer(status, body), m_clock.now());
}

QJsonArray StripeModel::refundsOf(const QString &charge) const
{
    return having(m_refunds, "charge", charge);
}

HttpResult StripeModel::error(int status, const QString &code, const QString &type) const
{
    QJsonObject error{{"type", type}, {"message", "A sample error."}};
    if (!code.isEmpty()) {
        error["code"] = code;
    }
    return answerWith(status, {{"error", error}});
}

void StripeModel::publish(const QString &type, const QJsonObject &subject)
{
    m_events.prepend(QJsonObject{{"id", QString("evt_%1").arg(m_events.size())},
                                 {"object", "event"},
                                 {"type", type},
                                 {"created", seconds()},
                                 {"data", QJsonObject{{"object", subject}}}});
}

HttpResult StripeModel::read(const QStringList &path, const QUrlQuery &query) const
{
    QJsonArray found;
    if (path.first() == "charges" && path.size() == 2) {
        return m_charges.contains(path[1]) ? answerWith(200, charge(path[1]))
                                           : error(404, "resource_missing");
    }
    if (path.first() == "charges") {
        for (const QString &id : m_chargeIds) {
            found << charge(id);
        }
    } else if (path.first() == "events") {
        const qint64 since = std::max(query.queryItemValue("created%5Bgte%5D").toLongLong(),
                                      seconds() - qint64(30) * 86'400);
        const QStringList types = query.allQueryItemValues("types%5B%5D");
        std::ranges::copy_if(m_events, std::back_inserter(found), [&](const QJsonValue &event) {
            return event["created"].toInteger() >= since
                   && types.contains(event["type"].toString());
        });
    } else if (path.first() == "checkout") {
        found = having(m_sessions, "payment_intent", query.queryItemValue("payment_intent"));
    } else {
        found = having(path.first() == "refunds" ? m_refunds : m_disputes, "charge",
                       query.queryItemValue("charge"));
    }
    return list(found, query);
}

HttpResult StripeModel::writeOnce(const QStringList &path, const HttpRequest &request, Fault fault)
{
    const QByteArray key = request.headers.value("Idempotency-Key");
    if (!key.isEmpty() && m_keys.contains(key) && m_clock.now() - m_keys[key].at < 24h) {
        HttpResult replay = m_keys[key].result;
        replay.headers["idempotent-replayed"] = "true";
        return m_keys[key].request == request.body ? replay : error(400, {}, "idempotency_error");
    }
    HttpResult result;
    if (fault == Fault::Refuses) {
        result = error(400, "charge_not_refundable");
    } else if (fault == Fault::FailsAndWaits) {
        m_stuck = *request.body;
        result = error(500, {}, "api_error");
    } else {
        result = path.first() == "refunds" ? refund(QUrlQuery(QString::fromLatin1(*request.body)))
                                           : cancel(path.value(1));
    }
    m_keys[key] = {m_clock.now(), *request.body, result};
    return result;
}

HttpResult StripeModel::refund(const QUrlQuery &form)
{
    const QJsonObject subject = charge(form.queryItemValue("charge"));
    const qint64 left =
        subject["amount_captured"].toInteger() - subject["amount_refunded"].toInteger();
    const qint64 amount =
        form.hasQueryItem("amount") ? form.queryItemValue("amount").toLongLong() : left;
    if (subject["disputed"] == true || amount < 1 || amount > left) {
        return error(400, subject["disputed"] == true ? "charge_disputed" : "");
    }
    QJsonObject metadata;
    for (const auto &[name, value] : form.queryItems(QUrl::FullyDecoded)) {
        if (name.startsWith("metadata[")) {
            metadata[name.mid(9).chopped(1)] = value;
        }
    }
    const QJsonObject made{{"id", QString("re_%1").arg(m_refunds.size() + 1)},
                           {"object", "refund"},
                           {"amount", amount},
                           {"currency", subject["currency"]},
                           {"charge", subject["id"]},
                           {"created", seconds()},
                           {"status", nextStatus},
                           {"metadata", metadata}};
    m_refunds.prepend(made);
    publish("refund.created", made);
    return answerWith(200, made);
}

HttpResult StripeModel::cancel(const QString &intent)
{
    QJsonObject &subject = m_charges[intent.mid(3)];
    QJsonObject cancelled = subject["payment_intent"].toObject();
    if (cancelled["status"] != "requires_capture") {
        return error(400, "payment_intent_unexpected_state");
    }
    cancelled["status"] = "canceled";
    subject["payment_intent"] = cancelled;
    publish("payment_intent.canceled", cancelled);
    return answerWith(200, cancelled);
}

} // namespace portal::test
