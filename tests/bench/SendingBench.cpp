#include "core/services/outbox/SendService.h"
#include "core/session/Session.h"
#include "core/session/SystemEnvironment.h"
#include "tests/bench/Figures.h"
#include "tests/bench/OutboxBench.h"
#include "tests/support/Backlog.h"
#include "tests/support/Fakes.h"
#include "tests/support/TestDisk.h"
#include "tests/support/Values.h"

#include <QEventLoop>

#include <unistd.h>

using namespace std::chrono_literals;

namespace portal::bench {
namespace {

using namespace portal::test;

/// A sandbox, and a data folder in which refunds wait.
struct Backlog
{
    explicit Backlog(int count)
        : sandbox({"--orders", QString::number(count * 5 / 4 + 10)}),
          cli(sandbox),
          ids(saveBacklog(cli, count))
    {}

    Sandbox sandbox;
    Cli cli;
    QStringList ids;
};

/// The same requests for each order, six at a time, with nothing kept.
void sendWithoutJournal(Session &session, OpenStore &store, QStringList ids, bool readsReturns)
{
    const Backend &backend = store.link->backend();
    QEventLoop loop;
    qsizetype unanswered = ids.size();
    const auto send = [&](auto call, const Transport::Handler &next) {
        backend.authorize(call.request, call.secret, session.options().secrets[call.secret]);
        session.environment().transport.send(call.request, &loop, next);
    };
    std::function<void()> refundNext = [&] {
        if (ids.isEmpty()) {
            return;
        }
        const Intent intent = intentOf(Action::Refund, ids.takeFirst());
        const auto refund = [&, intent](const HttpResult &) {
            send(backend.write(intent, {}),
                 [&](const HttpResult &) { --unanswered == 0 ? loop.quit() : refundNext(); });
        };
        const ReadCall<Order> read = backend.readOrder(intent.orderId);
        send(read, [&, read, refund](const HttpResult &result) {
            if (readsReturns) {
                send(backend.furtherReads(read.read(result).value()).first().call, refund);
            } else {
                refund(result);
            }
        });
    };
    for (int slot = 0; slot < RequestSlots::count; ++slot) {
        refundNext();
    }
    loop.exec();
}

void sendOutbox(Session &session, OpenStore &store)
{
    QEventLoop loop;
    SendService sender(session, store);
    sender.start(1h, [&](const Result<QString> &) { loop.quit(); });
    loop.exec();
}

QJsonObject drain(int refunds, bool isJournaled, Duration syncTime, bool hasToken)
{
    Backlog backlog(refunds);
    Secrets secrets{{apiKeyName, backlog.sandbox.apiKey()}};
    if (hasToken) {
        backlog.cli.addStorefront(backlog.sandbox);
        secrets["storefront-token"] = backlog.sandbox.token();
    }
    backlog.sandbox.arm(
        {{"kind", "slow"}, {"on", "all"}, {"count", 10 * refunds}, {"delay_ms", 20}});
    TestDisk disk(TestDisk::Syncs::Real);
    disk.slowSyncsBy(syncTime);
    SystemEnvironment system(missingKeychain());
    const auto session =
        Session::open({backlog.cli.dataDir(), "bench", {}, secrets}, system.environment).value();
    OpenStore &store = *session->selectedStore().value();
    const double time = timed([&] {
        isJournaled ? sendOutbox(*session, store)
                    : sendWithoutJournal(*session, store, backlog.ids, hasToken);
    });
    if (backlog.sandbox.payments().size() != refunds
        || (isJournaled && store.operations.counts()->total() > 0)) {
        qFatal("Not every refund went through");
    }
    return {{"per_second", refunds / time * 1000}, {"syncs", disk.syncCount()}};
}

double processorSeconds(const QProcess &process)
{
    QFile file(QString("/proc/%1/stat").arg(process.processId()));
    if (!file.open(QIODevice::ReadOnly)) {
        qFatal("%s is not running", qPrintable(process.program()));
    }
    const QStringList fields = QString(file.readAll()).section(") ", -1).split(' ');
    return (fields[11].toDouble() + fields[12].toDouble()) / double(sysconf(_SC_CLK_TCK));
}

double percentOfCore(const QString &program, const QStringList &arguments, const Cli &cli)
{
    constexpr auto period = 60s;
    QProcess process;
    process.setProcessEnvironment(cli.environment);
    process.start(programPath(program), arguments);
    process.waitForFinished(10'000); // past the start
    const double before = processorSeconds(process);
    process.waitForFinished(int(Duration(period).count()));
    const double used = processorSeconds(process) - before;
    process.kill();
    process.waitForFinished();
    return 100 * used / period.count();
}

} // namespace

void measureDraining(int refunds)
{
    for (const bool hasToken : {false, true}) {
        print({{"refunds", refunds},
               {"storefront_token", hasToken},
               {"no_journal", drain(refunds, false, 0ms, hasToken)},
               {"outbox", drain(refunds, true, 0ms, hasToken)},
               {"outbox_on_slow_disk", drain(refunds, true, 10ms, hasToken)}});
    }
}

void measureIdling(int waiting)
{
    Backlog backlog(waiting);
    const Cli idle(backlog.sandbox);
    std::ignore = idle.run({"sync"});
    const auto portalOn = [](const Cli &cli) {
        return percentOfCore("merchant-portal", {"--data-dir", cli.dataDir()}, cli);
    };
    QJsonObject figures{
        {"empty_window_percent", percentOfCore("bench-empty-window", {"idle"}, idle)},
        {"idle_percent", portalOn(idle)},
        {"waiting", waiting}};
    backlog.sandbox.setOnline(false);
    figures["offline_percent"] = portalOn(backlog.cli);
    print(figures);
}

} // namespace portal::bench
