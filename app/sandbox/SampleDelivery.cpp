#include "app/sandbox/SampleDelivery.h"

#include <QJsonArray>
#include <QMap>

namespace sandbox {
namespace {

struct Town
{
    QString street;   ///< with %1 for the house
    QString postcode; ///< with # for each digit
    QString city;
};

QJsonObject addressIn(const QString &country, const QString &digits)
{
    static const QMap<QString, Town> towns{{"US", {"%1 Sample Street", "2####", "Sampleton"}},
                                           {"DE", {"Musterweg %1", "1####", "Musterstadt"}},
                                           {"FR", {"%1 rue de l'Exemple", "7####", "Exempleville"}},
                                           {"GB", {"%1 Sample Road", "ZZ## #QX", "Sampleford"}},
                                           {"JP", {"見本町 %1", "1##-####", "見本市"}},
                                           {"KW", {"Sample Block %1", "1####", "Sample City"}}};
    Town town = towns[country];
    qsizetype next = 0;
    for (QChar &character : town.postcode) {
        character = character == '#' ? digits[next++] : character;
    }
    return {{"line1", town.street.arg(1 + digits.right(3).toInt())},
            {"postal_code", town.postcode},
            {"city", town.city},
            {"country", country}};
}

QJsonObject parcelOf(qint64 number, const QString &digits, const QDateTime &createdAt)
{
    const QString tracking = "SP" + digits;
    const auto after = [&](int minutes) {
        return createdAt.addSecs(qint64(60) * minutes).toUTC().toString(Qt::ISODate);
    };
    QJsonObject parcel{{"carrier", "Sample Post"},
                       {"tracking_number", tracking},
                       {"tracking_url", "https://post.example.test/track/" + tracking},
                       {"shipped_at", after(30)}};
    if (number % 20 == 5) {
        parcel["delivered_at"] = after(90);
    }
    return parcel;
}

} // namespace

void addDelivery(QJsonObject &order, const QString &country, const QString &digits,
                 const QDateTime &createdAt)
{
    const qint64 number = order["order_number"].toInteger();
    QJsonObject address = addressIn(country, digits);
    address["name"] = order["customer_name"];
    order["billing_address"] = address;
    if (number % 10 == 8) {
        // Sent to someone else, at work.
        address = addressIn(country, digits.mid(5));
        address["name"] = "Robin Recipient";
        address["company"] = "Sample Works";
    }
    order["shipping_address"] = address;
    order["shipping_method"] = "Standard";
    const bool hasLeft = order["status"] == "fulfilled" || order["status"] == "disputed"
                         || order["status"] == "partially_refunded";
    order["shipments"] = hasLeft ? QJsonArray{parcelOf(number, digits, createdAt)} : QJsonArray();
}

} // namespace sandbox
