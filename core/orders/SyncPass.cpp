#include "core/orders/SyncPass.h"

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

SyncPass::SyncPass(const SyncMark &mark, Instant now)
    : m_mark(mark), m_beganAt(now), m_isLong(!mark.since || mark.offset > 0)
{
    // A step back, in case the store has deleted orders and moved the rest up.
    m_mark.offset = mark.offset > 0 ? std::max<qint64>(1, mark.offset - pageSize) : 0;
}

PageQuery SyncPass::nextQuery() const
{
    return {m_mark.offset, pageSize,
            m_mark.since ? std::optional(*m_mark.since - overlap) : std::nullopt};
}

void SyncPass::take(const OrderPage &page, Instant now)
{
    const qint64 arrived = page.orders.size() + page.skipped;
    noteTimes(page, now);
    // By what arrived, since a server may cap the limit.
    m_mark.offset += arrived;

    const size_t signature = signatureOf(page);
    if (!m_pagesSeen.contains(signature)) {
        m_pagesSeen.insert(signature);
        m_repeatsInARow = 0;
        m_summary.fetched += page.orders.size();
        m_summary.skipped += page.skipped;
    } else {
        m_summary.pagesRepeated = ++m_repeatsInARow == mostRepeatedPages;
    }
    // The larger, not the sum: every pass may meet the same bad order.
    m_mark.skipped = std::max(m_mark.skipped, m_summary.skipped);
    if (arrived == 0 || m_summary.pagesRepeated) {
        end();
    }
}

void SyncPass::noteTimes(const OrderPage &page, Instant now)
{
    // One order dated in the future would otherwise hide every change until then.
    const Instant horizon = page.storeTime ? *page.storeTime + overlap : now + 24h;
    for (const Order &order : page.orders) {
        if (order.updatedAt <= horizon) {
            m_mark.latestSeen = std::max(m_mark.latestSeen, order.updatedAt);
        }
    }
    if (m_mark.offset == 0) {
        // A later page's times could be from after a change to an order on an earlier one.
        m_mark.nextSince = m_mark.latestSeen;
    }
}

void SyncPass::end()
{
    m_isOver = true;
    m_mark.pagesRepeated = m_summary.pagesRepeated || (m_mark.pagesRepeated && m_mark.since);
    m_mark.since = m_mark.nextSince;
    m_mark.offset = 0;
    m_mark.syncedAt = m_beganAt;
}

} // namespace portal
