#pragma once

#include <QList>
#include <QString>

namespace portal {

/// What `text` can mean, in units of `digits` decimal places. People write both 1,234.50 and
/// 1.234,50 whatever their locale, so "1.250" has two meanings where there are three places.
/// A currency's sign or code beside the number is passed over.
QList<qint64> readingsOfAmount(const QString &text, int digits);

} // namespace portal
