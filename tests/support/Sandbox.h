#pragma once

#include "core/http/NetworkTransport.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QProcess>

namespace portal::test {

/// One of the built programs.
QString programPath(const QString &name);

/// Sends one request, and waits for its result.
HttpResult exchange(Transport &transport, const HttpRequest &request);

/// A merchant-portal-sandbox process with orders #1001 to #1030.
class Sandbox final
{
public:
    explicit Sandbox(const QStringList &arguments = {});
    ~Sandbox();
    Q_DISABLE_COPY_MOVE(Sandbox)

    QString url() const { return m_ready["url"].toString(); }
    QString apiKey() const { return m_ready["api_key"].toString(); }
    QString tenant() const { return m_ready["tenant"].toString(); }
    QString token() const { return m_ready["storefront_token"].toString(); }

    /// The newest 1,000.
    QJsonArray orders() { return control("orders").value("orders").toArray(); }
    QJsonObject order(int number);
    QString orderId(int number) { return order(number)["id"].toString(); }
    qint64 cardCharge(int number) { return order(number)["card_charged_cents"].toInteger(); }
    void changeOrder(int number, const QJsonObject &fields);

    QJsonArray items(int number);

    /// The first tenant's records of one kind, such as "return" or "event".
    QJsonArray records(const QString &kind);
    void changeRecord(const QString &kind, const QString &key, const QJsonObject &fields);

    void addOrders(int count);

    void arm(const QJsonObject &fault);
    void calm() { control("calm", QJsonObject()); }
    void setOnline(bool online);

    /// A request to the store itself, as another desk would make it. `path` is below the orders.
    HttpResult call(const QString &path, bool isWrite, const QString &key = {});

    /// A write below the first tenant's routes. It has no Idempotency-Key unless one is given.
    HttpRequest tenantWrite(const QString &path, const QJsonObject &body,
                            const std::optional<QByteArray> &key = {}) const;
    HttpResult send(const HttpRequest &request) { return exchange(m_transport, request); }

    /// Everything moved since seeding. It ends the test if the ledger does not balance.
    QJsonArray payments();
    QJsonArray writes();

private:
    QJsonObject control(const QString &route, const std::optional<QJsonObject> &body = {});

    QProcess m_process;
    QJsonObject m_ready;
    NetworkTransport m_transport;
};

} // namespace portal::test
