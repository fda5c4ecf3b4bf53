#pragma once

#include "core/domain/order/Erasure.h"
#include "core/domain/order/Order.h"
#include "core/storage/Sql.h"

namespace portal {

/// Keeps the table of orders and its index in step.
class OrderWriter final
{
public:
    /// An order with all that is derived from it. It is large, so each is made only when needed.
    struct Entry
    {
        explicit Entry(const Order &from);

        Order order;
        QString searchText;
        QString labels;
        QString tokens;
        QByteArray document;
    };

    /// Keeps what is known already and not contradicted, and ignores an older reading. Returns
    /// whether anything was news.
    bool merge(Sql &sql, const QList<Order> &orders, Instant now, const Erased &erased = {});

    /// Works out every order's text and tokens anew, for a file of an older format.
    static void reindex(Sql &sql);

private:
    bool insert(Sql &sql, const Entry &entry, qint64 position);
    bool replace(Sql &sql, const Order &order, const Record &stored, Instant now);
    void insertAtFreePosition(Sql &sql, const Entry &entry);

    /// The last run of taken positions, so that many orders of one second do not each walk it.
    qint64 m_takenFrom = 0;
    qint64 m_takenUntil = 0;
};

} // namespace portal
