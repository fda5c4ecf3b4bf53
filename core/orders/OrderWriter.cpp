#include "core/orders/OrderWriter.h"

#include "core/domain/rules/OrderRules.h"
#include "core/orders/OrderDocument.h"
#include "core/orders/Position.h"
#include "core/orders/search/SearchText.h"

namespace portal {

OrderWriter::Entry::Entry(const Order &from)
    : order(from),
      searchText(searchTextOf(from)),
      tokens(indexTokensOf(searchText, from.stage)),
      document(toDocument(from))
{}

bool OrderWriter::merge(Sql &sql, const QList<Entry> &entries, Instant now)
{
    qint64 added = 0;
    bool isNews = false;
    for (const Entry &entry : entries) {
        // Nearly every order of a first sync is new, so it is inserted without looking for it
        // first.
        if (insert(sql, entry, position::wantedBy(entry.order))) {
            ++added;
        } else if (const std::optional<QSqlRecord> stored =
                       sql.row("SELECT position, search_text, document FROM orders WHERE id = ?",
                               {entry.order.id.text()})) {
            isNews = replace(sql, entry, *stored, now) || isNews;
        } else {
            insertAtFreePosition(sql, entry);
            ++added;
        }
    }
    if (added > 0) {
        sql.run("UPDATE sync SET order_count = order_count + ?", {added});
    }
    return isNews || added > 0;
}

bool OrderWriter::insert(Sql &sql, const Entry &entry, qint64 position)
{
    if (sql.run("INSERT OR IGNORE INTO orders VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                {position, entry.order.id.text(), entry.order.number,
                 phoneDigitsOf(entry.order.customerPhone), entry.searchText, entry.document,
                 entry.order.otherNumber, looksPaidBack(entry.order)})
        == 0) {
        return false;
    }
    sql.run("INSERT INTO order_tokens (rowid, tokens) VALUES (?, ?)", {position, entry.tokens});
    return true;
}

bool OrderWriter::replace(Sql &sql, const Entry &entry, const QSqlRecord &stored, Instant now)
{
    const QVariant position = stored.value(0);
    const QString searchText = stored.value(1).toString();
    const QByteArray document = stored.value(2).toByteArray();
    if (document == entry.document) {
        return false;
    }
    const Order before = fromDocument(document);
    // One reading dated in the future would otherwise outrank every later one.
    const bool isDateCredible = before.updatedAt <= now + std::chrono::days(1);
    if (isDateCredible && entry.order.updatedAt && entry.order.updatedAt < before.updatedAt) {
        return false;
    }
    const Entry merged(laidOver(entry.order, before));
    if (merged.document == document) {
        return false;
    }
    const bool staysInPlace = position::wantedBy(merged.order) == position::wantedBy(before);
    if (staysInPlace && merged.searchText == searchText && merged.order.number == before.number
        && filterStageOf(merged.order.stage) == filterStageOf(before.stage)) {
        sql.run("UPDATE orders SET document = ?, may_have_refund = ? WHERE position = ?",
                {merged.document, looksPaidBack(merged.order), position});
        return true;
    }
    // The index keeps no text, so it must be told which tokens to forget.
    sql.run("INSERT INTO order_tokens (order_tokens, rowid, tokens) VALUES ('delete', ?, ?)",
            {position, indexTokensOf(searchText, before.stage)});
    sql.run("DELETE FROM orders WHERE position = ?", {position});
    if (staysInPlace) {
        insert(sql, merged, position.toLongLong());
    } else {
        insertAtFreePosition(sql, merged);
    }
    return true;
}

void OrderWriter::insertAtFreePosition(Sql &sql, const Entry &entry)
{
    const qint64 wanted = position::wantedBy(entry.order);
    if (wanted < m_takenFrom || wanted > m_takenUntil) {
        m_takenFrom = m_takenUntil = wanted;
    }
    while (sql.value("SELECT 1 FROM orders WHERE position = ?", {m_takenUntil}).toBool()) {
        ++m_takenUntil;
    }
    insert(sql, entry, m_takenUntil);
}

} // namespace portal
