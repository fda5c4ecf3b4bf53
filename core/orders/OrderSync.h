#pragma once

#include "core/orders/OrderCache.h"
#include "core/stores/StoreLink.h"

#include <QSet>

namespace portal {

/// Brings the local copy up to date, one page and so one request slot at a time.
class OrderSync final : public QObject
{
    Q_OBJECT

public:
    OrderSync(StoreLink &link, OrderCache &cache, Clock &clock);

    /// Does nothing while a run is under way.
    void start();
    Result<CopyStatus> status();

signals:
    void progressed(qint64 fetched);
    void finished(const portal::SyncSummary &summary, const std::optional<portal::Error> &error);

private:
    struct Run
    {
        PageQuery query;
        std::optional<Instant> nextSince;
        SyncSummary summary;
        QSet<size_t> pagesSeen;
        int repeatsInARow = 0;
    };

    void fetchPage();
    void takePage(const OrderPage &page);
    void complete();
    void finish(const Result<SyncSummary> &result);

    StoreLink &m_link;
    OrderCache &m_cache;
    Clock &m_clock;
    std::optional<Run> m_run;
    bool m_readsOffered = true;
    QString m_problem;
};

} // namespace portal
