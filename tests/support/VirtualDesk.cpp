#include "tests/support/VirtualDesk.h"

#include "core/services/stores/StoreService.h"

#include <QEventLoop>

namespace portal::test {

VirtualDesk::VirtualDesk(const QString &storeKind)
    : VirtualDesk(NewStore{"shop", "https://shop.example", storeKind})
{}

VirtualDesk::VirtualDesk(const NewStore &shop) : session(openAgain())
{
    answerWrites([](const HttpRequest &) { return answer(201); });
    std::ignore = StoreService(*session).add(shop).value();
    store = session->selectedStore().value();
}

std::unique_ptr<Session> VirtualDesk::openAgain()
{
    return Session::open({folder.path(), "clerk", "shop", {{apiKeyName, "fdk_test_key"}}},
                         environment)
        .value();
}

std::unique_ptr<Dispatcher> VirtualDesk::startSending(Session &through)
{
    const OpenStore &open = *through.selectedStore().value();
    auto dispatcher = std::make_unique<Dispatcher>(through.outbox(), through.journal(), *open.link,
                                                   through.team(), open.lastSeen, environment);
    dispatcher->start();
    return dispatcher;
}

void VirtualDesk::answerWrites(const std::function<HttpResult(const HttpRequest &)> &respond)
{
    network.respond = [respond](const HttpRequest &request) {
        return request.body ? respond(request) : answer(404);
    };
}

void VirtualDesk::putOrders(const QList<Order> &orders) const
{
    QEventLoop loop;
    store->orders.put(orders, {}, [&](const Result<void> &written) {
        if (!written) {
            qFatal("%s", qPrintable(written.error().message));
        }
        loop.quit();
    });
    loop.exec();
}

Intent VirtualDesk::intent(Action action, const QString &order) const
{
    return intentOf(action, order, store->profile().id);
}

Operation VirtualDesk::saveRefund(const QString &order)
{
    return session->journal().save(intent(Action::Refund, order)).value().operation;
}

Operation VirtualDesk::stored(const QString &order, Action action) const
{
    return store->operations.byKey(keyFor(action, idOf(order))).value().value();
}

} // namespace portal::test
