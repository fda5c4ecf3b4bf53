#pragma once

#include <QDateTime>
#include <QJsonArray>
#include <QJsonObject>

#include <optional>

namespace sandbox {

inline constexpr qint64 firstOrderNumber = 1001;

struct SampleOrder
{
    QJsonObject order;
    QJsonArray items;
};

/// Made-up, and the same for the same seed and number. The number's last digits fix the kind of
/// order, so that tests and demos can name one; docs/develop/sandbox.md lists them.
SampleOrder sampleOrder(quint32 seed, qint64 number, const QDateTime &createdAt);

// For sale, though in no sample order. Buying one leaves work to finish after the order is placed.
inline constexpr QLatin1String giftCardSku("GFT-09");
inline constexpr QLatin1String subscriptionSku("SUB-10");

/// With its name, sku and price in that currency.
std::optional<QJsonObject> sampleVariant(const QString &id, const QString &currency);

/// What each sample customer starts with: enough to order the same again.
qint64 sampleStoreCredit(const QString &currency);

} // namespace sandbox
