#include "core/outbox/OutboxQueries.h"

#include "core/domain/operation/Schedule.h"
#include "core/domain/rules/OrderRules.h"
#include "core/outbox/OperationTable.h"
#include "core/outbox/PackedPages.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace portal {
namespace {

std::optional<Operation> firstOf(const QList<Operation> &operations)
{
    return operations.isEmpty() ? std::nullopt : std::optional(operations.first());
}

// Each is the condition of an index, which SQLite uses only for a query that repeats it.
constexpr QLatin1String isWaiting("AND settled_at IS NULL AND review IS NULL ");
constexpr QLatin1String isSendable("AND settled_at IS NULL AND review IS NULL AND lease_until IS "
                                   "NULL AND paused = 0 AND is_copy = 0 ");

constexpr QLatin1String hasItsTurn(
    "AND (waits_for = '' OR NOT EXISTS (SELECT 1 FROM operations AS first WHERE (first.store_id, "
    "first.key) = (operations.store_id, operations.waits_for) AND first.settled_at IS NULL)) ");

QString jsonListOf(const QList<OrderId> &orders)
{
    QJsonArray ids;
    for (const OrderId &order : orders) {
        ids.append(order.text());
    }
    return QString::fromUtf8(QJsonDocument(ids).toJson());
}

QString isNoneOf(const QList<Action> &actions)
{
    QString condition;
    for (const Action action : actions) {
        condition += "AND action <> '" + nameOf(action) + "' ";
    }
    return condition;
}

QString conditionFor(Standing standing)
{
    const QString needsSomeone =
        "(review IS NOT NULL OR error_code IN ('payout_failed', 'paid_twice'))";
    switch (standing) {
    case Standing::NeedsSomeone:
        return "AND " + needsSomeone + ' ';
    case Standing::Waiting:
        return "AND (settled_at IS NULL OR payout = 'pending') AND NOT " + needsSomeone + ' ';
    case Standing::Done:
        return "AND state = 'succeeded' AND payout IS NOT 'pending' AND NOT " + needsSomeone + ' ';
    case Standing::NotDone:
        return "AND state IN ('rejected', 'withdrawn') ";
    }
    Q_UNREACHABLE();
}

/// Takes the key as one value.
QString hasKeyUnlessEmpty(const QString &key)
{
    return key.isEmpty() ? "AND ? = '' " : "AND key = ? ";
}

} // namespace

OutboxQueries::OutboxQueries(Database &database, StoreId store)
    : m_database(database), m_store(store)
{}

Result<std::optional<Operation>> OutboxQueries::byKey(const QString &key)
{
    return select("AND key = ?", {key}).map(firstOf);
}

Result<QList<Operation>> OutboxQueries::ofOrder(const OrderId &order)
{
    return select("AND order_id = ? ORDER BY asked_at, id", {order.text()});
}

Result<QList<Operation>> OutboxQueries::bearingOn(const Intent &intent)
{
    return m_database.read([&](Sql &sql) -> Result<QList<Operation>> {
        const qint64 store = qint64(m_store);
        return table::select(sql, "store_id = ? AND order_id = ? ORDER BY asked_at, id",
                             {store, intent.orderId.text()})
               + table::select(sql, "store_id = ? AND key = ? AND order_id IS NOT ?",
                               {store, intent.key, intent.orderId.text()});
    });
}

Result<QHash<QString, QList<Operation>>> OutboxQueries::ofOrders(const QList<OrderId> &orders)
{
    return select("AND order_id IN (SELECT value FROM json_each(?))", {jsonListOf(orders)},
                  "operations_by_order")
        .map([](const QList<Operation> &operations) {
            QHash<QString, QList<Operation>> byOrder;
            for (const Operation &operation : operations) {
                byOrder[operation.orderId.text()] << operation;
            }
            return byOrder;
        });
}

