#include "tests/sim/Judge.h"

#include "tests/support/Values.h"

namespace portal::sim {
namespace {

bool claimsNoEffect(State state)
{
    return state == State::Queued || state == State::Rejected || state == State::Withdrawn;
}

} // namespace

Judge::Judge(Run &run, const StoreModel &store, int desk) : m_run(run), m_store(store), m_desk(desk)
{}

void Judge::noteStep(const Operation &operation, const Event &event)
{
    m_run.note(nameOf(event.kind) + " > " + test::standing(operation),
               QString("desk %1 %2 %3").arg(m_desk).arg(operation.key, operation.problem.code));
    if (event.kind == EventKind::Sent && operation.wasEverInDoubt()) {
        m_run.note("sent again, " + nameOf(operation.rules.retryClass));
    } else if (operation.hasStoresWord() && operation.wasEverInDoubt()) {
        m_run.note("doubt ended, " + nameOf(operation.action));
    }
    if (operation.payout) {
        m_run.note("payout " + nameOf(*operation.payout) + ", " + nameOf(operation.action));
    }
    if (operation.problem.code == "order_claimed" || operation.problem.code == "refund_dropped") {
        m_run.note(operation.problem.code);
    }
    if (event.kind == EventKind::Resolved || event.kind == EventKind::Saved) {
        m_undecided.remove(operation.key);
    }
    if (event.kind == EventKind::Sent) {
        require(!operation.stopped, "sent after its batch was stopped", operation.key);
        require(!m_undecided.contains(operation.key), "sent from a backup unasked", operation.key);
        if (m_restored.contains(operation.key) || operation.batch) {
            m_run.note(operation.batch ? "sent in a batch" : "sent after a restore");
        }
    }
    m_announced[operation.key].emplaceBack(event.kind, operation.state);
    if (event.kind == EventKind::Withdrawn) {
        m_wanted.erase(operation.key);
    }
    checkAgainstLedger(operation);
}

void Judge::noteBatch(const QString &name, const QStringList &keys, bool isSaved)
{
    m_run.note(isSaved ? "batch saved" : "batch in doubt",
               QString("desk %1 %2").arg(m_desk).arg(keys.join(' ')));
    m_batches[name] = {keys, isSaved};
    for (const QString &key : keys) {
        m_undecided.remove(key);
    }
}

void Judge::noteStopped(const QList<Operation> &operations)
{
    m_run.note("batch stopped", QString("desk %1").arg(m_desk));
    for (const Operation &operation : operations) {
        require(operation.isSettled() || operation.stopped, "a stopped batch goes on",
                operation.key);
        if (operation.state == State::Withdrawn) {
            m_wanted.erase(operation.key);
        }
        checkAgainstLedger(operation);
    }
}

void Judge::noteRestored(const QList<Operation> &operations, const QList<int> &before)
{
    m_before = before;
    for (const Operation &operation : operations) {
        if (operation.outcome == Outcome::Placed) {
            m_placedBefore << operation.key;
        }
        if (!operation.isSettled()) {
            m_restored << operation.key;
        }
        // One that was only attested can be sent by a decision too.
        if (!operation.isSettled() || operation.outcome == Outcome::Attested) {
            m_wanted.insert(operation.key);
        }
    }
    m_undecided = m_restored;
}

void Judge::notePayment(const Payment &payment)
{
    const QString &key = payment.key;
    m_run.note("payment", QString("desk %1 %2").arg(m_desk).arg(key));
    // Only a key that the store enforces, or a claim, binds other desks.
    require(m_store.timesPaid(key, m_store.enforces(key) || m_store.keepsClaims()
                                       ? std::nullopt
                                       : std::optional(m_desk))
                == 1,
            "a key paid twice", key);
    // What the backup lacks altogether is kept apart only as far as another desk's would be.
    for (const int before : m_restored.contains(key) ? m_before : QList<int>()) {
        require(m_store.timesPaid(key, before) == 0, "paid again after a restore", key);
    }
    for (const Payment &other : m_store.ledger()) {
        require(other.desk != m_desk || other.order != payment.order || other.wayBack.isEmpty()
                    || payment.wayBack.isEmpty() || other.wayBack == payment.wayBack,
                "one outbox paid an order in two ways", key);
    }
    require(m_wanted.contains(key), "paid although not saved, or taken back", key);
    require(m_announced.contains(key) && !claimsNoEffect(m_announced[key].last().second),
            "paid while the outbox says that it cannot have been", key);
}

void Judge::checkRecord(const Operation &operation, const QList<HistoryEntry> &history)
{
    checkAgainstLedger(operation);
    require(operation.payout != Payout::Pending, "a payout is pending for ever", operation.key);
    // The history may have more: a program can die between a commit and its announcement.
    QList<std::pair<EventKind, State>> unmatched = m_announced.value(operation.key);
    int leaseHolder = 0;
    for (const HistoryEntry &entry : history) {
        if (!unmatched.isEmpty() && unmatched.first() == std::pair(entry.kind, entry.state)) {
            unmatched.removeFirst();
        }
        require(entry.kind != EventKind::Replied || entry.attempt == leaseHolder,
                "a reply counted although its attempt had lost the lease", operation.key);
        if (entry.kind == EventKind::Sent) {
            leaseHolder = entry.attempt.value();
        } else if (entry.state != State::Sending) {
            leaseHolder = 0;
        }
    }
    require(unmatched.isEmpty(), "a saved step was lost", operation.key);
}

void Judge::checkNoneIsMissing(const QList<Operation> &operations, const QStringList &batches)
{
    for (const auto &[name, batch] : std::as_const(m_batches).asKeyValueRange()) {
        require(batches.contains(name) || !batch.second, "a saved batch was lost", name);
        for (const QString &key : batches.contains(name) ? batch.first : QStringList()) {
            require(std::ranges::count(operations, key, &Operation::key) == 1,
                    "a batch was saved in part", key);
        }
    }
    for (const QString &key : m_announced.keys()) {
        require(std::ranges::count(operations, key, &Operation::key) == 1,
                "a saved operation was lost", key);
    }
}

void Judge::checkAgainstLedger(const Operation &operation)
{
    const QString &key = operation.key;
    const bool hasOwnEffect = m_store.timesPaid(key, m_desk) > 0;
    require(!claimsNoEffect(operation.state) || !hasOwnEffect,
            nameOf(operation.state) + " with an effect of its own", key);
    // What is refunded in full under other keys needs no payment under this one.
    const bool isCovered = m_store.keepsClaims() && operation.outcome == Outcome::Confirmed
                           && operation.storeIds.refundId.isEmpty()
                           && operation.action == Action::Refund;
    const bool claimsPayment =
        operation.isDone() && operation.payout != Payout::Pending && !isCovered;
    require(!claimsPayment || m_store.timesPaid(key) > 0, "succeeded with no effect", key);
    require(operation.state != State::Succeeded || !m_store.isHalfDone(key),
            "succeeded with a charge and no order", key);
    require(operation.outcome != Outcome::Placed || hasOwnEffect || m_placedBefore.contains(key),
            "placed by another desk", key);
    // A cancellation leaves no key, so a refund that is made by hand meanwhile counts as its own.
    const bool isExact = !m_store.keepsClaims() || operation.action != Action::Cancel;
    if (claimsPayment && isExact && operation.paid && operation.outcome != Outcome::Confirmed) {
        const auto payment = std::ranges::find(m_store.ledger(), key, &Payment::key);
        require(payment != m_store.ledger().end() && payment->cents == operation.paid->minor,
                "an amount that the store did not pay", key);
    }
}

void Judge::require(bool holds, const QString &promise, const QString &key)
{
    m_run.require(holds, promise, QString("desk %1, %2").arg(m_desk).arg(key));
}

} // namespace portal::sim
