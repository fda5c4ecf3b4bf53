#include "core/backends/JsonFields.h"

#include "core/base/Text.h"

#include <QJsonArray>
#include <QUrl>

namespace portal {

std::optional<qint64> integerFrom(const QJsonValue &value)
{
    constexpr qint64 notAnInteger = std::numeric_limits<qint64>::min();
    const qint64 integer = value.toInteger(notAnInteger);
    return integer == notAnInteger ? std::nullopt : std::optional(integer);
}

QString textFrom(const QJsonValue &value)
{
    const std::optional<qint64> integer = integerFrom(value);
    return integer ? QString::number(*integer) : value.toString();
}

QString lineFrom(const QJsonValue &value)
{
    constexpr qsizetype longest = 320;
    return clipped(textFrom(value).simplified(), longest);
}

QString idFrom(const QJsonValue &value)
{
    constexpr qsizetype longest = 512;
    const QString text = textFrom(value);
    return text.size() <= longest ? text : QString();
}

QString linkFrom(const QJsonValue &value)
{
    constexpr qsizetype longest = 2000;
    const QString text = value.toString().trimmed();
    if (text.isEmpty() || text.size() > longest) {
        return {};
    }
    const QUrl url(text);
    const bool isSafe =
        url.scheme() == "https" && !url.host().isEmpty() && url.userInfo().isEmpty();
    return isSafe ? url.toString(QUrl::FullyEncoded) : QString();
}

QString joinedFrom(const QJsonValue &object, const QStringList &fields, const QString &separator)
{
    QStringList parts;
    for (const QString &field : fields) {
        parts << lineFrom(object[field]);
    }
    return joinedParts(parts, separator);
}

QList<QJsonObject> sortedById(const QJsonValue &array)
{
    QList<QJsonObject> entries;
    for (const QJsonValue entry : array.toArray()) {
        entries << entry.toObject();
    }
    std::ranges::stable_sort(entries, {},
                             [](const QJsonObject &entry) { return idFrom(entry["id"]); });
    return entries;
}

} // namespace portal
