#pragma once

#include "core/domain/operation/Evidence.h"
#include "core/storage/Sql.h"

#include <QJsonObject>

/// The rows of `operations` and `history`, to and from their values.
namespace portal::table {

/// `clauses` follows "WHERE". Naming an `index` makes it an error for the query not to use it.
QList<Operation> select(Sql &sql, const QString &clauses, const QVariantList &values,
                        const QString &index = {});
std::optional<Operation> selectOne(Sql &sql, const QString &clauses, const QVariantList &values);

/// The new row's id; nothing if the schema refuses it.
std::optional<qint64> insert(Sql &sql, const Operation &operation);

/// Replaces the row if it is still at `readVersion`; false if not, or if the schema refuses.
bool update(Sql &sql, const Operation &operation, qint64 readVersion);

/// `isCopy`: another desk has written it.
void append(Sql &sql, qint64 operationId, const HistoryEntry &entry, bool isCopy = false);
QList<HistoryEntry> history(Sql &sql, qint64 operationId, const QString &condition = "1",
                            const QVariantList &values = {});

// The same rows as a team's database keeps them. Nothing for a document that makes no sense.
QJsonObject toDocument(const Operation &operation);
QJsonObject toDocument(const HistoryEntry &entry);
std::optional<Operation> operationIn(const QJsonObject &document);
std::optional<HistoryEntry> entryIn(const QJsonObject &document);

} // namespace portal::table
