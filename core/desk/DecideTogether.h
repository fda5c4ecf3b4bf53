#pragma once

#include "core/desk/Confirmation.h"

namespace portal {

class Desk;
struct OpenStore;

/// An operation in review, beside what the local copy says about its order.
struct Undecided
{
    Operation operation;
    QString summary;
    bool storeShowsDone = false;
};

/// One decision on many operations, such as those that a restore has put in review.
class DecideTogether final
{
public:
    DecideTogether(Desk &desk, OpenStore &store);

    /// All that canBeDecidedTogether(), oldest first.
    Result<QList<Undecided>> candidates();

    Result<Confirmation> confirmation(const QList<Operation> &shown, Decision decision);

    /// For all of them, or for none.
    Result<QList<Operation>> resolve(const QList<Operation> &shown, Decision decision,
                                     const QString &note);

private:
    Undecided undecided(const Operation &operation);

    Desk &m_desk;
    OpenStore &m_store;
};

} // namespace portal
