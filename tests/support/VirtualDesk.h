#pragma once

#include "core/outbox/Dispatcher.h"
#include "core/session/Session.h"
#include "tests/support/Fakes.h"
#include "tests/support/Values.h"

#include <QTemporaryDir>

namespace portal {
struct NewStore;
}

namespace portal::test {

/// A real data folder with one store, on virtual time and a scripted network. Unless a test says
/// otherwise, that store has no reads and places every write.
struct VirtualDesk
{
    VirtualDesk() : VirtualDesk("flightdeck") {}
    explicit VirtualDesk(const QString &storeKind);
    explicit VirtualDesk(const NewStore &shop);

    /// The same folder, as another process would have it.
    std::unique_ptr<Session> openAgain();
    std::unique_ptr<Dispatcher> startSending(Session &through);
    std::unique_ptr<Dispatcher> startSending() { return startSending(*session); }

    void answerWrites(const std::function<HttpResult(const HttpRequest &)> &respond);

    /// Returns once they are in the local copy.
    void putOrders(const QList<Order> &orders) const;

    Intent intent(Action action, const QString &order) const;
    Operation saveRefund(const QString &order);
    Operation stored(const QString &order, Action action = Action::Refund) const;

    QTemporaryDir folder;
    VirtualClock clock;
    ScriptedTransport network{clock};
    MemorySecrets secrets;
    Environment environment{clock, [] { return 0.5; }, network, secrets};
    std::unique_ptr<Session> session;
    OpenStore *store = nullptr;
};

} // namespace portal::test
