#include "tests/medusa/LiveShop.h"

#include "tests/support/Files.h"

#include <QCoreApplication>
#include <QJsonArray>

namespace portal::test {
namespace {

constexpr QLatin1String provider("pp_sample_bank");

QString idIn(const QJsonObject &reply, const char *entity)
{
    return reply[QLatin1String(entity)]["id"].toString();
}

QJsonArray euros(double amount)
{
    return {QJsonObject{{"currency_code", "eur"}, {"amount", amount}}};
}

QJsonObject lines(const QString &field, const QString &id, int quantity)
{
    return {{"items", QJsonArray{QJsonObject{{field, id}, {"quantity", quantity}}}}};
}

} // namespace

LiveShop::LiveShop(LiveMedusa &medusa) : m_medusa(medusa)
{
    // A country belongs to one region, and other tests may be choosing theirs at this moment.
    const QStringList countries =
        medusa.select("SELECT iso_2 FROM region_country WHERE region_id IS NULL ORDER BY iso_2");
    m_country = countries.at(QCoreApplication::applicationPid() % countries.size());

    m_channel = idIn(medusa.post("sales-channels", {{"name", m_country}}), "sales_channel");
    const QJsonObject key =
        medusa.post("api-keys", {{"title", m_country}, {"type", "publishable"}});
    m_publishableKey = key["api_key"]["token"].toString();
    medusa.post("api-keys/" + idIn(key, "api_key") + "/sales-channels",
                {{"add", QJsonArray{m_channel}}});
    m_region = idIn(medusa.post("regions", {{"name", m_country},
                                            {"currency_code", "eur"},
                                            {"countries", QJsonArray{m_country}},
                                            {"payment_providers", QJsonArray{provider}}}),
                    "region");
    medusa.post("tax-regions", {{"country_code", m_country},
                                {"provider_id", "tp_system"},
                                {"default_tax_rate",
                                 QJsonObject{{"rate", 19}, {"code", "VAT"}, {"name", "VAT"}}}});
    medusa.post("promotions", {{"code", "TEN-" + m_country},
                               {"type", "standard"},
                               {"status", "active"},
                               {"application_method", QJsonObject{{"type", "percentage"},
                                                                  {"target_type", "order"},
                                                                  {"allocation", "across"},
                                                                  {"value", 10},
                                                                  {"currency_code", "eur"}}}});
    const QString profile =
        idIn(medusa.post("shipping-profiles", {{"name", m_country}, {"type", "default"}}),
             "shipping_profile");
    addShipping(profile);
    addProducts(profile);
}

void LiveShop::addShipping(const QString &profile)
{
    m_location = idIn(m_medusa.post("stock-locations", {{"name", m_country}}), "stock_location");
    const QString location = "stock-locations/" + m_location;
    m_medusa.post(location + "/sales-channels", {{"add", QJsonArray{m_channel}}});
    m_medusa.post(location + "/fulfillment-providers", {{"add", QJsonArray{"manual_manual"}}});
    const QJsonObject located =
        m_medusa.post(location + "/fulfillment-sets?fields=*fulfillment_sets",
                      {{"name", m_country}, {"type", "shipping"}});
    const QJsonObject zoned = m_medusa.post(
        "fulfillment-sets/" + located["stock_location"]["fulfillment_sets"][0]["id"].toString()
            + "/service-zones",
        {{"name", m_country},
         {"geo_zones", QJsonArray{QJsonObject{{"type", "country"}, {"country_code", m_country}}}}});
    const QJsonObject option{
        {"name", "Sample post"},
        {"service_zone_id", zoned["fulfillment_set"]["service_zones"][0]["id"]},
        {"shipping_profile_id", profile},
        {"provider_id", "manual_manual"},
        {"price_type", "flat"},
        {"type", QJsonObject{{"label", "Post"}, {"description", "Post"}, {"code", "post"}}},
        {"prices", euros(4.9)}};
    m_shippingOption = idIn(m_medusa.post("shipping-options", option), "shipping_option");
}

void LiveShop::addProducts(const QString &profile)
{
    for (const auto &[name, price] : {std::pair("MUG", 10.0), {"TEA", 3.35}, {"POT", 24.45}}) {
        const QJsonObject variant{{"title", "Default variant"},
                                  {"sku", skuOf(name)},
                                  {"manage_inventory", false},
                                  {"options", QJsonObject{{"Size", "One"}}},
                                  {"prices", euros(price)}};
        const QJsonObject made = m_medusa.post(
            "products",
            {{"title", QString("Sample ") + name},
             {"handle", skuOf(name).toLower()},
             {"status", "published"},
             {"shipping_profile_id", profile},
             {"sales_channels", QJsonArray{QJsonObject{{"id", m_channel}}}},
             {"options", QJsonArray{QJsonObject{{"title", "Size"}, {"values", QJsonArray{"One"}}}}},
             {"variants", QJsonArray{variant}}});
        m_variants[name] = made["product"]["variants"][0]["id"].toString();
    }
}

QString LiveShop::checkOut(const QMap<QString, int> &products, bool hasTenPercentOff)
{
    const auto shop = [this](const QString &route, const QJsonObject &body) {
        return m_medusa.post(route, body, m_publishableKey);
    };
    QJsonArray items;
    for (const auto &[product, quantity] : products.asKeyValueRange()) {
        items << QJsonObject{{"variant_id", m_variants[product]}, {"quantity", quantity}};
    }
    const QJsonObject address{{"first_name", "Sample"},    {"last_name", "Shopper"},
                              {"company", "Sample Works"}, {"address_1", "1 Sample Street"},
                              {"postal_code", "ZZ1 9QX"},  {"city", "Sampleford"},
                              {"country_code", m_country}};
    const QString cart = idIn(
        shop("carts?fields=id",
             {{"region_id", m_region},
              {"email", "shopper@example.com"},
              {"shipping_address", address},
              {"items", items},
              {"promo_codes", hasTenPercentOff ? QJsonArray{"TEN-" + m_country} : QJsonArray()}}),
        "cart");
    shop("carts/" + cart + "/shipping-methods?fields=id", {{"option_id", m_shippingOption}});
    const QString collection =
        idIn(shop("payment-collections", {{"cart_id", cart}}), "payment_collection");
    shop("payment-collections/" + collection + "/payment-sessions", {{"provider_id", provider}});
    QString order = idIn(shop("carts/" + cart + "/complete?fields=id", {}), "order");
    m_medusa.post(
        "payments/"
        + m_medusa
              .select("SELECT id FROM payment WHERE payment_collection_id = :'order'", collection)
              .first()
        + "/capture");
    return order;
}

void LiveShop::ship(const QString &order)
{
    QJsonArray items;
    for (const QString &line : m_medusa.select(
             "SELECT DISTINCT item_id, quantity FROM order_item WHERE order_id = :'order'",
             order)) {
        items << QJsonObject{{"id", line.section('|', 0, 0)},
                             {"quantity", line.section('|', 1).toInt()}};
    }
    const QJsonObject label{{"tracking_number", "SP" + order.right(10)},
                            {"tracking_url", "https://post.example.test/" + order.right(10)},
                            {"label_url", "https://post.example.test/label"}};
    const QJsonObject fulfilled =
        m_medusa.post("orders/" + order + "/fulfillments?fields=fulfillments.id",
                      {{"items", items}, {"location_id", m_location}});
    m_medusa.post("orders/" + order + "/fulfillments/"
                      + fulfilled["order"]["fulfillments"][0]["id"].toString() + "/shipments",
                  {{"items", items}, {"labels", QJsonArray{label}}});
}

void LiveShop::takeBack(const QString &order, const QString &product, int quantity,
                        bool chargesShipping)
{
    const QJsonObject items = lines("id", itemOf(order, product), quantity);
    const QString route =
        "returns/"
        + idIn(m_medusa.post("returns", {{"order_id", order}, {"location_id", m_location}}),
               "return");
    m_medusa.post(route + "/request-items", items);
    if (chargesShipping) {
        m_medusa.post(route + "/shipping-method",
                      {{"shipping_option_id", m_shippingOption}, {"custom_amount", 7}});
    }
    m_medusa.post(route + "/request");
    m_medusa.post(route + "/receive");
    m_medusa.post(route + "/receive-items", items);
    m_medusa.post(route + "/receive/confirm");
}

void LiveShop::replace(const QString &order, const QString &product)
{
    const QString route =
        "claims/"
        + idIn(m_medusa.post("claims", {{"order_id", order}, {"type", "replace"}}), "claim");
    m_medusa.post(route + "/claim-items", lines("id", itemOf(order, product), 1));
    m_medusa.post(route + "/outbound/items", lines("variant_id", m_variants[product], 1));
    m_medusa.post(route + "/request");
}

void LiveShop::beginEdit(const QString &order, const QString &addedProduct)
{
    m_medusa.post("order-edits", {{"order_id", order}});
    m_medusa.post("order-edits/" + order + "/items",
                  lines("variant_id", m_variants[addedProduct], 1));
}

void LiveShop::confirmEdit(const QString &order)
{
    m_medusa.post("order-edits/" + order + "/request");
    m_medusa.post("order-edits/" + order + "/confirm");
}

void LiveShop::misbehave(const QString &order, const QString &fault) const
{
    if (!QFile(providerFile(providersIdOf(order) + '.' + fault)).open(QIODevice::WriteOnly)) {
        qFatal("Could not tell the provider to %s", qPrintable(fault));
    }
}

bool LiveShop::isStalling(const QString &order) const
{
    return QFile::exists(providerFile(providersIdOf(order) + ".stall.taken"));
}

void LiveShop::endStall(const QString &order) const
{
    QFile::remove(providerFile(providersIdOf(order) + ".stall.taken"));
}

QStringList LiveShop::paidByProvider(const QString &order) const
{
    QStringList amounts;
    for (const QString &line : QString::fromUtf8(contentsOf(providerFile("ledger")))
                                   .split('\n')
                                   .filter(providersIdOf(order))) {
        amounts << line.section(' ', 1);
    }
    return amounts;
}

QString LiveShop::itemOf(const QString &order, const QString &product) const
{
    return m_medusa
        .select("SELECT min(line.id) FROM order_item JOIN order_line_item AS line ON line.id = "
                "item_id WHERE order_id = :'order' AND variant_sku = '"
                    + skuOf(product) + "'",
                order)
        .first();
}

QString LiveShop::providersIdOf(const QString &order) const
{
    return m_medusa
        .select("SELECT data ->> 'id' FROM payment JOIN order_payment_collection USING "
                "(payment_collection_id) WHERE order_id = :'order'",
                order)
        .first();
}

QString LiveShop::providerFile(const QString &name)
{
    return qEnvironmentVariable("PROVIDER_DIR") + '/' + name;
}

} // namespace portal::test
