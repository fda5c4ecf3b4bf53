#pragma once

#include "core/domain/operation/Inputs.h"
#include "core/services/actions/ActionService.h"

namespace portal {

/// A product, a variant or a collection. ActionService saves the proposal. Needs no network.
Result<Proposal> proposeCatalogEntry(Session &session, OpenStore &store, Action action,
                                     const CatalogInput &typed);

} // namespace portal
