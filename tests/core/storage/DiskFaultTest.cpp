#include "core/outbox/BackupFile.h"
#include "core/services/backups/BackupService.h"
#include "core/services/backups/Restore.h"
#include "core/services/batches/BatchImportService.h"
#include "core/services/batches/BatchService.h"
#include "core/services/outbox/OutboxService.h"
#include "core/services/stores/StoreService.h"
#include "tests/support/Consents.h"
#include "tests/support/Dice.h"
#include "tests/support/TestDisk.h"
#include "tests/support/TestMain.h"
#include "tests/support/VirtualDesk.h"

#include <QTest>

using namespace portal;
using namespace portal::test;
using namespace std::chrono_literals;

namespace {

using Fault = TestDisk::Fault;

enum class Ending { Quit, Kill, PowerLoss, PowerLossKeepingSome };

struct Mishap
{
    Fault fault = Fault::IoError;
    bool lasts = false;
    bool endsAtOnce = false; ///< the program gets no further than the step that met it
    Ending ending = Ending::Quit;
};

/// A disk whose Nth write or sync fails.
struct FailingDisk
{
    FailingDisk(const Mishap &what, int n) : mishap(what), callsLeft(n), dice(quint32(n))
    {
        disk.setJudge([this](const TestDisk::Access &) {
            --callsLeft;
            return callsLeft == 0 || (callsLeft < 0 && mishap.lasts) ? mishap.fault : Fault::None;
        });
    }

    bool hasStruck() const { return callsLeft <= 0; }
    bool isOver() const { return hasStruck() && mishap.endsAtOnce; }

    /// `close` closes every connection. After it the disk is sound again.
    void end(const QString &folder, const std::function<void()> &close)
    {
        if (hasStruck() && mishap.ending != Ending::Quit) {
            disk.setJudge([](const TestDisk::Access &) { return Fault::IoError; });
        }
        close();
        disk.setJudge({});
        if (mishap.ending >= Ending::PowerLoss) {
            disk.losePower(folder, [this] {
                return mishap.ending == Ending::PowerLossKeepingSome && dice.chance(0.5);
            });
        }
    }

    TestDisk disk;
    Mishap mishap;
    int callsLeft;
    Dice dice;
};

/// A short day's work that goes on past errors, and remembers what the clerk was told.
struct Day
{
    Day()
    {
        network.respond = [this](const HttpRequest &request) {
            const QString order = request.url.path().section('/', 4, 4);
            if (!request.body) {
                return answer(404);
            }
            if (order == "refused") {
                return answer(409, R"({"error":{"code":"no_card_charge"}})");
            }
            const bool isFirst = !paid.contains(order);
            paid.insert(order);
            return isFirst && order == "reply-lost" ? lost() : answer(isFirst ? 201 : 200);
        };
    }

    Result<void> open()
    {
        return Session::open({folder.path(), "clerk", {}, {{apiKeyName, "fdk_test_key"}}},
                             environment)
            .and_then([this](std::unique_ptr<Session> &&opened) {
                session = std::move(opened);
                return StoreService(*session).list();
            })
            .and_then([this](const QList<StoreProfile> &stores) {
                return stores.isEmpty()
                           ? StoreService(*session).add({"shop", "https://shop.example"})
                           : stores.first();
            })
            .and_then([this](const StoreProfile &profile) { return session->store(profile.id); })
            .map([this](OpenStore *open) { store = open; });
    }

    Result<void> save(const QString &order, Duration hold = {})
    {
        const Result<Saved> result = session->journal().save(intentOf(Action::Refund, order), hold);
        if (result) {
            saved.insert(order);
        } else if (!result.error().mayStillTakeEffect) {
            forbidden.insert(order);
        }
        return result.map([](const Saved &) {});
    }

    Result<void> takeBack(const QString &order)
    {
        if (!saved.contains(order)) {
            return {};
        }
        return OutboxService(*session, *store)
            .withdraw(keyFor(Action::Refund, idOf(order)))
            .map([&](const Operation &) { forbidden.insert(order); });
    }

