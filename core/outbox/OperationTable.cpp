#include "core/outbox/OperationTable.h"

#include "core/domain/Text.h"

namespace portal::table {
namespace {

template<typename Enum>
QVariant nameOrNull(const std::optional<Enum> &value)
{
    return value ? QVariant(nameOf(*value)) : QVariant();
}

void putMoney(QVariantMap &columns, const QString &prefix, const std::optional<Money> &money)
{
    columns[prefix + "_minor"] = money ? QVariant(money->minor) : QVariant();
    columns[prefix + "_currency"] = money ? QVariant(money->currency) : QVariant();
}

void putExpectation(QVariantMap &columns, const QString &prefix,
                    const std::optional<Expectation> &expectation)
{
    columns[prefix + "_status"] = expectation ? QVariant(expectation->status) : QVariant();
    columns[prefix + "_is_ceiling"] = expectation && expectation->amountIsCeiling;
    putMoney(columns, prefix, expectation ? expectation->amount : std::nullopt);
}

QVariantMap columnsOf(const Operation &operation)
{
    QVariantMap columns{
        {"store_id", qint64(operation.store)},
        {"key", operation.key},
        {"action", nameOf(operation.action)},
        {"retry_class", nameOf(operation.rules.retryClass)},
        {"pays_only_remainder", operation.rules.paysOnlyRemainder},
        {"order_id", operation.orderId.isEmpty() ? QVariant() : operation.orderId.text()},
        {"order_number", operation.orderNumber},
        {"input", operation.input},
        {"fingerprint", operation.fingerprint},
        {"seen_done", operation.knownPayment.isThisAction},
        {"seen_bar", operation.knownPayment.bar},
        {"reason", operation.reason},
        {"note", operation.note},
        {"asked_by", operation.askedBy},
        {"priority", int(operation.priority)},
        {"version", operation.version},
        {"state", nameOf(operation.state)},
        {"outcome", nameOrNull(operation.outcome)},
        {"review", nameOrNull(operation.review)},
        {"error_code", operation.problem.code},
        {"error_message", operation.problem.message},
        {"attested_by", operation.attestedBy},
        {"attempts", operation.attempts},
        {"setbacks", operation.setbacks},
        {"unreadable_reads", operation.unreadableReads},
        {"approved", operation.approved},
        {"paused", operation.paused},
        {"created_at", toSql(operation.createdAt)},
        {"asked_at", toSql(operation.askedAt)},
        {"next_try_at", toSql(operation.nextTryAt)},
        {"held_until", toSql(operation.heldUntil)},
        {"lease_until", toSql(operation.leaseUntil)},
        {"doubted_at", toSql(operation.doubtedAt)},
        {"settled_at", toSql(operation.settledAt)},
    };
    putExpectation(columns, "expected", operation.expectation);
    putExpectation(columns, "observed", operation.observed);
    putMoney(columns, "paid", operation.paid);
    return columns;
}

struct Row
{
    Sql &sql;
    const QSqlRecord &record;

    QString text(const QString &column) const { return record.value(column).toString(); }
    int count(const QString &column) const { return record.value(column).toInt(); }
    qint64 integer(const QString &column) const { return record.value(column).toLongLong(); }
    bool flag(const QString &column) const { return record.value(column).toBool(); }
    Instant time(const QString &column) const { return fromEpochMs(integer(column)); }

    std::optional<int> countOrNone(const QString &column) const
    {
        return record.isNull(column) ? std::nullopt : std::optional(count(column));
    }

    /// An unknown name must stop the outbox: a guess could turn one action into another.
    template<typename Enum>
    std::optional<Enum> named(const QString &column) const
    {
        const std::optional<Enum> value = fromName<Enum>(text(column));
        if (!value && !record.isNull(column)) {
            sql.reportDamage(Tr::tr("unknown %1 \"%2\"").arg(column, clipped(text(column), 40)));
        }
        return value;
    }

    std::optional<Money> money(const QString &prefix) const
    {
        if (record.isNull(prefix + "_minor")) {
            return std::nullopt;
        }
        return Money{integer(prefix + "_minor"), text(prefix + "_currency")};
    }

