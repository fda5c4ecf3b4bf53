#pragma once

#include "core/desk/Confirmation.h"
#include "core/domain/Saved.h"

namespace portal {

class Desk;
struct OpenStore;

/// An action as it is shown to a person. Saving it saves exactly this, whatever has changed since.
struct Proposal
{
    Intent intent;
    Confirmation confirmation;
    std::optional<Saved> existing; ///< set where asking would save nothing new
};

/// Refunds or cancels an order, as far as saving it. Needs no network.
class AskForAction final
{
public:
    AskForAction(Desk &desk, OpenStore &store);

    /// Fails where this profile or this kind of store cannot do it at all.
    Result<ActionRules> rulesFor(Action action) const;

    /// Writes nothing. Fails for what save() would refuse, so that nobody confirms in vain.
    Result<Proposal> propose(Action action, const OrderId &orderId);

    /// No process sends it during `hold`, so that it can be undone.
    Result<Saved> save(const Proposal &proposal, const QString &reason = {},
                       const QString &note = {}, Duration hold = {});

private:
    Desk &m_desk;
    OpenStore &m_store;
};

} // namespace portal