    Result<void> send(Duration period)
    {
        Dispatcher dispatcher(
            session->outbox(), session->journal(), *store->link, session->team(),
            [](const OrderId &) { return std::nullopt; }, environment);
        std::optional<Error> problem;
        QObject::connect(&dispatcher, &Dispatcher::failed,
                         [&](const Error &error) { problem = error; });
        dispatcher.start();
        clock.advance(period);
        return problem ? tl::unexpected(*problem) : Result<void>();
    }

    QTemporaryDir folder;
    VirtualClock clock;
    ScriptedTransport network{clock};
    MemorySecrets secrets;
    Environment environment{clock, [] { return 0.5; }, network, secrets};
    std::unique_ptr<Session> session;
    OpenStore *store = nullptr;

    QSet<QString> saved;
    QSet<QString> forbidden; ///< the clerk was told that these will not be sent
    QSet<QString> paid;
};

} // namespace

/// Fails the Nth write or sync of SQLite's, for every N, and opens what is left.
class DiskFaultTest : public QObject
{
    Q_OBJECT

    /// `trial` says whether its fault struck. Beyond the last write, none does.
    static void forEveryCall(int fewest, const std::function<bool(int)> &trial)
    {
        int n = 1;
        while (trial(n)) {
            QVERIFY2(!QTest::currentTestFailed(),
                     qPrintable(QString("That was at call %1.").arg(n)));
            ++n;
        }
        qInfo("%d calls", n - 1);
        QVERIFY(n > fewest);
    }

    static void work(Day &day, const FailingDisk &disk)
    {
        const QList<std::function<Result<void>()>> steps{
            [&] { return day.open(); },
            [&] { return day.save("placed"); },
            [&] { return day.save("reply-lost"); },
            [&] { return day.save("refused"); },
            [&] { return day.save("taken-back", 5s); },
            [&] { return day.takeBack("taken-back"); },
            [&] { return day.send(1s); },
        };
        for (const auto &step : steps) {
            const Result<void> result = step();
            QVERIFY2(result || (disk.hasStruck() && result.error().code == ErrorCode::Disk),
                     qPrintable(result ? "" : result.error().message));
            if (!day.store || disk.isOver()) {
                break;
            }
        }
    }

    static void checkRecovery(Day &day, qsizetype earlierOperations)
    {
        const Result<void> opened = day.open();
        QVERIFY2(opened, qPrintable(opened ? "" : opened.error().message));
        QVERIFY(day.session->outbox().checkIntegrity());
        QVERIFY(day.send(8s));

        QSet<QString> missing = day.saved;
        const QList<Operation> operations = day.store->operations.all({}).value();
        for (const Operation &operation : operations) {
            const QString order = operation.orderId.text();
            missing.remove(order);
            if (operation.orderNumber.isEmpty()) {
                QVERIFY2(operation.isSettled(), qPrintable(order));
                QCOMPARE(operation.state == State::Succeeded, day.paid.contains(order));
            } else {
                --earlierOperations;
            }
        }
        QCOMPARE(missing, QSet<QString>());
        QCOMPARE(earlierOperations, 0);
        QCOMPARE(day.paid & day.forbidden, QSet<QString>());
    }

    static bool tryDay(int n, const QString &fixture)
    {
        QFETCH_GLOBAL(Mishap, mishap);
        FailingDisk disk(mishap, n);
        Day day;
        if (!fixture.isEmpty()) {
            QFile::copy(fixture, day.folder.filePath("outbox.sqlite"));
        }
        work(day, disk);
        disk.end(day.folder.path(), [&] { day.session.reset(); });
        checkRecovery(day, fixture.isEmpty() ? 0 : 3);
        return disk.hasStruck();
    }

