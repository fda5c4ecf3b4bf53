#pragma once

#include "core/base/Result.h"
#include "core/domain/rules/TeamRules.h"

#include <QJsonObject>
#include <QSet>

namespace portal {

class Sql;
class StoreRegistry;

/// Writes the team's records into the outbox, by the rules of core/domain/rules/TeamRules.h. It
/// belongs in membership::whileMerging().
class Incoming final
{
public:
    Incoming(Sql &sql, StoreRegistry &registry, const QString &actor, Instant now);

    std::pair<StoreId, OrderId> subjectOf(const QJsonObject &json) const;

    /// A record that makes no sense is passed over, so that it cannot hold up the others.
    void take(const QJsonObject &json, bool isRefusal = false);
    /// After the database has gone back, and all of it has been read again. The desks that had
    /// these may never return.
    void adoptWhatTheTeamLost();

    const QList<StoreId> &changedStores() const { return m_changed; }
    const QList<Operation> &overruled() const { return m_overruled; }

private:
    std::optional<LocalRecord> localRecordOf(const Operation &theirs);
    void apply(const Merge &merge, const std::optional<LocalRecord> &local,
               const TeamRecord &record);
    void updateAlert(const Operation &operation, bool wasOthers, bool isOverruled);
    void copyLines(qint64 operationId, const QList<HistoryEntry> &lines);
    void addOwnLine(qint64 operationId, const Step &step);

    Sql &m_sql;
    QString m_actor;
    Instant m_now;
    QHash<QString, StoreProfile> m_stores; ///< by the team's uid
    QList<StoreId> m_changed;
    QList<Operation> m_overruled;
};

} // namespace portal
