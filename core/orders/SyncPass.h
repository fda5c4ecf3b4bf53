#pragma once

#include "core/backends/Backend.h"
#include "core/orders/OrderCache.h"

#include <QSet>

namespace portal {

/// One walk through a store's list of orders, or of its changes, as bookkeeping with no I/O.
///
/// The list is newest first, so an order that arrives meanwhile pushes the rest down: some are read
/// twice, and none is missed. What arrives or changes behind the walk is left to the next pass,
/// which asks for changes since a time that is known to be from before this one began.
class SyncPass final
{
public:
    /// Resumes if `mark` is from the middle of a pass.
    SyncPass(const SyncMark &mark, Instant now);

    PageQuery nextQuery() const;
    void take(const OrderPage &page, Instant now);

    bool isOver() const { return m_isOver; }

    /// It may have taken so long, or begun so long ago, that another should follow at once.
    bool needsCatchingUp() const { return m_isLong && m_mark.since; }

    const SyncMark &mark() const { return m_mark; }
    const SyncSummary &summary() const { return m_summary; }
    Instant beganAt() const { return m_beganAt; }

private:
    void noteTimes(const OrderPage &page, Instant now);
    void end();

    SyncMark m_mark;
    Instant m_beganAt;
    bool m_isLong;
    SyncSummary m_summary;
    QSet<size_t> m_pagesSeen;
    int m_repeatsInARow = 0;
    bool m_isOver = false;
};

} // namespace portal