Result<QList<Operation>> OutboxQueries::all(std::optional<State> state)
{
    return state ? select("AND state = ? ORDER BY id", {nameOf(*state)}) : select("ORDER BY id");
}

Result<QList<Operation>> OutboxQueries::unsettled()
{
    return select("AND settled_at IS NULL ORDER BY id", {}, "unsettled_operations");
}

Result<QList<Operation>> OutboxQueries::unsettledOf(const QList<OrderId> &orders)
{
    return select("AND settled_at IS NULL AND order_id IN (SELECT value FROM json_each(?))",
                  {jsonListOf(orders)}, "unsettled_operations");
}

Result<QList<Operation>> OutboxQueries::inReview(int limit)
{
    return select("AND review IS NOT NULL ORDER BY id LIMIT ?", {limit}, "operations_in_review");
}

Result<QList<Operation>> OutboxQueries::waiting(int limit)
{
    return select(isWaiting + "ORDER BY asked_at, id LIMIT ?", {limit}, "waiting_operations");
}

Result<QList<Operation>> OutboxQueries::lastSettled(int limit)
{
    return select("AND settled_at IS NOT NULL ORDER BY settled_at DESC, id DESC LIMIT ?", {limit},
                  "settled_operations");
}

Result<QList<Operation>> OutboxQueries::matching(const OutboxFilter &filter,
                                                 const QList<OrderId> &orders, int limit)
{
    constexpr qsizetype mostWords = 20;
    QString clauses = "AND asked_at >= ? AND asked_at < ? ";
    QVariantList values{toSql(filter.days.begin()), toSql(filter.days.end())};
    if (filter.standing) {
        clauses += conditionFor(*filter.standing);
    }
    if (filter.action) {
        clauses += "AND action = ? ";
        values << nameOf(*filter.action);
    }
    QStringList hasWords{"true"};
    for (const QString &word :
         filter.text.simplified().split(' ', Qt::SkipEmptyParts).mid(0, mostWords)) {
        // A few digits are in almost every key and id by chance.
        constexpr qsizetype shortestPartOfId = 8;
        hasWords << "instr(lower('#' || order_number || ' ' || asked_by || ' ' || reason || ' ' || "
                    "note || ' ' || summary || iif(?, key || store_ids, '')), lower(?))";
        values << (word.size() >= shortestPartOfId) << word;
    }
    return select(
        clauses + "AND (" + hasWords.join(" AND ")
            + " OR order_id IN (SELECT value FROM json_each(?))) ORDER BY review IS NULL, "
              "settled_at IS NOT NULL, settled_at DESC, id LIMIT ?",
        values << jsonListOf(orders) << limit);
}

Result<QList<OrderId>> OutboxQueries::ordersWithFailedPayouts()
{
    return select("AND payout = 'failed' AND error_code = 'payout_failed' AND NOT EXISTS (SELECT 1 "
                  "FROM operations AS later WHERE (later.store_id, later.order_id) = "
                  "(operations.store_id, operations.order_id) AND later.payout = 'paid' AND "
                  "later.settled_at > operations.settled_at AND later.paid_minor >= "
                  "operations.expected_minor)",
                  {}, "failed_payouts")
        .map([](const QList<Operation> &failed) {
            QList<OrderId> orders;
            std::ranges::transform(failed, std::back_inserter(orders), &Operation::orderId);
            return orders;
        });
}

Result<QList<HistoryEntry>> OutboxQueries::history(const Operation &operation)
{
    return m_database.read(
        [&](Sql &sql) -> Result<QList<HistoryEntry>> { return table::history(sql, operation.id); });
}

