#include "tests/woocommerce/WooShop.h"

#include "tests/support/Office.h"

#include <QJsonDocument>
#include <QTcpServer>
#include <QTcpSocket>

namespace portal::test {
namespace {

/// A kept connection could be closed by the server while a test waits for a command.
HttpResult sendOverNetwork(const HttpRequest &request)
{
    NetworkTransport transport;
    return exchange(transport, request);
}

QString keyIn(const char *variable, const QString &standIn)
{
    return WooShop::isReal() ? qEnvironmentVariable(variable) : standIn;
}

/// Nothing until `bytes` are a whole request.
std::optional<HttpRequest> requestIn(const QByteArray &bytes)
{
    const qsizetype end = bytes.indexOf("\r\n\r\n");
    const QByteArrayList lines = bytes.left(end).split('\n');
    QMap<QByteArray, QByteArray> headers;
    for (const QByteArray &line : lines) {
        headers[line.left(line.indexOf(':')).toLower()] = line.mid(line.indexOf(':') + 1).trimmed();
    }
    const QByteArray body = bytes.mid(end + 4);
    if (end < 0 || body.size() < headers["content-length"].toInt()) {
        return std::nullopt;
    }
    return HttpRequest{QUrl::fromEncoded(lines[0].split(' ').at(1)),
                       {{"Authorization", headers["authorization"]}},
                       bytes.startsWith("POST") ? std::optional(body) : std::nullopt};
}

} // namespace

HttpResult WooClient::send(HttpRequest request, const QString &key) const
{
    request.headers["Authorization"] =
        "Basic " + (key.isEmpty() ? m_key : key).toLatin1().toBase64();
    return m_send(request);
}

HttpRequest WooClient::requestTo(const QString &route, const std::optional<QJsonObject> &body) const
{
    return {QUrl(m_url + "/wp-json/" + route),
            {{"Content-Type", "application/json"}},
            body ? std::optional(QJsonDocument(*body).toJson()) : std::nullopt};
}

QJsonValue WooClient::call(const QString &route, const std::optional<QJsonObject> &body) const
{
    const HttpResult result = send(requestTo(route, body));
    if (result.status / 100 != 2) {
        qFatal("The shop answered %s with %d: %s", qPrintable(route), result.status,
               result.body.constData());
    }
    return QJsonValue::fromVariant(QJsonDocument::fromJson(result.body).toVariant());
}

QString WooClient::checkOut(const QJsonObject &options) const
{
    return QString::number(call("wc-sample/v1/orders", options)["id"].toInt());
}

void WooClient::setStatus(const QString &id, const QString &status) const
{
    call("wc/v3/orders/" + id, QJsonObject{{"status", status}});
}

void WooClient::setFault(const QString &id, const QString &fault) const
{
    call("wc-sample/v1/orders/" + id, QJsonObject{{"fault", fault}});
}

void WooClient::deleteLatestRefund(const QString &id) const
{
    call(QString("wc/v3/orders/%1/refunds/%2?_method=DELETE&force=true")
             .arg(id)
             .arg(order(id)["refunds"][0]["id"].toInt()),
         QJsonObject());
}

QStringList WooClient::paid(const QString &id) const
{
    return call("wc-sample/v1/orders/" + id)["paid"].toVariant().toStringList();
}

int WooClient::mugsInStock(const QString &id) const
{
    return call("wc-sample/v1/orders/" + id)["stock"].toInt();
}

bool WooClient::isClaimed(const QString &id) const
{
    return send(requestTo("wc/v3/orders/" + id + "/notes")).body.contains("merchant-portal-claim");
}

WooShop::WooShop()
    : WooClient(qEnvironmentVariable("WOOCOMMERCE_URL"), keyIn("WOOCOMMERCE_KEY", WooModel::key),
                sendOverNetwork)
{
    if (isReal()) {
        if (!QHostAddress(QUrl(m_url).host()).isLoopback()) {
            qFatal("WOOCOMMERCE_URL must be on loopback, since these tests make and refund orders");
        }
        return;
    }
    auto *listener = new QTcpServer;
    if (!listener->listen(QHostAddress::LocalHost)) {
        qFatal("The stand-in cannot listen");
    }
    m_url = "http://127.0.0.1:" + QString::number(listener->serverPort());
    listener->moveToThread(&m_thread);
    QObject::connect(listener, &QTcpServer::newConnection, listener,
                     [this, listener] { serve(listener->nextPendingConnection()); });
    QObject::connect(&m_thread, &QThread::finished, listener, &QObject::deleteLater);
    m_thread.start();
}

WooShop::~WooShop()
{
    m_thread.quit();
    m_thread.wait();
}

QString WooShop::readOnlyKey()
{
    return keyIn("WOOCOMMERCE_READ_ONLY_KEY", WooModel::readOnlyKey);
}

QString WooShop::subscribersKey()
{
    return keyIn("WOOCOMMERCE_SUBSCRIBER_KEY", WooModel::subscribersKey);
}

void WooShop::connect(Cli &desk, const QString &address) const
{
    desk.environment.insert("MERCHANT_PORTAL_API_KEY", key());
    mustRun(desk, {"store", "add", "shop", "--kind", "woocommerce", "--url",
                   address.isEmpty() ? m_url : address});
    mustRun(desk, {"sync"});
}

void WooShop::serve(QTcpSocket *client)
{
    QObject::connect(client, &QTcpSocket::disconnected, client, &QObject::deleteLater);
    QObject::connect(client, &QTcpSocket::readyRead, client, [this, client] {
        if (const std::optional<HttpRequest> request =
                requestIn(client->peek(client->bytesAvailable()))) {
            const HttpResult result = m_model.serve(*request);
            QByteArray head = "HTTP/1.1 " + QByteArray::number(result.status)
                              + " Sample\r\nConnection: close\r\n";
            for (const auto &[name, value] : result.headers.asKeyValueRange()) {
                head += name + ": " + value + "\r\n";
            }
            client->write(head + "Content-Length: " + QByteArray::number(result.body.size())
                          + "\r\n\r\n" + result.body);
            client->disconnectFromHost();
        }
    });
}

} // namespace portal::test
