#pragma once

#include "core/domain/OrderSearch.h"
#include "core/storage/Database.h"

#include <QObject>

namespace portal {

struct SyncMark
{
    std::optional<Instant> syncedAt;     ///< by this computer's clock
    std::optional<Instant> updatedSince; ///< by the store's
};

/// The local copy of one store's orders. It is opened at first use, and a file that turns out
/// damaged or of another format is thrown away, since a sync brings it all back.
class OrderCache final : public QObject
{
    Q_OBJECT

public:
    explicit OrderCache(const QString &path);

    /// Keeps what is known already and not contradicted, and ignores an older reading.
    Result<void> put(const QList<Order> &orders);

    Result<std::optional<Order>> byId(const OrderId &id);
    Result<QList<Order>> byNumber(const QString &number);

    /// An exact number or id first, then the newest.
    Result<QList<Order>> find(const OrderQuery &query);
    Result<qint64> count();

    Result<SyncMark> syncMark();
    Result<void> setSyncMark(const SyncMark &mark);
    Result<void> clear();

signals:
    void changed();

private:
    template<typename Use>
    auto withFile(Use use) -> decltype(use(std::declval<Database &>()));
    Result<QList<Order>> select(const QString &clauses, const QVariantList &values);

    QString m_path;
    std::unique_ptr<Database> m_database;
};

} // namespace portal