    static void checkBatch(Day &day, const Result<BatchId> &saved)
    {
        QVERIFY(day.open());
        QVERIFY(day.session->journal().unpackAll());
        const qsizetype batches = BatchService(*day.session, *day.store).latest(9)->size();
        QCOMPARE(day.store->operations.all({})->size(), 3 + 3 * batches);
        QVERIFY(batches == int(saved.has_value()) || (!saved && saved.error().mayStillTakeEffect));
    }

    static void checkRestore(Day &day, const QString &backup, bool wasBackedUp, bool wasRestored)
    {
        // Whole or not there: never a part that passes for a backup.
        QCOMPARE(QFile::exists(backup), wasBackedUp);
        QVERIFY(!wasBackedUp || backup::read(backup).value().operations == 3);
        QVERIFY(day.open());
        QVERIFY(day.session->outbox().checkIntegrity());
        QCOMPARE(day.store->operations.all({})->size(), 3);
        QCOMPARE(day.store->operations.counts()->inReview, wasRestored ? 1 : 0);
    }

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<Mishap>("mishap");
        QTest::newRow("one I/O error") << Mishap{Fault::IoError, false, false, Ending::Quit};
        QTest::newRow("one I/O error, then a kill")
            << Mishap{Fault::IoError, false, true, Ending::Kill};
        QTest::newRow("disk full from then on") << Mishap{Fault::Full, true, false, Ending::Quit};
        QTest::newRow("power loss") << Mishap{Fault::IoError, true, true, Ending::PowerLoss};
        QTest::newRow("power loss that keeps some writes")
            << Mishap{Fault::IoError, true, true, Ending::PowerLossKeepingSome};
    }

    void firstDay()
    {
        forEveryCall(200, [](int n) { return tryDay(n, {}); });
    }

    void dayThatBeginsWithAMigration()
    {
        const QString fixture = QFINDTESTDATA("../../fixtures/outbox-1.sqlite");
        forEveryCall(200, [&](int n) { return tryDay(n, fixture); });
    }

    void batchIsSavedWholeOrNotAtAll()
    {
        QFETCH_GLOBAL(Mishap, mishap);
        const QString fixture = QFINDTESTDATA("../../fixtures/outbox-4.sqlite");
        const QByteArray twoPages =
            QByteArray("ord_1\n").repeated(packed::rowsPerPage) + "ord_2\nord_3";
        forEveryCall(20, [&](int n) {
            FailingDisk disk(mishap, std::numeric_limits<int>::max());
            Day day;
            QFile::copy(fixture, day.folder.filePath("outbox.sqlite"));
            std::ignore = day.open();
            BatchImportService asking(*day.session, *day.store);
            const BatchPreview preview = asking.preview({.source = {.text = twoPages}}).value();
            disk.callsLeft = n;
            const Result<BatchId> saved = saveWithYes(asking, preview, {}, {});
            std::ignore = day.session->journal().unpackAll();
            const bool hasStruck = disk.hasStruck();
            disk.end(day.folder.path(), [&] { day.session.reset(); });
            checkBatch(day, saved);
            return hasStruck;
        });
    }

    void backupThenRestore()
    {
        QFETCH_GLOBAL(Mishap, mishap);
        const QString fixture = QFINDTESTDATA("../../fixtures/outbox-2.sqlite");
        forEveryCall(50, [&](int n) {
            FailingDisk disk(mishap, n);
            Day day;
            const QString backup = day.folder.filePath("elsewhere/backup.sqlite");
            QDir(day.folder.path()).mkdir("elsewhere");
            QFile::copy(fixture, day.folder.filePath("outbox.sqlite"));
            const bool wasBackedUp =
                BackupService(day.folder.path()).take(backup, day.clock.now()).has_value();
            const bool wasRestored =
                wasBackedUp && restore({day.folder.path(), "clerk"}, backup, day.clock);
            disk.end(day.folder.path(), [] {});
            checkRestore(day, backup, wasBackedUp, wasRestored);
            return disk.hasStruck();
        });
    }
};

PORTAL_TEST(DiskFaultTest, QCoreApplication)
#include "DiskFaultTest.moc"
