#include "core/outbox/ErasureTable.h"

#include <QRegularExpression>

namespace portal {

namespace {

/// The texts that an erasure may have changed in a table, and what tells a row from any other.
struct ErasableTexts
{
    QString table;
    QStringList columns;
    QStringList identity;

    QString select() const
    {
        return QString("SELECT %1 FROM %2 WHERE instr(%3, ?)")
            .arg((columns + identity).join(", "), table, columns.join(" || "));
    }

    /// Takes the values that select() gives.
    QString update() const
    {
        return QString("UPDATE %1 SET %2 = ? WHERE %3 = ?")
            .arg(table, columns.join(" = ?, "), identity.join(" = ? AND "));
    }
};

/// Each statement, with its values, that makes an older copy of the outbox say the same. Nothing
/// else could find the customer's name in a note on another order, since it is no longer known.
QList<std::pair<QString, QVariantList>> erasedTextsIn(Sql &sql)
{
    QList<std::pair<QString, QVariantList>> updates;
    for (const ErasableTexts &texts :
         {ErasableTexts{"notes", {"text"}, {"uid"}},
          {"operations", {"note", "reason"}, {"store_id", "key", "saved_at"}},
          {"history",
           {"message", "sentence"},
           {"id", "at", "kind", "(SELECT key FROM operations WHERE id = operation_id)"}},
          {"batches", {"source", "reason"}, {"id", "saved_at"}},
          {"batch_rows", {"text", "message"}, {"batch_id", "place", "verdict"}}}) {
        for (const Record &row : sql.rows(texts.select(), {QString(erasedMark)})) {
            QVariantList &values = updates.emplaceBack(texts.update(), QVariantList()).second;
            for (int column = 0; column < row.count(); ++column) {
                values << row.value(column);
            }
        }
    }
    return updates;
}

} // namespace

qsizetype Erasure::orderCount() const
{
    qsizetype count = 0;
    for (const QList<OrderId> &ids : orders) {
        count += ids.size();
    }
    return count;
}

namespace erasures {

void record(Sql &sql, const Erasure &erasure)
{
    sql.run("INSERT INTO erasures (uid, digest, at, actor) VALUES (?, ?, ?, ?) ON CONFLICT DO "
            "UPDATE SET is_finished = 0",
            {erasure.uid, erasure.digest, toSql(erasure.at), erasure.actor});
    for (const auto &[store, ids] : erasure.orders.asKeyValueRange()) {
        for (const OrderId &id : ids) {
            sql.run("INSERT OR IGNORE INTO erased_orders SELECT id, ?, ? FROM stores WHERE id = ?",
                    {id.text(), erasure.uid, qint64(store)});
        }
    }
}

void markFinished(Sql &sql, const Erasure &erasure)
{
    sql.run("UPDATE erasures SET is_finished = 1 WHERE uid = ?", {erasure.uid});
}

QList<Erasure> select(Sql &sql, const QString &condition, const QVariantList &values)
{
    QList<Erasure> found;
    for (const Record &row :
         sql.rows("SELECT uid, digest, at, actor FROM erasures WHERE " + condition + " ORDER BY at",
                  values)) {
        Erasure erasure{row.value(0).toString(), row.value(1).toString(),
                        fromEpochMs(row.value(2).toLongLong()), row.value(3).toString()};
        for (const Record &order : sql.rows(
                 "SELECT store_id, order_id FROM erased_orders WHERE erasure = ?", {erasure.uid})) {
            erasure.orders[StoreId(order.value(0).toLongLong())]
                << OrderId::fromStore(order.value(1).toString()).value_or(OrderId());
        }
        found << erasure;
    }
    return found;
}

Result<QList<Erasure>> unfinished(Database &outbox)
{
    return outbox.read([](Sql &sql) -> Result<QList<Erasure>> {
        return select(sql, "NOT is_finished AND NOT EXISTS (SELECT 1 FROM erased_orders CROSS JOIN "
                           "operations USING (store_id, order_id) WHERE erasure = uid AND "
                           "settled_at IS NULL AND action IN ('return', 'reorder'))");
    });
}

Result<QList<Erasure>> ofOrder(Database &outbox, StoreId store, const OrderId &order)
{
    return outbox.read([&](Sql &sql) -> Result<QList<Erasure>> {
        return select(
            sql, "uid IN (SELECT erasure FROM erased_orders WHERE store_id = ? AND order_id = ?)",
            {qint64(store), order.text()});
    });
}

Result<Erased> erasedIn(Database &outbox, StoreId store, Counting counting)
{
    const bool countsAll = counting == Counting::All;
    return outbox.read([&](Sql &sql) -> Result<Erased> {
        Erased erased;
        for (const Record &row :
             sql.rows("SELECT digest, at FROM erasures WHERE is_finished OR ? ORDER BY at",
                      {countsAll})) {
            erased.digests[row.value(0).toString()] = fromEpochMs(row.value(1).toLongLong());
        }
        for (const Record &row :
             sql.rows("SELECT order_id FROM erased_orders JOIN erasures ON uid = erasure WHERE "
                      "store_id = ? AND (is_finished OR ?)",
                      {qint64(store), countsAll})) {
            erased.orderIds << row.value(0).toString();
        }
        return erased;
    });
}

bool forbidsKeeping(Sql &sql, qint64 operationId, const QString &reply)
{
    static const QRegularExpression email(R"((?<=[":])[^\s":@]{1,64}@[^\s":@]{1,255}(?="))");
    if (reply.isEmpty() || !sql.value("SELECT 1 FROM erasures").toBool()) {
        return false;
    }
    for (const QRegularExpressionMatch &match : email.globalMatch(reply)) {
        if (sql.value("SELECT 1 FROM erasures WHERE digest = ?", {digestOfEmail(match.captured())})
                .toBool()) {
            return true;
        }
    }
    return sql
        .value(
            "SELECT 1 FROM operations JOIN erased_orders USING (store_id, order_id) WHERE id = ?",
            {operationId})
        .toBool();
}

Result<void> carryOver(const QString &presentOutbox, Database &restored)
{
    QList<Erasure> all;
    QMap<StoreId, QString> uids;
    QList<std::pair<QString, QVariantList>> updates;
    const auto readPresent = [&](Sql &sql) -> Result<void> {
        all = select(sql);
        if (!all.isEmpty()) {
            updates = erasedTextsIn(sql);
        }
        for (const Record &row : sql.rows("SELECT id, uid FROM stores")) {
            uids[StoreId(row.value(0).toLongLong())] = row.value(1).toString();
        }
        return {};
    };
    // The present outbox may be damaged, or too old to have any.
    std::ignore = Database::openAsItIs(presentOutbox, Database::Access::ReadOnly)
                      .and_then([&](const std::unique_ptr<Database> &present) {
                          return present->read(readPresent);
                      });
    return restored.write([&](Sql &sql) -> Result<void> {
        for (Erasure erasure : std::as_const(all)) {
            if (!select(sql, "uid = ? AND is_finished", {erasure.uid}).isEmpty()) {
                continue;
            }
            // They can quote a file, and the portal only has to ask again.
            sql.run("DELETE FROM column_answers");
            const QMap<StoreId, QList<OrderId>> orders = std::exchange(erasure.orders, {});
            for (const auto &[store, ids] : orders.asKeyValueRange()) {
                const QVariant id = sql.value("SELECT id FROM stores WHERE uid = ?", {uids[store]});
                erasure.orders[StoreId(id.toLongLong())] = ids;
            }
            record(sql, erasure);
        }
        if (select(sql, "NOT is_finished").isEmpty()) {
            return {};
        }
        sql.run("UPDATE erasures SET is_erasing = 1 WHERE NOT is_finished");
        for (const auto &[statement, values] : std::as_const(updates)) {
            sql.run(statement, values);
        }
        sql.run("UPDATE erasures SET is_erasing = 0");
        return {};
    });
}

} // namespace erasures

} // namespace portal
