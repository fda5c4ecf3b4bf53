#pragma once

#include <QDateTime>
#include <QJsonObject>

namespace sandbox {

/// Gives a sample order its addresses and, if its status says so, its parcel. `digits` are twelve
/// by chance.
void addDelivery(QJsonObject &order, const QString &country, const QString &digits,
                 const QDateTime &createdAt);

} // namespace sandbox
