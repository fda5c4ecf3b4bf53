#include "tests/support/Sandbox.h"

#include <QCoreApplication>
#include <QEventLoop>
#include <QJsonDocument>

namespace portal::test {

QString programPath(const QString &name)
{
    return QCoreApplication::applicationDirPath() + '/' + name;
}

HttpResult exchange(Transport &transport, const HttpRequest &request)
{
    HttpResult result;
    QEventLoop loop;
    transport.send(request, &loop, [&](const HttpResult &answer) {
        result = answer;
        loop.quit();
    });
    loop.exec();
    return result;
}

Sandbox::Sandbox(const QStringList &arguments)
{
    m_process.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    m_process.start(programPath("merchant-portal-sandbox"),
                    QStringList{"--exit-with-stdin", "--orders", "30"} + arguments);
    while (!m_process.canReadLine() && m_process.waitForReadyRead(-1)) {
    }
    m_ready = QJsonDocument::fromJson(m_process.readLine()).object();
    if (m_ready.isEmpty()) {
        qFatal("The sandbox did not start");
    }
}

Sandbox::~Sandbox()
{
    m_process.closeWriteChannel();
    m_process.waitForFinished();
}

QJsonObject Sandbox::order(int number)
{
    for (const auto &order : orders()) {
        if (order.toObject().value("order_number") == number) {
            return order.toObject();
        }
    }
    qFatal("The sandbox has no order %d", number);
}

void Sandbox::changeOrder(int number, const QJsonObject &fields)
{
    control("orders/" + orderId(number), fields);
}

QJsonArray Sandbox::items(int number)
{
    return QJsonDocument::fromJson(call('/' + orderId(number), false).body)["items"].toArray();
}

QJsonArray Sandbox::records(const QString &kind)
{
    return control("records/" + kind).value("records").toArray();
}

void Sandbox::changeRecord(const QString &kind, const QString &key, const QJsonObject &fields)
{
    control("records/" + kind + '/' + key, fields);
}

HttpRequest Sandbox::tenantWrite(const QString &path, const QJsonObject &body,
                                 const std::optional<QByteArray> &key) const
{
    HttpRequest request{
        QUrl(url() + "/v1/tenants/" + tenant() + path),
        {{"X-Storefront-Token", token().toLatin1()}, {"Content-Type", "application/json"}},
        QJsonDocument(body).toJson()};
    if (path.endsWith("/receive")) {
        request.headers.insert("Authorization", "Bearer " + apiKey().toLatin1());
    }
    if (key) {
        request.headers.insert("IDEMPOTENCY-key", *key);
    }
    return request;
}

void Sandbox::addOrders(int count)
{
    control("arrivals", QJsonObject{{"count", count}});
}

void Sandbox::arm(const QJsonObject &fault)
{
    control("faults", fault);
}

void Sandbox::setOnline(bool online)
{
    control(online ? "online" : "offline", QJsonObject());
}

HttpResult Sandbox::call(const QString &path, bool isWrite, const QString &key)
{
    return exchange(m_transport,
                    {QUrl(url() + "/v1/merchant/orders" + path),
                     {{"Authorization", "Bearer " + (key.isEmpty() ? apiKey() : key).toLatin1()},
                      {"Content-Type", "application/json"}},
                     isWrite ? std::optional<QByteArray>("{}") : std::nullopt});
}

QJsonArray Sandbox::payments()
{
    const QJsonObject ledger = control("ledger");
    if (!ledger["balanced"].toBool()) {
        qFatal("The sandbox's ledger does not balance");
    }
    return ledger["payments"].toArray();
}

QJsonArray Sandbox::writes()
{
    QJsonArray writes;
    for (const auto &request : control("requests").value("requests").toArray()) {
        if (request.toObject().value("method") != "GET") {
            writes.append(request);
        }
    }
    return writes;
}

QJsonObject Sandbox::control(const QString &route, const std::optional<QJsonObject> &body)
{
    const HttpResult result =
        exchange(m_transport, {QUrl(m_ready.value("control_url").toString() + '/' + route),
                               {{"Content-Type", "application/json"}},
                               body ? std::optional(QJsonDocument(*body).toJson()) : std::nullopt});
    if (result.status != 200) {
        qFatal("The sandbox refused %s: %s", qPrintable(route), result.body.constData());
    }
    return QJsonDocument::fromJson(result.body).object();
}

} // namespace portal::test
