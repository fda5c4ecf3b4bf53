#pragma once

#include "core/base/Clock.h"
#include "core/domain/order/OrderSearch.h"
#include "core/orders/OrderFile.h"
#include "core/orders/OrderWriter.h"
#include "core/orders/SyncMark.h"
#include "core/orders/search/OrderFinder.h"
#include "core/orders/search/TokenRarity.h"
#include "core/storage/WorkerThread.h"

namespace portal {

/// The local copy of one store's orders. Reads are answered at once. Writes go to a thread of their
/// own, so that neither indexing nor another process's lock can hold up a refund.
class OrderCache final : public QObject
{
    Q_OBJECT

public:
    /// Says who has been erased. It is asked before each write, since the file may be a new one.
    using ErasedSource = std::function<Result<Erased>()>;

    OrderCache(
        const QString &path, const Clock &clock, ErasedSource erased = [] { return Erased(); });
    ~OrderCache() override;

    /// With a `mark`, it fails if the file is no longer the one that the mark came from.
    void put(const QList<Order> &orders, const std::optional<SyncMark> &mark = {},
             const Callback<void> &done = {});

    Result<std::optional<Order>> byId(const OrderId &id);
    Result<QList<Order>> byNumber(const QString &number);

    /// For each of these, the orders that have it as their id or one of their numbers.
    Result<QList<QList<Order>>> namedBy(const QStringList &references);
    /// By id; one that the copy lacks is left out.
    Result<QHash<QString, Order>> byIds(const QList<OrderId> &ids);
    /// `PaidBack` covers every order that looksPaidBack(), and may bring others.
    enum class Which { All, PaidBack };
    /// Hands over the orders, newest first, some at a time.
    Result<void> forEachPage(const std::function<Result<void>(const QList<Order> &)> &take,
                             Which which = Which::All);

    /// Writes all of an export or none of it, on this thread. `pageAt` gives its orders, some at a
    /// time, and then none. What the store has shown since that date is kept.
    Result<void> putExport(const std::function<QList<Order>(qsizetype first)> &pageAt,
                           Instant exportedAt);
    /// Gives each order the stage that its status has by the new meanings, on this thread.
    Result<void> restage(const StatusMeanings &before, const StatusMeanings &after);
    /// Of the latest export that had this order.
    Result<std::optional<Instant>> exportDateOf(const OrderId &id);

    Result<FoundOrders> find(const OrderQuery &query, const Leads &leads = {});
    /// Newest first. A negative limit is none.
    Result<QList<Order>> ofCustomer(const QString &email, int limit = -1);
    /// Takes the details of whoever has been erased out of the file, on this thread, and leaves no
    /// trace of them. `emails` are the addresses of those who may still be in it.
    Result<void> erase(const QStringList &emails);
    Result<qint64> count();
    Result<SyncMark> syncMark();

    /// Emits changed() if anyone has written since the last call. That may be another process.
    void checkForChanges();

    /// Deletes the file.
    Result<void> clear();

signals:
    void changed();

private:
    Result<QList<Order>> select(const QString &column, const QString &value);
    Result<bool> write(const QList<Order> &orders, const std::optional<SyncMark> &mark, Instant now,
                       const Erased &erased);

    const Clock &m_clock;
    ErasedSource m_erased;
    std::optional<qint64> m_commitsSeen;
    QMutex m_opening;
    OrderFile m_reading;
    TokenRarity m_rarity;
    OrderFile m_writing; ///< this and the writer are used only on the thread
    OrderWriter m_writer;
    WorkerThread m_thread{"orders"};
};

} // namespace portal
