#include "core/orders/OrderSync.h"

using namespace std::chrono_literals;

namespace portal {
namespace {

constexpr int pageSize = 200;

// One repeat can be chance, when a whole page of orders arrives between two requests.
constexpr int mostRepeatedPages = 3;

// Covers changes that share a time with the last one seen, or that commit out of order.
constexpr Duration overlap = 5s;

size_t signatureOf(const OrderPage &page)
{
    size_t signature = qHash(page.skipped);
    for (const Order &order : page.orders) {
        signature = qHashMulti(signature, order.id.text());
    }
    return signature;
}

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
        finish(failureOf(mark));
        return;
    }
    m_run = Run{.query = {.limit = pageSize, .updatedSince = mark->updatedSince},
                .nextSince = mark->updatedSince};
    emit progressed(0);
    fetchPage();
}

Result<CopyStatus> OrderSync::status()
{
    return m_cache.syncMark().and_then([this](const SyncMark &mark) {
        return m_cache.count().map([&](qint64 orders) {
            return CopyStatus{orders, mark.syncedAt, m_run.has_value(),
                              m_readsOffered && m_link.profile().readsOrders, m_problem};
        });
    });
}

void OrderSync::fetchPage()
{
    m_link.readPage(m_run->query, this, [this](const Reading<OrderPage> &page) {
        if (page) {
            m_readsOffered = true;
            takePage(*page);
            return;
        }
        if (page.error().fault == ReadFault::NotOffered) {
            m_readsOffered = false;
        }
        finish(failure(ErrorCode::StoreUnavailable, page.error().problem.message));
    });
}

void OrderSync::takePage(const OrderPage &page)
{
    Run &run = *m_run;
    const qint64 arrived = page.orders.size() + page.skipped;
    if (arrived == 0) {
        complete();
        return;
    }
    if (const Result<void> saved = m_cache.put(page.orders); !saved) {
        finish(failureOf(saved));
        return;
    }
    if (run.query.offset == 0) {
        // Only the first page's times are sure to be from before this run began. A later one
        // would hide a change to an order that had been fetched by then.
        for (const Order &order : page.orders) {
            if (order.updatedAt) {
                run.nextSince = std::max(run.nextSince, std::optional(*order.updatedAt - overlap));
            }
        }
    }
    const size_t signature = signatureOf(page);
    if (!run.pagesSeen.contains(signature)) {
        run.pagesSeen.insert(signature);
        run.repeatsInARow = 0;
        run.summary.fetched += page.orders.size();
        run.summary.skipped += page.skipped;
    } else if (++run.repeatsInARow == mostRepeatedPages) {
        run.summary.pagesRepeated = true;
        complete();
        return;
    }
    // By what arrived, since a server may cap the limit.
    run.query.offset += arrived;
    emit progressed(run.summary.fetched);
    fetchPage();
}

void OrderSync::complete()
{
    finish(m_cache.setSyncMark({m_clock.now(), m_run->nextSince}).map([this] {
        return m_run->summary;
    }));
}

void OrderSync::finish(const Result<SyncSummary> &result)
{
    m_problem = result ? QString() : result.error().message;
    m_run.reset();
    emit finished(result.value_or(SyncSummary()), errorOf(result));
}

} // namespace portal
