#pragma once

#include "core/outbox/ErasureTable.h"

/// Takes an erased customer out of the outbox. resources/sql/team/2-erasing.sql does the same to a
/// team's database.
namespace portal {

/// How texts could name the customer.
struct Mentions
{
    QString email;     ///< empty where this desk has never known it
    QStringList terms; ///< each is found however it is spaced or punctuated
};

/// On the customer's orders, replies and notes go whole. Elsewhere, only the mentions go.
void scrubOutbox(Sql &sql, const Erasure &erasure, const Mentions &mentions);

/// The orders whose stored replies or requests have that address, which the local copy may lack.
QMap<StoreId, QList<OrderId>> ordersNaming(Sql &sql, const QString &email);

/// When the last thing was written about those orders, by any desk's clock.
Instant latestWritingOn(Sql &sql, const QMap<StoreId, QList<OrderId>> &orders);

} // namespace portal
