#pragma once

#include "core/base/DayRange.h"
#include "core/domain/operation/Action.h"

namespace portal {

enum class Standing {
    NeedsSomeone, ///< in review, or its money is not as it should be
    Waiting,      ///< unsettled, or its payout is pending
    Done,
    NotDone, ///< refused or taken back
};
template<>
inline constexpr auto enumNames<Standing> =
    std::array{"needs_someone", "waiting", "done", "not_done"};

struct OutboxFilter
{
    QString text; ///< of an order or its customer, or a key, a clerk, a reason, a note or an id
    std::optional<Standing> standing;
    std::optional<Action> action;
    DayRange days; ///< on which it was asked for

    bool isSet() const
    {
        return !text.trimmed().isEmpty() || standing || action || days.first || days.last;
    }
};

} // namespace portal
