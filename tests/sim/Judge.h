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

    void notePayment(const Payment &payment);

    /// For what the outbox holds at the end.
    void checkRecord(const Operation &operation, const QList<HistoryEntry> &history);
    void checkNoneIsMissing(const QList<Operation> &operations);

private:
    void checkAgainstLedger(const Operation &operation);
    void require(bool holds, const QString &promise, const QString &key);

    Run &m_run;
    const StoreModel &m_store;
    int m_desk;
    std::set<QString> m_wanted;
    QMap<QString, QList<std::pair<EventKind, State>>> m_announced;
};

} // namespace portal::sim
