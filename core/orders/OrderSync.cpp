#include "core/orders/OrderSync.h"

using namespace std::chrono_literals;

namespace portal {
namespace {

// Bounds the memory, and what a kill can lose. Fewer and larger commits also index faster.
constexpr qsizetype mostUnwritten = 4000;

} // namespace

OrderSync::OrderSync(StoreLink &link, OrderCache &cache, Clock &clock)
    : m_link(link), m_cache(cache), m_clock(clock)
{}

void OrderSync::start()
{
    if (m_run) {
        return;
    }
    const Result<SyncMark> mark = m_cache.syncMark();
    if (!mark) {
        finish(mark.error());
        return;
    }
    m_run = Run{SyncPass(*mark, m_clock.now())};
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
                              m_readsOffered && m_link.profile().readsOrders,
                              m_problem};
        });
    });
}

Duration OrderSync::restingTime() const
{
    return std::clamp<Duration>(10 * m_lastPass, 30s, 1h);
}

void OrderSync::advance()
{
    Run &run = *m_run;
    if (run.hasUnwrittenMark && !run.isWriting) {
        write();
    }
    if (run.pass.isOver() && !run.hasUnwrittenMark && run.pass.needsCatchingUp()
        && !run.isCatchingUp) {
        run.earlierPass = run.pass.summary();
        run.pass = SyncPass(run.pass.mark(), m_clock.now());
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
    m_link.readPage(m_run->pass.nextQuery(), this, [this](const Reading<OrderPage> &page) {
        Run &run = *m_run;
        run.isFetching = false;
        if (!page) {
            // In the middle of a list, one odd reply does not mean that there are no reads.
            m_readsOffered =
                m_readsOffered
                && (page.error().fault != ReadFault::NotOffered || run.pass.mark().offset > 0);
            run.error = Error{ErrorCode::StoreUnavailable, page.error().problem.message};
        } else if (!run.error) {
            m_readsOffered = true;
            run.pass.take(*page, m_clock.now());
            run.unwritten += page->orders;
            run.hasUnwrittenMark = true;
        }
        advance();
    });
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
                        // A later mark would claim the orders that were just lost.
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
    m_lastPass = m_run && !error ? m_clock.now() - m_run->pass.beganAt() : Duration();
    m_problem = error ? error->message : QString();
    m_run.reset();
    emit finished(result, error);
}

} // namespace portal
