#include "core/outbox/OperationTable.h"

#include "core/base/Text.h"
#include "core/outbox/ErasureTable.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace portal::table {
namespace {

template<typename Enum>
QVariant nameOrNull(const std::optional<Enum> &value)
{
    return value ? QVariant(nameOf(*value)) : QVariant();
}

using Columns = std::vector<std::pair<const char *, QVariant>>;

QVariant minorOf(const std::optional<Money> &money)
{
    return money ? QVariant(money->minor) : QVariant();
}

QVariant codeOf(const std::optional<Money> &money)
{
    return money ? QVariant(money->currency) : QVariant();
}

QString idsToText(const StoreIds &ids)
{
    QJsonObject json;
    for (const auto &[name, field] : StoreIds::fields()) {
        if (!(ids.*field).isEmpty()) {
            json[name] = ids.*field;
        }
    }
    return json.isEmpty() ? QString()
                          : QString::fromUtf8(QJsonDocument(json).toJson(QJsonDocument::Compact));
}

StoreIds idsFrom(const QString &text)
{
    const QJsonDocument json = QJsonDocument::fromJson(text.toUtf8());
    StoreIds ids;
    for (const auto &[name, field] : StoreIds::fields()) {
        ids.*field = json[QLatin1String(name)].toString();
    }
    return ids;
}

// They come first and never change. Setting them anyway would rewrite their indexes.
constexpr qsizetype identityColumns = 5;

Columns columnsOf(const Operation &operation)
{
    const std::optional<Duration> &keyLifetime = operation.rules.keyLifetime;
    const Expectation &expected = operation.expectation;
    const Expectation observed = operation.observed.value_or(Expectation());
    return {
        {"store_id", qint64(operation.store)},
        {"key", operation.key},
        {"action", nameOf(operation.action)},
        {"order_id", operation.orderId.isEmpty() ? QVariant() : operation.orderId.text()},
        {"sequence", operation.sequence},
        {"retry_class", nameOf(operation.rules.retryClass)},
        {"pays_only_remainder", operation.rules.paysOnlyRemainder},
        {"key_lifetime", keyLifetime ? QVariant(qint64(keyLifetime->count())) : QVariant()},
        {"order_number", operation.orderNumber},
        {"input", operation.input},
        {"fingerprint", operation.fingerprint},
        {"seen_done", operation.knownPayment.isThisAction},
        {"seen_bar", operation.knownPayment.blockedReason.toJson()},
        {"reason", operation.reason},
        {"note", operation.note},
        {"asked_by", operation.askedBy},
        {"priority", int(operation.priority)},
        {"batch_id", operation.batch ? QVariant(qint64(*operation.batch)) : QVariant()},
        {"is_test", operation.isTest},
        {"version", operation.version},
        {"state", nameOf(operation.state)},
        {"outcome", nameOrNull(operation.outcome)},
        {"review", nameOrNull(operation.review)},
        {"error_code", operation.problem.code},
        {"error_message", operation.problem.message.toJson()},
        {"attested_by", operation.attestedBy},
        {"attempts", operation.attempts},
        {"setbacks", operation.consecutiveFailures},
        {"unreadable_reads", operation.unreadableReads},
        {"approved", operation.sendOverride},
        {"paused", operation.paused},
        {"created_at", toSql(operation.createdAt)},
        {"asked_at", toSql(operation.askedAt)},
        {"next_try_at", toSql(operation.nextTryAt)},
        {"held_until", toSql(operation.heldUntil)},
        {"first_sent_at", toSql(operation.firstSentAt)},
        {"lease_until", toSql(operation.leaseUntil)},
        {"doubted_at", toSql(operation.doubtedAt)},
        {"settled_at", toSql(operation.settledAt)},
        {"expected_status", expected.status},
        {"expected_minor", minorOf(expected.amount)},
        {"expected_currency", codeOf(expected.amount)},
        {"expected_is_ceiling", expected.amountIsCeiling},
        {"observed_status", operation.observed ? QVariant(observed.status) : QVariant()},
        {"observed_minor", minorOf(observed.amount)},
        {"observed_currency", codeOf(observed.amount)},
        {"observed_is_ceiling", observed.amountIsCeiling},
        {"paid_minor", minorOf(operation.paid)},
        {"paid_currency", codeOf(operation.paid)},
        {"summary", operation.summary.toJson()},
        {"waits_for", operation.waitsFor},
        {"store_ids", idsToText(operation.storeIds)},
        {"expected_refunded", minorOf(expected.refunded)},
        {"observed_refunded", minorOf(observed.refunded)},
        {"payout", nameOrNull(operation.payout)},
        {"paid_at", toSql(operation.paidAt)},
        {"accepted_risks", operation.acceptedRisks.join(' ')},
        {"stopped", operation.stopped},
        {"claim", operation.claim},
        {"abandoned_claim", operation.abandonedClaim},
        {"saved_at", toSql(operation.savedAt)},
        {"before_team", operation.isBeforeTeam},
        {"desk", operation.desk},
        {"is_copy", operation.isCopy},
        {"fence", operation.fence},
        {"team_revision", operation.teamRevision},
        {"team_batch", operation.teamBatch},
        {"approved_by", operation.approvedBy},
    };
}

QStringList columnNames()
{
    QStringList names;
    for (const auto &[name, value] : columnsOf({})) {
        names << name;
    }
    return names;
}

QVariantList valuesOf(const Operation &operation)
{
    Columns columns = columnsOf(operation);
    QVariantList values;
    values.reserve(qsizetype(columns.size()));
    for (auto &[name, value] : columns) {
        values << std::move(value);
    }
    return values;
}

/// The columns of a query. Record finds one by comparing its name with each in turn, which for
/// a table this wide takes longer than reading the row.
class Selection final
{
public:
    explicit Selection(const QStringList &names) : m_list(names.join(", "))
    {
        for (const QString &name : names) {
            m_places.insert(name.toLatin1(), int(m_places.size()));
        }
    }

