#include "tests/medusa/LiveMedusa.h"

#include <QJsonDocument>

namespace portal::test {
namespace {

constexpr QLatin1String paymentsOfOrder(
    "FROM payment JOIN order_payment_collection AS link USING (payment_collection_id) "
    "LEFT JOIN refund ON refund.payment_id = payment.id AND refund.deleted_at IS NULL "
    "WHERE link.order_id = :'order' ");

} // namespace

LiveMedusa::LiveMedusa()
    : m_url(qEnvironmentVariable("MEDUSA_URL")),
      m_apiKey(qEnvironmentVariable("MEDUSA_API_KEY")),
      m_database(qEnvironmentVariable("MEDUSA_DATABASE_URL"))
{
    if (m_url.host() != "127.0.0.1" || QUrl(m_database).host() != "127.0.0.1") {
        qFatal("Start this through tests/medusa/run");
    }
}

void LiveMedusa::connect(Cli &cli, const QUrl &address, bool syncs) const
{
    cli.environment.insert("MERCHANT_PORTAL_API_KEY", m_apiKey);
    const QString url = (address.isEmpty() ? m_url : address).toString();
    QList<QStringList> commands{{"store", "add", "shop", "--kind", "medusa", "--url", url}};
    if (syncs) {
        commands.append({"sync"});
    }
    for (const QStringList &command : std::as_const(commands)) {
        if (const CliResult result = cli.run(command); result.exitCode != 0) {
            qFatal("Could not connect the store: %s", qPrintable(result.messages));
        }
    }
}

QString LiveMedusa::addOrder(const QString &price, const QString &currency)
{
    return addOrderOf({{"KET-01", price}}, {price}, currency);
}

QString LiveMedusa::addOrderOf(const QList<Item> &items, const QStringList &payments,
                               const QString &currency)
{
    QJsonArray lines;
    for (const auto &[sku, price, quantity] : items) {
        lines << QJsonObject{{"title", "Sample " + sku},
                             {"variant_sku", sku},
                             {"unit_price", price.toDouble()},
                             {"quantity", quantity}};
    }
    const QJsonObject customer{
        {"first_name", "Sample"}, {"last_name", "Zoë"}, {"phone", "+1 202 555 0143"}};
    const QJsonObject draft = post("draft-orders", {{"region_id", regionFor(currency)},
                                                    {"email", "zoe@example.com"},
                                                    {"billing_address", customer},
                                                    {"items", lines}});
    QString order = draft["draft_order"]["id"].toString();
    post("draft-orders/" + order + "/convert-to-order", {});
    for (const QString &amount : payments) {
        const QJsonObject opened =
            post("payment-collections", {{"order_id", order}, {"amount", amount.toDouble()}});
        post("payment-collections/" + opened["payment_collection"]["id"].toString()
                 + "/mark-as-paid",
             {{"order_id", order}});
    }
    return order;
}

void LiveMedusa::refund(const QString &order, const QString &amount, const QString &note)
{
    const QString payment = select("SELECT min(payment.id) " + paymentsOfOrder, order).first();
    post("payments/" + payment + "/refund", {{"amount", amount.toDouble()}, {"note", note}});
}

QString LiveMedusa::numberOf(const QString &order) const
{
    return select(R"(SELECT display_id FROM "order" WHERE id = :'order')", order).first();
}

QString LiveMedusa::statusOf(const QString &order) const
{
    return select(R"(SELECT status FROM "order" WHERE id = :'order')", order).first();
}

QStringList LiveMedusa::refundRows(const QString &order) const
{
    return select("SELECT concat_ws(' ', trim_scale(refund.amount), refund.note) " + paymentsOfOrder
                      + "AND refund.id IS NOT NULL ORDER BY refund.created_at",
                  order);
}

QStringList LiveMedusa::refundedByPayment(const QString &order) const
{
    return select("SELECT trim_scale(coalesce(sum(refund.amount), 0)) " + paymentsOfOrder
                      + "GROUP BY payment.id ORDER BY payment.id",
                  order);
}

bool LiveMedusa::isClaimed(const QString &order) const
{
    return !select("SELECT id FROM customer_group WHERE deleted_at IS NULL AND name LIKE '%' || "
                   ":'order'",
                   order)
                .isEmpty();
}

QJsonObject LiveMedusa::post(const QString &route, const QJsonObject &body,
                             const QString &publishableKey)
{
    HttpRequest request{
        QUrl(m_url.toString() + (publishableKey.isEmpty() ? "/admin/" : "/store/") + route),
        {{"Content-Type", "application/json"}},
        QJsonDocument(body).toJson()};
    if (publishableKey.isEmpty()) {
        request.headers["Authorization"] = "Basic " + m_apiKey.toLatin1();
    } else {
        request.headers["x-publishable-api-key"] = publishableKey.toLatin1();
    }
    // A kept connection could be closed by the server while a test waits for a command.
    NetworkTransport transport;
    const HttpResult result = exchange(transport, request);
    if (result.status / 100 != 2) {
        qFatal("%s gave %d: %s", qPrintable(route), result.status, result.body.constData());
    }
    return QJsonDocument::fromJson(result.body).object();
}

QString LiveMedusa::regionFor(const QString &currency)
{
    if (!m_regions.contains(currency)) {
        const QJsonObject made = post("regions", {{"name", currency}, {"currency_code", currency}});
        m_regions.insert(currency, made["region"]["id"].toString());
    }
    return m_regions.value(currency);
}

QStringList LiveMedusa::select(const QString &sql, const QString &order) const
{
    QProcess psql;
    psql.start("psql", {"--no-psqlrc", "--tuples-only", "--no-align", "--set=ON_ERROR_STOP=1",
                        "--set=order=" + order, m_database});
    psql.write(sql.toUtf8());
    psql.closeWriteChannel();
    if (!psql.waitForFinished() || psql.exitCode() != 0) {
        qFatal("psql failed: %s", psql.readAllStandardError().constData());
    }
    return QString::fromUtf8(psql.readAllStandardOutput()).split('\n', Qt::SkipEmptyParts);
}

int LiveMedusa::rounds()
{
    constexpr int usual = 25;
    return std::max(usual, qEnvironmentVariableIntValue("LIVE_ROUNDS"));
}

} // namespace portal::test
