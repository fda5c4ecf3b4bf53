#pragma once

#include "core/domain/operation/Evidence.h"
#include "tests/sim/StoreModel.h"

#include <set>

namespace portal::sim {

/// Holds what one desk's outbox says against what the store's ledger shows.
class Judge final
{
public:
    Judge(Run &run, const StoreModel &store, int desk);

    /// A program has announced that this step is on disk.
    void noteStep(const Operation &operation, const Event &event);

    /// A person asked for it, and was not told for certain that it was not saved.
    void noteWanted(const QString &key) { m_wanted.insert(key); }

    /// A person has decided, and that may be on disk although no program has announced it.
    void noteDecisionInDoubt(const QString &key) { m_undecided.remove(key); }

    /// `isSaved` is false where the clerk was not told how the saving ended.
    void noteBatch(const QString &name, const QStringList &keys, bool isSaved);
    /// A batch's steps are not announced, so this takes its operations as they then stand.
    void noteStopped(const QList<Operation> &operations);
    /// This desk begins with a backup of the desks in `before`, which has these operations.
    void noteRestored(const QList<Operation> &operations, const QList<int> &before);
    bool isRestored() const { return !m_before.isEmpty(); }

    void notePayment(const Payment &payment);

    /// For what the outbox holds at the end.
    void checkRecord(const Operation &operation, const QList<HistoryEntry> &history);
    void checkNoneIsMissing(const QList<Operation> &operations, const QStringList &batches);

private:
    void checkAgainstLedger(const Operation &operation);
    void require(bool holds, const QString &promise, const QString &key);

    Run &m_run;
    const StoreModel &m_store;
    int m_desk;
    std::set<QString> m_wanted;
    QMap<QString, std::pair<QStringList, bool>>
        m_batches; ///< their keys, and whether they are saved
    QList<int> m_before;
    QSet<QString> m_restored;  ///< keys that the backup had as unsettled
    QSet<QString> m_undecided; ///< those of them that no person has looked at since
    QSet<QString> m_placedBefore;
    QMap<QString, QList<std::pair<EventKind, State>>> m_announced;
};

} // namespace portal::sim