    const QString &list() const { return m_list; }
    int placeOf(std::string_view name) const
    {
        return m_places.value(QByteArray::fromRawData(name.data(), qsizetype(name.size())), -1);
    }

private:
    QString m_list;
    QHash<QByteArray, int> m_places;
};

struct Row
{
    using Name = std::string_view;

    std::function<QVariant(Name)> value;
    std::function<void(const QString &)> reportDamage;

    QString text(Name column) const { return value(column).toString(); }
    Message message(Name column) const { return Message::fromJson(text(column)); }
    int count(Name column) const { return value(column).toInt(); }
    qint64 integer(Name column) const { return value(column).toLongLong(); }
    bool flag(Name column) const { return value(column).toBool(); }
    Instant time(Name column) const { return fromEpochMs(integer(column)); }

    std::optional<int> countOrNone(Name column) const
    {
        return value(column).isNull() ? std::nullopt : std::optional(count(column));
    }

    /// An unknown name must stop the outbox: a guess could turn one action into another.
    template<typename Enum>
    std::optional<Enum> named(const char *column) const
    {
        if (value(column).isNull()) {
            return std::nullopt;
        }
        const std::optional<Enum> known = fromName<Enum>(text(column));
        if (!known) {
            reportDamage(Tr::tr("unknown %1 \"%2\"").arg(column, clipped(text(column), 40)));
        }
        return known;
    }

    std::optional<Money> money(const std::string &prefix) const
    {
        if (value(prefix + "_minor").isNull()) {
            return std::nullopt;
        }
        return Money{integer(prefix + "_minor"), text(prefix + "_currency")};
    }

