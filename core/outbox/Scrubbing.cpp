#include "core/outbox/Scrubbing.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace portal {
namespace {

// Takes the erasure's uid as ?1.
constexpr QLatin1String isOnErasedOrder(
    "EXISTS (SELECT 1 FROM erased_orders AS erased WHERE erasure = ?1 AND (erased.store_id, "
    "erased.order_id) = (subject.store_id, subject.order_id))");

/// For a column of JSON, which has the address ?3 as a value or as the end of one.
QString hasAddress(const QString &column)
{
    return QString(R"((?3 <> '' AND (instr(lower(%1), '"' || ?3 || '"') OR )"
                   R"(instr(lower(%1), ':' || ?3 || '"'))))")
        .arg(column);
}

/// Its letters and digits, with a few other characters allowed between any two.
QString loosely(const QString &term)
{
    QStringList letters;
    for (const char32_t letter : term.toUcs4()) {
        if (QChar::isLetterOrNumber(letter) || QChar::isMark(letter)) {
            letters << QString::fromUcs4(&letter, 1);
        }
    }
    return letters.join(R"(\W{0,3})");
}

QRegularExpression anyMention(const QString &email, QStringList terms = {})
{
    std::ranges::transform(terms, terms.begin(), loosely);
    std::ranges::sort(terms, std::greater(), &QString::size);
    terms.prepend(QRegularExpression::escape(email));
    terms.removeAll(QString());
    return QRegularExpression(
        terms.isEmpty() ? "(?!)" : R"((?<!\w)(?:)" + terms.join('|') + R"()(?!\w))",
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
}

class Scrubber final
{
public:
    Scrubber(Sql &sql, const Erasure &erasure, const Mentions &mentions)
        : m_sql(sql),
          m_values{erasure.uid, toSql(erasure.at), mentions.email.toLower()},
          m_email(anyMention(mentions.email)),
          m_terms(anyMention(mentions.email, mentions.terms))
    {}

    void scrubHistory();
    void scrubOperations();
    void scrubNotes();
    void scrubBatches();

private:
    /// Gives the new values of a row's texts.
    using Change = std::function<QStringList(const QStringList &texts, const Record &row)>;

    void rewrite(const QString &table, const QStringList &columns, const QString &query,
                 const Change &change);
    QString noteWithout(QString text, bool isTheirs) const;
    QJsonArray messageWithout(QJsonArray message, bool isTheirs) const;
    QString storedWithout(const QString &json, bool isTheirs, bool isPersons) const;

    Sql &m_sql;
    QVariantList m_values; ///< ?1 to ?3 of every query
    QRegularExpression m_email;
    QRegularExpression m_terms;
};

/// `query` gives the row's id and then `columns`, for the rows after the id ?4.
void Scrubber::rewrite(const QString &table, const QStringList &columns, const QString &query,
                       const Change &change)
{
    const QString update =
        QString("UPDATE %1 SET %2 = ? WHERE id = ?").arg(table, columns.join(" = ?, "));
    for (QVariant last = 0;;) {
        const QList<Record> page =
            m_sql.rows(query + " ORDER BY 1 LIMIT 1000", m_values + QVariantList{last});
        if (page.isEmpty()) {
            return;
        }
        for (const Record &row : page) {
            last = row.value(0);
            QStringList before;
            for (int index = 1; index <= columns.size(); ++index) {
                before << row.value(index).toString();
            }
            if (const QStringList after = change(before, row); after != before) {
                m_sql.run(update, QVariantList(after.begin(), after.end()) << last);
            }
        }
    }
}

QString Scrubber::noteWithout(QString text, bool isTheirs) const
{
    return isTheirs && !text.isEmpty() ? erasedMark : text.replace(m_terms, erasedMark);
}

/// Only the arguments that a person has typed lose more than the address, so that a clerk who has
/// the customer's name keeps it.
QJsonArray Scrubber::messageWithout(QJsonArray message, bool isTheirs) const
{
    static const QHash<QString, qsizetype> placeOfNote{{"Note", 1},
                                                       {"MarkedDoneBy", 2},
                                                       {"MarkedNotDoneBy", 2},
                                                       {"ChoseToSend", 2},
                                                       {"DeclinedBy", 2}};
    const QString id = message.at(0).toString();
    for (qsizetype index = 1; index < message.size(); ++index) {
        const QJsonValue argument = message.at(index);
        const bool isNote = index == placeOfNote.value(id);
        if (argument.isArray()) {
            message[index] = messageWithout(argument.toArray(), isTheirs);
        } else if (argument.isString() && (isNote || id == "ReasonName")) {
            message[index] = noteWithout(argument.toString(), isTheirs && isNote);
        } else if (argument.isString()) {
            message[index] = argument.toString().replace(m_email, erasedMark);
        }
    }
    return message;
}

/// `isPersons`: if it was stored as a sentence, that sentence may quote a note.
QString Scrubber::storedWithout(const QString &json, bool isTheirs, bool isPersons) const
{
    const QJsonArray before = QJsonDocument::fromJson(json.toUtf8()).array();
    const QJsonArray after =
        isPersons && before.at(0) == "Value" && before.at(1).isString()
            ? QJsonArray{"Value", noteWithout(before.at(1).toString(), isTheirs)}
            : messageWithout(before, isTheirs);
    return after == before ? json
                           : QString::fromUtf8(QJsonDocument(after).toJson(QJsonDocument::Compact));
}

void Scrubber::scrubHistory()
{
    const QString query =
        "SELECT history.id, message, sentence, reply, " + isOnErasedOrder
        + " AS is_theirs, at <= "
          "?2 AS is_old, kind IN ('saved', 'resolved', 'declined') AS is_persons, "
        + hasAddress("reply")
        + " AS has_address FROM history CROSS JOIN operations AS subject ON "
          "subject.id = operation_id WHERE history.id > ?4 AND (is_theirs OR is_persons OR "
          "has_address OR instr(message || sentence, '@'))";
    rewrite("history", {"message", "sentence", "reply"}, query,
            [this](const QStringList &texts, const Record &row) {
                const bool isTheirs = row.value("is_theirs").toBool();
                const bool losesNotes = isTheirs && row.value("is_old").toBool();
                const bool isPersons = row.value("is_persons").toBool();
                return QStringList{storedWithout(texts[0], losesNotes, isPersons),
                                   noteWithout(texts[1], losesNotes && isPersons),
                                   isTheirs || row.value("has_address").toBool() ? QString()
                                                                                 : texts[2]};
            });
}

void Scrubber::scrubOperations()
{
    const QString query =
        "SELECT id, note, reason, error_message, input, version, " + isOnErasedOrder
        + " AND max(created_at, saved_at) <= ?2 AS is_theirs, error_code = 'marked_not_done' AS "
          "is_persons FROM operations AS subject WHERE id > ?4";
    rewrite("operations", {"note", "reason", "error_message", "input", "version"}, query,
            [this](const QStringList &texts, const Record &row) {
                static const QRegularExpression customer(
                    R"re("(person|customer)":"(?:[^"\\]|\\.)*")re");
                const bool isTheirs = row.value("is_theirs").toBool();
                QStringList after{
                    noteWithout(texts[0], isTheirs), noteWithout(texts[1], false),
                    storedWithout(texts[2], isTheirs, row.value("is_persons").toBool()),
                    isTheirs ? QString(texts[3]).replace(customer, R"("\1":"")") : texts[3],
                    texts[4]};
                // So that a program which has read it cannot write the old text back.
                if (after != texts) {
                    after.last() = QString::number(texts.last().toLongLong() + 1);
                }
                return after;
            });
}

void Scrubber::scrubNotes()
{
    rewrite("notes", {"text"},
            "SELECT id, text, " + isOnErasedOrder
                + " AND at <= ?2 FROM notes AS subject WHERE id > ?4",
            [this](const QStringList &texts, const Record &row) {
                return QStringList{noteWithout(texts[0], row.value(2).toBool())};
            });
}

/// A batch's rows quote its file.
void Scrubber::scrubBatches()
{
    rewrite("batches", {"source", "reason"}, "SELECT id, source, reason FROM batches WHERE id > ?4",
            [this](const QStringList &texts, const Record &) {
                return QStringList{noteWithout(texts[0], false), noteWithout(texts[1], false)};
            });
    for (const Record &batch : m_sql.rows("SELECT id FROM batches")) {
        for (const Record &row : m_sql.rows(
                 "SELECT place, text, message FROM batch_rows WHERE batch_id = ? AND verdict "
                 "<> 'ready'",
                 {batch.value(0)})) {
            const QString text = row.value(1).toString();
            const QString message = row.value(2).toString();
            if (text.contains(m_terms) || message.contains(m_terms)) {
                m_sql.run(
                    "UPDATE batch_rows SET text = ?, message = ? WHERE batch_id = ? AND place = ?",
                    {noteWithout(text, false), noteWithout(message, false), batch.value(0),
                     row.value(0)});
            }
        }
    }
    for (const Record &row : m_sql.rows("SELECT rowid, headings || answers FROM column_answers")) {
        if (row.value(1).toString().contains(m_terms)) {
            m_sql.run("DELETE FROM column_answers WHERE rowid = ?", {row.value(0)});
        }
    }
}

} // namespace

void scrubOutbox(Sql &sql, const Erasure &erasure, const Mentions &mentions)
{
    sql.run("UPDATE erasures SET is_erasing = 1, is_finished = 0 WHERE uid = ?", {erasure.uid});
    Scrubber scrubber(sql, erasure, mentions);
    scrubber.scrubHistory();
    scrubber.scrubOperations();
    scrubber.scrubNotes();
    scrubber.scrubBatches();
    sql.run("UPDATE erasures SET is_erasing = 0 WHERE uid = ?", {erasure.uid});
}

QMap<StoreId, QList<OrderId>> ordersNaming(Sql &sql, const QString &email)
{
    QMap<StoreId, QList<OrderId>> orders;
    for (const Record &row : sql.rows(
             "SELECT DISTINCT store_id, order_id FROM operations WHERE " + hasAddress("input")
                 + " OR id IN (SELECT operation_id FROM history WHERE " + hasAddress("reply") + ')',
             {QVariant(), QVariant(), email.toLower()})) {
        if (const std::optional<OrderId> id = OrderId::fromStore(row.value(1).toString())) {
            orders[StoreId(row.value(0).toLongLong())] << *id;
        }
    }
    return orders;
}

Instant latestWritingOn(Sql &sql, const QMap<StoreId, QList<OrderId>> &orders)
{
    qint64 latest = 0;
    for (const auto &[store, ids] : orders.asKeyValueRange()) {
        for (const OrderId &id : ids) {
            const QVariant at = sql.value(
                "SELECT max(at) FROM (SELECT at FROM notes WHERE store_id = ?1 AND order_id = ?2 "
                "UNION ALL SELECT at FROM operations JOIN history ON operation_id = operations.id "
                "WHERE store_id = ?1 AND order_id = ?2)",
                {qint64(store), id.text()});
            latest = std::max(latest, at.toLongLong());
        }
    }
    return fromEpochMs(latest);
}

} // namespace portal
