#include "core/batches/BatchRecords.h"

#include "core/base/Text.h"
#include "core/outbox/OperationTable.h"

using namespace std::chrono_literals;

namespace portal {
namespace {

constexpr Duration paceWindow = 20s;

QList<BatchRow> rowsWhere(Sql &sql, const QString &clauses, const QVariantList &values)
{
    QList<BatchRow> rows;
    for (const Record &row : sql.rows("SELECT number, text, verdict, message, order_id, "
                                      "order_number FROM batch_rows WHERE batch_id = ? "
                                          + clauses,
                                      values)) {
        rows.append({row.value(0).toInt(), row.value(1).toString(),
                     fromName<Verdict>(row.value(2).toString()).value_or(Verdict::Invalid),
                     row.value(3).toString(),
                     OrderId::fromStore(row.value(4).toString()).value_or(OrderId()),
                     row.value(5).toString()});
    }
    return rows;
}

qint64 &counterFor(Batch &batch, State state, std::optional<Payout> payout,
                   std::optional<Review> review, bool isPaused)
{
    if (payout == Payout::Pending || payout == Payout::Failed) {
        return payout == Payout::Pending ? batch.payoutsPending : batch.payoutsFailed;
    }
    switch (state) {
    case State::Succeeded:
        return batch.succeeded;
    case State::Rejected:
        return batch.refused;
    case State::Withdrawn:
        return batch.takenBack;
    case State::Sending:
    case State::Queued:
    case State::Unknown:
        break;
    }
    if (review == Review::NeedsApproval) {
        return batch.unsettled.awaitingApproval;
    }
    if (review || isPaused) {
        return review ? batch.unsettled.inReview : batch.unsettled.paused;
    }
    return state == State::Unknown ? batch.unsettled.checking : batch.unsettled.waiting;
}

void countOperations(Sql &sql, Batch &batch, Instant now)
{
    for (const Record &group : sql.rows("SELECT state, review, paused, count(*), payout "
                                        "FROM operations INDEXED BY operations_by_batch "
                                        "WHERE batch_id = ? GROUP BY state, review, paused, payout",
                                        {qint64(batch.id)})) {
        const State state = fromName<State>(group.value(0).toString()).value_or(State::Unknown);
        counterFor(batch, state, fromName<Payout>(group.value(4).toString()),
                   fromName<Review>(group.value(1).toString()), group.value(2).toBool()) +=
            group.value(3).toLongLong();
    }
    batch.unsettled.waiting += packed::readyRows(sql, batch.id);
    const Record lately = sql.row("SELECT count(*), min(settled_at) FROM operations INDEXED BY "
                                  "operations_by_batch WHERE batch_id = ? "
                                  "AND state IN ('succeeded', 'rejected') AND review IS NULL "
                                  "AND paused = 0 AND settled_at BETWEEN ? AND ?",
                                  {qint64(batch.id), toSql(now - paceWindow), toSql(now)})
                              .value_or(Record());
    // Replies come in bursts, so the first moments say little.
    const Duration measured = now - instantFrom(lately.value(1)).value_or(now);
    if (measured >= 2s && batch.unsettled.inHand() > 0) {
        batch.timeLeft = measured * batch.unsettled.inHand() / lately.value(0).toLongLong();
    }
}

} // namespace

BatchRecords::BatchRecords(Database &database, StoreId store) : m_database(database), m_store(store)
{}

Result<BatchId> BatchRecords::add(const BatchPreview &preview, const QString &askedBy,
                                  const QString &reason, Instant now)
{
    return m_database.write([&](Sql &sql) -> Result<BatchId> {
        return BatchId(
            sql.value("INSERT INTO batches (store_id, action, source, asked_by, reason, saved_at, "
                      "orders, asked_before, problem_rows, digest) "
                      "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id",
                      {qint64(m_store), nameOf(preview.action), preview.source, askedBy, reason,
                       toSql(now), preview.count(Verdict::Ready), preview.joinedKeys.size(),
                       preview.problemCount(), preview.digest})
                .toLongLong());
    });
}

Result<void> BatchRecords::markStopped(BatchId id, Instant now)
{
    return m_database.write([&](Sql &sql) -> Result<void> {
        sql.run("UPDATE batches SET stopped_at = ? WHERE id = ? AND stopped_at IS NULL",
                {toSql(now), qint64(id)});
        return {};
    });
}

Result<QList<Batch>> BatchRecords::latest(int limit, Instant now)
{
    return select("ORDER BY id DESC LIMIT ?", limit, now);
}

Result<Batch> BatchRecords::byId(BatchId id, Instant now)
{
    return select("AND id = ?", qint64(id), now)
        .and_then([id](const QList<Batch> &found) -> Result<Batch> {
            if (found.isEmpty()) {
                return failure(ErrorCode::NotFound,
                               Tr::tr("This store has no batch %1.").arg(qint64(id)));
            }
            return found.first();
        });
}

Result<QMap<BatchId, BatchSource>> BatchRecords::sources()
{
    return m_database.read([&](Sql &sql) -> Result<QMap<BatchId, BatchSource>> {
        QMap<BatchId, BatchSource> sources;
        for (const Record &row : sql.rows(
                 "SELECT id, source, digest FROM batches WHERE store_id = ?", {qint64(m_store)})) {
            sources[BatchId(row.value(0).toLongLong())] = {row.value(1).toString(),
                                                           row.value(2).toString()};
        }
        return sources;
    });
}

Result<void>
BatchRecords::forEachPage(BatchId id,
                          const std::function<Result<void>(const QList<BatchRow> &)> &take)
{
    return m_database.read([&](Sql &sql) -> Result<void> {
        for (qint64 place = 0;;) {
            const QList<BatchRow> page =
                rowsWhere(sql, "AND place >= ? ORDER BY place LIMIT 1000", {qint64(id), place});
            if (const Result<void> taken = take(page); !taken || page.isEmpty()) {
                return taken;
            }
            place += page.size();
        }
    });
}

Result<QList<BatchRow>> BatchRecords::problemRows(BatchId id, int limit)
{
    return m_database.read([&](Sql &sql) -> Result<QList<BatchRow>> {
        return rowsWhere(
            sql, "AND verdict IN ('not_found', 'blocked', 'invalid') ORDER BY place LIMIT ?",
            {qint64(id), limit});
    });
}

Result<QList<Operation>> BatchRecords::troubledOperations(BatchId id, int limit)
{
    return m_database.read([&](Sql &sql) -> Result<QList<Operation>> {
        return table::select(
            sql,
            "batch_id = ? AND (review <> 'needs_approval' OR state = 'rejected' OR payout "
            "= 'failed') LIMIT ?",
            {qint64(id), limit}, "operations_by_batch");
    });
}

Result<QList<Batch>> BatchRecords::select(const QString &clauses, const QVariant &value,
                                          Instant now)
{
    return m_database.read([&](Sql &sql) -> Result<QList<Batch>> {
        QList<Batch> batches;
        for (const Record &row : sql.rows("SELECT * FROM batches WHERE store_id = ? " + clauses,
                                          {qint64(m_store), value})) {
            batches.append(
                {.id = BatchId(row.value("id").toLongLong()),
                 .action = fromName<Action>(row.value("action").toString()).value_or(Action()),
                 .source = row.value("source").toString(),
                 .askedBy = row.value("asked_by").toString(),
                 .reason = row.value("reason").toString(),
                 .savedAt = fromEpochMs(row.value("saved_at").toLongLong()),
                 .isStopped = !row.value("stopped_at").isNull(),
                 .orders = row.value("orders").toLongLong(),
                 .askedBefore = row.value("asked_before").toLongLong(),
                 .problemRows = row.value("problem_rows").toLongLong()});
            countOperations(sql, batches.last(), now);
        }
        return batches;
    });
}

} // namespace portal