    std::optional<Expectation> expectation(const std::string &prefix) const
    {
        if (value(prefix + "_status").isNull()) {
            return std::nullopt;
        }
        Expectation found{text(prefix + "_status"), money(prefix), flag(prefix + "_is_ceiling")};
        if (!value(prefix + "_refunded").isNull()) {
            found.refunded = Money{integer(prefix + "_refunded"), text(prefix + "_currency")};
        }
        return found;
    }
};

Row rowOf(Sql &sql, const Selection &selection, const Record &record)
{
    return {[&](Row::Name column) { return record.value(selection.placeOf(column)); },
            [&](const QString &detail) { sql.reportDamage(detail); }};
}

Row rowOf(const QJsonObject &document, bool &isSound)
{
    return {[&](Row::Name column) {
                return document[QLatin1String(column.data(), qsizetype(column.size()))].toVariant();
            },
            [&](const QString &) { isSound = false; }};
}

/// PostgreSQL's JSON can hold neither a NUL nor half of a surrogate pair.
QJsonObject documentOf(const Columns &columns)
{
    QJsonObject document;
    for (const auto &[name, value] : columns) {
        if (value.metaType() == QMetaType::fromType<QString>()) {
            document[name] = QString::fromUtf8(
                value.toString().replace(QChar::Null, QChar::ReplacementCharacter).toUtf8());
        } else if (!value.isNull()) {
            document[name] = QJsonValue::fromVariant(value);
        }
    }
    return document;
}

HistoryEntry entryFrom(const Row &row)
{
    return {Event{row.named<EventKind>("kind").value_or(EventKind()),
                  row.message("message") + Message::verbatim(row.text("sentence")),
                  row.countOrNone("attempt"),
                  {row.countOrNone("http_status"), row.text("request_id"), row.text("reply")}},
            row.time("at"), row.text("actor"), row.named<State>("state").value_or(State())};
}

Operation operationFrom(const Row &row)
{
    Operation operation{Intent{
        .store = StoreId(row.integer("store_id")),
        .key = row.text("key"),
        .action = row.named<Action>("action").value_or(Action()),
        .rules = {row.named<RetryClass>("retry_class").value_or(RetryClass::SendOnce),
                  row.flag("pays_only_remainder")},
        .orderId = OrderId::fromStore(row.text("order_id")).value_or(OrderId()),
        .sequence = row.count("sequence"),
        .orderNumber = row.text("order_number"),
        .input = row.text("input"),
        .fingerprint = row.text("fingerprint"),
        .expectation = row.expectation("expected").value_or(Expectation()),
        .knownPayment = {row.flag("seen_done"), row.message("seen_bar")},
        .reason = row.text("reason"),
        .note = row.text("note"),
        .askedBy = row.text("asked_by"),
        .priority = Priority(row.count("priority")),
        .batch = row.value("batch_id").isNull() ? std::nullopt
                                                : std::optional(BatchId(row.integer("batch_id"))),
        .isTest = row.flag("is_test"),
        .summary = row.message("summary"),
        .waitsFor = row.text("waits_for"),
        .acceptedRisks = row.text("accepted_risks").split(' ', Qt::SkipEmptyParts),
    }};
    if (!row.value("key_lifetime").isNull()) {
        operation.rules.keyLifetime = Duration(row.integer("key_lifetime"));
    }
    operation.id = row.integer("id");
    operation.version = row.integer("version");
    operation.state = row.named<State>("state").value_or(State::Unknown);
    operation.outcome = row.named<Outcome>("outcome");
    operation.review = row.named<Review>("review");
    operation.problem = {row.text("error_code"), row.message("error_message")};
    operation.paid = row.money("paid");
    operation.observed = row.expectation("observed");
    operation.attestedBy = row.text("attested_by");
    operation.attempts = row.count("attempts");
    operation.consecutiveFailures = row.count("setbacks");
    operation.unreadableReads = row.count("unreadable_reads");
    operation.sendOverride = row.flag("approved");
    operation.paused = row.flag("paused");
    operation.createdAt = row.time("created_at");
    operation.askedAt = row.time("asked_at");
    operation.nextTryAt = row.time("next_try_at");
    operation.heldUntil = row.time("held_until");
    operation.firstSentAt = instantFrom(row.value("first_sent_at"));
    operation.leaseUntil = instantFrom(row.value("lease_until"));
    operation.doubtedAt = instantFrom(row.value("doubted_at"));
    operation.settledAt = instantFrom(row.value("settled_at"));
    operation.payout = row.named<Payout>("payout");
    operation.paidAt = instantFrom(row.value("paid_at"));
    operation.stopped = row.flag("stopped");
    operation.claim = row.text("claim");
    operation.abandonedClaim = row.text("abandoned_claim");
    operation.storeIds = idsFrom(row.text("store_ids"));
    operation.savedAt = row.time("saved_at");
    operation.isBeforeTeam = row.flag("before_team");
    operation.desk = row.text("desk");
    operation.isCopy = row.flag("is_copy");
    operation.fence = row.count("fence");
    operation.teamRevision = row.integer("team_revision");
    operation.teamBatch = row.text("team_batch");
    operation.approvedBy = row.text("approved_by");
    return operation;
}

} // namespace

