#pragma once

#include "app/sandbox/Books.h"
#include "app/sandbox/Http.h"

namespace sandbox {

/// Each of these is something that the real store may or may not do.
struct Helpfulness
{
    bool offersReads = true;
    bool marksReplays = true;
    bool guardsRefundAgainstCancel = true;
};

QString apiKeyOf(const QString &tenant);

/// Flightdeck's merchant routes, as docs/flightdeck.md has them.
class MerchantApi final
{
public:
    MerchantApi(Books &books, const QStringList &tenants, Helpfulness helpfulness);

    Response handle(const Request &request);

private:
    Response listOrders(const QString &tenant, const QUrlQuery &query);
    Response payBack(const QString &tenant, PayBack kind, const QJsonObject &order);

    Books &m_books;
    QMap<QByteArray, QString> m_tenantByCredential;
    Helpfulness m_helpfulness;
};

} // namespace sandbox
