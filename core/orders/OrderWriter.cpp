#include "core/orders/OrderWriter.h"

#include "core/domain/rules/OrderRules.h"
#include "core/orders/OrderDocument.h"
#include "core/orders/Position.h"
#include "core/orders/search/SearchText.h"

namespace portal {

OrderWriter::Entry::Entry(const Order &from)
    : order(from),
      searchText(searchTextOf(from)),
      labels(labelsOf(from)),
      tokens(indexTokensOf(searchText, labels)),
      document(toDocument(from))
{}

bool OrderWriter::merge(Sql &sql, const QList<Order> &orders, Instant now, const Erased &erased)
{
    qint64 added = 0;
    bool isNews = false;
    for (const Order &read : orders) {
        const Order order = erased.covers(read) ? withoutCustomer(read) : read;
        if (const std::optional<Record> stored =
                sql.row("SELECT position, search_text, document, labels FROM orders WHERE id = ?",
                        {order.id.text()})) {
            isNews = replace(sql, order, *stored, now) || isNews;
            continue;
        }
        if (const Entry entry(order); !insert(sql, entry, position::wantedBy(order))) {
            insertAtFreePosition(sql, entry);
        }
        ++added;
    }
    if (added > 0) {
        sql.run("UPDATE sync SET order_count = order_count + ?", {added});
    }
    return isNews || added > 0;
}

void OrderWriter::reindex(Sql &sql)
{
    sql.run("INSERT INTO order_tokens (order_tokens) VALUES ('delete-all')");
    for (qint64 position = -1;;) {
        const QList<Record> page = sql.rows(
            "SELECT position, document FROM orders WHERE position > ? ORDER BY position LIMIT 2000",
            {position});
        if (page.isEmpty()) {
            return;
        }
        QList<Entry> entries;
        for (const Record &row : page) {
            const Entry &entry = entries.emplaceBack(fromDocument(row.value(1).toByteArray()));
            sql.run("UPDATE orders SET search_text = ?, labels = ? WHERE position = ?",
                    {entry.searchText, entry.labels, row.value(0)});
        }
        // Apart from the updates, since each of those would make the index write what it has.
        for (qsizetype index = 0; index < page.size(); ++index) {
            position = page[index].value(0).toLongLong();
            sql.run("INSERT INTO order_tokens (rowid, tokens) VALUES (?, ?)",
                    {position, entries[index].tokens});
        }
    }
}

bool OrderWriter::insert(Sql &sql, const Entry &entry, qint64 position)
{
    if (sql.run("INSERT OR IGNORE INTO orders VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
                {position, entry.order.id.text(), entry.order.number,
                 phoneDigitsOf(entry.order.customerPhone), entry.searchText, entry.document,
                 entry.order.otherNumber, looksPaidBack(entry.order), entry.labels})
        == 0) {
        return false;
    }
    sql.run("INSERT INTO order_tokens (rowid, tokens) VALUES (?, ?)", {position, entry.tokens});
    return true;
}

bool OrderWriter::replace(Sql &sql, const Order &order, const Record &stored, Instant now)
{
    const QVariant position = stored.value(0);
    const QString searchText = stored.value(1).toString();
    const QByteArray document = stored.value(2).toByteArray();
    const QString labels = stored.value(3).toString();
    if (document == toDocument(order)) {
        return false;
    }
    const Order before = fromDocument(document);
    // One reading dated in the future would otherwise outrank every later one.
    const bool isDateCredible = before.updatedAt <= now + std::chrono::days(1);
    if (isDateCredible && order.updatedAt && order.updatedAt < before.updatedAt) {
        return false;
    }
    const Entry merged(laidOver(order, before));
    if (merged.document == document) {
        return false;
    }
    const bool staysInPlace = position::wantedBy(merged.order) == position::wantedBy(before);
    if (staysInPlace && merged.searchText == searchText && merged.order.number == before.number
        && merged.labels == labels) {
        sql.run("UPDATE orders SET document = ?, may_have_refund = ? WHERE position = ?",
                {merged.document, looksPaidBack(merged.order), position});
        return true;
    }
    // The index keeps no text, so it must be told which tokens to forget.
    sql.run("INSERT INTO order_tokens (order_tokens, rowid, tokens) VALUES ('delete', ?, ?)",
            {position, indexTokensOf(searchText, labels)});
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
