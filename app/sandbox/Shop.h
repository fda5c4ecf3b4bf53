#pragma once

#include "app/sandbox/Books.h"
#include "app/sandbox/Http.h"

/// What each of Flightdeck's routes does, once Routes.cpp has let the request in. Each runs in one
/// transaction.
namespace sandbox {

/// Each of these is something that the real store may or may not do.
struct Helpfulness
{
    bool offersReads = true;
    bool listsItems = true;
    bool marksReplays = true;
    bool guardsRefundAgainstCancel = true; ///< and either of them against a return
};

struct Call
{
    Books &books;
    Helpfulness helpfulness;
    const Request &request;
    QJsonObject body;
    QString subject; ///< the id or slug in the path
    QString key;     ///< the Idempotency-Key
};

// OrderRoutes.cpp
Response listOrders(Call &call);
Response showOrder(Call &call);
Response refundAsMerchant(Call &call);
Response cancelAsMerchant(Call &call);
Response refundAsShopper(Call &call);
Response cancelAsShopper(Call &call);
Response editAsShopper(Call &call);

/// The keys that can return an order's whole charge.
QStringList wholePayBackKeys(Books &books, const QString &orderId);

/// The fields by which a reply tells a first request from a replay.
QJsonObject replayMarks(bool isReplay);

// ReturnRoutes.cpp
Response createReturn(Call &call);
Response listReturns(Call &call);
Response receiveReturn(Call &call);
QList<QJsonObject> receivedReturnsOf(Books &books, const QString &orderId);

// Checkout.cpp
Response checkOut(Call &call);

// Catalog.cpp
Response createProduct(Call &call);
Response createCollection(Call &call);
Response createVariant(Call &call);

/// With its name, sku and price in that currency; nothing for one that is not for sale.
std::optional<QJsonObject> variantForSale(Books &books, const QString &id, const QString &currency);

} // namespace sandbox
