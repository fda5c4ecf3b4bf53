#pragma once

#include "core/orders/OrderSync.h"
#include "core/outbox/Attempt.h"
#include "core/outbox/ClaimReleaser.h"
#include "core/outbox/ErasureTable.h"
#include "core/outbox/NoteTable.h"
#include "core/outbox/OutboxQueries.h"
#include "core/outbox/Watcher.h"
#include "core/reports/Books.h"

namespace portal {

/// What one process holds for one store.
struct OpenStore
{
    OpenStore(std::unique_ptr<StoreLink> storeLink, Database &outbox, Journal &journal,
              const QString &ordersPath, Environment &environment)
        : link(std::move(storeLink)),
          operations(outbox, link->profile().id),
          notes(outbox, link->profile().id),
          orders(ordersPath, environment.clock,
                 [&outbox, id = link->profile().id] { return erasures::erasedIn(outbox, id); }),
          sync(*link, orders, environment.clock),
          watcher(outbox, journal, *link, environment),
          releaser(outbox, journal, *link, environment),
          m_journal(journal)
    {
        // The copy is only a cache: if this fails, the next sync says so.
        QObject::connect(&link->client(), &StoreClient::orderSeen, &orders,
                         [this](const Order &order) { orders.put({order}); });
        QObject::connect(&sync, &OrderSync::finished, &watcher,
                         [this](const SyncSummary &, const std::optional<Error> &error) {
                             if (!error) {
                                 watcher.recheckPaid();
                             }
                         });
    }

    const StoreProfile &profile() const { return link->profile(); }
    Books books() { return {operations, orders}; }

    /// Also one that is still packed in a batch.
    Result<QList<Operation>> operationsOf(const OrderId &order)
    {
        return m_journal.unpackRowOf(profile().id, order).and_then([&] {
            return operations.ofOrder(order);
        });
    }

    std::unique_ptr<StoreLink> link;
    OutboxQueries operations;
    NoteTable notes;
    OrderCache orders;
    OrderSync sync;
    Watcher watcher;
    ClaimReleaser releaser;

    /// A local copy that cannot be read must not stand between a clerk and a refund.
    const LastSeen lastSeen = [this](const OrderId &id) {
        return orders.byId(id).value_or(std::nullopt);
    };

private:
    Journal &m_journal;
};

} // namespace portal
