#pragma once

#include "tests/support/Cli.h"

namespace portal::test {

/// The server that ./run has started. Amounts are decimal text, so that no code of the portal's
/// stands between a test and Medusa's own figures.
class LiveMedusa final
{
public:
    struct Item
    {
        QString sku;
        QString price;
        int quantity = 1;
    };

    LiveMedusa();

    QUrl url() const { return m_url; }
    QString apiKey() const { return m_apiKey; }

    /// Adds it as the store "shop", at `address` if one is given, and fetches its orders.
    void connect(Cli &cli, const QUrl &address = {}, bool syncs = true) const;

    /// Gives the id of a new order of one item, paid in full.
    QString addOrder(const QString &price, const QString &currency = "usd");
    QString addOrderOf(const QList<Item> &items, const QStringList &payments,
                       const QString &currency = "usd");

    /// As someone would in Medusa's own dashboard.
    void refund(const QString &order, const QString &amount, const QString &note);
    void complete(const QString &order) { post("orders/" + order + "/complete", {}); }

    QString numberOf(const QString &order) const;
    QString statusOf(const QString &order) const;

    /// "12.5 note" for each row of the refund table, oldest first.
    QStringList refundRows(const QString &order) const;

    /// What each payment has had refunded, oldest payment first.
    QStringList refundedByPayment(const QString &order) const;

    /// Whether a desk's claim on the order is in the store.
    bool isClaimed(const QString &order) const;

    /// How often a test of chance repeats: LIVE_ROUNDS, or 25.
    static int rounds();

    /// To a route below /admin, or with a `publishableKey` below /store. It ends the test on an
    /// error.
    QJsonObject post(const QString &route, const QJsonObject &body = {},
                     const QString &publishableKey = {});
    /// From Medusa's database. In `sql`, :'order' stands for `order`.
    QStringList select(const QString &sql, const QString &order = {}) const;

private:
    QString regionFor(const QString &currency);

    QUrl m_url;
    QString m_apiKey;
    QString m_database;
    QHash<QString, QString> m_regions;
};

} // namespace portal::test
