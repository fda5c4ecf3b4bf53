#pragma once

#include "core/domain/operation/Operation.h"

namespace portal {

enum class Saving {
    New,         ///< saved now, for the first time or after a refusal or a take-back
    Joined,      ///< it was saved already, and is not settled yet
    AlreadyDone, ///< it had succeeded; the record is as it was
};

/// The answer to asking for an action.
struct Saved
{
    Operation operation;
    Saving how = Saving::New;

    /// For an operation that asking again leaves as it is.
    static Saved before(const Operation &stored)
    {
        return {stored, stored.isSettled() ? Saving::AlreadyDone : Saving::Joined};
    }
};

} // namespace portal
