#pragma once

#include "core/base/CancelToken.h"
#include "core/base/Clock.h"
#include "core/domain/order/OrderId.h"

namespace portal {

struct OpenStore;

/// Reads some orders from the store into the local copy, for what its list leaves out. It leaves
/// request slots free for sending, and gives up at the first sign of trouble.
class OrderLookups final : public QObject
{
    Q_OBJECT

public:
    /// It calls `done` once what it has read is in the local copy, and then deletes itself.
    static void start(OpenStore &store, Clock &clock, const QList<OrderId> &orders, QObject *owner,
                      const Callback<void> &done);

private:
    OrderLookups(OpenStore &store, Clock &clock, const QList<OrderId> &orders, QObject *owner,
                 Callback<void> done);

    void readNext();
    void finish(const Result<void> &result);

    OpenStore &m_store;
    Clock &m_clock;
    QList<OrderId> m_waiting;
    Callback<void> m_done;
    int m_inFlight = 0;
    CancelToken m_patience; ///< owns the wait for the next answer
};

} // namespace portal
