#include "core/outbox/NoteTable.h"

#include <QRegularExpression>

namespace portal {
namespace {

// A batch gives all its operations one note, so this steps from each such note to the next.
constexpr const char *notesLike = R"(
    WITH RECURSIVE batch_notes (text) AS (
        SELECT '' UNION ALL
        SELECT (SELECT min(note) FROM operations INDEXED BY operations_by_note
                WHERE store_id = ?1 AND priority = 0 AND note <> '' AND note > text)
        FROM batch_notes WHERE text IS NOT NULL)
    SELECT order_id, text FROM notes WHERE +store_id = ?1 AND text LIKE ?2
    UNION ALL
    SELECT order_id, note FROM operations INDEXED BY operations_by_note
    WHERE store_id = ?1 AND priority = 1 AND note <> '' AND note LIKE ?2
    UNION ALL
    SELECT order_id, note FROM batch_notes CROSS JOIN operations INDEXED BY operations_by_note
    WHERE text LIKE ?2 AND store_id = ?1 AND priority = 0 AND note <> '' AND note = text
    LIMIT 2000)";

} // namespace

Result<void> NoteTable::add(const OrderNote &note)
{
    return m_database.write([&](Sql &sql) -> Result<void> {
        sql.run("INSERT INTO notes (store_id, order_id, at, author, text) VALUES (?, ?, ?, ?, ?)",
                {qint64(m_store), note.order.text(), toSql(note.at), note.author, note.text});
        return {};
    });
}

Result<QList<OrderNote>> NoteTable::ofOrder(const OrderId &order)
{
    return m_database.read([&](Sql &sql) -> Result<QList<OrderNote>> {
        QList<OrderNote> notes;
        for (const Record &row : sql.rows("SELECT at, author, text FROM notes WHERE store_id = "
                                          "? AND order_id = ? ORDER BY at, id",
                                          {qint64(m_store), order.text()})) {
            notes.append({order, fromEpochMs(row.value(0).toLongLong()), row.value(1).toString(),
                          row.value(2).toString()});
        }
        return notes;
    });
}

Result<QList<OrderId>> NoteTable::ordersMentioning(const QString &reference)
{
    static const QRegularExpression label(R"(\A(?:(?:ticket|case)\b[\s:]*)?#?\s*)",
                                          QRegularExpression::CaseInsensitiveOption);
    constexpr qsizetype shortest = 3;
    constexpr qsizetype longest = 80;
    constexpr qsizetype mostOrders = 200;
    const QString text = reference.simplified().remove(label);
    if (text.size() < shortest || text.size() > longest
        || std::ranges::none_of(text, [](QChar each) { return each.isDigit(); })) {
        return {};
    }
    // A number may follow its prefix directly, as in "ZD4821".
    const QRegularExpression whole((text.front().isDigit() ? R"((?<!\d))" : R"((?<![\p{L}\d]))")
                                       + QRegularExpression::escape(text) + R"((?![\p{L}\d]))",
                                   QRegularExpression::CaseInsensitiveOption);
    return m_database.read([&](Sql &sql) -> Result<QList<OrderId>> {
        QList<OrderId> orders;
        for (const Record &row : sql.rows(notesLike, {qint64(m_store), '%' + text + '%'})) {
            const std::optional<OrderId> order = OrderId::fromStore(row.value(0).toString());
            if (order && orders.size() < mostOrders && row.value(1).toString().contains(whole)) {
                orders << *order;
            }
        }
        return orders;
    });
}

} // namespace portal
