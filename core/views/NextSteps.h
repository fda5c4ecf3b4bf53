#pragma once

#include "core/services/orders/OrderService.h"

namespace portal {

/// What a person can do about an operation. An earlier one is likelier than a later one.
enum class NextStep {
    CancelInstead,
    RefundInstead,
    Approve,
    AskAgain,
    Resume,
    TakeOver,
    Withdraw,
    Send,
    Done,
    NotDone,
};
template<>
inline constexpr auto enumNames<NextStep> =
    std::array{"cancelInstead", "refundInstead", "approveOperation", "askAgain",
               "resume",        "takeOver",      "withdraw",         "send",
               "done",          "not-done"};

struct NextSteps
{
    std::optional<NextStep> likely; ///< nothing where no step is needed, or none stands out
    QList<NextStep> others;

    bool operator==(const NextSteps &) const = default;
};

NextSteps nextStepsFor(const Operation &operation, const OrderView &view);
bool offersPausing(const Operation &operation);

QString toText(NextStep step, const Operation &operation);

} // namespace portal
