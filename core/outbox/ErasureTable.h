#pragma once

#include "core/domain/order/Erasure.h"
#include "core/domain/store/StoreProfile.h"
#include "core/storage/Database.h"

namespace portal {

/// The record that a customer was erased. It does not say who that was.
struct Erasure
{
    QString uid;
    QString digest; ///< see digestOfEmail()
    Instant at;     ///< what was written until then is erased
    QString actor;
    QMap<StoreId, QList<OrderId>> orders;

    qsizetype orderCount() const;
};

namespace erasures {

/// Adds it, or adds its orders to the one with its uid. Either way it is then unfinished.
void record(Sql &sql, const Erasure &erasure);
void markFinished(Sql &sql, const Erasure &erasure);

/// Oldest first. `condition` is on the table `erasures`.
QList<Erasure> select(Sql &sql, const QString &condition = "true", const QVariantList &values = {});
/// Those whose details may still be in this desk's files. One waits while an unsettled return or
/// reorder needs them.
Result<QList<Erasure>> unfinished(Database &outbox);
Result<QList<Erasure>> ofOrder(Database &outbox, StoreId store, const OrderId &order);
/// Until an erasure is finished, the local copy must keep what says who the customer was.
enum class Counting { Finished, All };
Result<Erased> erasedIn(Database &outbox, StoreId store, Counting counting = Counting::Finished);

/// Whether a store's reply about that operation is one that must not be kept.
bool forbidsKeeping(Sql &sql, qint64 operationId, const QString &reply);

/// A backup from before an erasure must not undo it.
Result<void> carryOver(const QString &presentOutbox, Database &restored);

} // namespace erasures

} // namespace portal
