#include "app/gui/DemoStore.h"
#include "tests/support/TestMain.h"
#include "tests/support/WindowDriver.h"

#include <QDir>
#include <QTemporaryDir>

using namespace portal;
using namespace portal::test;

class DemoTest : public QObject
{
    Q_OBJECT

private slots:
    void showsALostReplyAnOutageAndWhatWasReallyPaid()
    {
        theme::apply(theme::Scheme::Light);
        const QTemporaryDir folder;
        const SessionOptions usual{
            folder.path(), "clerk", {}, {{apiKeyName, "fdk_of_a_real_store"}}};
        {
            DemoStore demo(usual);
            WindowDriver ui(demo.start().value());
            demo.attachTo(ui.window());
            QVERIFY(ui.shows("demoBar", "no real money"));
            QVERIFY(ui.shows("copyStatus", "480 orders, updated"));
            QVERIFY(!DemoStore(usual).start());

            QVERIFY(ui.click("demoLoseReply"));
            QTRY_COMPARE(ui.find<QPushButton>("demoLoseReply")->text(),
                         "The next reply will be lost");
            QVERIFY(ui.open("#1478", "#1478"));
            QVERIFY(ui.click("refund") && ui.click("accept"));
            QVERIFY(ui.shows("operationStatus", "Replayed"));
            QVERIFY(ui.shows("demoPaid", "1 payment: "));
            QTest::keyClick(ui.find("search"), Qt::Key_Escape);

            QVERIFY(ui.click("demoOffline"));
            QVERIFY(ui.shows("sendingStatus", "Offline"));
            QVERIFY(ui.open("#1480", "#1480"));
            QVERIFY(ui.click("refund") && ui.click("accept"));
            QVERIFY(ui.shows("sendingStatus", "Offline: 1 saved"));
        }
        DemoStore demo(usual);
        WindowDriver ui(demo.start().value());
        demo.attachTo(ui.window());
        QVERIFY(ui.shows("demoPaid", "2 payments: "));
        QCOMPARE(QDir(folder.path()).entryList(QDir::AllEntries | QDir::NoDotAndDotDot),
                 QStringList{"demo"});
    }
};

PORTAL_TEST(DemoTest, QApplication)
#include "DemoTest.moc"
