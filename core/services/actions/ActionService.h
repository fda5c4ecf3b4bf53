#pragma once

#include "core/domain/operation/Saved.h"
#include "core/services/actions/Consent.h"
#include "core/views/Confirmation.h"

#include <QObject>

namespace portal {

class Session;
struct OpenStore;

/// An action as it is shown to a person. Saving it saves exactly this, or nothing.
struct Proposal
{
    Intent intent;
    Confirmation confirmation;
    std::optional<Saved> existing; ///< set where asking would save nothing new
    QString remark;                ///< for a replay: how to refund more
    QString cautionCode;           ///< of the warning that only a person who reads it can accept
    int nextSequence = 0;
    QString whyOnlyInPerson; ///< set where --yes is not enough
};

/// Takes an action as far as saving it. Needs no network.
class ActionService final
{
public:
    ActionService(Session &session, OpenStore &store);

    /// Fails where this profile or this kind of store cannot do it at all.
    Result<ActionRules> rulesFor(Action action) const;

    /// The same, and fails too for an action that needs more than an order.
    Result<ActionRules> rulesForWholeOrder(Action action) const;

    /// Fails, with what to add, where the action needs a secret that is missing. It
    /// fails too where this kind of store lacks the action.
    void checkCredentials(Action action, QObject *context, const Callback<void> &done);

    /// Writes nothing. Fails for what save() would refuse, so that nobody confirms in vain.
    Result<Proposal> propose(Action action, const OrderId &orderId);

    /// Words the question, given the finished intent and the earlier operations on its order.
    using Describe = std::function<Confirmation(const Intent &, const QList<Operation> &)>;

    /// The same, for an intent that has its input and its key.
    Result<Proposal> propose(Intent intent, const std::optional<Order> &order,
                             const Describe &describe);

    /// For an action that is made from an order's details: the local copy, with this outbox's
    /// returns.
    Result<Order> orderFor(Action action, const OrderId &orderId);

    /// No process sends it during `hold`, so that it can be undone. With no `reason`, it keeps
    /// the one that the proposal suggests.
    Result<Saved> save(const Proposal &proposal, const Consent &consent, const QString &reason = {},
                       const QString &note = {}, Duration hold = {});

    /// For a proposal that exists already. Fails where the reason or note shows that a second one
    /// is meant.
    static Result<Saved> replay(const Proposal &proposal, const QString &reason,
                                const QString &note);

private:
    Result<Confirmation> questionNow(const Proposal &proposal);

    Session &m_session;
    OpenStore &m_store;
};

/// The question for a finished intent, given the operations that bear on it. Fails for what those
/// or the order forbid.
Result<Proposal> proposalOf(const Intent &intent, const Confirmation &question,
                            const std::optional<Order> &order, const QList<Operation> &earlier);

/// Where an order's details are missing because `read` failed, puts that cause first.
Error explainedBy(const Result<void> &read, const Error &error);

} // namespace portal
