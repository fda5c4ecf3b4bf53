#include "app/platform/FileLocks.h"
#include "tests/support/Backlog.h"
#include "tests/support/Files.h"
#include "tests/support/TestDisk.h"
#include "tests/support/TestMain.h"
#include "tests/support/WindowFixture.h"

#include <QTreeWidget>

using namespace portal;
using namespace portal::test;

/// The care of the outbox, and a large one, in the real window.
class BackupsWindowTest : public WindowFixture
{
    Q_OBJECT

    [[nodiscard]] static bool decide(WindowDriver &ui, const QString &button,
                                     const QString &typedNumber = {})
    {
        if (!ui.click(button)
            || !QTest::qWaitFor([&] { return ui.find("note"); }, WindowDriver::patienceMs)) {
            return false;
        }
        ui.fill("note", "Checked in the store");
        if (!typedNumber.isEmpty()) {
            if (ui.find("accept")->isEnabled()) {
                return false;
            }
            ui.fill("challenge", typedNumber);
        }
        return ui.click("accept");
    }

private slots:
    void initTestCase()
    {
        protectDatabaseLocks();
        QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    }

    void lookingIntoTheDataFolderLosesNothing()
    {
        startStore();
        WindowDriver ui(options());
        QVERIFY(ui.open("1001", "#1001"));
        // As a file dialog does, to tell each file's type.
        for (const QFileInfo &file : QDir(m_cli->dataDir()).entryInfoList(QDir::Files)) {
            contentsOf(file.filePath());
        }
        QCOMPARE(m_cli->run({"outbox"}).exitCode, 0);
        QVERIFY(ui.click("refund") && ui.click("accept") && ui.shows("operationStatus", "Placed"));
        QCOMPARE(m_cli->json({"outbox"}).standing(), "succeeded placed");
        QCOMPARE(
            m_cli->run({"restore", m_cli->json({"backups"})["file"].toString(), "--yes"}).exitCode,
            3);
    }

