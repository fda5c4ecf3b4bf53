#include "tests/support/TestMain.h"
#include "tests/support/WindowFixture.h"

#include <QSignalSpy>

using namespace portal;
using namespace portal::test;

class StoresWindowTest : public WindowFixture
{
    Q_OBJECT

    static QString acceptText(const WindowDriver &ui)
    {
        return ui.find<QPushButton>("accept")->text();
    }

private slots:
    void firstRunExplainsMistakesAndConnectsWithNoKeychain()
    {
        Sandbox sandbox;
        const Cli cli;
        {
            WindowDriver ui({cli.dataDir(), "login"});
            const QSignalSpy demo(&ui.window(), &ui::MainWindow::demoWanted);
            QVERIFY(ui.click("tryDemo"));
            QCOMPARE(demo.size(), 1);
            QVERIFY(ui.click("connectStore") && WindowDriver::focusComesTo("clerkName"));
            WindowDriver::type("Sample Clerk\tShop\t");
            QVERIFY(ui.click("accept") && ui.shows("result", "not a store address"));

            ui.fill("address", sandbox.url() + "/v1/");
            ui.fill("apiKey", "fdk_wrong");
            QVERIFY(ui.click("accept") && ui.shows("result", "key could not be verified"));
            QCOMPARE(acceptText(ui), "Connect anyway");
            QVERIFY(ui.click("suggestion") && ui.shows("result", "did not accept the API key"));
            QCOMPARE(ui.find<QLineEdit>("address")->text(), sandbox.url());
            QCOMPARE(cli.json({"store", "list"}).output, "");

            ui.fill("apiKey", sandbox.apiKey());
            QCOMPARE(acceptText(ui), "Connect");
            QVERIFY(ui.click("accept") && ui.shows("message", "kept only until you quit"));
            QVERIFY(ui.shows("copyStatus", "30 orders") && ui.open("1001", "#1001"));
            QVERIFY(ui.click("refund") && ui.click("accept"));
            QVERIFY(ui.shows("origin", "Asked by Sample Clerk"));
            QCOMPARE(sandbox.writes().size(), 0);
        }
        for (const QFileInfo &entry : QDir(cli.dataDir()).entryInfoList(QDir::Files)) {
            QFile file(entry.filePath());
            QVERIFY(file.open(QIODevice::ReadOnly) && !file.readAll().contains("fdk_"));
        }

        WindowDriver ui({cli.dataDir(), "login"});
        QVERIFY(ui.shows("sendingStatus", "There is no API key") && ui.click("newKey"));
        QVERIFY(WindowDriver::focusComesTo("apiKey"));
        WindowDriver::type(sandbox.apiKey() + '\r');
        QTRY_COMPARE_WITH_TIMEOUT(sandbox.payments().size(), 1, WindowDriver::patienceMs);
    }

    void storeThatIsDownCanBeConnectedAnyway()
    {
        startStore();
        Sandbox other;
        other.setOnline(false);
        WindowDriver ui(options());
        QVERIFY(ui.click("settingsPage") && ui.click("connectAnother"));
        QVERIFY(WindowDriver::focusComesTo("storeName"));
        ui.fill("address", other.url());
        ui.fill("apiKey", other.apiKey());
        QVERIFY(ui.click("accept") && ui.shows("result", "could not be reached"));
        QVERIFY(ui.click("accept") && ui.shows("connection", other.url()));

        QVERIFY(ui.click("removeStore") && ui.click("accept"));
        QVERIFY(ui.shows("connection", m_sandbox->url()));
        QCOMPARE(m_cli->json({"store", "list"}).objects().size(), 1);
    }

    void storeThatIsNotShownKeepsSending()
    {
        startStore();
        Sandbox other({"--orders", "40"});
        WindowDriver ui(options());
        QVERIFY(ui.shows("copyStatus", "30 orders") && ui.choose("Connect a store"));
        ui.fill("storeName", "Other");
        ui.fill("address", other.url());
        ui.fill("apiKey", other.apiKey());
        QVERIFY(ui.click("accept") && ui.shows("copyStatus", "40 orders") && ui.comeBack());
        QVERIFY(ui.open("1040", "#1040") && ui.click("refund") && ui.click("accept"));
        QVERIFY(ui.comeBack());

        WindowDriver::press(Qt::CTRL | Qt::Key_PageDown);
        QVERIFY(ui.shows("copyStatus", "30 orders"));
        QVERIFY(ui.shows("toast", "Refund of #1040 in Other"));
        QTRY_COMPARE(ui.find<QComboBox>("storeChoice")->itemText(0), "Other (1 unsettled)");
        QTRY_COMPARE_WITH_TIMEOUT(other.payments().size(), 1, WindowDriver::patienceMs);
        QCOMPARE(m_sandbox->writes().size(), 0);

        WindowDriver::press(Qt::CTRL | Qt::Key_Comma);
        ui.fill("confirmAbove", "100");
        WindowDriver::press(Qt::CTRL | Qt::Key_PageDown);
        QTRY_COMPARE(m_cli->json({"store", "list"}).objects().last()["confirm_above"], "100");
        QCOMPARE(ui.find<QLineEdit>("confirmAbove")->text(), "");
    }

    void newAddressPutsWorkInReviewAndFetchesAfresh()
    {
        startStore();
        const Sandbox moved({"--orders", "40"});
        QCOMPARE(m_cli->run({"pause"}).exitCode, 0);
        QCOMPARE(m_cli->run({"refund", "1001", "--yes", "--no-send"}).exitCode, 0);
        WindowDriver ui(options());
        QVERIFY(ui.click("settingsPage") && ui.click("editStore"));
        QVERIFY(ui.click("testConnection") && ui.shows("result", "The connection works"));
        ui.fill("address", moved.url());
        QVERIFY(!ui.find("result"));
        QVERIFY(ui.click("accept") && ui.shows("alert", "needs you"));
        QVERIFY(ui.shows("copyStatus", "40 orders, updated"));

        QVERIFY(ui.click("removeStore") && ui.click("accept"));
        QVERIFY(ui.shows("message", "has unsettled work"));
    }
};

PORTAL_TEST(StoresWindowTest, QApplication)
#include "StoresWindowTest.moc"