QList<Operation> select(Sql &sql, const QString &clauses, const QVariantList &values,
                        const QString &index)
{
    static const Selection selection(columnNames() << "id");
    const QString statement = "SELECT " + selection.list() + " FROM operations "
                              + (index.isEmpty() ? "" : "INDEXED BY " + index) + " WHERE "
                              + clauses;
    QList<Operation> operations;
    for (const Record &record : sql.rows(statement, values)) {
        operations.append(operationFrom(rowOf(sql, selection, record)));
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
    static const QString statement =
        QString("INSERT INTO operations (%1) VALUES (%2)")
            .arg(columnNames().join(", "), QStringList(columnNames().size(), "?").join(", "));
    if (!sql.runUnlessRefused(statement, valuesOf(operation))) {
        return std::nullopt;
    }
    return sql.lastInsertedId();
}

bool update(Sql &sql, const Operation &operation, qint64 readVersion)
{
    static const QString statement = "UPDATE operations SET "
                                     + columnNames().mid(identityColumns).join(" = ?, ")
                                     + " = ? WHERE id = ? AND version = ?";
    return sql.runUnlessRefused(statement, valuesOf(operation).mid(identityColumns)
                                               << operation.id << readVersion)
           == 1;
}

void append(Sql &sql, qint64 operationId, const HistoryEntry &entry, bool isCopy)
{
    sql.run("INSERT INTO history (operation_id, at, actor, kind, state, message, attempt, "
            "http_status, request_id, reply, is_copy, sentence) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, "
            "?, ?, '')",
            {operationId, toSql(entry.at), entry.actor, nameOf(entry.kind), nameOf(entry.state),
             entry.message.toJson(), orNull(entry.attempt), orNull(entry.evidence.httpStatus),
             entry.evidence.requestId,
             erasures::forbidsKeeping(sql, operationId, entry.evidence.body) ? QString()
                                                                             : entry.evidence.body,
             isCopy});
}

QList<HistoryEntry> history(Sql &sql, qint64 operationId, const QString &condition,
                            const QVariantList &values)
{
    static const Selection selection({"at", "actor", "kind", "state", "message", "attempt",
                                      "http_status", "request_id", "reply", "sentence"});
    QList<HistoryEntry> entries;
    for (const Record &record :
         sql.rows("SELECT " + selection.list() + " FROM history WHERE operation_id = ? AND "
                      + condition + " ORDER BY id",
                  QVariantList{operationId} + values)) {
        entries.append(entryFrom(rowOf(sql, selection, record)));
    }
    return entries;
}

QJsonObject toDocument(const Operation &operation)
{
    QJsonObject document = documentOf(columnsOf(operation));
    // These mean something only in one outbox, or are for the team's database to say.
    for (const char *name : {"store_id", "batch_id", "version", "desk", "is_copy", "fence",
                             "team_revision", "team_batch", "approved_by"}) {
        document.remove(QLatin1String(name));
    }
    return document;
}

QJsonObject toDocument(const HistoryEntry &entry)
{
    return documentOf({{"at", toSql(entry.at)},
                       {"actor", entry.actor},
                       {"kind", nameOf(entry.kind)},
                       {"state", nameOf(entry.state)},
                       {"message", entry.message.toJson()},
                       {"attempt", orNull(entry.attempt)},
                       {"http_status", orNull(entry.evidence.httpStatus)},
                       {"request_id", entry.evidence.requestId},
                       {"reply", entry.evidence.body}});
}

std::optional<Operation> operationIn(const QJsonObject &document)
{
    bool isSound = document.contains("action") && document.contains("state");
    Operation operation = operationFrom(rowOf(document, isSound));
    operation.batch.reset();
    return isSound ? std::optional(operation) : std::nullopt;
}

std::optional<HistoryEntry> entryIn(const QJsonObject &document)
{
    bool isSound = true;
    const HistoryEntry entry = entryFrom(rowOf(document, isSound));
    return isSound ? std::optional(entry) : std::nullopt;
}

} // namespace portal::table
