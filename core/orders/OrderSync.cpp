#include "core/orders/OrderSync.h"

#include "core/text/MessageText.h"

using namespace std::chrono_literals;

namespace portal {
namespace {

// Bounds the memory, and what a kill can lose. Fewer and larger commits also index faster.
constexpr qsizetype mostUnwritten = 3000;

// A 429 holds up refunds too, so each one makes sync slower for as long as the process runs.
constexpr Duration firstPace = 250ms;
constexpr Duration slowestPace = 5s;
constexpr Duration longestWait = 2min;
constexpr int mostRateLimitsInARow = 5;

} // namespace

OrderSync::OrderSync(StoreLink &link, OrderCache &cache, Clock &clock)
    : m_link(link), m_cache(cache), m_clock(clock)
{}

void OrderSync::start()
{
    if (m_run) {
        return;
    }
    m_revision = m_link.profile().revision;
    if (m_link.profile().archived) {
        // Checked first, since reading the mark would create the removed store's order file again.
        finish(Error{ErrorCode::NotFound, toText(m_link.status().problem)});
        return;
    }
    const Result<SyncMark> mark = m_cache.syncMark();
    if (!mark) {
        finish(mark.error());
        return;
    }
    const bool readsEverything = std::exchange(m_readsEverything, false);
    m_run =
        Run{SyncPass(readsEverything ? fromTheTop(*mark) : *mark, m_clock.now()), m_clock.now()};
    emit progressed(0);
    advance();
}

Result<CopyStatus> OrderSync::status()
{
    return m_cache.syncMark().and_then([this](const SyncMark &mark) {
        return m_cache.count().map([&](qint64 orders) {
            return CopyStatus{orders,
                              mark.syncedAt,
                              mark.skipped,
                              mark.pagesRepeated,
                              m_run.has_value(),
                              mark.readsOffered && m_link.profile().readsOrders,
                              m_problem,
                              mark.exportedAt};
        });
    });
}

Duration OrderSync::restingTime() const
{
    if (!m_problem.isEmpty() && m_revision != m_link.profile().revision) {
        return {}; // What stopped it may have been mended while it ran.
    }
    return std::max(std::min<Duration>(10 * m_lastPass, 1h), m_link.kind().syncInterval);
}

void OrderSync::advance()
{
    Run &run = *m_run;
    if (run.hasUnwrittenMark && !run.isWriting) {
        write();
    }
    if (const std::optional<SyncPass> next = run.pass.followUp(m_clock.now());
        next && !run.hasUnwrittenMark && !run.isCatchingUp) {
        run.earlierPass = run.pass.summary();
        run.pass = *next;
        run.passTakenUpAt = m_clock.now();
        run.isCatchingUp = true;
    }
    if (!run.error && !run.pass.isOver() && !run.isFetching
        && run.unwritten.size() < mostUnwritten) {
        fetch();
    } else if (!run.isFetching && !run.isWriting) {
        finish(std::move(run.error));
    }
}

void OrderSync::fetch()
{
    m_run->isFetching = true;
    const Duration wait =
        m_run->rateLimitsInARow > 0 ? m_link.profile().waitUntil - m_clock.now() : Duration();
    m_clock.after(std::clamp(wait, Duration(), longestWait) + m_pace, this, [this] {
        m_link.client().readPage(m_run->pass.nextQuery(), this,
                                 [this](const Reading<OrderPage> &page) { takePage(page); });
    });
}

void OrderSync::takePage(const Reading<OrderPage> &page)
{
    Run &run = *m_run;
    run.isFetching = false;
    if (run.error) {
        // A write has failed meanwhile. Saving a later mark would count the lost orders as synced.
        advance();
        return;
    }
    if (page) {
        run.rateLimitsInARow = 0;
        run.pass.take(*page, m_clock.now());
        run.unwritten += page->orders;
        run.hasUnwrittenMark = true;
    } else {
        takeFailure(page.error());
    }
    advance();
}

void OrderSync::takeFailure(const ReadFailure &failure)
{
    Run &run = *m_run;
    if (m_link.status().gate == Gate::Waiting) {
        m_pace = std::clamp(2 * m_pace, firstPace, slowestPace);
        if (++run.rateLimitsInARow <= mostRateLimitsInARow
            && m_link.profile().waitUntil - m_clock.now() <= longestWait) {
            return;
        }
    }
    // A profile with reads turned off says nothing about the store.
    if (m_link.profile().readsOrders) {
        const bool wereReadsOffered = run.pass.mark().readsOffered;
        if (run.pass.takeFailure(failure, m_clock.now())) {
            return;
        }
        run.hasUnwrittenMark =
            run.hasUnwrittenMark || run.pass.mark().readsOffered != wereReadsOffered;
    }
    run.error = Error{ErrorCode::StoreUnavailable, toText(failure.problem.message)};
}

void OrderSync::write()
{
    m_run->isWriting = true;
    m_run->hasUnwrittenMark = false;
    m_cache.put(std::exchange(m_run->unwritten, {}), m_run->pass.mark(),
                [sync = QPointer(this)](const Result<void> &written) {
                    if (!sync) {
                        return;
                    }
                    Run &run = *sync->m_run;
                    run.isWriting = false;
                    if (!written) {
                        run.error = written.error();
                        run.hasUnwrittenMark = false;
                    }
                    emit sync->progressed(sync->summary().fetched);
                    sync->advance();
                });
}

SyncSummary OrderSync::summary() const
{
    if (!m_run) {
        return {};
    }
    const SyncSummary &earlier = m_run->earlierPass;
    const SyncSummary &latest = m_run->pass.summary();
    // Catching up reads again some of what the first pass read.
    return {std::max(earlier.fetched, latest.fetched), std::max(earlier.skipped, latest.skipped),
            earlier.pagesRepeated || latest.pagesRepeated};
}

void OrderSync::finish(std::optional<Error> error)
{
    const SyncSummary result = summary();
    m_lastPass = m_run && !error ? m_clock.now() - m_run->passTakenUpAt : Duration();
    m_problem = error ? error->message : QString();
    m_run.reset();
    emit finished(result, error);
}

} // namespace portal