Result<OutboxCounts> OutboxQueries::counts()
{
    return m_database.read([&](Sql &sql) -> Result<OutboxCounts> {
        const QVariantList store{qint64(m_store)};
        const Record row =
            sql.row("SELECT count(*), count(doubted_at) FILTER (WHERE NOT is_held), sum(is_held) "
                    "FROM ("
                    "SELECT doubted_at, paused AND lease_until IS NULL AS is_held "
                    "FROM operations INDEXED BY waiting_operations WHERE store_id = ? "
                        + isWaiting + "AND NOT is_copy)",
                    store)
                .value_or(Record());
        OutboxCounts counts{.checking = row.value(1).toLongLong(),
                            .paused = row.value(2).toLongLong()};
        counts.waiting = row.value(0).toLongLong() - counts.checking - counts.paused
                         + packed::readyRows(sql, m_store);
        const Record held =
            sql.row(
                   "SELECT count(*), sum(review = 'needs_approval') FROM operations INDEXED BY "
                   "operations_in_review WHERE store_id = ? AND review IS NOT NULL AND NOT is_copy",
                   store)
                .value_or(Record());
        counts.awaitingApproval = held.value(1).toLongLong();
        counts.inReview = held.value(0).toLongLong() - counts.awaitingApproval;
        return counts;
    });
}

Result<qint64> OutboxQueries::lastLine()
{
    return m_database.read([](Sql &sql) -> Result<qint64> {
        return sql.value("SELECT max(id) FROM history").toLongLong();
    });
}

Result<QSet<QString>> OutboxQueries::ordersChangedAfter(qint64 line)
{
    return m_database.read([&](Sql &sql) -> Result<QSet<QString>> {
        QSet<QString> orders;
        for (const Record &row :
             sql.rows("SELECT order_id FROM operations WHERE +store_id = ? AND id IN (SELECT "
                      "operation_id FROM history WHERE id > ?)",
                      {qint64(m_store), line})) {
            orders << row.value(0).toString();
        }
        return orders;
    });
}

Result<std::optional<Operation>> OutboxQueries::conflictOf(const Intent &intent)
{
    return m_database.read([&](Sql &sql) -> Result<std::optional<Operation>> {
        return portal::conflictOf(sql, intent);
    });
}

Result<void>
OutboxQueries::forEachPage(const DayRange &days,
                           const std::function<Result<void>(const QList<Operation> &)> &take)
{
    return m_database.read([&](Sql &sql) -> Result<void> {
        for (qint64 lastId = 0;;) {
            // The plus keeps SQLite off the store's indexes, which would mean sorting for each
            // page.
            const QList<Operation> page =
                table::select(sql,
                              "id > ? AND +store_id = ? AND coalesce(settled_at, asked_at) >= ? "
                              "AND coalesce(settled_at, asked_at) < ? ORDER BY id LIMIT 1000",
                              {lastId, qint64(m_store), toSql(days.begin()), toSql(days.end())});
            if (const Result<void> taken = take(page); !taken || page.isEmpty()) {
                return taken;
            }
            lastId = page.last().id;
        }
    });
}

Result<BookEntry> OutboxQueries::entryOf(const Operation &operation)
{
    return history(operation).map([&](const QList<HistoryEntry> &lines) {
        QString requestId;
        QString decidedBy;
        bool wasFoundDone = false;
        State before = State::Queued;
        for (const HistoryEntry &line : lines) {
            // A late reply after the success is not the request that settled it.
            if (std::exchange(before, line.state) != State::Succeeded && line.attempt
                && !line.evidence.requestId.isEmpty()) {
                requestId = line.evidence.requestId;
            }
            if (line.kind == EventKind::Resolved || line.kind == EventKind::Declined) {
                decidedBy = line.actor;
            }
            wasFoundDone =
                wasFoundDone || (line.kind == EventKind::Checked && line.state == State::Succeeded);
        }
        return BookEntry{operation, tallyOf(operation, wasFoundDone), requestId, decidedBy};
    });
}

Result<QList<Operation>> OutboxQueries::watched(bool isStorePaused)
{
    return select("AND (payout = 'pending' OR (state = 'unknown' AND coalesce(review, '') IN ('', "
                  "'effect_not_found', 'stopped'))) AND (payout IS NOT NULL OR review IS NOT NULL "
                  "OR paused OR ?) AND NOT is_copy",
                  {isStorePaused}, "watched_operations");
}

