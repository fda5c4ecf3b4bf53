#include "core/team/Incoming.h"

#include "core/backends/Backends.h"
#include "core/domain/operation/Keys.h"
#include "core/domain/order/Erasure.h"
#include "core/domain/rules/OrderRules.h"
#include "core/domain/rules/Sending.h"
#include "core/outbox/OperationTable.h"
#include "core/storage/Sql.h"
#include "core/stores/StoreRegistry.h"
#include "core/team/Outgoing.h"
#include "core/team/TeamStores.h"

#include <QJsonArray>

namespace portal {

namespace {

std::optional<TeamRecord> teamRecordFrom(const QJsonObject &json, StoreId store)
{
    std::optional<Operation> operation = table::operationIn(json["document"].toObject());
    const std::optional<Approval> approval = fromName<Approval>(json["approval"].toString());
    if (!operation || !approval) {
        return std::nullopt;
    }
    operation->store = store;
    operation->desk = json["desk"].toString();
    operation->isCopy = !json["is_mine"].toBool();
    operation->fence = json["fence"].toInt();
    operation->version = json["version"].toInteger();
    operation->teamRevision = json["revision"].toInteger();
    operation->teamBatch = json["batch"].toString();
    operation->approvedBy.clear();

    const QJsonValue decision = json["decision"];
    TeamRecord record{.operation = *operation,
                      .approval = *approval,
                      .decidedBy = decision["by"].toString(),
                      .decidedAt = fromEpochMs(decision["at"].toInteger()),
                      .note = decision["note"].toString(),
                      .isOutdated = json["is_outdated"].toBool()};
    for (const auto &line : json["lines"].toArray()) {
        if (const std::optional<HistoryEntry> entry = table::entryIn(line.toObject())) {
            record.history << *entry;
        }
    }
    return record;
}

bool isSameLine(const HistoryEntry &first, const HistoryEntry &second)
{
    // One of the two may have lost a customer's details already.
    const auto isErased = [](const HistoryEntry &line) {
        return line.message.toJson().contains(erasedMark);
    };
    return first.at == second.at && first.kind == second.kind && first.state == second.state
           && first.attempt == second.attempt
           && (first.message == second.message || isErased(first) || isErased(second));
}

} // namespace

Incoming::Incoming(Sql &sql, StoreRegistry &registry, const QString &actor, Instant now)
    : m_sql(sql), m_actor(actor), m_now(now)
{
    const QMap<StoreId, QString> links = TeamStores(sql, registry).links();
    for (const auto &[id, uid] : links.asKeyValueRange()) {
        m_stores[uid] = registry.byId(id).value_or(StoreProfile());
    }
}

std::pair<StoreId, OrderId> Incoming::subjectOf(const QJsonObject &json) const
{
    return {m_stores.value(json["store"].toString()).id,
            table::operationIn(json["document"].toObject()).value_or(Operation()).orderId};
}

void Incoming::take(const QJsonObject &json, bool isRefusal)
{
    const StoreProfile store = m_stores.value(json["store"].toString());
    std::optional<TeamRecord> record = teamRecordFrom(json, store.id);
    const StoreKind &kind = storeKindNamed(store.kind);
    const QMap<Action, ActionSupport> &actions = kind.actions;
    if (!record || store.id == StoreId() || !actions.contains(record->operation.action)
        || (isPartialRefund(record->operation) && !kind.refundsAmounts)) {
        return;
    }
    record->isRefusal = isRefusal;
    const std::optional<LocalRecord> local = localRecordOf(record->operation);
    apply(merged(local, *record, actions[record->operation.action].rules, m_now), local, *record);
    if (!m_changed.contains(store.id)) {
        m_changed << store.id;
    }
}

void Incoming::adoptWhatTheTeamLost()
{
    for (const Record &row :
         m_sql.rows("SELECT id FROM operations WHERE is_copy AND team_revision = 0")) {
        const Operation copy =
            table::selectOne(m_sql, "id = ?", {row.value(0)}).value_or(Operation());
        Step step =
            copy.isSettled() ? Step{copy} : afterRestore(copy, m_now, MessageId::TeamWentBack);
        step.next.isCopy = false;
        step.next.desk.clear();
        step.next.claim.clear(); // That is still its first desk's to end.
        ++step.next.version;
        if (table::update(m_sql, step.next, copy.version)) {
            addOwnLine(copy.id, step);
            updateAlert(step.next, true, false);
            outgoing::publishWithCopiedLines(m_sql, copy.id);
        }
    }
}

std::optional<LocalRecord> Incoming::localRecordOf(const Operation &theirs)
{
    const qint64 store = qint64(theirs.store);
    const std::optional<Operation> mine =
        table::selectOne(m_sql, "store_id = ? AND key = ?", {store, theirs.key});
    if (!mine) {
        return std::nullopt;
    }
    LocalRecord local{
        *mine,
        m_sql.value("SELECT 1 FROM unpublished WHERE operation_id = ?", {mine->id}).toBool()};
    if (mine->sequence > 0) {
        local.freeSequence = 1
                             + m_sql
                                   .value("SELECT max(sequence) FROM operations WHERE store_id = ? "
                                          "AND order_id = ? AND action = ?",
                                          {store, mine->orderId.text(), nameOf(mine->action)})
                                   .toInt();
    }
    return local;
}

void Incoming::apply(const Merge &merge, const std::optional<LocalRecord> &local,
                     const TeamRecord &record)
{
    Operation next = merge.step.next;
    const qint64 store = qint64(next.store);
    // A new version would make an attempt that is under way start again, so it needs a reason.
    const bool isSame =
        local && table::toDocument(next) == table::toDocument(local->operation)
        && std::tie(next.desk, next.isCopy, next.fence, next.approvedBy, next.teamBatch)
               == std::tie(local->operation.desk, local->operation.isCopy, local->operation.fence,
                           local->operation.approvedBy, local->operation.teamBatch);
    next.version += isSame && !merge.mustPublish ? 0 : 1;
    if (!local) {
        next.id = table::insert(m_sql, next).value_or(0);
    }
    if (local ? !table::update(m_sql, next, local->operation.version) : next.id == 0) {
        return;
    }
    copyLines(next.id, record.history);
    addOwnLine(next.id, merge.step);

    if (merge.mustPublish) {
        outgoing::publishAgain(m_sql, next.id);
    }
    if (const std::optional<qint64> id =
            merge.renumbered ? table::insert(m_sql, merge.renumbered->next) : std::nullopt) {
        addOwnLine(*id, *merge.renumbered);
        m_sql.run("INSERT INTO alerts (operation_id) VALUES (?)", {*id});
    }
    updateAlert(next, !local || local->operation.isCopy, merge.isOverruled);
    if (merge.releasesClaim) {
        m_sql.run("INSERT INTO claim_releases (store_id, order_id, token, done_key, is_done) "
                  "VALUES (?, ?, ?, '', 0)",
                  {store, next.orderId.text(), local.value().operation.claim});
    }
    if (next.isSettled()) {
        // What has waited for this one need not sit out its back-off.
        m_sql.run(
            "UPDATE operations INDEXED BY unsettled_operations SET next_try_at = ? WHERE store_id "
            "= ? AND order_id = ? AND settled_at IS NULL AND error_code = 'order_claimed'",
            {toSql(m_now), store, next.orderId.text()});
    }
}

/// The schema raises an alert when a review begins. This sees to one that changes hands.
void Incoming::updateAlert(const Operation &operation, bool wasOthers, bool isOverruled)
{
    if (isOverruled) {
        m_sql.run("REPLACE INTO alerts (operation_id, is_overruled) VALUES (?, 1)", {operation.id});
        m_overruled << operation;
    } else if (operation.review.value_or(Review::NeedsApproval) == Review::NeedsApproval) {
        return;
    } else if (wasOthers && !operation.isCopy) {
        m_sql.run("INSERT OR IGNORE INTO alerts (operation_id) VALUES (?)", {operation.id});
    } else if (!wasOthers && operation.isCopy) {
        m_sql.run("DELETE FROM alerts WHERE operation_id = ? AND NOT is_overruled", {operation.id});
    }
}

void Incoming::copyLines(qint64 operationId, const QList<HistoryEntry> &lines)
{
    QList<HistoryEntry> known = table::history(m_sql, operationId);
    for (const HistoryEntry &line : lines) {
        if (std::ranges::none_of(known, std::bind_front(isSameLine, line))) {
            table::append(m_sql, operationId, line, true);
            known << line;
        }
    }
}

void Incoming::addOwnLine(qint64 operationId, const Step &step)
{
    if (step.event) {
        table::append(m_sql, operationId, {*step.event, m_now, m_actor, step.next.state});
    }
}

} // namespace portal
