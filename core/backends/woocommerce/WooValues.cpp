#include "core/backends/woocommerce/WooValues.h"

#include "core/backends/JsonFields.h"

#include <QJsonArray>
#include <QXmlStreamReader>

namespace portal::woo {

QString plainTextFrom(const QJsonValue &value)
{
    QXmlStreamReader reader("<text>" + value.toString() + "</text>");
    reader.readNextStartElement();
    const QString plain = reader.readElementText(QXmlStreamReader::IncludeChildElements);
    // What is not well formed, such as "Tea & Co", was never escaped.
    return lineFrom(reader.hasError() ? value : plain);
}

std::optional<Money> moneyFrom(const QJsonValue &value, const QString &currency)
{
    return fromDecimalText(value.toString(), currency);
}

std::optional<Instant> timeFrom(const QJsonValue &value)
{
    return value.isString() ? fromIsoText(value.toString() + 'Z') : std::nullopt;
}

QJsonValue metaOf(const QJsonValue &object, const QString &key)
{
    for (const QJsonValue entry : object["meta_data"].toArray()) {
        if (entry["key"] == key) {
            return entry["value"];
        }
    }
    return {};
}

} // namespace portal::woo
