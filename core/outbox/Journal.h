#pragma once

#include "core/base/Clock.h"
#include "core/domain/operation/Claim.h"
#include "core/domain/operation/Saved.h"
#include "core/domain/operation/Step.h"
#include "core/outbox/PackedPages.h"
#include "core/storage/GroupCommit.h"

namespace portal {

/// Writes operations. Each change and its line of history are one transaction, and a function
/// returns only after that has committed. What a change should be is decided in core/domain.
class Journal final : public QObject
{
    Q_OBJECT

public:
    Journal(Database &database, Clock &clock, const QString &actor);

    void setActor(const QString &actor) { m_actor = actor; }

    /// Where the attempts of every store make their changes, so that a slow disk holds them up
    /// less.
    GroupCommit &groupCommit() { return m_groupCommit; }
    /// While it is, what has been written is not yet on disk.
    bool isInTransaction() const { return m_database.isInTransaction(); }

    Result<Saved> save(const Intent &intent, Duration hold = {});

    /// Saves all of a batch's rows, and unpacks the first page.
    Result<void> saveBatch(const packed::Terms &terms, const QList<packed::Page> &pages);

    /// Turns the saved pages into operations, for as long as `goesOn` says so before each. Each is
    /// a transaction of its own, so other writers get their turns meanwhile.
    Result<void> unpackAll(const std::function<bool()> &goesOn = {});
    /// So that whatever is done with the order next meets the batch's operation.
    Result<void> unpackRowOf(StoreId store, const OrderId &order);

    /// Applies `rule` to each unsettled operation of the batch, in one transaction.
    Result<void> changeBatch(BatchId batch,
                             const std::function<std::optional<Step>(const Operation &)> &rule);

    Result<Operation> operation(qint64 id);
    /// Applies `rule` to the operation as it is stored at this moment.
    Result<Operation> change(qint64 id, const std::function<Result<Step>(const Operation &)> &rule);

    /// Commits the step, if the operation is still at the version that it was made from.
    Result<Operation> commitIfUnchanged(const Step &step);
    /// Stores the token before the claim is asked for, so that the claim is known after a crash.
    Result<Operation> noteClaim(const Operation &operation, const QString &token);
    /// Keeps other processes from starting on the operation for another lease.
    Result<void> renewClaiming(const Operation &operation);
    /// Lets go of a claim that no request was sent under.
    Result<void> dropClaim(qint64 id, const QString &token);
    /// The tokens that this outbox has let go of on the order, with nothing to tell other desks
    /// first.
    QStringList formerClaimsOn(StoreId store, const OrderId &order);
    Result<void> noteClaimMissing(const ClaimRelease &release, Instant keepersTime);
    Result<void> forgetRelease(const ClaimRelease &release);
    /// Commits what a pre-check decided, if the operation and the profile are still as they were
    /// when it began. An operation that comes back `sending` is the caller's to send.
    Result<Operation> commitPrecheck(const Step &step, qint64 profileRevision);

    Result<void> renewLease(qint64 id, int attempt);

    /// Turns expired leases into doubt and old work into reviews. `inFlight` are the ids that this
    /// process is sending, which it knows not to be abandoned.
    Result<void> expireLeases(StoreId store, const QList<qint64> &inFlight = {});

    /// Ends and resets the back-off of a store's operations, or of the one with `key`.
    Result<void> wake(StoreId store, const QString &key = {});

    Result<void> reviewAfterAddressChange(StoreId store);

    enum class Which { All, Published };
    /// For every store.
    Result<void> reviewAfterRestore(MessageId cause = MessageId::Restored,
                                    Which which = Which::All);

signals:
    /// May come before an enclosing transaction has committed, so connect to it queued.
    void changed(portal::StoreId store);

    /// A person wants something sent, so the store is worth a try whatever the last one showed.
    void urged(portal::StoreId store);

    /// A line of history is on disk. It is not said for the lines of a whole batch.
    void recorded(const portal::Operation &operation, const portal::Event &event);

private:
    /// Who makes a change, and when.
    struct Stamp
    {
        QString actor;
        Instant at;
    };

    Stamp stamp() const { return m_bulkStamp ? *m_bulkStamp : Stamp{m_actor, m_clock.now()}; }
    Result<Saved> saveIn(Sql &sql, const Intent &intent, Duration hold);
    Result<bool> unpack(packed::UnpackedPage page);
    Result<void> inBulk(const Stamp &stamp, const std::function<Result<void>(Sql &)> &work);
    Result<Operation> commit(Sql &sql, const Step &step);
    Result<Operation> commit(Sql &sql, const Step &step, const QString &claim);
    Result<Operation> commitToCopy(Sql &sql, Step step);
    void record(Sql &sql, const Operation &operation, const std::optional<Event> &event);
    Result<void> changeAll(const QString &which, const QVariantList &values,
                           const std::function<std::optional<Step>(const Operation &)> &rule);

    Database &m_database;
    Clock &m_clock;
    QString m_actor;
    GroupCommit m_groupCommit;
    std::optional<Stamp> m_bulkStamp;
    std::optional<StoreId> m_changedInBulk;
};

} // namespace portal