    std::optional<Expectation> expectation(const QString &prefix) const
    {
        if (record.isNull(prefix + "_status")) {
            return std::nullopt;
        }
        return Expectation{text(prefix + "_status"), money(prefix), flag(prefix + "_is_ceiling")};
    }
};

Operation operationFrom(const Row &row)
{
    Operation operation{Intent{
        .store = StoreId(row.integer("store_id")),
        .key = row.text("key"),
        .action = row.named<Action>("action").value_or(Action()),
        .rules = {row.named<RetryClass>("retry_class").value_or(RetryClass::SendOnce),
                  row.flag("pays_only_remainder")},
        .orderId = OrderId::fromStore(row.text("order_id")).value_or(OrderId()),
        .orderNumber = row.text("order_number"),
        .input = row.text("input"),
        .fingerprint = row.text("fingerprint"),
        .expectation = row.expectation("expected").value_or(Expectation()),
        .knownPayment = {row.flag("seen_done"), row.text("seen_bar")},
        .reason = row.text("reason"),
        .note = row.text("note"),
        .askedBy = row.text("asked_by"),
        .priority = Priority(row.count("priority")),
    }};
    operation.id = row.integer("id");
    operation.version = row.integer("version");
    operation.state = row.named<State>("state").value_or(State::Unknown);
    operation.outcome = row.named<Outcome>("outcome");
    operation.review = row.named<Review>("review");
    operation.problem = {row.text("error_code"), row.text("error_message")};
    operation.paid = row.money("paid");
    operation.observed = row.expectation("observed");
    operation.attestedBy = row.text("attested_by");
    operation.attempts = row.count("attempts");
    operation.setbacks = row.count("setbacks");
    operation.unreadableReads = row.count("unreadable_reads");
    operation.approved = row.flag("approved");
    operation.paused = row.flag("paused");
    operation.createdAt = row.time("created_at");
    operation.askedAt = row.time("asked_at");
    operation.nextTryAt = row.time("next_try_at");
    operation.heldUntil = row.time("held_until");
    operation.leaseUntil = instantFrom(row.record.value("lease_until"));
    operation.doubtedAt = instantFrom(row.record.value("doubted_at"));
    operation.settledAt = instantFrom(row.record.value("settled_at"));
    return operation;
}

} // namespace

QList<Operation> select(Sql &sql, const QString &clauses, const QVariantList &values,
                        const QString &index)
{
    const QString source = index.isEmpty() ? "operations" : "operations INDEXED BY " + index;
    QList<Operation> operations;
    for (const QSqlRecord &record :
         sql.rows("SELECT * FROM " + source + " WHERE " + clauses, values)) {
        operations.append(operationFrom({sql, record}));
    }
    return operations;
}

std::optional<Operation> selectOne(Sql &sql, const QString &clauses, const QVariantList &values)
{
    const QList<Operation> operations = select(sql, clauses + " LIMIT 1", values);
    return operations.isEmpty() ? std::nullopt : std::optional(operations.first());
}

std::optional<qint64> insert(Sql &sql, const Operation &operation)
{
    const QVariantMap columns = columnsOf(operation);
    const QString statement =
        QString("INSERT INTO operations (%1) VALUES (%2)")
            .arg(columns.keys().join(", "), QStringList(columns.size(), "?").join(", "));
    if (!sql.runUnlessRefused(statement, columns.values())) {
        return std::nullopt;
    }
    return sql.value("SELECT last_insert_rowid()").toLongLong();
}

bool update(Sql &sql, const Operation &operation, qint64 readVersion)
{
    const QVariantMap columns = columnsOf(operation);
    return sql.runUnlessRefused("UPDATE operations SET " + columns.keys().join(" = ?, ")
                                    + " = ? WHERE id = ? AND version = ?",
                                columns.values() << operation.id << readVersion)
           == 1;
}

void append(Sql &sql, qint64 operationId, const HistoryEntry &entry)
{
    sql.run("INSERT INTO history (operation_id, at, actor, kind, state, message, attempt, "
            "http_status, request_id, reply) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            {operationId, toSql(entry.at), entry.actor, nameOf(entry.kind), nameOf(entry.state),
             entry.message, orNull(entry.attempt), orNull(entry.evidence.httpStatus),
             entry.evidence.requestId, entry.evidence.body});
}

QList<HistoryEntry> history(Sql &sql, qint64 operationId)
{
    QList<HistoryEntry> entries;
    for (const QSqlRecord &record :
         sql.rows("SELECT * FROM history WHERE operation_id = ? ORDER BY id", {operationId})) {
        const Row row{sql, record};
        entries.append(
            {Event{row.named<EventKind>("kind").value_or(EventKind()),
                   row.text("message"),
                   row.countOrNone("attempt"),
                   {row.countOrNone("http_status"), row.text("request_id"), row.text("reply")}},
             row.time("at"), row.text("actor"), row.named<State>("state").value_or(State())});
    }
    return entries;
}

} // namespace portal::table
