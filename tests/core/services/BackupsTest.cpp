#include "core/outbox/BackupFile.h"
#include "core/services/backups/BackupService.h"
#include "core/services/backups/Restore.h"
#include "core/services/outbox/BulkResolve.h"
#include "core/services/outbox/OutboxService.h"
#include "core/services/stores/StoreService.h"
#include "core/session/BackgroundWork.h"
#include "tests/support/Consents.h"
#include "tests/support/Files.h"
#include "tests/support/System.h"
#include "tests/support/TestMain.h"
#include "tests/support/VirtualDesk.h"

#include <QSignalSpy>
#include <QTest>

using namespace portal;
using namespace portal::test;
using namespace std::chrono_literals;

class BackupsTest : public QObject
{
    Q_OBJECT

    static QStringList filesIn(const QString &folder)
    {
        return QDir(folder).entryList(QDir::Files);
    }

    static void backUpAndRestore(VirtualDesk &world)
    {
        const QTemporaryDir drive;
        const QString file =
            BackupService(world.folder.path()).take(drive.path(), world.clock.now()).value();
        world.session.reset();
        QVERIFY(restore({world.folder.path(), "clerk"}, file, world.clock));
        world.session = world.openAgain();
        world.store = world.session->selectedStore().value();
    }

private slots:
    void oneIsTakenEachDayAndOnlyItsOwnOldOnesGo()
    {
        VirtualDesk world;
        VirtualDesk neighbour;
        const QTemporaryDir drive;
        const BackupService backups(world.folder.path());
        QVERIFY(backups.chooseFolder(drive.path(), world.clock.now()));
        QVERIFY(
            BackupService(neighbour.folder.path()).chooseFolder(drive.path(), world.clock.now()));
        const QString first = backups.shelf().automatic.first().path;
        QVERIFY(QFile::copy(first, first + ".0123abcd.part"));
        QVERIFY(backups.take(drive.path(), world.clock.now()));

        for (int day = 1; day <= 20; ++day) {
            world.clock.jump(24h);
            world.saveRefund(QString("morning%1").arg(day));
            QVERIFY(backups.takeDaily(world.clock.now()));
            world.saveRefund(QString("evening%1").arg(day));
            QVERIFY(backups.takeDaily(world.clock.now()));
        }
        const QList<StoredBackup> kept = backups.shelf().automatic;
        QCOMPARE(kept.size(), BackupService::keptDaily);
        QCOMPARE(backup::read(kept.first().path)->operations, 39);
        QCOMPARE(backup::read(kept.last().path)->operations, 13);
        QCOMPARE(filesIn(drive.path()).size(), BackupService::keptDaily + 2);
        QVERIFY(
            isWindows
            || !(QFile::permissions(kept.first().path) & (QFile::ReadGroup | QFile::ReadOther)));
    }

    void missingDriveIsReportedOnceAndNotMadeAnew()
    {
        VirtualDesk world;
        const QTemporaryDir parent;
        const QString drive = parent.filePath("drive");
        const BackupService backups(world.folder.path());
        QVERIFY(failedWith(backups.chooseFolder(drive, world.clock.now()), ErrorCode::Disk));
        QVERIFY(!backups.shelf().isChosen);
        QVERIFY(QDir().mkdir(drive) && backups.chooseFolder(drive, world.clock.now()));
        QVERIFY(QDir(drive).removeRecursively());

        BackgroundWork work(*world.session);
        const QSignalSpy failures(&work, &BackgroundWork::backupFailed);
        work.start();
        world.clock.advance(3s);
        QTRY_COMPARE(failures.size(), 1);
        QVERIFY(!QDir(drive).exists());

        QVERIFY(QDir().mkdir(drive));
        world.clock.advance(1h);
        QTRY_COMPARE(backups.shelf().automatic.size(), 1);
        QCOMPARE(failures.size(), 1);
    }

