#pragma once

#include "core/services/orders/OrderService.h"

/// An operation, written up for someone else.
namespace portal {

/// For a store's support: the key, and every step with its HTTP status, request id and reply.
QString evidenceText(const OperationRecord &record);

/// For a customer, in the customers' language. It has none of the portal's own terms, and nothing
/// private such as the reason.
struct Receipt
{
    QString storeName;
    QString title;
    QString amount;    ///< empty unless the store has stated it
    QString statement; ///< claims no more than customerStatusOf()
    QList<LabelledText> facts;
    QString footnote;
    QString fileName;
};

bool hasReceipt(const Operation &operation);

/// Fails unless the operation has gone through.
Result<Receipt> receiptFor(Session &session, OpenStore &store, const QString &key);

/// Replaces the file whole, or leaves it as it was.
Result<void> saveDocument(const QString &path, const QByteArray &content);

} // namespace portal
