#include "app/sandbox/SampleOrders.h"

#include "app/sandbox/SampleDelivery.h"

#include <QCryptographicHash>
#include <QUuid>
#include <QtEndian>

#include <array>
#include <random>

namespace sandbox {
namespace {

// The rarer kinds of order come after this one, so that a small store is easy to reason about.
constexpr qint64 lastPlainNumber = 1300;

struct Name
{
    const char *written;
    const char *latin;
};

struct Market
{
    const char *country;
    const char *currency;
    int hundredthsPerUsCent; ///< the price level, in this currency's minor units
    int taxPercent;
    const char *phonePrefix;
    bool familyNameFirst;
    std::array<Name, 4> given;
    std::array<Name, 4> family;
};

// clang-format off
constexpr std::array<Market, 8> markets{{
    {"US", "usd", 100, 8, "+1 202 555 ", false,
     {{{"Sam", "sam"}, {"Priya", "priya"}, {"Maya", "maya"}, {"Kwame", "kwame"}}},
     {{{"Roy", "roy"}, {"O'Brien", "obrien"}, {"Patel", "patel"}, {"Mensah", "mensah"}}}},
    {"US", "usd", 100, 7, "+1 305 555 ", false,
     {{{"Ana", "ana"}, {"José", "jose"}, {"Lucía", "lucia"}, {"Thảo", "thao"}}},
     {{{"Díaz", "diaz"}, {"Muñoz", "munoz"}, {"Nguyễn", "nguyen"}, {"Gonçalves", "goncalves"}}}},
    {"DE", "eur", 90, 19, "+49 30 23125 ", false,
     {{{"Jürgen", "juergen"}, {"Zoë", "zoe"}, {"Łukasz", "lukasz"}, {"Işıl", "isil"}}},
     {{{"Straße", "strasse"}, {"Müller", "mueller"}, {"Wójcik", "wojcik"}, {"Yılmaz", "yilmaz"}}}},
    {"FR", "eur", 90, 20, "+33 1 99 00 ", false,
     {{{"Søren", "soren"}, {"Élodie", "elodie"}, {"Åsa", "asa"}, {"François", "francois"}}},
     {{{"Kjær", "kjaer"}, {"Lefèvre", "lefevre"}, {"Lindström", "lindstrom"}, {"Novák", "novak"}}}},
    {"GB", "gbp", 80, 20, "+44 20 7946 ", false,
     {{{"Siobhán", "siobhan"}, {"Oliver", "oliver"}, {"Amara", "amara"}, {"Wei", "wei"}}},
     {{{"Okafor", "okafor"}, {"Hughes", "hughes"}, {"Li", "li"}, {"Smith-Jones", "smithjones"}}}},
    {"US", "usd", 100, 6, "+1 415 555 ", false,
     {{{"Олена", "olena"}, {"Ірина", "iryna"}, {"Марія", "mariia"}, {"Тарас", "taras"}}},
     {{{"Коваль", "koval"}, {"Бондар", "bondar"}, {"Мельник", "melnyk"}, {"Ткач", "tkach"}}}},
    {"JP", "jpy", 150, 10, "+81 3 5555 ", true,
     {{{"花子", "hanako"}, {"太郎", "taro"}, {"美咲", "misaki"}, {"健", "ken"}}},
     {{{"山田", "yamada"}, {"佐藤", "sato"}, {"鈴木", "suzuki"}, {"高橋", "takahashi"}}}},
    {"KW", "kwd", 310, 0, "+965 5555 ", false,
     {{{"ليلى", "layla"}, {"يوسف", "yusuf"}, {"نور", "nour"}, {"عمر", "omar"}}},
     {{{"الحداد", "haddad"}, {"النجار", "najjar"}, {"الخطيب", "khatib"}, {"سالم", "salem"}}}},
}};
// clang-format on

struct Product
{
    const char *name;
    const char *sku;
    qint64 usCents;
};

constexpr std::array<Product, 8> products{{
    {"Stoneware mug", "MUG-01", 1200},
    {"Linen apron", "APR-02", 3400},
    {"Pour-over kettle", "KET-03", 5900},
    {"Coffee beans, 250 g", "BEA-04", 1490},
    {"Olive wood board", "BRD-05", 4200},
    {"Cotton tea towel", "TOW-06", 900},
    {"Hand grinder", "GRN-07", 7800},
    {"Beeswax candle", "CAN-08", 1650},
}};

constexpr std::array<Product, 2> extraProducts{{
    {"Gift card", giftCardSku.data(), 2500},
    {"Coffee every month", subscriptionSku.data(), 1800},
}};

qint64 priceIn(const Market &market, qint64 usCents)
{
    return usCents * market.hundredthsPerUsCent / 1000 * 10;
}

const Market &marketOf(const QString &currency)
{
    const auto *found = std::ranges::find_if(
        markets, [&](const Market &market) { return currency == market.currency; });
    return found == markets.end() ? markets.front() : *found;
}

/// The engine's output is fixed by the standard, unlike that of the distributions.
class Dice
{
public:
    explicit Dice(const QByteArray &hash) : m_engine(qFromBigEndian<quint32>(hash.constData())) {}