    void backsUpRestoresAndDecidesOnManyAtOnce()
    {
        startStore();
        QCOMPARE(m_cli->run({"pause"}).exitCode, 0);
        saveBacklog(*m_cli, 5);
        const QTemporaryDir drive;
        const QString backup = drive.filePath("mine.sqlite");
        WindowDriver ui(options());
        QVERIFY(ui.shows("sendingStatus", "5 waiting") && ui.click("settingsPage"));
        QVERIFY(ui.shows("backups", "Today") && ui.click("chooseBackupFolder")
                && ui.chooseFile(drive.path()));
        QVERIFY(ui.shows("backups", drive.path()) && ui.click("backUpNow")
                && ui.chooseFile(backup));
        QVERIFY(ui.shows("message", "is backed up"));

        // Two of them go out after the backup.
        for (const QJsonObject &operation : m_cli->json({"outbox"}).objects().first(2)) {
            QCOMPARE(
                m_sandbox->call('/' + operation["order_id"].toString() + "/refund", true).status,
                201);
        }
        QCOMPARE(m_cli->run({"sync"}).exitCode, 0);
        QVERIFY(ui.click("restoreBackup") && ui.chooseFile(backup));
        QVERIFY(ui.shows("warnings", "is missing from it") && ui.click("accept"));
        QVERIFY(ui.shows("message", "is restored") && ui.shows("sendingStatus", "5 need you"));

        QVERIFY(ui.click("outboxPage") && ui.click("pauseStore") && ui.click("decideTogether"));
        QVERIFY(ui.shows("tickedCount", "0 of 5") && !ui.find("sendTogether")->isEnabled());
        QVERIFY(ui.click("tickDone") && ui.shows("tickedCount", "2 of 5")
                && decide(ui, "doneTogether"));
        QVERIFY(ui.shows("tickedCount", "0 of 3") && ui.click("tickAll"));
        const auto *list = ui.find<QTreeWidget>();
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                          list->visualItemRect(list->topLevelItem(0)).center());
        QVERIFY(decide(ui, "sendTogether", "2") && ui.shows("tickedCount", "0 of 1"));
        QVERIFY(ui.click("tickAll") && decide(ui, "not-doneTogether") && ui.comeBack());
        QVERIFY(ui.shows("sendingStatus", "Nothing waiting"));
        QCOMPARE(m_sandbox->payments().size(), 4);
    }

    void damagedOutboxLeadsToTheLatestBackup()
    {
        startStore();
        QVERIFY(overwrite(m_cli->dataDir() + "/outbox.sqlite", 0));
        WindowDriver ui(options());
        QVERIFY(ui.shows("obstacle", "is damaged") && ui.click("obstacleAction")
                && ui.chooseFile({}));
        QVERIFY(ui.click("accept") && ui.shows("message", "is kept as") && ui.comeBack());
        QVERIFY(ui.open("1001", "#1001"));
    }

    void refusedRestoreLeavesTheWindowWorkingWithItsTypedKey()
    {
        startStore();
        const Cli &cli = *m_cli;
        WindowDriver ui({cli.dataDir(), "clerk"});
        QVERIFY(ui.click("settingsPage") && ui.click("replaceKey"));
        ui.fill("apiKey", m_sandbox->apiKey());
        QVERIFY(ui.click("accept") && ui.shows("message", "until you quit") && ui.comeBack());

        m_sandbox->arm({{"kind", "slow"}, {"delay_ms", 600'000}});
        QCOMPARE(
            cli.run({"store", "add", "other", "--url", m_sandbox->url(), "--tenant", "t"}).exitCode,
            0);
        const auto other = cli.start(
            {"refund", m_sandbox->orderId(1002), "--yes", "--store", "other", "--timeout", "600"});
        QTRY_COMPARE_WITH_TIMEOUT(m_sandbox->writes().size(), 1, WindowDriver::patienceMs);
        QVERIFY(ui.choose("Restore") && ui.chooseFile({}) && ui.shows("warnings", "is missing"));
        // The backup lacks that refund, so Enter alone must not do.
        QVERIFY(!ui.find("accept")->isEnabled());
        ui.fill("challenge", "restore");
        QVERIFY(ui.click("accept"));
        QVERIFY(ui.shows("message", "Another program has the outbox open") && ui.comeBack());
        other->kill();
        other->waitForFinished();

        QCOMPARE(cli.run({"refund", "1001", "--yes", "--no-send", "--store", "shop"}).exitCode, 0);
        QTRY_COMPARE_WITH_TIMEOUT(m_sandbox->payments().size(), 2, WindowDriver::patienceMs);
    }

    void fullDiskIsAVisibleRefusal()
    {
        startStore();
        TestDisk disk(TestDisk::Syncs::Real);
        WindowDriver ui(options());
        QVERIFY(ui.open("1001", "#1001") && ui.click("refund") && ui.readQuestion());
        disk.setJudge([](const TestDisk::Access &) { return TestDisk::Fault::Full; });
        QVERIFY(ui.click("accept") && ui.shows("message", "was not saved, and will not be sent"));
        QVERIFY(ui.shows("message", "disk is full") && ui.comeBack());
        QCOMPARE(m_cli->json({"outbox"}).objects().size(), 0);

        disk.setJudge({});
        QVERIFY(ui.open("1001", "#1001") && ui.click("refund") && ui.click("accept"));
        QVERIFY(ui.shows("operationStatus", "Placed"));
        QCOMPARE(m_sandbox->writes().size(), 1);
    }

    void longOutboxIsLoadedAsItIsScrolled()
    {
        startStore({"--orders", "400"});
        QCOMPARE(m_cli->run({"pause"}).exitCode, 0);
        saveBacklog(*m_cli, 250);
        WindowDriver ui(options());
        QTRY_COMPARE(ui.rows("orderList").value(0).status.label, "Waiting to send");
        QVERIFY(ui.click("outboxPage"));
        for (const int rows : {100, 200, 250}) {
            QTRY_COMPARE(ui.rows("outboxList").size(), rows);
            ui.find<ui::RowList>("outboxList")->scrollToBottom();
        }
    }
};

PORTAL_TEST(BackupsWindowTest, QApplication)
#include "BackupsWindowTest.moc"
