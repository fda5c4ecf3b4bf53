#include "core/services/actions/AskForAction.h"
#include "core/services/batches/AskForBatch.h"
#include "core/services/orders/LookUpOrders.h"
#include "core/session/DeskThread.h"
#include "core/views/Overview.h"
#include "tests/support/Cli.h"
#include "tests/support/Consents.h"
#include "tests/support/Fakes.h"
#include "tests/support/TestMain.h"
#include "tests/support/Values.h"

#include <QTest>

using namespace portal;
using namespace portal::test;

/// Keeps every worker thread busy at once. It is also what the thread sanitizer watches.
class ThreadsTest : public QObject
{
    Q_OBJECT

private slots:
    void syncRefundsSearchesPreviewsAndBackupsRunSideBySide()
    {
        constexpr int refunds = 20;
        constexpr int patienceMs = 200'000;
        Sandbox sandbox({"--orders", "3000"});
        const Cli cli(sandbox);
        const QTemporaryDir folder;
        const QString backup = folder.filePath("backup.sqlite");
        QVERIFY(QDir(cli.dataDir() + "/backups").removeRecursively());
        MemorySecrets secrets;
        DeskThread desk({cli.dataDir(), "clerk", {}, sandbox.apiKey()}, &secrets);

        QStringList problems;
        int answers = 0;
        const auto count = [&](const auto &result) {
            ++answers;
            if (!result) {
                problems << result.error().message;
            }
        };
        DeskOverview overview;
        const auto look = [&] {
            desk.ask(this, overviewOfDesk,
                     [&](const Result<DeskOverview> &now) { overview = now.value(); });
        };
        connect(&desk, &DeskThread::outboxChanged, this, look);
        connect(&desk, &DeskThread::syncProgressed, this, look);

        for (int tens = 0; tens < refunds; ++tens) {
            const OrderId order = idOf(sandbox.orderId(3501 + 10 * tens));
            const auto refund = [order](Desk &open, OpenStore &store) {
                AskForAction ask(open, store);
                return ask.propose(Action::Refund, order).and_then([&](const Proposal &proposal) {
                    return saveWithYes(ask, proposal);
                });
            };
            desk.ask(StoreId(1), this, refund, count);
            desk.ask(
                StoreId(1), this,
                [](Desk &open, OpenStore &store) {
                    return LookUpOrders(open, store).find({"example"});
                },
                count);
            desk.refreshOrder(StoreId(1), order, this, [&](const Result<void> &) { ++answers; });
            desk.askAside(
                StoreId(1), this,
                [order](Desk &aside, OpenStore &store) {
                    return AskForBatch(aside, store)
                        .preview(BatchRequest::ofOrders(Action::Refund, {order}));
                },
                count);
            desk.askBackups(
                this,
                [backup](const Backups &backups) {
                    return backups.take(backup, SystemClock().now());
                },
                count);
            // An answer whose context has gone.
            QObject passing;
            desk.readLog(&passing, count);
        }
        QTRY_COMPARE_WITH_TIMEOUT(answers, 5 * refunds, patienceMs);
        QTRY_VERIFY_WITH_TIMEOUT(overview.stores.value(0).copy.syncedAt
                                     && overview.stores[0].counts.total() == 0,
                                 patienceMs);
        QTRY_VERIFY_WITH_TIMEOUT(!Backups(cli.dataDir()).shelf().automatic.isEmpty(), patienceMs);

        desk.sync(StoreId(1));
        desk.restore(backup, this, count);
        QTRY_COMPARE_WITH_TIMEOUT(answers, 5 * refunds + 1, patienceMs);
        QCOMPARE(problems, QStringList());
        QCOMPARE(sandbox.payments().size(), refunds);
    }
};

PORTAL_TEST(ThreadsTest, QCoreApplication)
#include "ThreadsTest.moc"