    qint64 below(size_t bound) { return qint64(m_engine() % bound); }
    QString digits(int count)
    {
        QString text;
        while (text.size() < count) {
            text += QString::number(below(10));
        }
        return text;
    }

    template<typename Choices>
    const auto &pick(const Choices &choices)
    {
        return choices.at(size_t(below(choices.size())));
    }

private:
    std::minstd_rand m_engine;
};

void addCustomer(QJsonObject &order, const Market &market, Dice &dice)
{
    const Name given = dice.pick(market.given);
    const Name family = dice.pick(market.family);
    const QString email = QString("%1.%2%3@example.test")
                              .arg(QLatin1String(given.latin), QLatin1String(family.latin),
                                   dice.digits(2 + int(dice.below(3))));
    order["customer_name"] =
        QString(market.familyNameFirst ? "%2 %1" : "%1 %2")
            .arg(QString::fromUtf8(given.written), QString::fromUtf8(family.written));
    order["customer_email"] = email;
    order["customer_ref"] = "guest:" + email;
    order["person_id"] =
        "person_"
        + QString::fromLatin1(
            QCryptographicHash::hash(email.toUtf8(), QCryptographicHash::Md5).toHex().left(12));
    order["customer_phone"] = market.phonePrefix + ("01" + dice.digits(2));
}

QJsonArray itemsOf(const QString &orderId, const Market &market, Dice &dice)
{
    QJsonArray items;
    const qint64 first = dice.below(products.size());
    const qint64 count = 1 + dice.below(3);
    for (qint64 line = 0; line < count; ++line) {
        const Product &product = products.at(size_t(first + 3 * line) % products.size());
        const qint64 quantity = 1 + dice.below(3);
        const qint64 price = priceIn(market, product.usCents);
        items.append(QJsonObject{{"id", QString("%1-%2").arg(orderId).arg(line + 1)},
                                 {"product_name", product.name},
                                 {"sku", product.sku},
                                 {"variant_id", QString("variant-") + product.sku},
                                 {"quantity", quantity},
                                 {"unit_price_cents", price},
                                 {"line_total_cents", price * quantity}});
    }
    return items;
}

void addAmounts(SampleOrder &sample, qint64 number, const Market &market, Dice &dice)
{
    qint64 subtotal = 0;
    for (const auto &item : std::as_const(sample.items)) {
        subtotal += item.toObject().value("line_total_cents").toInteger();
    }
    const qint64 discount = dice.below(5) == 0 ? subtotal / 10 : 0;
    const qint64 shipping = dice.below(3) == 0 ? 0 : 5 * market.hundredthsPerUsCent;
    const qint64 tax = (subtotal - discount) * market.taxPercent / 100;
    const qint64 total = subtotal - discount + shipping + tax;
    const qint64 giftCard = number % 10 == 7 ? total / 3 : 0;
    const qint64 storeCredit = number % 10 == 9 ? total : 0;
    const qint64 card = total - giftCard - storeCredit;

    QJsonObject &order = sample.order;
    order["subtotal_cents"] = subtotal;
    order["discount_cents"] = discount;
    order["coupon_code"] = discount > 0 ? "WELCOME10" : QJsonValue();
    order["shipping_cents"] = shipping;
    order["tax_cents"] = tax;
    order["total_cents"] = total;
    order["gift_card_applied_cents"] = giftCard;
    order["store_credit_applied_cents"] = storeCredit;
    order["card_charged_cents"] = card;
    order["refunded_cents"] = 0;
    order["card_last4"] = card > 0 ? dice.digits(4) : QJsonValue();
    order["charge_id"] = card > 0 ? "ch_" + dice.digits(12) : QJsonValue();
}

QString statusOf(qint64 number)
{
    if (number > lastPlainNumber) {
        const QMap<qint64, QString> rarer{
            {54, "disputed"}, {76, "unpaid"}, {94, "partially_refunded"}};
        if (rarer.contains(number % 100)) {
            return rarer[number % 100];
        }
    }
    if (number % 20 == 14) {
        return "refunded";
    }
    if (number % 50 == 26) {
        return "cancelled";
    }
    return number % 10 == 5 || number % 10 == 8 ? "fulfilled" : "placed";
}

/// What has become of the payment since.
void addPaymentsFate(QJsonObject &order, qint64 number, const QDateTime &createdAt)
{
    const qint64 card = order["card_charged_cents"].toInteger();
    const QString status = order["status"].toString();
    const bool isLeftUnpaid = number > lastPlainNumber && number % 200 == 26;
    if (status == "refunded" || (status == "cancelled" && !isLeftUnpaid)) {
        order["refunded_cents"] = card;
    } else if (status == "partially_refunded") {
        order["refunded_cents"] = card / 40 * 10;
    } else if (status == "unpaid") {
        order["card_charged_cents"] = 0;
        order["card_last4"] = order["charge_id"] = order["payment_method"] = QJsonValue();
    } else if (status == "disputed") {
        order["disputes"] = QJsonArray{
            QJsonObject{{"id", "dp_" + order["charge_id"].toString().mid(3)},
                        {"status", "needs_response"},
                        {"reason", "product_not_received"},
                        {"amount_cents", card},
                        {"created_at", createdAt.addSecs(3600).toUTC().toString(Qt::ISODate)},
                        {"respond_by", createdAt.addDays(21).toUTC().toString(Qt::ISODate)}}};
    }
}

} // namespace

SampleOrder sampleOrder(quint32 seed, qint64 number, const QDateTime &createdAt)
{
    const QByteArray name = QByteArray::number(seed) + '/' + QByteArray::number(number);
    const QString id = QUuid::createUuidV5(QUuid(), name).toString(QUuid::WithoutBraces);
    Dice dice(QCryptographicHash::hash(name, QCryptographicHash::Sha256));
    const Market &market = dice.pick(markets);
    const QString time = createdAt.toUTC().toString(Qt::ISODateWithMs);

    SampleOrder sample{{{"id", id},
                        {"order_number", number},
                        {"status", statusOf(number)},
                        {"currency", market.currency},
                        {"is_test", false},
                        {"created_at", time},
                        {"updated_at", time}},
                       itemsOf(id, market, dice)};
    addCustomer(sample.order, market, dice);
    addAmounts(sample, number, market, dice);
    if (number > lastPlainNumber && number % 5 >= 3) {
        // A regular customer, whose order page has other orders to show.
        Dice regular(QCryptographicHash::hash(market.phonePrefix + QByteArray::number(number / 200),
                                              QCryptographicHash::Sha256));
        addCustomer(sample.order, market, regular);
    }
    if (sample.order["card_charged_cents"].toInteger() > 0) {
        sample.order["payment_method"] = dice.below(3) == 0 ? "Mastercard" : "Visa";
    }
    sample.order["admin_url"] = "https://admin.example.test/orders/" + QString::number(number);
    addPaymentsFate(sample.order, number, createdAt);
    addDelivery(sample.order, market.country, dice.digits(12), createdAt);
    return sample;
}

std::optional<QJsonObject> sampleVariant(const QString &id, const QString &currency)
{
    for (const Product &product :
         QList<Product>(products.begin(), products.end())
             + QList<Product>(extraProducts.begin(), extraProducts.end())) {
        if (id == QString("variant-") + product.sku) {
            return QJsonObject{{"product_name", product.name},
                               {"sku", product.sku},
                               {"price_cents", priceIn(marketOf(currency), product.usCents)}};
        }
    }
    return std::nullopt;
}

qint64 sampleStoreCredit(const QString &currency)
{
    return priceIn(marketOf(currency), 100'000);
}

} // namespace sandbox