    void migrationComesAfterABackupOfTheOldFormat()
    {
        VirtualDesk world;
        const QTemporaryDir folder;
        const QTemporaryDir drive;
        QVERIFY(BackupService(folder.path()).chooseFolder(drive.path(), world.clock.now()));
        QVERIFY(QDir(drive.path()).removeRecursively());
        const QString outbox = folder.filePath("outbox.sqlite");
        QVERIFY(QFile::copy(QFINDTESTDATA("../../fixtures/outbox-1.sqlite"), outbox));
        const auto formatOf = [](const QString &path) {
            return Database::openAsItIs(path, Database::Access::ReadOnly)
                .value()
                ->read([](Sql &sql) -> Result<int> {
                    return sql.value("PRAGMA user_version").toInt();
                })
                .value();
        };

        // A file stands where the usual folder belongs, so there is nowhere to put one.
        QVERIFY(QFile(folder.filePath("backups")).open(QIODevice::WriteOnly));
        QVERIFY(failedWith(Session::open({folder.path()}, world.environment), ErrorCode::Disk));
        QCOMPARE(formatOf(outbox), 1);

        QVERIFY(QFile::remove(folder.filePath("backups")));
        QVERIFY(Session::open({folder.path()}, world.environment));
        const QString backup = BackupService(folder.path()).shelf().automatic.value(0).path;
        QVERIFY(formatOf(backup) == 1 && formatOf(outbox) > 1);
        QCOMPARE(restore({folder.path(), "clerk"}, backup, world.clock).value().inReview, 1);
        const auto session = Session::open({folder.path()}, world.environment).value();
        QCOMPARE(standing(session->selectedStore().value()->operations.unsettled()->first()),
                 "unknown restored");
    }

    void restoredWorkIsInDoubtAndWaitsWhateverItsStateWas()
    {
        VirtualDesk world;
        world.network.latency = [](const HttpRequest &request) {
            return request.body && request.url.path().contains("sending") ? 1h : 0h;
        };
        world.answerWrites([](const HttpRequest &request) {
            return request.url.path().contains("unknown") ? lost() : answer(201);
        });
        for (const char *order : {"done", "sending", "unknown"}) {
            world.saveRefund(order);
        }
        auto dispatcher = world.startSending();
        world.clock.advance(100ms);
        dispatcher.reset();
        world.saveRefund("queued");
        backUpAndRestore(world);

        world.network.requests.clear();
        dispatcher = world.startSending();
        world.clock.advance(10min);
        QCOMPARE(world.network.requests.size(), 0);
        QCOMPARE(standing(world.stored("done")), "succeeded placed");
        for (const char *order : {"queued", "sending", "unknown"}) {
            QCOMPARE(standing(world.stored(order)), "unknown restored");
            QVERIFY(!OutboxService(*world.session, *world.store).withdraw(world.stored(order).key));
        }
    }

    void backupThatIsCopiedIntoPlaceByHandCountsAsRestored()
    {
        VirtualDesk world;
        const QTemporaryDir folder;
        world.saveRefund("o1");
        QVERIFY(BackupService(world.folder.path())
                    .take(folder.filePath("outbox.sqlite"), world.clock.now()));
        auto session = Session::open({folder.path()}, world.environment).value();
        QCOMPARE(session->selectedStore().value()->operations.counts()->inReview, 1);

        QVERIFY(session->journal().save(world.intent(Action::Refund, "o2")));
        session = Session::open({folder.path()}, world.environment).value();
        QCOMPARE(session->selectedStore().value()->operations.counts()->inReview, 1);
    }

    void restoreThatWasCutShortIsNotTakenForANewStart()
    {
        VirtualDesk world;
        world.session.reset();
        const DataFolder folder{world.folder.path()};
        const QString kept = folder.file("kept.sqlite");
        QVERIFY(QFile::copy(folder.outbox(), folder.nextOutbox())
                && QFile::rename(folder.outbox(), kept));
        QVERIFY(
            failedWith(Session::open({folder.path}, world.environment), ErrorCode::DamagedFile));
        QVERIFY(restore({folder.path}, folder.nextOutbox(), world.clock));
        QVERIFY(world.openAgain()->selectedStore());
    }

    void restoredWorkIsNeverSentPastAFailedPrecheck()
    {
        VirtualDesk world;
        world.saveRefund("o1");
        backUpAndRestore(world);
        world.network.respond = [](const HttpRequest &request) {
            return answer(request.body ? 201 : 503);
        };
        QVERIFY(resolveWithYes(OutboxService(*world.session, *world.store), world.stored("o1"),
                               Decision::Send, "checked"));
        const auto dispatcher = world.startSending();
        world.clock.advance(10s);
        QCOMPARE(world.network.writeCount(), 0);

        world.answerWrites([](const HttpRequest &) { return answer(201); });
        world.clock.advance(1min);
        QCOMPARE(standing(world.stored("o1")), "succeeded placed");
    }

