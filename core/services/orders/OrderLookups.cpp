#include "core/services/orders/OrderLookups.h"

#include "core/session/OpenStore.h"
#include "core/text/MessageText.h"

using namespace std::chrono_literals;

namespace portal {

void OrderLookups::start(OpenStore &store, Clock &clock, const QList<OrderId> &orders,
                         QObject *owner, const Callback<void> &done)
{
    (new OrderLookups(store, clock, orders, owner, done))->readNext();
}

OrderLookups::OrderLookups(OpenStore &store, Clock &clock, const QList<OrderId> &orders,
                           QObject *owner, Callback<void> done)
    : QObject(owner), m_store(store), m_clock(clock), m_waiting(orders), m_done(std::move(done))
{}

void OrderLookups::readNext()
{
    m_patience.renew();
    m_clock.after(5s, m_patience.context(), [this] {
        finish(failure(ErrorCode::StoreUnavailable, tr("The store is slow to answer.")));
    });
    while (m_done && !m_waiting.isEmpty() && m_inFlight < RequestSlots::count / 2) {
        ++m_inFlight;
        m_store.link->client().readOrder(
            m_waiting.takeFirst(), this, [this](const Reading<Order> &read) {
                --m_inFlight;
                if (read || read.error().fault == ReadFault::NoSuchOrder) {
                    readNext();
                } else {
                    finish(
                        failure(ErrorCode::StoreUnavailable, toText(read.error().problem.message)));
                }
            });
    }
    if (m_inFlight == 0) {
        finish({});
    }
}

void OrderLookups::finish(const Result<void> &result)
{
    if (const Callback<void> done = std::exchange(m_done, nullptr)) {
        // The link has put each order in the queue of writes; this waits for that queue.
        m_store.orders.put({}, {}, [self = QPointer(this), done, result](const Result<void> &) {
            if (self) {
                self->deleteLater();
                done(result);
            }
        });
    }
}

} // namespace portal
