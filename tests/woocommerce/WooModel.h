#pragma once

#include "core/base/Clock.h"
#include "core/http/Transport.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QUrlQuery>

namespace portal::test {

/// A stand-in for WooCommerce with sample-shop.php installed. It shares no rule with core.
/// WooRecordingTest holds its replies against those of the real one.
class WooModel final
{
public:
    static constexpr QLatin1String key{"ck_sample_manager:cs_sample_manager"};
    static constexpr QLatin1String readOnlyKey{"ck_sample_reader:cs_sample_reader"};
    static constexpr QLatin1String subscribersKey{"ck_sample_subscriber:cs_sample_subscriber"};

    explicit WooModel(const Clock &clock) : m_clock(clock) {}

    HttpResult serve(const HttpRequest &request);

private:
    struct Answer
    {
        int status = 200;
        QJsonValue body;
    };

    struct ShopOrder
    {
        QJsonObject json;   ///< without its refunds
        QJsonArray refunds; ///< newest first, like the notes
        QJsonArray notes;
        QJsonArray paid;
        QString fault;
        int decimals = 2;
        int mugsSold = 0;
    };

    static Answer error(int status, const QString &code, const QString &message);
    static std::optional<Answer> refusalOf(const HttpRequest &request);
    static QJsonObject toJson(const ShopOrder &order);

    QString now() const { return toIsoText(m_clock.now()).left(19); }
    Answer route(const QString &method, const QStringList &path, const QUrlQuery &query,
                 const QJsonObject &body);
    Answer routeToOrder(ShopOrder &order, const QString &route, int part, const QUrlQuery &query,
                        const QJsonObject &body);
    Answer createOrder(const QJsonObject &asked);
    Answer listOrders(const QUrlQuery &query);
    Answer listRefunds(const QUrlQuery &query) const;
    Answer update(ShopOrder &order, const QJsonObject &body);
    Answer refund(ShopOrder &order, const QUrlQuery &query, const QJsonObject &body);
    void addLines(QJsonObject &refund, ShopOrder &order, const QJsonObject &body);

    const Clock &m_clock;
    QMap<int, ShopOrder> m_orders;
    int m_lastId = 1000;
    qsizetype m_matches = 0; ///< of the latest list of orders
};

} // namespace portal::test
