#pragma once

#include <QJsonObject>
#include <QJsonValue>

#include <optional>

/// Single values from a store's JSON, which may hold anything.
namespace portal {

std::optional<qint64> integerFrom(const QJsonValue &value);

/// A string, or an integer's digits.
QString textFrom(const QJsonValue &value);

/// One line, of a length that a label can hold.
QString lineFrom(const QJsonValue &value);

/// As it is, since it is sent back; nothing of one that is too long to be an id.
QString idFrom(const QJsonValue &value);
/// A link that a browser may be given: an https one. Empty for any other.
QString linkFrom(const QJsonValue &value);
/// The fields that are there, on one line.
QString joinedFrom(const QJsonValue &object, const QStringList &fields, const QString &separator);
/// The objects of an array, in the order of their `id` fields.
QList<QJsonObject> sortedById(const QJsonValue &array);

} // namespace portal
