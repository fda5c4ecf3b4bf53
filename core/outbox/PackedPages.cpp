#include "core/outbox/PackedPages.h"

#include "core/base/Text.h"
#include "core/domain/operation/Inputs.h"
#include "core/domain/operation/Keys.h"

#include <QCborArray>
#include <QCborMap>
#include <QCryptographicHash>
#include <QJsonDocument>

using namespace Qt::StringLiterals;

namespace portal::packed {
namespace {

// A stored format: add fields at the end.
enum Field {
    Number,
    Text,
    VerdictName,
    Why,
    Id,
    OrderNumber,
    Input,
    Summary,
    IsTest,
    Status,
    Amount,
    IsCeiling,
    Refunded,
};

QCborValue toCbor(const std::optional<Money> &money)
{
    return money ? QCborArray{money->minor, money->currency} : QCborValue();
}

std::optional<Money> moneyFrom(const QCborValue &value)
{
    return value.isArray() ? std::optional(Money{value[0].toInteger(), value[1].toString()})
                           : std::nullopt;
}

QCborArray toCbor(const RequestRow &row)
{
    const Expectation &expected = row.expectation;
    return {row.number,
            row.text,
            nameOf(row.verdict),
            row.message,
            row.orderId.text(),
            row.orderNumber,
            row.input,
            row.summary.toJson(),
            row.isTest,
            expected.status,
            toCbor(expected.amount),
            expected.amountIsCeiling,
            toCbor(expected.refunded)};
}

BatchRow rowFrom(const QCborArray &row)
{
    return {int(row[Number].toInteger()),
            row[Text].toString(),
            fromName<Verdict>(row[VerdictName].toString()).value_or(Verdict::Invalid),
            row[Why].toString(),
            OrderId::fromStore(row[Id].toString()).value_or(OrderId()),
            row[OrderNumber].toString()};
}

Intent intentFrom(const QCborArray &row, const OrderId &order, const Terms &terms)
{
    Intent intent = terms.shared;
    const Intent identity =
        intentFor(intent.store, intent.action, order,
                  QJsonDocument::fromJson(row[Input].toString().toUtf8()).object());
    intent.key = intent.sequence > 0 ? partialRefundKey(order, intent.sequence) : identity.key;
    intent.orderId = order;
    intent.orderNumber = row[OrderNumber].toString();
    intent.input = identity.input;
    intent.fingerprint = identity.fingerprint;
    intent.summary = Message::fromJson(row[Summary].toString());
    intent.isTest = row[IsTest].toBool();
    intent.expectation = {row[Status].toString(), moneyFrom(row[Amount]), row[IsCeiling].toBool(),
                          moneyFrom(row[Refunded])};
    return terms.restocks ? withRestocking(std::move(intent)) : intent;
}

QCborMap toCbor(const Terms &terms)
{
    const Intent &shared = terms.shared;
    const std::optional<Duration> &keyLifetime = shared.rules.keyLifetime;
    return {{"action"_L1, nameOf(shared.action)},
            {"sequence"_L1, shared.sequence},
            {"retry_class"_L1, nameOf(shared.rules.retryClass)},
            {"pays_only_remainder"_L1, shared.rules.paysOnlyRemainder},
            {"key_lifetime"_L1, keyLifetime ? qint64(keyLifetime->count()) : QCborValue()},
            {"reason"_L1, shared.reason},
            {"note"_L1, shared.note},
            {"asked_by"_L1, shared.askedBy},
            {"agreement"_L1, shared.agreement.how.toJson()},
            {"restocks"_L1, terms.restocks},
            {"saved_at"_L1, toEpochMs(terms.savedAt)},
            {"hold"_L1, qint64(terms.hold.count())}};
}

std::optional<Terms> termsFrom(const QCborMap &map, StoreId store, BatchId batch)
{
    const std::optional<Action> action = fromName<Action>(map["action"_L1].toString());
    const auto retryClass = fromName<RetryClass>(map["retry_class"_L1].toString());
    if (!action || !retryClass) {
        return std::nullopt;
    }
    Terms terms{{.store = store,
                 .action = *action,
                 .rules = {*retryClass, map["pays_only_remainder"_L1].toBool()},
                 .sequence = int(map["sequence"_L1].toInteger()),
                 .reason = map["reason"_L1].toString(),
                 .note = map["note"_L1].toString(),
                 .askedBy = map["asked_by"_L1].toString(),
                 .priority = Priority::Batch,
                 .batch = batch,
                 .agreement = {.how = Message::fromJson(map["agreement"_L1].toString())}},
                map["restocks"_L1].toBool(),
                fromEpochMs(map["saved_at"_L1].toInteger()),
                Duration(map["hold"_L1].toInteger())};
    if (const QCborValue lifetime = map["key_lifetime"_L1]; lifetime.isInteger()) {
        terms.shared.rules.keyLifetime = Duration(lifetime.toInteger());
    }
    return terms;
}

std::optional<UnpackedPage> pageWhere(Sql &sql, const QString &condition,
                                      const QVariantList &values)
{
    const std::optional<Record> stored =
        sql.row("SELECT store_id, batch_id, first_place, terms, rows FROM packed_pages WHERE "
                    + condition + " ORDER BY batch_id, first_place LIMIT 1",
                values);
    if (!stored) {
        return std::nullopt;
    }
    const std::optional<Terms> terms =
        termsFrom(QCborValue::fromCbor(stored->value(3).toByteArray()).toMap(),
                  StoreId(stored->value(0).toLongLong()), BatchId(stored->value(1).toLongLong()));
    const QCborArray rows =
        QCborValue::fromCbor(qUncompress(stored->value(4).toByteArray())).toArray();
    if (!terms || rows.isEmpty()) {
        sql.reportDamage(Tr::tr("the rows of a batch cannot be read"));
        return std::nullopt;
    }
    UnpackedPage page{*terms, stored->value(2).toLongLong()};
    for (const QCborValue value : rows) {
        const QCborArray fields = value.toArray();
        const BatchRow &row = page.rows.emplaceBack(rowFrom(fields));
        if (row.verdict == Verdict::Ready) {
            page.intents << intentFrom(fields, row.orderId, *terms);
        }
    }
    return page;
}

/// Whole ids would double what the save has to write.
QByteArray orderHashOf(const OrderId &order)
{
    return QCryptographicHash::hash(order.text().toUtf8(), QCryptographicHash::Sha1).first(4);
}

qint64 batchOf(const Terms &terms)
{
    return qint64(terms.shared.batch.value());
}

} // namespace

Page pack(qint64 firstPlace, const QList<RequestRow> &rows)
{
    Page page{.firstPlace = firstPlace};
    QCborArray packed;
    for (const RequestRow &row : rows) {
        packed << toCbor(row);
        if (row.verdict == Verdict::Ready) {
            ++page.readyRows;
            page.orders += orderHashOf(row.orderId);
        }
    }
    constexpr int fastest = 1;
    page.rows = qCompress(packed.toCborValue().toCbor(), fastest);
    return page;
}

void add(Sql &sql, const Terms &terms, const QList<Page> &pages)
{
    const QByteArray packedTerms = toCbor(terms).toCborValue().toCbor();
    for (const Page &page : pages) {
        sql.run("INSERT INTO packed_pages VALUES (?, ?, ?, ?, ?, ?, ?)",
                {batchOf(terms), page.firstPlace, qint64(terms.shared.store), page.readyRows,
                 packedTerms, page.orders, page.rows});
    }
}

std::optional<UnpackedPage> firstPage(Sql &sql)
{
    return pageWhere(sql, "true", {});
}

std::optional<UnpackedPage> pageWith(Sql &sql, StoreId store, const OrderId &order)
{
    return pageWhere(sql, "store_id = ? AND instr(orders, ?)", {qint64(store), orderHashOf(order)});
}

bool remove(Sql &sql, const UnpackedPage &page)
{
    return sql.run("DELETE FROM packed_pages WHERE batch_id = ? AND first_place = ?",
                   {batchOf(page.terms), page.firstPlace})
           > 0;
}

void keepRows(Sql &sql, const UnpackedPage &page, qint64 lost)
{
    const QString insert = "INSERT INTO batch_rows VALUES (?, ?, ?, ?, ?, ?, ?, ?)";
    qint64 place = page.firstPlace;
    for (const BatchRow &row : page.rows) {
        sql.run(insert, {batchOf(page.terms), place++, row.number, row.text, nameOf(row.verdict),
                         row.message, row.orderId.text(), row.orderNumber});
    }
    if (lost > 0) {
        sql.run("UPDATE batches SET orders = orders - ?1, problem_rows = problem_rows + ?1 "
                "WHERE id = ?2",
                {lost, batchOf(page.terms)});
    }
}

bool hasAny(Sql &sql)
{
    return sql.value("SELECT 1 FROM packed_pages LIMIT 1").toBool();
}

qint64 readyRows(Sql &sql)
{
    return sql.value("SELECT sum(ready_rows) FROM packed_pages").toLongLong();
}

qint64 readyRows(Sql &sql, StoreId store)
{
    return sql.value("SELECT sum(ready_rows) FROM packed_pages WHERE store_id = ?", {qint64(store)})
        .toLongLong();
}

qint64 readyRows(Sql &sql, BatchId batch)
{
    return sql.value("SELECT sum(ready_rows) FROM packed_pages WHERE batch_id = ?", {qint64(batch)})
        .toLongLong();
}

} // namespace portal::packed
