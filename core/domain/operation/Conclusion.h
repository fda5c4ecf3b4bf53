#pragma once

#include "core/domain/operation/Operation.h"

namespace portal {

/// What may be said of an operation that has succeeded. It claims no more than the evidence shows.
struct Conclusion
{
    Message label;
    Tone tone = Tone::Neutral;
    Message explanation;
    Message headline; ///< what happened to the money, where the label only says how that is known
};

Conclusion conclusionOf(const Operation &operation);
/// The same, as the answer to someone who has asked for it again.
Conclusion replayConclusionOf(const Operation &operation);

/// "The new order is #1201." Empty unless the store has named something that it made.
Message whatWasMade(const Operation &operation);
/// "charge ch_1, intent pi_1, order ord_1", for a checkout that broke off.
Message paymentIdsOf(const StoreIds &ids);
/// How to ask for a deliberate second partial refund, return or reorder.
Message adviceOnRepeating(int nextSequence);

} // namespace portal