    void correctedAddressOutlastsARestore()
    {
        VirtualDesk world;
        const QTemporaryDir drive;
        const QString file =
            BackupService(world.folder.path()).take(drive.path(), world.clock.now()).value();
        QVERIFY(
            StoreService(*world.session).edit(*world.store, {.address = "https://right.example"}));
        world.session.reset();
        QVERIFY(restore({world.folder.path()}, file, world.clock));
        QCOMPARE(world.openAgain()->selectedStore().value()->profile().address.host(),
                 "right.example");
    }

    void damageThatABackupFindsInALargeOutboxStopsTheNextStart()
    {
        VirtualDesk world;
        const DataFolder folder{world.folder.path()};
        QVERIFY(world.session->outbox().write([](Sql &sql) -> Result<void> {
            sql.run("INSERT INTO settings VALUES ('ballast', hex(zeroblob(9000000)))");
            return {};
        }));
        const QTemporaryDir drive;
        const QString sound =
            BackupService(folder.path).take(drive.path(), world.clock.now()).value();
        world.session.reset();
        QVERIFY(overwrite(folder.outbox(), qint64(4096) * 2000));
        QVERIFY(Session::open({folder.path}, world.environment));
        const Result<QString> over = BackupService(folder.path).take(sound, world.clock.now());
        QVERIFY(!over && over.error().message.contains("The outbox cannot be read whole"));
        QVERIFY(backup::read(sound));
        QVERIFY(failedWith(BackupService(folder.path).takeDaily(world.clock.now()),
                           ErrorCode::DamagedFile));
        QVERIFY(
            failedWith(Session::open({folder.path}, world.environment), ErrorCode::DamagedFile));
    }

    void manyAreDecidedAllOrNone()
    {
        VirtualDesk world;
        for (const auto &[order, amount] :
             {std::pair("o1", dollars(1000)), {"o2", dollars(250)}, {"o3", Money{500, "JPY"}}}) {
            Intent intent = world.intent(Action::Refund, order);
            intent.expectation.amount = amount;
            QVERIFY(world.session->journal().save(intent));
        }
        world.saveRefund("o4");
        backUpAndRestore(world);
        world.putOrders({{.id = idOf("o1"), .status = "placed"},
                         {.id = idOf("o2"), .status = "refunded", .stage = OrderStage::Refunded}});
        BulkResolve together(*world.session, *world.store);

        QList<Operation> shown = world.store->operations.unsettled().value();
        const Confirmation question = together.confirmation(shown, Decision::Send).value();
        QCOMPARE(question.facts[1].text, "¥500; $12.50; 1 not known");
        // With no sync since the restore, an open order proves nothing.
        QCOMPARE(question.facts[2].text, "1 done, 0 not done, 3 not known");
        QVERIFY(question.typedConfirmation->isMetBy("4")
                && !question.typedConfirmation->isMetBy(""));

        QVERIFY(resolveWithYes(OutboxService(*world.session, *world.store), shown.last(),
                               Decision::NotDone, "meanwhile"));
        QVERIFY(failedWith(
            together.resolve(
                shown, Decision::Send,
                yesTo(together.confirmation(shown, Decision::Send).value_or(Confirmation())),
                "checked"),
            ErrorCode::Overtaken));
        shown.last() = world.saveRefund("o5");
        QVERIFY(failedWith(
            together.resolve(
                shown, Decision::Send,
                yesTo(together.confirmation(shown, Decision::Send).value_or(Confirmation())),
                "checked"),
            ErrorCode::Refused));
        QCOMPARE(world.store->operations.counts()->inReview, 3);
        QVERIFY(together.resolve(
            shown.first(3), Decision::Send,
            yesTo(together.confirmation(shown.first(3), Decision::Send).value_or(Confirmation())),
            "checked"));
        QCOMPARE(world.store->operations.counts()->inReview, 0);
    }
};

PORTAL_TEST(BackupsTest, QCoreApplication)
#include "BackupsTest.moc"
