#include "core/orders/search/OrderFinder.h"

#include "core/base/Text.h"
#include "core/domain/operation/Keys.h"
#include "core/orders/OrderDocument.h"
#include "core/orders/Position.h"
#include "core/orders/search/Folding.h"
#include "core/orders/search/SearchCondition.h"
#include "core/orders/search/SearchLabels.h"
#include "core/orders/search/SearchText.h"
#include "core/text/TypedInput.h"

namespace portal {
namespace {

constexpr qint64 lastPosition = std::numeric_limits<qint64>::max();

/// A span of positions.
struct Scope
{
    qint64 first = 0;
    qint64 last = lastPosition;

    bool holds(const OrderHit &hit) const { return hit.cursor >= first && hit.cursor <= last; }
};

/// The filter apart from its days.
SearchCondition conditionOf(const OrderFilter &filter)
{
    return allOf({filter.group ? havingLabel(labelOf(*filter.group)) : SearchCondition(),
                  filter.sku.isEmpty() ? SearchCondition() : havingLabel(labelOfSku(filter.sku))});
}

Scope scopeOf(const OrderFilter &filter)
{
    const auto endOfSecondBefore = [](QDate day) {
        return position::ofSecond(fromEpochMs(day.startOfDay().toMSecsSinceEpoch()))
               + position::slotsPerSecond;
    };
    Scope scope;
    if (filter.lastDay) {
        scope.first = endOfSecondBefore(filter.lastDay->addDays(1));
        scope.last = position::firstUndated - 1;
    }
    if (filter.firstDay) {
        scope.last = endOfSecondBefore(*filter.firstDay) - 1;
    }
    return scope;
}

QList<OrderHit> hitsFrom(const QList<Record> &rows)
{
    QList<OrderHit> hits;
    for (const Record &row : rows) {
        hits.append({fromDocument(row.value(1).toByteArray()), row.value(0).toLongLong()});
    }
    return hits;
}

/// The orders that the whole text names: by number, by id or its start, or by an operation's key.
QList<OrderHit> namedBy(Sql &sql, const QString &text)
{
    constexpr qsizetype shortestIdStart = 8;
    // A key or "id:" names an id, and "#" a number. Digits alone may be either.
    const std::optional<OrderId> inKey = orderIdInKey(text);
    const std::optional<QString> marked = inKey ? inKey->text() : markedOrderId(text);
    const QString id =
        marked.value_or(OrderId::fromStore(text.trimmed()).value_or(OrderId()).text());
    if (id.isEmpty()) {
        return {};
    }

    const QString number = marked ? QString() : typedOrderNumber(text).value_or(id);
    // The number first, since that is what a customer quotes.
    QList<OrderHit> hits = hitsFrom(sql.rows(
        "SELECT position, document FROM orders WHERE id = ?1 OR (number = ?2 AND number <> '') OR "
        "(other_number = ?2 AND other_number <> '') ORDER BY id = ?1, position LIMIT 50",
        {id, number}));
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
    const QString direction = fromTheEnd ? "DESC" : "ASC";
    const QVariantList bounds{scope.first, scope.last, limit};
    if (condition.match.isEmpty()) {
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
                 QVariantList{condition.match} + condition.values + bounds));
}

/// Those of the orders that meet the condition, which here needs no index.
QList<OrderHit> among(Sql &sql, const QList<OrderId> &ids, const SearchCondition &condition)
{
    QList<OrderHit> hits;
    for (const OrderId &id : ids) {
        hits += hitsFrom(
            sql.rows("SELECT position, document FROM orders WHERE id = ? AND " + condition.sql,
                     QVariantList{id.text()} + condition.values));
    }
    return hits;
}

/// Newest first, and each once.
QList<OrderHit> inOrder(QList<OrderHit> hits)
{
    std::ranges::sort(hits, {}, &OrderHit::cursor);
    hits.erase(std::ranges::unique(hits, {}, &OrderHit::cursor).begin(), hits.end());
    return hits;
}

bool matchesOutside(Sql &sql, const SearchCondition &text, const SearchCondition &filter,
                    const Scope &scope)
{
    const auto hasAny = [&](const SearchCondition &condition, const Scope &part) {
        return !matching(sql, condition, part, 1).isEmpty();
    };
    SearchCondition filteredOut = text;
    filteredOut.match = '(' + text.match + ") NOT " + filter.match;
    return (scope.first > 0 && hasAny(text, {0, scope.first - 1}))
           || (scope.last < lastPosition && hasAny(text, {scope.last + 1, lastPosition}))
           || (!filter.match.isEmpty() && hasAny(filteredOut, scope));
}

} // namespace

Result<FoundOrders> findOrders(Sql &sql, TokenRarity &rarity, const OrderQuery &query,
                               const Leads &leads)
{
    constexpr qsizetype longestQuery = 600;
    if (query.text.size() + query.filter.sku.size() > longestQuery) {
        return failure(ErrorCode::InvalidInput,
                       Tr::tr("A search can have at most %1 characters.").arg(longestQuery));
    }
    if (!query.text.isEmpty()) {
        rarity.update(sql);
    }
    const QString text = withoutLabels(query.text);
    const SearchCondition condition = conditionFor(text, rarity);
    const SearchCondition filter = conditionOf(query.filter);
    const SearchCondition sku = conditionOf({.sku = query.filter.sku});
    const Scope scope = scopeOf(query.filter);
    QList<OrderHit> named = namedBy(sql, query.text);
    if (named.isEmpty() && text != query.text) {
        named = namedBy(sql, text);
    }
    for (const OrderHit &hit : inOrder(among(sql, leads.named, {}))) {
        if (std::ranges::count(named, hit.cursor, &OrderHit::cursor) == 0) {
            named << hit;
        }
    }
    const bool hidesNamed = named.removeIf([&](const OrderHit &hit) {
        const OrderId &id = hit.order.id;
        return !scope.holds(hit)
               || among(sql, {id}, leads.inGroup.contains(id) ? sku : filter).isEmpty();
    }) > 0;

    const Cursor first = query.after ? *query.after + 1 : std::numeric_limits<Cursor>::min();
    const Cursor last = query.before ? *query.before - 1 : lastPosition;
    const Scope page{std::max(scope.first, first), std::min(scope.last, last)};
    QList<OrderHit> rest = among(sql, leads.inGroup, allOf({condition, sku}));
    rest.removeIf([&](const OrderHit &hit) { return !page.holds(hit); });
    rest = inOrder(rest
                   + matching(sql, allOf({condition, filter}), page,
                              qint64(query.limit) + named.size(), query.before.has_value()));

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
        hidesNamed || (!condition.match.isEmpty() && matchesOutside(sql, condition, filter, scope)),
        !query.filter.sku.isEmpty()
            && !matching(sql, havingLabel(labelOfSku({})), scope, 1).isEmpty()};
}

QList<Order> ordersOfCustomer(Sql &sql, TokenRarity &rarity, const QString &email, int limit)
{
    const QString word = folded(email).simplified().section(' ', 0, 0);
    if (word.isEmpty()) {
        return {};
    }
    rarity.update(sql);
    const Needle needle = needleAtWordStart(word);
    const SearchCondition condition{'"' + rarity.telling(needle.tokens).join("\" AND \"") + '"',
                                    "instr(search_text, ?)",
                                    {needle.text + ' '}};
    QList<Order> orders;
    for (const OrderHit &hit : matching(sql, condition, {}, limit)) {
        if (hit.order.customerEmail.compare(email, Qt::CaseInsensitive) == 0) {
            orders << hit.order;
        }
    }
    return orders;
}

} // namespace portal
