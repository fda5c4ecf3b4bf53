#pragma once

#include "core/batches/BatchPreview.h"
#include "core/storage/Database.h"

namespace portal {

struct BatchSource
{
    QString name;
    QString digest;
};

/// One store's batches and their rows, in the outbox file. Their operations are the Journal's.
class BatchRecords final
{
public:
    BatchRecords(Database &database, StoreId store);

    /// Without its rows, which Journal::saveBatch() takes.
    Result<BatchId> add(const BatchPreview &preview, const QString &askedBy, const QString &reason,
                        Instant now);
    Result<void> markStopped(BatchId id, Instant now);

    /// Newest first.
    Result<QList<Batch>> latest(int limit, Instant now);
    Result<Batch> byId(BatchId id, Instant now);
    /// The file that each was made from.
    Result<QMap<BatchId, BatchSource>> sources();

    /// Hands over its rows in their order, some at a time, from one snapshot.
    Result<void> forEachPage(BatchId id,
                             const std::function<Result<void>(const QList<BatchRow> &)> &take);

    Result<QList<BatchRow>> problemRows(BatchId id, int limit);
    /// Those that are in review or were refused.
    Result<QList<Operation>> troubledOperations(BatchId id, int limit);

private:
    Result<QList<Batch>> select(const QString &clauses, const QVariant &value, Instant now);

    Database &m_database;
    StoreId m_store;
};

} // namespace portal
