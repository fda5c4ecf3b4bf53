#pragma once

#include "core/orders/OrderCache.h"
#include "core/orders/SyncPass.h"
#include "core/stores/StoreLink.h"

namespace portal {

/// Brings the local copy up to date. It has one request in flight, and fetches the next page while
/// the ones before are being written.
class OrderSync final : public QObject
{
    Q_OBJECT

public:
    OrderSync(StoreLink &link, OrderCache &cache, Clock &clock);

    /// Does nothing while a sync is under way.
    void start();
    /// Makes the next sync read every order, and not only those that the store says have changed.
    void distrustDates() { m_readsEverything = true; }
    bool isRunning() const { return m_run.has_value(); }
    Result<CopyStatus> status();

    /// How long to wait before the next sync. It is longer for a store that cannot list only its
    /// changes, so that syncing stays a small part of its load.
    Duration restingTime() const;

signals:
    void progressed(qint64 fetched);
    void finished(const portal::SyncSummary &summary, const std::optional<portal::Error> &error);

private:
    struct Run
    {
        SyncPass pass;
        Instant passTakenUpAt;
        SyncSummary earlierPass;
        bool isCatchingUp = false;
        QList<Order> unwritten;
        bool hasUnwrittenMark = false;
        bool isFetching = false;
        bool isWriting = false;
        int rateLimitsInARow = 0;
        std::optional<Error> error;
    };

    void advance();
    void fetch();
    void takePage(const Reading<OrderPage> &page);
    void takeFailure(const ReadFailure &failure);
    void write();
    SyncSummary summary() const;
    void finish(std::optional<Error> error);

    StoreLink &m_link;
    OrderCache &m_cache;
    Clock &m_clock;
    std::optional<Run> m_run;
    bool m_readsEverything = false;
    Duration m_lastPass{};
    Duration m_pace{}; ///< between pages, once the store has limited requests
    QString m_problem;
    qint64 m_revision = 0; ///< of the profile, when the last sync began
};

} // namespace portal
