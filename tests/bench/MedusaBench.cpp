#include "core/backends/Backends.h"
#include "core/domain/operation/Inputs.h"
#include "tests/bench/Figures.h"
#include "tests/medusa/LiveMedusa.h"
#include "tests/support/Office.h"
#include "tests/support/Values.h"

#include <QCoreApplication>
#include <QEventLoop>

using namespace portal;
using namespace portal::bench;
using namespace portal::test;

namespace {

/// Medusa's admin API with nothing around it: no claim, no pre-check and no record.
class AdminApi final
{
public:
    explicit AdminApi(const LiveMedusa &medusa)
        : m_key(medusa.apiKey()),
          m_backend(makeBackend({.kind = "medusa", .address = medusa.url()}).value())
    {}

    QList<Order> listAll()
    {
        QMap<QString, Order> orders; // By id, since pages overlap.
        PageQuery query{.limit = 200};
        do {
            const ReadCall<OrderPage> call = m_backend->readPage(query);
            const OrderPage page =
                call.read(exchange(m_transport, authorized(call.request))).value();
            for (const Order &order : page.orders) {
                orders[order.id.text()] = order;
            }
            query.cursor = page.next;
        } while (!query.cursor.isEmpty());
        return orders.values();
    }

    void search(const QString &text)
    {
        HttpRequest request = m_backend->readPage({}).request;
        request.url.setQuery("limit=50&q=" + text);
        requireSuccess(exchange(m_transport, authorized(request)));
    }

    /// Six at a time, as the portal sends.
    void refund(QList<Order> orders)
    {
        QEventLoop loop;
        qsizetype unanswered = orders.size();
        std::function<void()> refundNext = [&] {
            if (orders.isEmpty()) {
                return;
            }
            const Order order = orders.takeFirst();
            const Intent intent = partialRefundIntent({}, order.id, 2, {dollars(200)});
            m_transport.send(authorized(m_backend->write(intent, order).request), &loop,
                             [&](const HttpResult &result) {
                                 requireSuccess(result);
                                 --unanswered == 0 ? loop.quit() : refundNext();
                             });
        };
        for (int slot = 0; slot < 6; ++slot) {
            refundNext();
        }
        loop.exec();
    }

private:
    static void requireSuccess(const HttpResult &result)
    {
        if (!isSuccessStatus(result)) {
            qFatal("Medusa answered %d: %s", result.status, result.body.constData());
        }
    }

    HttpRequest authorized(HttpRequest request) const
    {
        m_backend->authorize(request, apiKeyName, m_key);
        return request;
    }

    QString m_key;
    std::unique_ptr<Backend> m_backend;
    NetworkTransport m_transport;
};

} // namespace

/// Start it through tests/medusa/run. docs/develop/performance.md gives the method.
int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    constexpr int count = 200;
    LiveMedusa medusa;
    QByteArray sheet = "Order id,Amount\n";
    for (int index = 0; index < count; ++index) {
        sheet += medusa.addOrder("50").toLatin1() + ",1.00\n";
    }
    Cli desk;
    medusa.connect(desk, {}, false);

    // Once beforehand, so that neither side meets a cold server.
    QList<Order> orders = AdminApi(medusa).listAll();
    print({{"orders", count},
           {"api_list_ms", timed([&] { orders = AdminApi(medusa).listAll(); })},
           {"first_sync_ms", timed([&] { mustRun(desk, {"sync"}); })}});

    QList<double> api;
    QList<double> portal;
    for (int turn = 0; turn < 20; ++turn) {
        const QString text = turn % 2 == 0 ? "zoe" : orders[turn].number;
        api << timed([&] { AdminApi(medusa).search(text); });
        portal << timed([&] { mustRun(desk, {"find", text}); });
    }
    print({{"api_search_ms", percentile(api, 50)}, {"search_ms", percentile(portal, 50)}});

    const double batch = timed([&] {
        const std::unique_ptr<QProcess> sender =
            desk.start({"import", "-", "--action", "refund", "--yes", "--timeout", "3600"}, sheet);
        if (!sender->waitForFinished(-1) || sender->exitCode() != 0) {
            qFatal("Not every refund went through");
        }
    });
    print({{"refunds", count},
           {"batch_s", batch / 1000},
           {"api_refunds_s", timed([&] { AdminApi(medusa).refund(orders); }) / 1000}});
    return 0;
}
