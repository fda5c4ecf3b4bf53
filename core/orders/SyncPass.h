#pragma once

#include "core/backends/Backend.h"
#include "core/domain/order/OrderSearch.h"
#include "core/orders/SyncMark.h"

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

    /// Returns whether there is another query to try.
    bool takeFailure(const ReadFailure &failure, Instant now);

    bool isOver() const { return m_isOver; }

    /// The pass that should follow at once, if this one is over and may have left orders out.
    std::optional<SyncPass> followUp(Instant now) const;

    const SyncMark &mark() const { return m_mark; }
    const SyncSummary &summary() const { return m_summary; }

private:
    void noteTimes(const OrderPage &page, Instant now);
    void count(const OrderPage &page);
    void end();

    SyncMark m_mark;
    QString m_cursor;
    bool m_isResumed;
    bool m_listsEverything;
    bool m_isSinceRefused = false;
    SyncSummary m_summary;
    QSet<size_t> m_pagesSeen;
    QSet<QString> m_lastPage;
    int m_repeatsInARow = 0;
    bool m_isOver = false;
};

} // namespace portal
