#pragma once

#include "core/base/DayRange.h"
#include "core/domain/books/Tally.h"
#include "core/domain/operation/Claim.h"
#include "core/domain/operation/Evidence.h"
#include "core/domain/operation/OutboxCounts.h"
#include "core/domain/operation/OutboxFilter.h"
#include "core/storage/Database.h"

#include <QSet>

namespace portal {

/// Reads one store's operations. None is ever shown within another store.
class OutboxQueries final
{
public:
    OutboxQueries(Database &database, StoreId store);

    Result<std::optional<Operation>> byKey(const QString &key);
    Result<QList<Operation>> ofOrder(const OrderId &order);
    /// The operations on its order, and any other operation with its key.
    Result<QList<Operation>> bearingOn(const Intent &intent);
    /// By order id.
    Result<QHash<QString, QList<Operation>>> ofOrders(const QList<OrderId> &orders);
    Result<QList<Operation>> all(std::optional<State> state);
    Result<QList<Operation>> unsettled();
    Result<QList<Operation>> unsettledOf(const QList<OrderId> &orders);

    // The three parts of the outbox. A negative limit is none.
    Result<QList<Operation>> inReview(int limit);
    Result<QList<Operation>> waiting(int limit);
    Result<QList<Operation>> lastSettled(int limit);

    /// In the order of those three. `orders` are those that the filter's text finds by itself. It
    /// reads the whole table.
    Result<QList<Operation>> matching(const OutboxFilter &filter, const QList<OrderId> &orders,
                                      int limit);
    /// The orders with a payout that has failed, and that no later payment has made good.
    Result<QList<OrderId>> ordersWithFailedPayouts();

    Result<QList<HistoryEntry>> history(const Operation &operation);
    Result<OutboxCounts> counts();

    /// The id of the history's latest line, in any store.
    Result<qint64> lastLine();
    /// The ids of the orders whose operations have a later line.
    Result<QSet<QString>> ordersChangedAfter(qint64 line);
    Result<std::optional<Operation>> conflictOf(const Intent &intent);

    /// Hands over those that count on these days, oldest first, some at a time, from one snapshot.
    Result<void> forEachPage(const DayRange &days,
                             const std::function<Result<void>(const QList<Operation> &)> &take);
    Result<BookEntry> entryOf(const Operation &operation);

    /// The operations that only a reading of their order can change: pending payouts, and those in
    /// doubt that are not being sent.
    Result<QList<Operation>> watched(bool isStorePaused);
    /// The orders on which this desk has had something paid since then.
    Result<QList<OrderId>> ordersPaidSince(Instant since);
    /// Oldest first.
    Result<QList<ClaimRelease>> claimReleases();
    /// What may be sent now, most urgent first. `onlyKey`, unless empty, narrows it to one.
    Result<QList<Operation>> due(Instant now, int limit, const QString &onlyKey,
                                 const QList<Action> &heldActions = {});

    /// Whether anything will settle or be sent without a person's help, `heldActions` apart.
    /// Another desk's work counts only if it is `onlyKey`.
    Result<bool> hasWorkInHand(const QString &onlyKey, const QList<Action> &heldActions = {});

private:
    Result<QList<Operation>> select(const QString &clauses, const QVariantList &values = {},
                                    const QString &index = {});

    Database &m_database;
    StoreId m_store;
};

/// The operation on the same order for which the schema refuses `intent`, if there is one.
std::optional<Operation> conflictOf(Sql &sql, const Intent &intent);

/// The same among those that have paid. In a team, the database chooses among unsettled ones.
std::optional<Operation> paidRivalOf(Sql &sql, const Intent &intent);

} // namespace portal
