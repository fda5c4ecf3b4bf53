#pragma once

#include "core/services/actions/AskForAction.h"

namespace portal {

/// The order's items again, on the customer's store credit. AskForAction saves the proposal.
Result<Proposal> proposeReorder(Desk &desk, OpenStore &store, const OrderId &orderId, int sequence);

} // namespace portal
