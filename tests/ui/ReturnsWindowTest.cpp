#include "tests/support/TestMain.h"
#include "tests/support/WindowFixture.h"

#include <QSpinBox>

using namespace portal;
using namespace portal::test;

/// Order #1003 has one candle, two kettles and two towels.
class ReturnsWindowTest : public WindowFixture
{
    Q_OBJECT

    SessionOptions withToken() const
    {
        SessionOptions all = options();
        all.secrets["storefront-token"] = m_sandbox->token();
        return all;
    }

    [[nodiscard]] static bool openReturnDialog(WindowDriver &ui)
    {
        return ui.click("return") && ui.readQuestion() && WindowDriver::focusComesTo("quantity");
    }

private slots:
    void init() { startStore({"--no-guard"}); }

    void returnIsCreatedByKeyboardAndReceived()
    {
        m_cli->addStorefront(*m_sandbox);
        WindowDriver ui(withToken());
        QVERIFY(ui.open("1003", "#1003") && openReturnDialog(ui));
        WindowDriver::press(Qt::Key_Return);
        QVERIFY(ui.shows("objection", "at least one item"));
        WindowDriver::press(Qt::Key_Tab);
        WindowDriver::type("1");
        m_sandbox->arm({{"kind", "lose_reply"}});
        WindowDriver::press(Qt::Key_Return);
        QVERIFY(ui.comeBack() && ui.shows("operationStatus", "Replayed"));
        QVERIFY(ui.shows("returns", "1 × Pour-over kettle"));
        QCOMPARE(m_sandbox->records("return").size(), 1);

        QVERIFY(ui.click("receive") && ui.readQuestion() && ui.click("accept") && ui.comeBack());
        QVERIFY(ui.shows("returnStatus", "Refunded") && ui.shows("returns", "£52.52"));
        QCOMPARE(m_sandbox->payments().size(), 1);
        QVERIFY(!ui.find("receive") && !ui.find("refund")->isEnabled());

        QVERIFY(openReturnDialog(ui));
        QVERIFY(ui.dialog()->windowTitle().contains("no. 2"));
        QCOMPARE(ui.dialog()->findChildren<QSpinBox *>().at(1)->maximum(), 1);
    }

    void dialogKeepsTheNumberThatItOpenedWith()
    {
        m_cli->addStorefront(*m_sandbox);
        WindowDriver ui(withToken());
        QVERIFY(ui.open("1003", "#1003") && openReturnDialog(ui));
        QCOMPARE(m_cli->run({"return", "create", "1003", "TOW-06=1", "--yes"}).exitCode, 0);
        WindowDriver::press(Qt::Key_Up);
        QVERIFY(ui.click("accept") && ui.comeBack());
        QTRY_VERIFY(WindowDriver::textOf(&ui.window()).contains("used with other input"));
        QCOMPARE(m_cli->json({"outbox"}).objects().size(), 1);
    }

    void shortcutWorksOnAnOrderThatWasNeverOpenedAndTheWheelPicksNothing()
    {
        m_cli->addStorefront(*m_sandbox);
        WindowDriver ui(withToken());
        QVERIFY(ui.shows("copyStatus", "updated") && WindowDriver::focusComesTo("search"));
        WindowDriver::type("1003");
        WindowDriver::press(Qt::CTRL | Qt::Key_T);
        QVERIFY(ui.readQuestion());
        QWheelEvent up({}, {}, {}, {0, 120}, Qt::NoButton, Qt::NoModifier, Qt::NoScrollPhase,
                       false);
        QApplication::sendEvent(ui.find("quantity"), &up);
        QCOMPARE(ui.find<QSpinBox>("quantity")->value(), 0);
    }

    void reorderDoesNotAnswerTheAlertOfARefusedRefund()
    {
        m_cli->addStorefront(*m_sandbox);
        QCOMPARE(m_cli->run({"refund", "1009", "--yes"}).exitCode, 3);
        QCOMPARE(m_cli->run({"reorder", "1009", "--yes"}).exitCode, 0);
        WindowDriver ui(withToken());
        QTRY_VERIFY(WindowDriver::textOf(&ui.window()).contains("#1009 in shop was refused"));
    }

    void saysWhatToAddAndTakesItInSettings()
    {
        WindowDriver ui(options());
        QVERIFY(ui.open("1003", "#1003") && ui.click("return"));
        QTRY_VERIFY(WindowDriver::textOf(&ui.window()).contains("tenant and its storefront token"));

        QVERIFY(ui.click("settingsPage") && ui.click("editStore") && ui.readQuestion());
        ui.fill("tenant", m_sandbox->tenant());
        ui.fill("storefront-token", "mistyped");
        QVERIFY(ui.click("accept") && ui.shows("result", "did not accept the storefront token"));
        ui.fill("storefront-token", m_sandbox->token());
        QVERIFY(ui.click("accept") && ui.comeBack());
        QVERIFY(ui.click("ordersPage") && ui.open("1003", "#1003") && openReturnDialog(ui));
    }

    void workThatWaitsForATokenIsNamedAtTheFoot()
    {
        m_cli->addStorefront(*m_sandbox);
        QCOMPARE(m_cli->run({"reorder", "1003", "--yes", "--no-send"}).exitCode, 0);
        WindowDriver ui(options());
        QVERIFY(ui.shows("sendingStatus", "storefront token"));
        QVERIFY(ui.choose("Quit") && ui.readQuestion());
        QVERIFY(!WindowDriver::textOf(ui.dialog()).contains("In the background"));
        QVERIFY(ui.closeDialog());
        QVERIFY(ui.click("settingsPage") && ui.click("editStore") && ui.readQuestion());
        ui.fill("storefront-token", m_sandbox->token());
        QVERIFY(ui.click("accept") && ui.comeBack());
        QVERIFY(ui.shows("sendingStatus", "Nothing waiting"));
        QCOMPARE(m_sandbox->orders().size(), 31);
    }

    void outboxShowsReordersAndCatalogEntries()
    {
        m_cli->addStorefront(*m_sandbox);
        QCOMPARE(m_cli->run({"reorder", "1003", "--yes"}).exitCode, 0);
        QCOMPARE(m_cli->run({"pause"}).exitCode, 0);
        QCOMPARE(m_cli
                     ->run({"catalog", "add", "product", "--slug", "mug", "--name", "<b>Mug",
                            "--yes", "--no-send"})
                     .exitCode,
                 0);
        WindowDriver ui(withToken());
        QVERIFY(ui.click("outboxPage") && ui.shows("operationTitle", "New product mug"));
        QCOMPARE(ui.rows("outboxList").last().status.label, "Reorder placed");
        QVERIFY(ui.rows("outboxList").last().subtitle.contains("#1031"));
        QVERIFY(ui.shows("timeline", "<b>Mug"));
        QVERIFY(ui.click("withdraw") && ui.shows("operationStatus", "Taken back"));
        QVERIFY(m_sandbox->records("product").isEmpty());
    }
};

PORTAL_TEST(ReturnsWindowTest, QApplication)
#include "ReturnsWindowTest.moc"
