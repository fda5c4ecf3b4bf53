#include "core/outbox/Journal.h"

#include "core/base/Text.h"
#include "core/domain/operation/Schedule.h"
#include "core/domain/rules/Decisions.h"
#include "core/domain/rules/OrderRules.h"
#include "core/domain/rules/PrecheckRules.h"
#include "core/domain/rules/Sending.h"
#include "core/outbox/OperationTable.h"
#include "core/outbox/OutboxQueries.h"
#include "core/text/MessageText.h"

#include <QScopedValueRollback>
#include <QThread>

namespace portal {
namespace {

tl::unexpected<Error> overtaken()
{
    return failure(ErrorCode::Overtaken,
                   Tr::tr("Another program changed this operation or its store just now. Look at "
                          "it again."));
}

/// Turns a constraint violation into an error for the user.
tl::unexpected<Error> refusalOf(Sql &sql, const Intent &intent)
{
    const std::optional<Operation> conflicting = conflictOf(sql, intent);
    return conflicting ? failure(ErrorCode::Refused, toText(barredBy(*conflicting).message))
                       : overtaken();
}

/// The store may not list a refund that a person has marked done, so other desks must be told of
/// that, and of its being taken back.
bool changesDoneMark(Sql &sql, const Step &step)
{
    const Operation &next = step.next;
    const bool pays =
        isForWholeOrder(next.action) && amountOf(next).amount.value_or(Money{1}).minor > 0;
    if (!step.event || step.event->kind != EventKind::Resolved || !pays
        || next.rules.retryClass != RetryClass::SendOnce) {
        return false;
    }
    return next.outcome == Outcome::Attested
           || sql.value("SELECT outcome IS 'attested' FROM operations WHERE id = ?", {next.id})
                  .toBool();
}

} // namespace

Journal::Journal(Database &database, Clock &clock, const QString &actor)
    : m_database(database), m_clock(clock), m_actor(actor), m_groupCommit(database, clock)
{}

Result<Saved> Journal::save(const Intent &intent, Duration hold)
{
    return m_database.write([&](Sql &sql) {
        return unpackRowOf(intent.store, intent.orderId).and_then([&] {
            return saveIn(sql, intent, hold);
        });
    });
}

Result<void> Journal::saveBatch(const packed::Terms &terms, const QList<packed::Page> &pages)
{
    return m_database.write([&](Sql &sql) {
        packed::add(sql, terms, pages);
        emit urged(terms.shared.store);
        emit changed(terms.shared.store);
        return unpackAll([isFirst = true]() mutable { return std::exchange(isFirst, false); });
    });
}

Result<void> Journal::unpackAll(const std::function<bool()> &goesOn)
{
    for (;;) {
        // Read before the write lock is taken, which leaves a gap for other writers.
        Result<std::optional<packed::UnpackedPage>> page =
            m_database.read([](Sql &sql) -> Result<std::optional<packed::UnpackedPage>> {
                return packed::firstPage(sql);
            });
        if (!page) {
            return failureOf(page);
        }
        if (!*page || (goesOn && !goesOn())) {
            return {};
        }
        const Result<bool> wasFirst = unpack(std::move(**page));
        if (!wasFirst) {
            return failureOf(wasFirst);
        }
        // Another connection is at it too, and two that took turns would leave no gap.
        if (!*wasFirst) {
            QThread::msleep(100);
        }
    }
}

Result<void> Journal::unpackRowOf(StoreId store, const OrderId &order)
{
    return m_database
        .read([&](Sql &sql) -> Result<std::optional<packed::UnpackedPage>> {
            return packed::pageWith(sql, store, order);
        })
        .and_then([&](std::optional<packed::UnpackedPage> &&page) {
            return page ? unpack(std::move(*page)).and_then([&](bool) {
                return unpackRowOf(store, order);
            })
                        : Result<void>();
        });
}

/// False if another connection has unpacked the page meanwhile.
Result<bool> Journal::unpack(packed::UnpackedPage page)
{
    bool wasFirst = false;
    const auto makeOperations = [&](Sql &sql) -> Result<void> {
        wasFirst = packed::remove(sql, page);
        if (!wasFirst) {
            return {};
        }
        qint64 lost = 0;
        auto intent = page.intents.cbegin();
        for (BatchRow &row : page.rows) {
            if (row.verdict != Verdict::Ready) {
                continue;
            }
            // Only a person's decision on an earlier operation of the order can have come between.
            const Result<Saved> saved = saveIn(sql, *intent++, page.terms.hold);
            if (!saved || saved->how != Saving::New) {
                row.verdict = Verdict::Blocked;
                row.message = Tr::tr("Its order's record changed while the batch was being saved.");
                ++lost;
            }
        }
        packed::keepRows(sql, page, lost);
        return {};
    };
    return inBulk({page.terms.shared.askedBy, page.terms.savedAt}, makeOperations).map([&] {
        return wasFirst;
    });
}

Result<void> Journal::changeBatch(BatchId batch,
                                  const std::function<std::optional<Step>(const Operation &)> &rule)
{
    // Unpacked under the same lock, so that no other process sends meanwhile.
    return inBulk(stamp(), [&](Sql &) {
        return unpackAll()
            .and_then([&] {
                return changeAll("batch_id = ? AND settled_at IS NULL", {qint64(batch)}, rule);
            })
            .map([&] {
                if (m_changedInBulk) {
                    emit urged(*m_changedInBulk);
                }
            });
    });
}

/// A signal and a line of log for each of 100,000 changes would take longer than making them.
Result<void> Journal::inBulk(const Stamp &stamp, const std::function<Result<void>(Sql &)> &work)
{
    const QScopedValueRollback<std::optional<Stamp>> quiet(m_bulkStamp, stamp);
    const Result<void> done = m_database.write(work);
    if (const std::optional<StoreId> store = std::exchange(m_changedInBulk, std::nullopt)) {
        emit changed(*store);
    }
    return done;
}

Result<Saved> Journal::saveIn(Sql &sql, const Intent &intent, Duration hold)
{
    const Instant now = stamp().at;
    // The insert reserves the key. The stored operation is read only if the insert is refused.
    Step first = firstAsked(intent, now, hold);
    if (const std::optional<qint64> id = table::insert(sql, first.next)) {
        first.next.id = *id;
        record(sql, first.next, first.event);
        return Saved{first.next, Saving::New};
    }
    const std::optional<Operation> stored =
        table::selectOne(sql, "store_id = ? AND key = ?", {qint64(intent.store), intent.key});
    if (!stored) {
        return refusalOf(sql, intent);
    }
    return worded(askedAgain(*stored, intent, now, hold))
        .and_then([&](const std::optional<Step> &revival) -> Result<Saved> {
            if (!revival) {
                return Saved::before(*stored);
            }
            return commit(sql, *revival).map([](const Operation &revived) {
                return Saved{revived, Saving::New};
            });
        });
}

Result<Operation> Journal::operation(qint64 id)
{
    return m_database.read([&](Sql &sql) -> Result<Operation> {
        const std::optional<Operation> stored = table::selectOne(sql, "id = ?", {id});
        return stored ? Result<Operation>(*stored) : overtaken();
    });
}

Result<Operation> Journal::change(qint64 id,
                                  const std::function<Result<Step>(const Operation &)> &rule)
{
    return m_database.write([&](Sql &sql) -> Result<Operation> {
        const std::optional<Operation> stored = table::selectOne(sql, "id = ?", {id});
        if (!stored) {
            return overtaken();
        }
        const Result<Operation> changed =
            rule(*stored).and_then([&](const Step &step) { return commit(sql, step); });
        // It was in flight when its batch was stopped, and has turned out not to have been acted
        // on.
        if (changed && stored->state == State::Sending && canWithdraw(*changed) && changed->stopped
            && !changed->isPublished()) {
            return commit(sql, withdrawn(*changed, m_actor, m_clock.now()).value());
        }
        return changed;
    });
}

Result<Operation> Journal::commitIfUnchanged(const Step &step)
{
    return change(step.next.id, [&](const Operation &stored) -> Result<Step> {
        return stored.version == step.next.version ? Result<Step>(step) : overtaken();
    });
}

Result<Operation> Journal::noteClaim(const Operation &operation, const QString &token)
{
    Operation next = operation;
    next.nextTryAt = m_clock.now() + schedule::lease;
    return m_database.write([&](Sql &sql) -> Result<Operation> {
        const bool isUnchanged =
            table::selectOne(sql, "id = ? AND version = ?", {operation.id, operation.version})
                .has_value();
        return isUnchanged ? commit(sql, {next}, token) : overtaken();
    });
}

Result<void> Journal::renewClaiming(const Operation &operation)
{
    return m_database.write([&](Sql &sql) -> Result<void> {
        sql.run("UPDATE operations SET next_try_at = ? WHERE id = ? AND version = ?",
                {toSql(m_clock.now() + schedule::lease), operation.id, operation.version});
        return {};
    });
}

Result<void> Journal::dropClaim(qint64 id, const QString &token)
{
    return changeAll(
        "id = ? AND claim = ?", {id, token}, [&](Operation operation) -> std::optional<Step> {
            operation.nextTryAt = m_clock.now();
            return keepsClaim(operation) ? std::nullopt : std::optional(Step{operation});
        });
}

QStringList Journal::formerClaimsOn(StoreId store, const OrderId &order)
{
    const Result<QStringList> tokens = m_database.read([&](Sql &sql) -> Result<QStringList> {
        QStringList found;
        for (const Record &row :
             sql.rows("SELECT token FROM claim_releases WHERE store_id = ? AND order_id = ? "
                      "AND done_key = '' AND token <> ''",
                      {qint64(store), order.text()})) {
            found << row.value(0).toString();
        }
        return found;
    });
    return tokens.value_or(QStringList());
}

Result<void> Journal::noteClaimMissing(const ClaimRelease &release, Instant keepersTime)
{
    return m_database.write([&](Sql &sql) -> Result<void> {
        sql.run("UPDATE claim_releases SET missing_since = ? WHERE id = ?",
                {toSql(keepersTime), release.id});
        return {};
    });
}

Result<void> Journal::forgetRelease(const ClaimRelease &release)
{
    return m_database.write([&](Sql &sql) -> Result<void> {
        sql.run("DELETE FROM claim_releases WHERE id = ?", {release.id});
        return {};
    });
}

Result<Operation> Journal::commitPrecheck(const Step &step, qint64 profileRevision)
{
    return m_database.write([&](Sql &sql) -> Result<Operation> {
        const std::optional<Operation> stored = table::selectOne(
            sql, "id = ? AND version = ? AND ? = (SELECT revision FROM stores WHERE id = store_id)",
            {step.next.id, step.next.version, profileRevision});
        if (!stored) {
            return overtaken();
        }
        // A late reply can settle a conflicting operation after this operation was saved.
        const std::optional<Operation> conflicting =
            step.next.state == State::Sending ? paidRivalOf(sql, *stored) : std::nullopt;
        return commit(sql, conflicting ? afterBlock(*stored, barredBy(*conflicting), m_clock.now())
                                       : step);
    });
}

Result<void> Journal::renewLease(qint64 id, int attempt)
{
    return m_database.write([&](Sql &sql) -> Result<void> {
        sql.run("UPDATE operations SET lease_until = ? "
                "WHERE id = ? AND state = 'sending' AND attempts = ?",
                {toSql(m_clock.now() + schedule::lease), id, attempt});
        return {};
    });
}

Result<void> Journal::expireLeases(StoreId store, const QList<qint64> &inFlight)
{
    const Instant now = m_clock.now();
    // A lease that ends further off than any lease lasts is from before the clock was set back.
    return changeAll(
        "id IN (SELECT id FROM operations INDEXED BY leased_operations "
        "WHERE store_id = ? AND lease_until IS NOT NULL AND lease_until NOT BETWEEN ? AND ? "
        "UNION ALL SELECT id FROM operations INDEXED BY waiting_operations WHERE store_id = ? "
        "AND settled_at IS NULL AND review IS NULL AND lease_until IS NULL AND asked_at <= ? AND "
        "NOT is_copy)",
        {qint64(store), toSql(now), toSql(now + 2 * schedule::lease), qint64(store),
         toSql(now - schedule::longestUnsettled)},
        [&](const Operation &operation) -> std::optional<Step> {
            if (operation.state != State::Sending) {
                return afterGrowingOld(operation);
            }
            if (inFlight.contains(operation.id)) {
                return std::nullopt;
            }
            return afterLeaseExpired(operation, now);
        });
}

Result<void> Journal::wake(StoreId store, const QString &key)
{
    emit urged(store);
    return m_database.write([&](Sql &sql) -> Result<void> {
        const QVariant now = toSql(m_clock.now());
        if (sql.run("UPDATE operations SET next_try_at = ?, setbacks = 0 WHERE store_id = ? "
                    "AND settled_at IS NULL AND next_try_at > ? AND ? IN ('', key) AND NOT is_copy",
                    {now, qint64(store), now, key})
            > 0) {
            emit changed(store);
        }
        return {};
    });
}

Result<void> Journal::reviewAfterAddressChange(StoreId store)
{
    return unpackAll().and_then([&] {
        return changeAll("store_id = ? AND settled_at IS NULL", {qint64(store)},
                         [&](const Operation &operation) {
                             return afterAddressChanged(operation, m_clock.now());
                         });
    });
}

Result<void> Journal::reviewAfterRestore(MessageId cause, Which which)
{
    return unpackAll().and_then([&] {
        return changeAll(which == Which::All ? "settled_at IS NULL"
                                             : "settled_at IS NULL AND desk <> ''",
                         {}, [&](const Operation &operation) {
                             return afterRestore(operation, m_clock.now(), cause);
                         });
    });
}

/// Leaves out what another desk has in hand.
Result<void> Journal::changeAll(const QString &which, const QVariantList &values,
                                const std::function<std::optional<Step>(const Operation &)> &rule)
{
    const QString condition = which + " AND NOT is_copy";
    // Most calls find nothing, and should not take the write lock to learn that.
    const Result<bool> hasWork = m_database.read([&](Sql &sql) -> Result<bool> {
        return table::selectOne(sql, condition, values).has_value();
    });
    if (!hasWork || !*hasWork) {
        return hasWork.map([](bool) {});
    }
    return m_database.write([&](Sql &sql) -> Result<void> {
        // By id, since a whole batch of operations would not fit in memory.
        for (const Record &row : sql.rows("SELECT id FROM operations WHERE " + condition, values)) {
            const std::optional<Operation> operation =
                table::selectOne(sql, "id = ?", {row.value(0)});
            if (const std::optional<Step> step = operation ? rule(*operation) : std::nullopt) {
                if (const Result<Operation> changed = commit(sql, *step); !changed) {
                    return failureOf(changed);
                }
            }
        }
        return {};
    });
}

Result<Operation> Journal::commit(Sql &sql, const Step &step)
{
    return commit(sql, step, keepsClaim(step.next) ? step.next.claim : QString());
}

/// `claim` replaces the one that the step's operation has, which is then queued for release.
Result<Operation> Journal::commit(Sql &sql, const Step &step, const QString &claim)
{
    Operation next = step.next;
    if (next.isCopy) {
        return commitToCopy(sql, step);
    }
    const QString released = next.claim == claim ? QString() : next.claim;
    next.claim = claim;
    const bool changesMark = changesDoneMark(sql, step);
    const qint64 readVersion = next.version++;
    if (!table::update(sql, next, readVersion)) {
        return refusalOf(sql, next);
    }
    if (changesMark) {
        // A mark that has not gone out yet must not overtake this one.
        sql.run("UPDATE claim_releases SET done_key = '' WHERE store_id = ? AND done_key = ?",
                {qint64(next.store), next.key});
    }
    if (!released.isEmpty() || changesMark) {
        sql.run("INSERT INTO claim_releases (store_id, order_id, token, done_key, is_done) "
                "VALUES (?, ?, ?, ?, ?)",
                {qint64(next.store), next.orderId.text(), released,
                 changesMark ? next.key : QString(), next.isDone()});
    }
    record(sql, next, step.event);
    return next;
}

/// Another desk's operation comes to this one by being asked for again, or by a late reply that
/// shows it as done. The team's database then judges that.
Result<Operation> Journal::commitToCopy(Sql &sql, Step step)
{
    Operation &next = step.next;
    const std::optional<Operation> stored =
        table::selectOne(sql, "id = ? AND version = ?", {next.id, next.version});
    if (!stored) {
        return overtaken();
    }
    const bool isLateReply = step.event && step.event->kind == EventKind::LateReply;
    if (isLateReply && next.outcome == stored->outcome) {
        record(sql, *stored, step.event);
        return *stored;
    }
    if (!isLateReply && (!step.event || step.event->kind != EventKind::Saved)) {
        return failure(ErrorCode::Refused,
                       Tr::tr("%1 has this one in hand. Take it over first.").arg(stored->desk));
    }
    next.isCopy = false;
    next.desk.clear();
    ++next.fence;
    return commit(sql, step);
}

void Journal::record(Sql &sql, const Operation &operation, const std::optional<Event> &event)
{
    if (event) {
        const auto [actor, at] = stamp();
        table::append(sql, operation.id, {*event, at, actor, operation.state});
    }
    if (m_bulkStamp) {
        m_changedInBulk = operation.store;
        return;
    }
    if (event) {
        m_database.afterCommit([this, operation, event] { emit recorded(operation, *event); });
    }
    if (event && (event->kind == EventKind::Saved || event->kind == EventKind::Resolved)) {
        emit urged(operation.store);
    }
    emit changed(operation.store);
}

} // namespace portal
