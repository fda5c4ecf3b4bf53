#pragma once

#include <QDateTime>
#include <QJsonArray>
#include <QJsonObject>

namespace sandbox {

inline constexpr qint64 firstOrderNumber = 1001;

struct SampleOrder
{
    QJsonObject order;
    QJsonArray items;
};

/// Made-up, and the same for the same seed and number. The number's last digits fix the kind of
/// order, so that tests and demos can name one; docs/sandbox.md lists them.
SampleOrder sampleOrder(quint32 seed, qint64 number, const QDateTime &createdAt);

} // namespace sandbox
