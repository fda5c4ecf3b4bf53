#pragma once

#include "tests/medusa/LiveMedusa.h"

namespace portal::test {

/// A storefront on the live Medusa, in euros, whose orders come from carts. It has 19% tax,
/// shipping for 4.90, and a mug (10), tea (3.35) and a pot (24.45). Its payments go through
/// server/provider.js.
class LiveShop final
{
public:
    explicit LiveShop(LiveMedusa &medusa);

    /// SKUs are unique in a store, so each shop has its own.
    QString skuOf(const QString &product) const { return product + '-' + m_country; }
    /// Gives the id of a new order of so many of each product, with its payment captured.
    QString checkOut(const QMap<QString, int> &products, bool hasTenPercentOff = false);

    // As someone would in Medusa's own dashboard.
    void ship(const QString &order); ///< its tracking number is "SP" and the id's last ten letters
    void takeBack(const QString &order, const QString &product, int quantity,
                  bool chargesShipping = false);
    void replace(const QString &order, const QString &product);
    void beginEdit(const QString &order, const QString &addedProduct);
    void confirmEdit(const QString &order);

    /// `fault` is "stall", "fail" or "lose", and strikes the order's next refund.
    void misbehave(const QString &order, const QString &fault) const;
    bool isStalling(const QString &order) const;
    void endStall(const QString &order) const;
    /// Each amount that the provider has paid back, by its own record.
    QStringList paidByProvider(const QString &order) const;

private:
    void addShipping(const QString &profile);
    void addProducts(const QString &profile);
    QString itemOf(const QString &order, const QString &product) const;
    QString providersIdOf(const QString &order) const;
    static QString providerFile(const QString &name);

    LiveMedusa &m_medusa;
    QString m_country;
    QString m_channel;
    QString m_publishableKey;
    QString m_region;
    QString m_location;
    QString m_shippingOption;
    QHash<QString, QString> m_variants;
};

} // namespace portal::test
