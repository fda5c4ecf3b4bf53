#pragma once

#include "core/services/actions/ActionService.h"

namespace portal {

/// The order's items again, on the customer's store credit. ActionService saves the proposal.
Result<Proposal> proposeReorder(Session &session, OpenStore &store, const OrderId &orderId,
                                int sequence);

} // namespace portal
