#include "core/orders/search/OrderFinder.h"

#include "core/base/Text.h"
#include "core/domain/operation/Keys.h"
#include "core/orders/OrderDocument.h"
#include "core/orders/Position.h"
#include "core/orders/search/SearchCondition.h"
#include "core/orders/search/SearchLabels.h"
#include "core/orders/search/SearchText.h"
#include "core/text/TypedInput.h"

namespace portal {
namespace {

constexpr qint64 lastPosition = std::numeric_limits<qint64>::max();

/// A part of the table: a span of positions, and perhaps one stage.
struct Scope
{
    qint64 first = 0;
    qint64 last = lastPosition;
    std::optional<OrderStage> stage;

    bool holds(const OrderHit &hit) const
    {
        return hit.cursor >= first && hit.cursor <= last
               && (!stage || filterStageOf(hit.order.stage) == stage);
    }
};

Scope scopeOf(const OrderFilter &filter)
{
    const auto endOfSecondBefore = [](QDate day) {
        return position::ofSecond(fromEpochMs(day.startOfDay().toMSecsSinceEpoch()))
               + position::slotsPerSecond;
    };
    Scope scope{.stage = filter.stage};
    if (filter.lastDay) {
        scope.first = endOfSecondBefore(filter.lastDay->addDays(1));
        scope.last = position::firstUndated - 1;
    }
    if (filter.firstDay) {
        scope.last = endOfSecondBefore(*filter.firstDay) - 1;
    }
    return scope;
}

QList<OrderHit> hitsFrom(const QList<QSqlRecord> &rows)
{
    QList<OrderHit> hits;
    for (const QSqlRecord &row : rows) {
        hits.append({fromDocument(row.value(1).toByteArray()), row.value(0).toLongLong()});
    }
    return hits;
}

/// The orders that the whole text names: by number, by id or its start, or by an operation's key.
QList<OrderHit> namedBy(Sql &sql, const QString &text)
{
    constexpr qsizetype shortestIdStart = 8;
    const QString id =
        orderIdInKey(text).value_or(OrderId::fromStore(text.trimmed()).value_or(OrderId())).text();
    if (id.isEmpty()) {
        return {};
    }

    const QString number = typedOrderNumber(text).value_or(id);
    QList<OrderHit> hits =
        hitsFrom(sql.rows("SELECT position, document FROM orders WHERE id = ? OR number = ? OR "
                          "(other_number = ? AND other_number <> '') ORDER BY position LIMIT 50",
                          {id, number, number}));
    // A whole UUID has been lower-cased already, but a part of one has not.
    QStringList starts{id, id.toLower()};
    starts.removeDuplicates();
    for (const QString &start : std::as_const(starts)) {
        if (hits.isEmpty() && start.size() >= shortestIdStart) {
            hits = hitsFrom(
                sql.rows("SELECT position, document FROM orders WHERE id >= ? AND id < ? LIMIT 50",
                         {start, start + QChar(0xffff)}));
            std::ranges::sort(hits, {}, &OrderHit::cursor);
        }
    }
    return hits;
}

QList<OrderHit> matching(Sql &sql, const SearchCondition &condition, const Scope &scope,
                         qint64 limit, bool fromTheEnd = false)
{
    QStringList match{condition.match, scope.stage ? '"' + tokenOf(*scope.stage) + '"' : QString()};
    match.removeAll(QString());
    const QString direction = fromTheEnd ? "DESC" : "ASC";
    const QVariantList bounds{scope.first, scope.last, limit};
    if (match.isEmpty()) {
        return hitsFrom(
            sql.rows("SELECT position, document FROM orders WHERE position BETWEEN ? AND ? "
                     "ORDER BY position "
                         + direction + " LIMIT ?",
                     bounds));
    }
    // CROSS JOIN keeps the index on the outside, so that the search stops at its last result.
    return hitsFrom(
        sql.rows("SELECT position, document FROM order_tokens AS found "
                 "CROSS JOIN orders ON position = found.rowid WHERE order_tokens MATCH ? AND "
                     + condition.sql + " AND found.rowid BETWEEN ? AND ? ORDER BY found.rowid "
                     + direction + " LIMIT ?",
                 QVariantList{match.join(" AND ")} + condition.values + bounds));
}

bool matchesOutside(Sql &sql, const SearchCondition &condition, const Scope &scope)
{
    QList<Scope> others;
    if (scope.first > 0) {
        others.append({0, scope.first - 1});
    }
    if (scope.last < lastPosition) {
        others.append({scope.last + 1, lastPosition});
    }
    for (const OrderStage stage : filterStages) {
        if (scope.stage && stage != scope.stage) {
            others.append({scope.first, scope.last, stage});
        }
    }
    return std::ranges::any_of(
        others, [&](const Scope &other) { return !matching(sql, condition, other, 1).isEmpty(); });
}

} // namespace

Result<FoundOrders> findOrders(Sql &sql, TokenRarity &rarity, const OrderQuery &query)
{
    constexpr qsizetype longestQuery = 600;
    if (query.text.size() > longestQuery) {
        return failure(ErrorCode::InvalidInput,
                       Tr::tr("A search can have at most %1 characters.").arg(longestQuery));
    }
    if (!query.text.isEmpty()) {
        rarity.update(sql);
    }
    const QString text = withoutLabels(query.text);
    const SearchCondition condition = conditionFor(text, rarity);
    const Scope scope = scopeOf(query.filter);
    QList<OrderHit> named = namedBy(sql, query.text);
    if (named.isEmpty() && text != query.text) {
        named = namedBy(sql, text);
    }
    const bool hidesNamed =
        named.removeIf([&](const OrderHit &hit) { return !scope.holds(hit); }) > 0;

    const Cursor first = query.after ? *query.after + 1 : std::numeric_limits<Cursor>::min();
    const Cursor last = query.before ? *query.before - 1 : lastPosition;
    QList<OrderHit> rest = matching(
        sql, condition, {std::max(scope.first, first), std::min(scope.last, last), scope.stage},
        qint64(query.limit) + named.size(), query.before.has_value());
    std::ranges::sort(rest, {}, &OrderHit::cursor);

    // Named orders move to cursors below every position, which puts them first.
    QList<OrderHit> hits;
    Cursor cursor = -named.size();
    for (const OrderHit &hit : std::as_const(named)) {
        rest.removeIf([&](const OrderHit &other) { return other.cursor == hit.cursor; });
        if (cursor >= first && cursor <= last) {
            hits.append({hit.order, cursor});
        }
        ++cursor;
    }
    hits += rest;
    const qsizetype count = std::min<qsizetype>(query.limit, hits.size());
    return FoundOrders{
        query.before ? hits.last(count) : hits.first(count),
        hidesNamed || (!condition.match.isEmpty() && matchesOutside(sql, condition, scope))};
}

} // namespace portal