Result<QList<OrderId>> OutboxQueries::ordersPaidSince(Instant since)
{
    return m_database.read([&](Sql &sql) -> Result<QList<OrderId>> {
        QList<OrderId> orders;
        for (const Record &row :
             sql.rows("SELECT DISTINCT order_id FROM operations INDEXED BY settled_operations "
                      "WHERE store_id = ? AND settled_at >= ? AND payout = 'paid' AND NOT is_copy",
                      {qint64(m_store), toSql(since)})) {
            orders << OrderId::fromStore(row.value(0).toString()).value_or(OrderId());
        }
        return orders;
    });
}

Result<QList<ClaimRelease>> OutboxQueries::claimReleases()
{
    return m_database.read([&](Sql &sql) -> Result<QList<ClaimRelease>> {
        QList<ClaimRelease> releases;
        for (const Record &row :
             sql.rows("SELECT id, order_id, token, done_key, is_done, missing_since FROM "
                      "claim_releases WHERE store_id = ? ORDER BY id",
                      {qint64(m_store)})) {
            releases.append({row.value(0).toLongLong(),
                             OrderId::fromStore(row.value(1).toString()).value_or(OrderId()),
                             row.value(2).toString(), row.value(3).toString(),
                             row.value(4).toBool(), instantFrom(row.value(5))});
        }
        return releases;
    });
}

Result<QList<Operation>> OutboxQueries::due(Instant now, int limit, const QString &onlyKey,
                                            const QList<Action> &heldActions)
{
    // A time further off than the longest wait is from before the clock was set back.
    const QVariant soon = toSql(now + Duration(1));
    return select(isSendable
                      + "AND next_try_at NOT BETWEEN ? AND ? AND held_until NOT BETWEEN ? AND ? "
                      + isNoneOf(heldActions) + hasItsTurn + hasKeyUnlessEmpty(onlyKey)
                      + "ORDER BY priority DESC, id LIMIT ?",
                  {soon, toSql(now + schedule::longestBackOff), soon,
                   toSql(now + schedule::longestHold), onlyKey, limit},
                  onlyKey.isEmpty() ? "sendable_operations" : "");
}

Result<bool> OutboxQueries::hasWorkInHand(const QString &onlyKey, const QList<Action> &heldActions)
{
    return select(isWaiting + "AND (NOT paused OR lease_until IS NOT NULL) "
                      + (onlyKey.isEmpty() ? "AND NOT is_copy " : "") + isNoneOf(heldActions)
                      + hasItsTurn + hasKeyUnlessEmpty(onlyKey) + "LIMIT 1",
                  {onlyKey}, onlyKey.isEmpty() ? "waiting_operations" : "")
        .map([](const QList<Operation> &found) { return !found.isEmpty(); });
}

Result<QList<Operation>> OutboxQueries::select(const QString &clauses, const QVariantList &values,
                                               const QString &index)
{
    return m_database.read([&](Sql &sql) -> Result<QList<Operation>> {
        return table::select(sql, "store_id = ? " + clauses, QVariantList{qint64(m_store)} + values,
                             index);
    });
}

std::optional<Operation> conflictOf(Sql &sql, const Intent &intent)
{
    return conflictAmong(table::select(sql, "store_id = ? AND order_id = ? AND key <> ?",
                                       {qint64(intent.store), intent.orderId.text(), intent.key}),
                         intent);
}

std::optional<Operation> paidRivalOf(Sql &sql, const Intent &intent)
{
    return conflictAmong(
        table::select(sql, "store_id = ? AND order_id = ? AND key <> ? AND +settled_at IS NOT NULL",
                      {qint64(intent.store), intent.orderId.text(), intent.key}),
        intent);
}

} // namespace portal
