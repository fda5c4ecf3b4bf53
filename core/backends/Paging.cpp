#include "core/backends/Paging.h"

namespace portal {

qint64 offsetOf(const PageQuery &query)
{
    return query.cursor.toLongLong();
}

OrderPage withOffsetCursors(OrderPage page, const PageQuery &query)
{
    // Counted by what arrived, since a server may cap the limit.
    const qint64 arrived = page.orders.size() + page.skipped;
    if (arrived == 0) {
        return page;
    }
    // A deleted order moves the rest up, so pages overlap by 2%. They do not where an entry has no
    // id, which would then be counted twice.
    const qint64 overlap = page.skipped == 0 ? arrived / 50 : 0;
    const qint64 next = offsetOf(query) + arrived - overlap;
    page.next = QString::number(next);
    // A whole page back, since the store will have had longer to delete orders.
    page.resumeAt = QString::number(std::max<qint64>(0, next - query.limit));
    return page;
}

} // namespace portal
