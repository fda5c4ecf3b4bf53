#include "core/outbox/Watcher.h"

#include "core/domain/rules/Payouts.h"
#include "core/outbox/Precheck.h"

namespace portal {

Watcher::Watcher(Database &database, Journal &journal, StoreLink &link, Environment &environment)
    : FollowUps(link, environment), m_queries(database, link.profile().id), m_journal(journal)
{
    connect(&link.client(), &StoreClient::orderSeen, this,
            [this](const Order &order) { check({order}); });
    connect(&link.client(), &StoreClient::pageSeen, this, &Watcher::check);
}

void Watcher::recheckPaid()
{
    const StoreKind &kind = m_link.kind();
    const Instant now = m_environment.clock.now();
    if (!kind.watchesPaidFor
        || (m_recheckedAt && std::chrono::abs(now - *m_recheckedAt) < kind.lookInterval)) {
        return;
    }
    m_recheckedAt = now;
    constexpr int perPage = 100;
    const QList<OrderId> orders =
        m_queries.ordersPaidSince(now - *kind.watchesPaidFor).value_or(QList<OrderId>());
    for (qsizetype first = 0; first < orders.size(); first += perPage) {
        const PageQuery query{.limit = perPage, .orders = orders.mid(first, perPage)};
        // Below zero, since the other jobs have their operations' ids.
        run(-1 - first, [this, query](const Permit &permit) {
            m_link.client().callInSlot(m_link.backend().readPage(query), this,
                                       [this, permit](const Reading<OrderPage> &page) {
                                           if (page) {
                                               check(page->orders);
                                           } else {
                                               m_recheckedAt.reset();
                                           }
                                       });
        });
    }
}

QMap<qint64, FollowUps::Job> Watcher::jobs()
{
    QMap<qint64, Job> looks;
    for (const Operation &operation :
         m_queries.watched(m_link.profile().paused).value_or(QList<Operation>())) {
        if (!operation.orderId.isEmpty()) {
            looks.insert(operation.id, lookAt(operation.id));
        }
    }
    return looks;
}

void Watcher::check(const QList<Order> &orders)
{
    QList<OrderId> ids;
    std::ranges::transform(orders, std::back_inserter(ids), &Order::id);
    const QHash<QString, QList<Operation>> byOrder =
        m_queries.ofOrders(ids).value_or(QHash<QString, QList<Operation>>());
    for (const Order &order : orders) {
        for (const Operation &operation : byOrder.value(order.id.text())) {
            // This reading may be from before the operation succeeded, so it only prompts a look.
            if (operation.outcome && !operation.isCopy
                && afterLook(operation, order, m_environment.clock.now())) {
                run(operation.id, lookAt(operation.id));
            }
        }
    }
}

FollowUps::Job Watcher::lookAt(qint64 id)
{
    return [this, id](const Permit &permit) {
        // Loaded before the read, so that the reading is the newer of the two.
        const Result<Operation> operation = m_journal.operation(id);
        if (!operation) {
            return;
        }
        readSubjectOf(*operation, m_link, this,
                      [this, permit, before = *operation](const Reading<Order> &order) {
                          if (const std::optional<Step> step =
                                  order ? afterLook(before, *order, m_environment.clock.now())
                                        : std::nullopt) {
                              // If it has changed meanwhile, a later look sees to it.
                              std::ignore = m_journal.commitIfUnchanged(*step);
                          }
                      });
    };
}

} // namespace portal
