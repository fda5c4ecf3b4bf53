#pragma once

#include "core/domain/operation/Operation.h"
#include "core/team/Membership.h"

#include <QJsonArray>

namespace portal {

/// One operation on its way to the team.
struct Publication
{
    Operation operation;
    qint64 lastLine = 0; ///< of its history, at that moment
    QJsonObject entry;
};

/// What a desk has yet to publish. The schema's triggers note each of its own steps.
namespace outgoing {

inline constexpr int pageSize = 200;

/// How a request names an operation.
QJsonObject subjectOf(const Operation &operation, const QString &storeUid);

bool hasAny(Sql &sql);
/// More than one call can take.
bool hasBacklog(Sql &sql);
qint64 count(Sql &sql);

/// The newest first, so that a single refund does not wait behind a batch. Left out is what can
/// still be undone, and a store that the team lacks. Each is first marked as published, since the
/// answer may never come.
Result<QList<Publication>> nextPage(Database &outbox, const Membership &membership, Instant now);
/// Nothing where the team has it all.
std::optional<Publication> publicationOf(Sql &sql, qint64 operationId,
                                         const Membership &membership);

void noteAccepted(Sql &sql, const Publication &publication);
void publishAgain(Sql &sql, qint64 operationId);
void publishWithCopiedLines(Sql &sql, qint64 operationId);

} // namespace outgoing

} // namespace portal
