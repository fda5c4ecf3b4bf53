#include "core/orders/SyncPass.h"

using namespace std::chrono_literals;

namespace portal {
namespace {

constexpr int pageSize = 200;

// One repeat can be chance, when a whole page of orders arrives between two requests.
constexpr int mostRepeatedPages = 3;

// Covers changes that share a time with the last one seen, or that commit out of order.
constexpr Duration overlap = 5s;

} // namespace

SyncPass::SyncPass(const SyncMark &mark, Instant now)
    : m_mark(mark),
      m_cursor(mark.cursor),
      m_isResumed(!mark.cursor.isEmpty()),
      m_listsEverything(!mark.since)
{
    if (!m_isResumed) {
        m_mark.passBeganAt = now;
    }
}

PageQuery SyncPass::nextQuery() const
{
    return {m_cursor, pageSize,
            m_mark.since ? std::optional(*m_mark.since - overlap) : std::nullopt};
}

void SyncPass::take(const OrderPage &page, Instant now)
{
    m_mark.readsOffered = true;
    noteTimes(page, now);
    count(page);
    m_cursor = page.next;
    m_mark.cursor = page.resumeAt;
    if (page.next.isEmpty() || m_summary.pagesRepeated) {
        end();
    }
}

bool SyncPass::takeFailure(const ReadFailure &failure, Instant now)
{
    const bool isRefusal =
        failure.fault == ReadFault::NotOffered || failure.fault == ReadFault::NoSuchOrder;
    if (isRefusal && m_isResumed && m_pagesSeen.isEmpty()) {
        // The stored cursor may have expired.
        m_mark.cursor.clear();
        *this = SyncPass(m_mark, now);
        return true;
    }
    // In the middle of a list, one odd reply says nothing about what the store offers.
    if (failure.fault != ReadFault::NotOffered || !m_cursor.isEmpty()) {
        return false;
    }
    const std::optional<int> status = failure.evidence.httpStatus;
    if (m_mark.since && (status == 400 || status == 422)) {
        *this = SyncPass(fromTheTop(m_mark), now);
        m_isSinceRefused = true;
        return true;
    }
    m_mark.readsOffered = false;
    return false;
}

std::optional<SyncPass> SyncPass::followUp(Instant now) const
{
    if (!m_isOver || m_isSinceRefused) {
        return std::nullopt;
    }
    if (m_isResumed || (m_listsEverything && m_mark.since)) {
        return SyncPass(m_mark, now);
    }
    if (m_mark.pagesRepeated && !m_listsEverything) {
        // The store may have been mended. If not, this costs a few requests.
        return SyncPass(fromTheTop(m_mark), now);
    }
    return std::nullopt;
}

void SyncPass::noteTimes(const OrderPage &page, Instant now)
{
    // One order dated in the future would otherwise hide every change until then.
    const Instant horizon = page.storeTime ? *page.storeTime + overlap : now + 24h;
    if (page.latestChange <= horizon) {
        m_mark.latestSeen = std::max(m_mark.latestSeen, page.latestChange);
    }
    for (const Order &order : page.orders) {
        if (order.updatedAt <= horizon) {
            m_mark.latestSeen = std::max(m_mark.latestSeen, order.updatedAt);
        }
    }
    if (m_cursor.isEmpty()) {
        // Only the first page sets the next pass's start. A later page's times could be newer than
        // a change that this pass has missed.
        m_mark.nextSince = m_mark.latestSeen;
    }
}

void SyncPass::count(const OrderPage &page)
{
    QSet<QString> ids;
    size_t signature = qHash(page.skipped);
    qint64 fresh = 0;
    for (const Order &order : page.orders) {
        ids.insert(order.id.text());
        signature = qHashMulti(signature, order.id.text());
        fresh += m_lastPage.contains(order.id.text()) ? 0 : 1;
    }
    m_lastPage = std::move(ids);

    const bool isNewPage = !m_pagesSeen.contains(signature);
    m_pagesSeen.insert(signature);
    if (isNewPage) {
        m_summary.fetched += fresh;
        m_summary.skipped += page.skipped;
    }
    // With orders arriving, a store that ignores the cursor never sends quite the same page twice.
    const bool isRepeat = !isNewPage || fresh * 2 < page.orders.size();
    m_repeatsInARow = isRepeat ? m_repeatsInARow + 1 : 0;
    m_summary.pagesRepeated = m_repeatsInARow == mostRepeatedPages;
    // The larger, not the sum: every pass may meet the same bad order.
    m_mark.skipped = std::max(m_mark.skipped, m_summary.skipped);
}

void SyncPass::end()
{
    m_isOver = true;
    if (m_listsEverything && !m_isResumed) {
        m_mark.skipped = m_summary.skipped;
    }
    m_mark.pagesRepeated = m_summary.pagesRepeated || (m_mark.pagesRepeated && !m_listsEverything);
    m_mark.since = m_mark.nextSince;
    m_mark.cursor.clear();
    m_mark.syncedAt = m_mark.passBeganAt;
}

} // namespace portal
