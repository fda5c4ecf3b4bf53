#include "app/sandbox/Books.h"

namespace sandbox {

Books::Books(Database &database, const QString &tenant) : m_database(database), m_tenant(tenant) {}

void Books::seed(quint32 seed, qint64 count)
{
    constexpr qint64 longestGapMs = qint64(97) * 60 * 1000;
    constexpr qint64 twoYearsMs = qint64(730) * 24 * 3600 * 1000;
    if (lastNumber() < firstOrderNumber) {
        addOrders(seed, count, std::min(longestGapMs, twoYearsMs / std::max<qint64>(count, 1)));
    }
}

qint64 Books::lastNumber()
{
    return std::max(firstOrderNumber - 1,
                    m_database.value("SELECT max(number) FROM orders WHERE tenant = ?", {m_tenant})
                        .toLongLong());
}

void Books::addOrders(quint32 seed, qint64 count, qint64 gapMs)
{
    const QDateTime now = QDateTime::currentDateTimeUtc();
    const qint64 first = lastNumber() + 1;
    m_database.run("BEGIN IMMEDIATE");
    for (qint64 index = 0; index < count; ++index) {
        SampleOrder sample =
            sampleOrder(seed, first + index, now.addMSecs((index - count) * gapMs));
        QJsonObject &order = sample.order;
        const QString id = order["id"].toString();
        const qint64 card = order["card_charged_cents"].toInteger();
        const qint64 credit = order["store_credit_applied_cents"].toInteger();
        const qint64 gift = order["gift_card_applied_cents"].toInteger();
        book("checkout:" + id + ":capture", order,
             {{"card", card},
              {"store_credit", credit},
              {"gift_card", gift},
              {"sales", -card - credit - gift}},
             true);
        if (const qint64 refunded = order["refunded_cents"].toInteger(); refunded > 0) {
            book(order["status"] == "cancelled" ? merchantCancelKey(id) : merchantRefundKey(id),
                 order, {{"refunds", refunded}, {"card", -refunded}}, true);
        }
        insertOrder(sample);
    }
    m_database.run("COMMIT");
}

QJsonObject Books::addOrder(SampleOrder sample)
{
    sample.order["order_number"] = lastNumber() + 1;
    sample.order["created_at"] = nowText();
    sample.order["updated_at"] = nowText();
    insertOrder(sample);
    return sample.order;
}

void Books::insertOrder(const SampleOrder &sample)
{
    m_database.run("INSERT INTO orders VALUES (?, ?, ?, ?, ?)",
                   {m_tenant, sample.order["id"].toString(),
                    sample.order["order_number"].toInteger(), toText(sample.order),
                    toText(sample.items)});
}

std::optional<SampleOrder> Books::order(const QString &id)
{
    const QJsonDocument fields =
        m_database.json("SELECT fields FROM orders WHERE tenant = ? AND id = ?", {m_tenant, id});
    if (fields.isNull()) {
        return std::nullopt;
    }
    return SampleOrder{
        fields.object(),
        m_database.json("SELECT items FROM orders WHERE tenant = ? AND id = ?", {m_tenant, id})
            .array()};
}

QJsonObject Books::latestOrderOf(const QString &customerRef)
{
    return m_database
        .json("SELECT fields FROM orders WHERE tenant = ? AND fields ->> 'customer_ref' = ? "
              "ORDER BY number DESC LIMIT 1",
              {m_tenant, customerRef})
        .object();
}

QByteArray Books::orderList(qint64 limit, qint64 offset, const QString &updatedSince,
                            bool withItems)
{
    // Joined as text, which is much quicker than parsing each order.
    const QString select =
        QString("SELECT group_concat(%1) FROM (SELECT fields, items FROM orders ")
            .arg(withItems ? R"('{"items":' || items || ',' || substr(fields, 2))" : "fields");
    // Numbers have no gaps, which spares a store of a million orders the cost of OFFSET.
    const QVariant orders =
        updatedSince.isEmpty()
            ? m_database.value(
                select + "WHERE tenant = ? AND number <= ? ORDER BY number DESC LIMIT ?)",
                {m_tenant, lastNumber() - offset, limit})
            : m_database.value(select
                                   + "INDEXED BY orders_by_change WHERE tenant = ? AND fields ->> "
                                     "'updated_at' >= ? ORDER BY number DESC LIMIT ? OFFSET ?)",
                               {m_tenant, updatedSince, limit, offset});
    return R"({"orders":[)" + orders.toString().toUtf8() + "]}";
}

void Books::changeOrder(const QString &id, QJsonObject fields)
{
    fields["updated_at"] = nowText();
    m_database.run("UPDATE orders SET fields = json_patch(fields, ?) WHERE tenant = ? AND id = ?",
                   {toText(fields), m_tenant, id});
}

bool Books::move(const QString &key, const QJsonObject &order, const Entries &entries)
{
    return book(key, order, entries, false);
}

bool Books::hasMoved(const QString &key)
{
    return m_database.value("SELECT 1 FROM moves WHERE tenant = ? AND key = ?", {m_tenant, key})
        .toBool();
}

Payment Books::payBack(const QString &key, const QJsonObject &order, qint64 cents,
                       const QString &status)
{
    if (move(key, order, {{"refunds", cents}, {"card", -cents}})) {
        changeOrder(
            order["id"].toString(),
            {{"status", status}, {"refunded_cents", order["refunded_cents"].toInteger() + cents}});
        return {false, cents};
    }
    return {true, m_database
                      .value("SELECT cents FROM moves JOIN entries ON move_id = id "
                             "WHERE tenant = ? AND key = ? AND account = 'refunds'",
                             {m_tenant, key})
                      .toLongLong()};
}

bool Books::book(const QString &key, const QJsonObject &order, const Entries &entries,
                 bool isSeeded)
{
    // The insert settles a race for the key, as in the real store.
    const QVariant id = m_database.value(
        "INSERT INTO moves VALUES (NULL, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING RETURNING id",
        {m_tenant, key, order["id"].toString(), order["order_number"].toInteger(),
         order["currency"].toString(), isSeeded});
    if (id.isNull()) {
        return false;
    }
    for (const auto &[account, cents] : entries.asKeyValueRange()) {
        if (cents != 0) {
            m_database.run("INSERT INTO entries VALUES (?, ?, ?)", {id, account, cents});
        }
    }
    return true;
}

bool Books::addRecord(const QString &kind, const QString &key, const QJsonObject &fields)
{
    return m_database
        .value("INSERT INTO records VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING RETURNING 1",
               {m_tenant, kind, key, toText(fields)})
        .toBool();
}

void Books::setRecord(const QString &kind, const QString &key, const QJsonObject &fields)
{
    m_database.run("INSERT INTO records VALUES (?, ?, ?, ?) "
                   "ON CONFLICT DO UPDATE SET fields = excluded.fields",
                   {m_tenant, kind, key, toText(fields)});
}

std::optional<QJsonObject> Books::record(const QString &kind, const QString &key)
{
    const QJsonDocument fields = m_database.json(
        "SELECT fields FROM records WHERE (tenant, kind, key) = (?, ?, ?)", {m_tenant, kind, key});
    return fields.isNull() ? std::nullopt : std::optional(fields.object());
}

QJsonArray Books::records(const QString &kind)
{
    return m_database
        .json("SELECT json_group_array(json(fields)) FROM (SELECT fields FROM records "
              "WHERE tenant = ? AND kind = ? ORDER BY rowid)",
              {m_tenant, kind})
        .array();
}

QJsonObject ledgerOf(Database &database)
{
    const QJsonDocument payments = database.json(
        "SELECT json_group_array(json_object('tenant', tenant, 'key', key, 'order_id', order_id, "
        "'order_number', order_number, 'currency', currency, 'cents', "
        "(SELECT coalesce(sum(cents), 0) FROM entries WHERE move_id = id AND account = 'refunds'), "
        "'entries', json((SELECT json_group_object(account, cents) FROM entries WHERE move_id = "
        "id)))) "
        "FROM moves WHERE NOT seeded");
    const bool isUnbalanced =
        database.value("SELECT 1 FROM entries GROUP BY move_id HAVING sum(cents) <> 0").toBool();
    return {{"balanced", !isUnbalanced}, {"payments", payments.array()}};
}

QString merchantRefundKey(const QString &orderId)
{
    return "merchant-refund:" + orderId;
}

QString merchantCancelKey(const QString &orderId)
{
    return "merchant-cancel:" + orderId + ":refund";
}

QString nowText()
{
    return QDateTime::currentDateTimeUtc().toString(Qt::ISODateWithMs);
}

} // namespace sandbox
