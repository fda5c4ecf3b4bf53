#pragma once

#include <QtGlobal>

namespace portal {

/// A store's unsettled operations on this desk. Each is counted once.
struct OutboxCounts
{
    qint64 waiting = 0;  ///< never in doubt
    qint64 checking = 0; ///< in doubt
    qint64 inReview = 0;
    qint64 awaitingApproval = 0;
    qint64 paused = 0; ///< one by one, in doubt or not

    qint64 inHand() const { return waiting + checking; }
    qint64 total() const { return inHand() + inReview + awaitingApproval + paused; }
};

} // namespace portal
