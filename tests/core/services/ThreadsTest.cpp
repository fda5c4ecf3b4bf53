#include "core/services/actions/ActionService.h"
#include "core/services/batches/BatchImportService.h"
#include "core/services/orders/OrderService.h"
#include "core/session/SessionThread.h"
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
        SessionThread session({cli.dataDir(), "clerk", {}, {{apiKeyName, sandbox.apiKey()}}},
                              secrets);

        QStringList problems;
        int answers = 0;
        const auto count = [&](const auto &result) {
            ++answers;
            if (!result) {
                problems << result.error().message;
            }
        };
        SessionOverview overview;
        const auto look = [&] {
            session.ask(this, overviewOfSession,
                        [&](const Result<SessionOverview> &now) { overview = now.value(); });
        };
        connect(&session, &SessionThread::outboxChanged, this, look);
        connect(&session, &SessionThread::syncProgressed, this, look);

        for (int tens = 0; tens < refunds; ++tens) {
            const OrderId order = idOf(sandbox.orderId(3501 + 10 * tens));
            const auto refund = [order](Session &open, OpenStore &store) {
                ActionService ask(open, store);
                return ask.propose(Action::Refund, order).and_then([&](const Proposal &proposal) {
                    return saveWithYes(ask, proposal);
                });
            };
            session.ask(StoreId(1), this, refund, count);
            session.ask(
                StoreId(1), this,
                [](Session &open, OpenStore &store) {
                    return OrderService(open, store).find({"example"});
                },
                count);
            session.refreshOrder(StoreId(1), order, this, [&](const Result<void> &) { ++answers; });
            session.askAside(
                StoreId(1), this,
                [order](Session &aside, OpenStore &store) {
                    return BatchImportService(aside, store)
                        .preview(BatchRequest::ofOrders(Action::Refund, {order}));
                },
                count);
            session.askBackups(
                this,
                [backup](const BackupService &backups) {
                    return backups.take(backup, SystemClock().now());
                },
                count);
            // An answer whose context has gone.
            QObject passing;
            session.readLog(&passing, count);
        }
        QTRY_COMPARE_WITH_TIMEOUT(answers, 5 * refunds, patienceMs);
        QTRY_VERIFY_WITH_TIMEOUT(overview.stores.value(0).copy.syncedAt
                                     && overview.stores[0].counts.total() == 0,
                                 patienceMs);
        QTRY_VERIFY_WITH_TIMEOUT(!BackupService(cli.dataDir()).shelf().automatic.isEmpty(),
                                 patienceMs);

        session.sync(StoreId(1));
        session.restore(backup, this, count);
        QTRY_COMPARE_WITH_TIMEOUT(answers, 5 * refunds + 1, patienceMs);
        QCOMPARE(problems, QStringList());
        QCOMPARE(sandbox.payments().size(), refunds);
    }
};

PORTAL_TEST(ThreadsTest, QCoreApplication)
#include "ThreadsTest.moc"
