#pragma once

#include "core/domain/OrderSearch.h"
#include "core/orders/OrderFile.h"
#include "core/orders/OrderWriter.h"
#include "core/orders/TokenRarity.h"
#include "core/storage/WorkerThread.h"

namespace portal {

/// How far syncing has got. It is committed with the orders, so a killed sync resumes from it.
struct SyncMark
{
    qint64 fileId = 0;
    std::optional<Instant> syncedAt;  ///< by this computer's clock; the rest are by the store's
    std::optional<Instant> since;     ///< what the current pass asks for changes from
    std::optional<Instant> nextSince; ///< and the pass after it
    std::optional<Instant> latestSeen;
    qint64 offset = 0; ///< within the current pass
    qint64 skipped = 0;
    bool pagesRepeated = false;
};

/// The local copy of one store's orders. Reads are answered at once. Writes go to a thread of their
/// own, so that neither indexing nor another process's lock can hold up a refund.
class OrderCache final : public QObject
{
    Q_OBJECT

public:
    explicit OrderCache(const QString &path);
    ~OrderCache() override;

    /// With a `mark`, it fails if the file is no longer the one that the mark came from.
    void put(const QList<Order> &orders, const std::optional<SyncMark> &mark = {},
             const Callback<void> &done = {});

    Result<std::optional<Order>> byId(const OrderId &id);
    Result<QList<Order>> byNumber(const QString &number);
    Result<FoundOrders> find(const OrderQuery &query);
    Result<qint64> count();
    Result<SyncMark> syncMark();

    /// Deletes the file.
    Result<void> clear();

signals:
    void changed();

private:
    Result<QList<Order>> select(const QString &column, const QString &value);
    Result<bool> write(const QList<Order> &orders, const std::optional<SyncMark> &mark);

    QMutex m_opening;
    OrderFile m_reading;
    TokenRarity m_rarity;
    OrderFile m_writing; ///< this and the writer are used only on the thread
    OrderWriter m_writer;
    WorkerThread m_thread{"orders"};
};

} // namespace portal
