#pragma once

#include "core/backends/Backend.h"

#include <QUrlQuery>

namespace portal::test {

/// What BackendContractTest needs from one kind of store: replies in its own wire format. Each
/// sample order has a total of $50, all of it paid by card.
struct BackendSamples
{
    QString orderId;
    std::function<HttpResult(const QString &id, const QString &status)> order;
    QString openStatus;
    /// The page that `request` asks for, from a list of orders with those ids.
    std::function<HttpResult(const HttpRequest &request, const QStringList &ids)> page;
    /// The reply to a refund of that whole order.
    std::function<HttpResult(const Intent &intent)> refunded;
    HttpResult noSuchOrder;
};

/// By StoreKind::name. Each backend's own test adds its entry.
inline QMap<QString, BackendSamples> &backendSamples()
{
    static QMap<QString, BackendSamples> samples;
    return samples;
}

inline bool addBackendSamples(const QString &kind, const BackendSamples &samples)
{
    backendSamples().insert(kind, samples);
    return true;
}

/// For a store that pages by `offset`, and caps a page at 100.
inline QStringList idsByOffset(const HttpRequest &request, const QStringList &ids)
{
    return ids.mid(QUrlQuery(request.url).queryItemValue("offset").toInt(), 100);
}

} // namespace portal::test
