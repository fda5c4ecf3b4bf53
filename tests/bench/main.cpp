#include "core/services/orders/OrderService.h"
#include "core/session/SystemEnvironment.h"
#include "core/text/Language.h"
#include "tests/bench/Figures.h"
#include "tests/bench/SearchBench.h"
#include "tests/support/Cli.h"
#include "tests/support/Fakes.h"

#include <QCoreApplication>
#include <QEventLoop>
#include <QFileInfo>

using namespace portal;
using namespace portal::bench;
using namespace portal::test;

namespace {

/// The portal's own transport and parser on the same pages, with nothing kept.
void fetchAndParse(Session &session, OpenStore &store)
{
    const Backend &backend = store.link->backend();
    PageQuery query{.limit = 200};
    do {
        ReadCall<OrderPage> call = backend.readPage(query);
        backend.authorize(call.request, apiKeyName, session.options().secrets[apiKeyName]);
        query.cursor =
            call.read(exchange(session.environment().transport, call.request)).value().next;
    } while (!query.cursor.isEmpty());
}

void sync(Session &session, OpenStore &store)
{
    QEventLoop loop;
    OrderService(session, store)
        .sync(
            &loop, [](qint64) {},
            [&](const Result<SyncSummary> &result) {
                std::ignore = result.value();
                loop.quit();
            });
    loop.exec();
}

struct WindowRun
{
    double paintedMs = 0;
    QJsonObject figures;
};

WindowRun runWindow(const QString &program, const QStringList &arguments,
                    const QProcessEnvironment &environment)
{
    QProcess process;
    process.setProcessEnvironment(environment);
    const double painted = timed([&] {
        process.start(programPath(program), arguments);
        if (!process.waitForReadyRead()) {
            qFatal("%s painted nothing: %s", qPrintable(program),
                   process.readAllStandardError().constData());
        }
    });
    process.readLine();
    process.waitForFinished(-1);
    return {painted, QJsonDocument::fromJson(process.readLine()).object()};
}

void measureLaunch(const Cli &synced)
{
    QList<double> empty;
    QList<double> list;
    QList<double> portal;
    for (int run = 0; run < 15; ++run) {
        empty << runWindow("bench-empty-window", {}, synced.environment).paintedMs;
        list << runWindow("bench-empty-window", {"list"}, synced.environment).paintedMs;
        portal
            << runWindow("bench-portal-window", {synced.dataDir()}, synced.environment).paintedMs;
    }
    print({{"launch_ms", percentile(portal, 50)},
           {"list_window_ms", percentile(list, 50)},
           {"empty_window_ms", percentile(empty, 50)}});
}

void measureWindowInSync(Sandbox &sandbox, int orders)
{
    const Cli fresh(sandbox);
    QStringList arguments{fresh.dataDir()};
    for (int tens = 1; tens <= 40; ++tens) {
        // Numbers that end in 1 are open orders, paid by card.
        arguments << sandbox.orderId((1000 + orders) / 10 * 10 - 10 * tens + 1);
    }
    print(
        {{"window_in_sync", runWindow("bench-portal-window", arguments, fresh.environment).figures},
         {"empty_window", runWindow("bench-empty-window", {"10000"}, fresh.environment).figures}});
}

void measure(int orders, bool onlySync)
{
    const QTemporaryDir folder;
    Sandbox sandbox(
        {"--orders", QString::number(orders), "--db", folder.filePath("sandbox.sqlite")});
    const Cli cli(sandbox);
    {
        SystemEnvironment system(missingKeychain());
        const auto session =
            Session::open({cli.dataDir(), "bench", {}, {{apiKeyName, sandbox.apiKey()}}},
                          system.environment)
                .value();
        OpenStore &store = *session->selectedStore().value();
        const double baseline = timed([&] { fetchAndParse(*session, store); });
        const double first = timed([&] { sync(*session, store); });
        print({{"orders", store.orders.count().value()},
               {"first_sync_s", first / 1000},
               {"fetch_and_parse_s", baseline / 1000},
               {"next_sync_ms", timed([&] { sync(*session, store); })}});
        if (onlySync) {
            return;
        }
        measureSearch(*session, store);
    }
    measureLaunch(cli);
    measureWindowInSync(sandbox, orders);
}

} // namespace

/// docs/develop/performance.md gives the method. The argument is the number of orders, or a data
/// folder that has the sandbox's orders, to time only the searches.
int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    setUpLanguage(Surface::CommandLine);
    if (const QString folder = QCoreApplication::arguments().value(1); QFileInfo(folder).isDir()) {
        SystemEnvironment system(missingKeychain());
        const auto session = Session::open({folder, "bench"}, system.environment).value();
        measureSearch(*session, *session->selectedStore().value());
        return 0;
    }
    const int orders = QCoreApplication::arguments().value(1, "1000000").toInt();
    if (orders < 10'000) {
        std::cerr << "Usage: portal-bench [ORDERS], with at least 10000 orders\n";
        return 2;
    }
    measure(orders / 10, true);
    measure(orders, false);
    return 0;
}
