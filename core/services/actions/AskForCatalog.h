#pragma once

#include "core/domain/operation/Inputs.h"
#include "core/services/actions/AskForAction.h"

namespace portal {

/// A product, a variant or a collection. AskForAction saves the proposal. Needs no network.
Result<Proposal> proposeCatalogEntry(Desk &desk, OpenStore &store, Action action,
                                     const CatalogInput &typed);

} // namespace portal
