#pragma once

#include "tests/support/Cli.h"
#include "tests/woocommerce/WooModel.h"

#include <QThread>

class QTcpSocket;

namespace portal::test {

/// A test's own dealings with a shop that has sample-shop.php. An order is of $55: three mugs at
/// $11, a poster at $16.50 and shipping at $5.50, with tax.
class WooClient
{
public:
    using Send = std::function<HttpResult(const HttpRequest &)>;

    WooClient(const QString &url, const QString &key, const Send &send)
        : m_url(url), m_key(key), m_send(send)
    {}

    QString url() const { return m_url; }
    QString key() const { return m_key; }

    /// With the shop manager's key, unless it is given another.
    HttpResult send(HttpRequest request, const QString &key = {}) const;
    /// `route` is below /wp-json. With a body, it is a POST.
    HttpRequest requestTo(const QString &route, const std::optional<QJsonObject> &body = {}) const;
    /// Ends the test unless it succeeds.
    QJsonValue call(const QString &route, const std::optional<QJsonObject> &body = {}) const;

    /// Gives its id. sample-shop.php has the `options`.
    QString checkOut(const QJsonObject &options = {}) const;
    QJsonValue order(const QString &id) const { return call("wc/v3/orders/" + id); }
    void setStatus(const QString &id, const QString &status) const;
    void setFault(const QString &id, const QString &fault) const;
    /// As a payment plugin does when a refund fails.
    void deleteLatestRefund(const QString &id) const;

    /// The amounts that the gateway was given, oldest first.
    QStringList paid(const QString &id) const;
    /// It is 7 once the order is paid.
    int mugsInStock(const QString &id) const;
    bool isClaimed(const QString &id) const;

protected:
    QString m_url;

private:
    QString m_key;
    Send m_send;
};

/// The real WooCommerce that the environment names, or else the stand-in, served on loopback.
/// docs/develop/testing.md has the variables.
class WooShop final : public WooClient
{
public:
    WooShop();
    ~WooShop();
    Q_DISABLE_COPY_MOVE(WooShop)

    static bool isReal() { return qEnvironmentVariableIsSet("WOOCOMMERCE_URL"); }
    static QString readOnlyKey();
    /// Of a WordPress user who may not see orders.
    static QString subscribersKey();

    /// Adds it as the store "shop", and syncs.
    void connect(Cli &desk, const QString &address = {}) const;

private:
    void serve(QTcpSocket *client);

    SystemClock m_clock;
    WooModel m_model{m_clock};
    QThread m_thread; ///< since a test blocks while a command runs
};

} // namespace portal::test
