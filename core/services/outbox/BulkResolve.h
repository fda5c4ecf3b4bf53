#pragma once

#include "core/services/actions/Consent.h"
#include "core/views/Confirmation.h"

namespace portal {

class Session;
struct OpenStore;

/// An operation in review, beside what the local copy says about its order.
struct Undecided
{
    Operation operation;
    QStringList cells; ///< what, for whom, how much, and how the order stands

    /// Nothing where the local copy lacks the order, or is too old to say that it is not done.
    std::optional<bool> storeShowsDone;
};

/// One decision on many operations, such as those that a restore has put in review.
class BulkResolve final
{
public:
    BulkResolve(Session &session, OpenStore &store);

    /// All that canBeResolvedInBulk(), oldest first.
    Result<QList<Undecided>> candidates();
    QList<Undecided> withEvidence(const QList<Operation> &operations);

    Result<Confirmation> confirmation(const QList<Operation> &shown, Decision decision);

    /// For all of them, or for none.
    Result<QList<Operation>> resolve(const QList<Operation> &shown, Decision decision,
                                     const Consent &consent, const QString &note);

private:
    Session &m_session;
    OpenStore &m_store;
};

} // namespace portal
