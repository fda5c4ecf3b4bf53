#include "core/services/erasure/FinishErasures.h"

#include "core/orders/OrderCache.h"
#include "core/outbox/Journal.h"
#include "core/outbox/Scrubbing.h"
#include "core/services/erasure/PersonalTerms.h"
#include "core/session/DataFolder.h"
#include "core/storage/Schemas.h"
#include "core/stores/StoreRegistry.h"

namespace portal {
namespace {

/// An erasure does not say whom it is for, so this learns that from the orders that it covers.
/// `mentions` is by digest.
Result<void> gatherMentions(OrderCache &orders, const Erased &erased,
                            QHash<QString, Mentions> &mentions)
{
    QHash<QString, QList<Order>> customers;
    const auto take = [&](const QList<Order> &page) -> Result<void> {
        for (const Order &order : page) {
            if (erased.covers(order)) {
                customers[digestOfEmail(order.customerEmail)] << order;
            }
        }
        return {};
    };
    return orders.forEachPage(take).and_then([&]() -> Result<void> {
        for (const auto &[digest, theirs] : customers.asKeyValueRange()) {
            const Result<QStringList> terms = personalTermsOf(theirs, orders);
            if (!terms) {
                return failureOf(terms);
            }
            mentions[digest].email = theirs.first().customerEmail;
            mentions[digest].terms += *terms;
        }
        return {};
    });
}

class Eraser final
{
public:
    Eraser(const DataFolder &folder, Database &outbox, const Clock &clock)
        : m_folder(folder), m_outbox(outbox), m_clock(clock)
    {}

    /// The order files come last, since they are what says who the customers were.
    Result<void> finish(const QList<Erasure> &unfinished)
    {
        QHash<QString, Mentions> mentions;
        Erased erased;
        for (const Erasure &erasure : unfinished) {
            erased.digests[erasure.digest] = erasure.at;
        }
        const auto forEachErasure = [&](const std::function<void(Sql &, const Erasure &)> &change) {
            return m_outbox.write([&](Sql &sql) -> Result<void> {
                std::ranges::for_each(unfinished, std::bind_front(change, std::ref(sql)));
                return {};
            });
        };
        return forEachOrderFile(
                   [&](OrderCache &orders) { return gatherMentions(orders, erased, mentions); })
            .and_then([&] {
                return forEachErasure([&](Sql &sql, const Erasure &erasure) {
                    scrubOutbox(sql, erasure, mentions[erasure.digest]);
                });
            })
            .and_then([&] {
                QStringList emails;
                std::ranges::transform(mentions, std::back_inserter(emails), &Mentions::email);
                return forEachOrderFile([&](OrderCache &orders) { return orders.erase(emails); });
            })
            .and_then([&] { return m_outbox.compact(); })
            .and_then([&] { return forEachErasure(erasures::markFinished); });
    }

private:
    Result<void> forEachOrderFile(const std::function<Result<void>(OrderCache &)> &work)
    {
        const auto workOn = [&](const StoreProfile &store) {
            OrderCache orders(m_folder.ordersOf(store.uid), m_clock, [&] {
                return erasures::erasedIn(m_outbox, store.id, erasures::Counting::All);
            });
            return work(orders).map([] { return true; });
        };
        return StoreRegistry(m_outbox)
            .active()
            .and_then([&](const QList<StoreProfile> &stores) { return mapAll(stores, workOn); })
            .map([](const QList<bool> &) {});
    }

    const DataFolder &m_folder;
    Database &m_outbox;
    const Clock &m_clock;
};

} // namespace

Result<void> finishErasures(const QString &dataDir, Clock &clock)
{
    const DataFolder folder{dataDir};
    return Database::open(folder.outbox(), outboxSchema())
        .and_then([&](const std::unique_ptr<Database> &outbox) {
            return erasures::unfinished(*outbox).and_then([&](const QList<Erasure> &unfinished) {
                if (unfinished.isEmpty()) {
                    return Result<void>();
                }
                // Packed rows cannot be searched for a name.
                return Journal(*outbox, clock, {}).unpackAll().and_then([&] {
                    return Eraser(folder, *outbox, clock).finish(unfinished);
                });
            });
        });
}

} // namespace portal
