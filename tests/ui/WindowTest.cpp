#include "tests/support/TestMain.h"
#include "tests/support/WindowFixture.h"
#include "ui/orders/OrderResults.h"

#include <QClipboard>
#include <QPlainTextEdit>
#include <QScrollBar>

using namespace portal;
using namespace portal::test;

class WindowTest : public WindowFixture
{
    Q_OBJECT

    static void press(Qt::Key key, bool isHeld = false)
    {
        QKeyEvent event(QEvent::KeyPress, key, Qt::NoModifier, {}, isHeld);
        QWidget *window = QApplication::activeModalWidget();
        QApplication::sendEvent(window ? window->focusWidget() : QApplication::focusWidget(),
                                &event);
    }

private slots:
    void refundByKeyboardIsPlacedThenReplayed()
    {
        startStore();
        WindowDriver ui(options());
        QVERIFY(ui.open("#1007", "#1007"));
        WindowDriver::press(Qt::Key_Down);
        press(Qt::Key_Return);
        QVERIFY(WindowDriver::focusComesTo("refund"));
        press(Qt::Key_Return);
        QTRY_VERIFY(ui.dialog());

        const QJsonObject order = m_sandbox->order(1007);
        const QString question = WindowDriver::textOf(ui.dialog());
        for (const QString &part :
             {QString("shop"), QString("#1007"), order["customer_name"].toString(),
              "card ending " + order["card_last4"].toString(), QString("Not returned")}) {
            QVERIFY2(question.contains(part), qPrintable(part));
        }
        const Money charge{m_sandbox->cardCharge(1007), order["currency"].toString().toUpper()};
        QCOMPARE(ui.find<QPushButton>("accept")->text(), "Refund " + toText(charge));
        QVERIFY(ui.readQuestion());
        press(Qt::Key_Return);

        QVERIFY(ui.shows("operationStatus", "Placed"));
        QVERIFY(ui.shows("orderStatus", "Refunded"));
        QVERIFY(WindowDriver::textOf(&ui.window()).contains("Refunded " + toText(charge)));
        QVERIFY(!ui.find("cancel")->isEnabled() && !ui.find("refund")->isEnabled());
        QVERIFY(ui.find("refund")->toolTip().contains("Already refunded"));
        QVERIFY(ui.comeBack());
        WindowDriver::press(Qt::CTRL | Qt::Key_R);
        QVERIFY(ui.shows("answer", "Already refunded") && ui.shows("answer", "Replayed"));
        QCOMPARE(ui.text("timeline").count("Placed"), 1);
        QCOMPARE(m_sandbox->writes().size(), 1);
        QCOMPARE(m_sandbox->payments().size(), 1);
    }

    void lostReplyIsCheckingThenReplayed()
    {
        startStore();
        m_sandbox->arm({{"kind", "lose_reply"}});
        // Holds the second attempt back, so that the state between can be looked at.
        m_sandbox->arm({{"kind", "unauthorized"}});
        WindowDriver ui(options());
        QVERIFY(ui.open("1001", "#1001"));
        QVERIFY(ui.click("refund"));
        QVERIFY(ui.click("accept"));

        QVERIFY(ui.shows("sendingStatus", "did not accept the API key"));
        QVERIFY(ui.shows("operationStatus", "Checking"));
        QVERIFY(ui.shows("explanation", "do not pay it back another way"));
        QVERIFY(!ui.find("refund")->isEnabled() && !ui.find("cancel")->isEnabled());
        QTRY_COMPARE(ui.rows("orderList").value(0).status.label, "Checking");

        QVERIFY(ui.click("sendNow"));
        QVERIFY(ui.shows("operationStatus", "Replayed"));
        QVERIFY(ui.click("showEvidence"));
        QVERIFY(ui.click("copyText"));
        QVERIFY(QApplication::clipboard()->text().contains("merchant-refund:"
                                                           + m_sandbox->orderId(1001)));
        QVERIFY(QApplication::clipboard()->text().contains("HTTP 200  req_"));
        QCOMPARE(m_sandbox->payments().size(), 1);
    }

    void doubleClickAndHeldEnterAskOnceAndAnswerNothing()
    {
        startStore();
        WindowDriver ui(options());
        QVERIFY(ui.open("1001", "#1001"));
        QVERIFY(ui.click("refund") && ui.click("refund"));
        QTRY_VERIFY(ui.dialog());
        QVERIFY(ui.readQuestion());
        for (int repeat = 0; repeat < 20; ++repeat) {
            press(Qt::Key_Return, true);
        }
        QVERIFY(ui.dialog());
        QCOMPARE(ui.window().findChildren<QDialog *>().size(), 1);
        press(Qt::Key_Escape);
        QVERIFY(!ui.dialog());
        QCOMPARE(m_cli->json({"outbox"}).output, "");

        QVERIFY(ui.click("refund"));
        QTRY_VERIFY(ui.dialog());
        QWidget *accept = ui.find("accept");
        QTest::mouseClick(accept, Qt::LeftButton);
        QTest::mouseClick(accept, Qt::LeftButton);
        QVERIFY(ui.shows("operationStatus", "Placed"));
        QCOMPARE(m_sandbox->writes().size(), 1);
    }

    void noCardChargeOffersToCancelInstead()
    {
        startStore();
        WindowDriver ui(options());
        QVERIFY(ui.open("1009", "#1009"));
        QVERIFY(ui.click("refund") && ui.click("accept"));
        QVERIFY(ui.shows("operationStatus", "Refused"));
        QCOMPARE(m_sandbox->order(1009)["status"].toString(), "placed");

        QVERIFY(ui.click("cancelInstead") && ui.click("accept"));
        QVERIFY(ui.shows("orderStatus", "Cancelled"));
        QTRY_VERIFY(!ui.find("cancelInstead"));
        QCOMPARE(m_sandbox->order(1009)["status"].toString(), "cancelled");
    }

    void pastedIdIsRefundedOnTheLeastHelpfulServer()
    {
        startStore({"--least-helpful"});
        WindowDriver ui(options());
        QVERIFY(ui.shows("noOrders", "offers no order list"));
        QTest::keyClicks(ui.find("search"), "not an id!");
        QVERIFY(ui.shows("noOrders", "is not an order id"));
        QVERIFY(ui.open(m_sandbox->orderId(1001).toUpper() + ' ', "Order by id"));
        QVERIFY(ui.click("refund"));
        QTRY_VERIFY(WindowDriver::textOf(ui.dialog()).contains("amount not known"));
        QVERIFY(ui.click("accept"));
        QVERIFY(ui.shows("operationStatus", "Confirmed"));
        QCOMPARE(m_sandbox->payments().size(), 1);
    }

    void offlineWorkResumesAtTheNextStart()
    {
        startStore();
        m_sandbox->setOnline(false);
        {
            WindowDriver ui(options());
            for (const QString number : {"1001", "1002"}) {
                QVERIFY(ui.open(number, '#' + number));
                QVERIFY(ui.click("refund") && ui.click("accept"));
                QVERIFY(ui.shows("operationStatus", "Waiting to send"));
            }
            QVERIFY(ui.shows("sendingStatus", "Offline: 2 saved, will send when back online"));
            QCOMPARE(ui.text("unsettled"), "2");
            QVERIFY(ui.click("withdraw"));
            QVERIFY(ui.shows("operationStatus", "Taken back"));
        }
        m_sandbox->setOnline(true);
        WindowDriver ui(options());
        QTRY_COMPARE_WITH_TIMEOUT(m_sandbox->payments().size(), 1, WindowDriver::patienceMs);
        QVERIFY(ui.shows("sendingStatus", "Nothing waiting"));
        QCOMPARE(m_sandbox->payments().at(0)["order_number"].toInt(), 1001);
    }

    void outboxPutsWhatNeedsAPersonFirstAndTakesTheDecision()
    {
        startStore();
        QCOMPARE(m_cli->run({"refund", "1001", "--yes"}).exitCode, 0);
        QCOMPARE(m_cli->run({"refund", "1009", "--yes"}).exitCode, 3);
        WindowDriver ui(options());
        QVERIFY(ui.click("outboxPage"));
        QVERIFY(ui.shows("orderTitle", "#1009"));

        // Made by another process while the window is open.
        m_sandbox->arm({{"kind", "reply"}, {"status", 403}, {"body", "<b>Blocked</b>"}});
        QCOMPARE(m_cli->run({"cancel", "1002", "--yes"}).exitCode, 4);
        QTRY_COMPARE(ui.rows("outboxList").value(0).section, "Needs you");
        QCOMPARE(ui.text("orderTitle"), "#1009");

        QTest::keyClick(ui.find("outboxList"), Qt::Key_Up);
        QVERIFY(ui.shows("operationStatus", "Needs you"));
        QVERIFY(ui.click("send") && ui.readQuestion());
        QVERIFY(!ui.find("accept")->isEnabled());
        QTest::keyClicks(ui.find("note"), "Proxy mended");
        QTest::keyClick(ui.find("note"), Qt::Key_Return);
        QVERIFY(ui.shows("operationStatus", "Placed"));
        QVERIFY(ui.shows("timeline", "clerk chose to send it: Proxy mended"));
    }

    void refreshChangesNeitherSelectionNorWhatADialogApproved()
    {
        startStore();
        WindowDriver ui(options());
        QVERIFY(ui.open("1001", "#1001"));
        QTest::keyClick(ui.find("search"), Qt::Key_Escape);
        QVERIFY(ui.click("refund"));
        QTRY_VERIFY(ui.dialog());

        m_sandbox->changeOrder(1001,
                               {{"status", "fulfilled"}, {"customer_name", "<h1>Eve &amp; co"}});
        QCOMPARE(m_cli->run({"sync"}).exitCode, 0);
        QVERIFY(ui.shows("orderStatus", "Fulfilled"));
        const auto *list = ui.find<ui::RowList>("orderList");
        QCOMPARE(list->rows().value(list->currentIndex().row()).id, m_sandbox->orderId(1001));
        for (const QLabel *label : ui.window().findChildren<QLabel *>()) {
            QCOMPARE(label->textFormat(), Qt::PlainText);
        }

        QVERIFY(ui.click("accept"));
        QVERIFY(ui.shows("explanation", "The order has changed"));
        QCOMPARE(m_sandbox->writes().size(), 0);
    }

    void listScrollsThroughEverythingAndHoldsLittle()
    {
        startStore({"--orders", "900"});
        WindowDriver ui(options());
        QTRY_VERIFY(!ui.rows("orderList").isEmpty());
        auto *list = ui.find<ui::RowList>("orderList");
        const auto numberAtTop = [&] {
            return list->rows()[list->indexAt({1, 1}).row()].title.mid(1, 4).toInt();
        };
        QScrollBar *bar = list->verticalScrollBar();

        for (const int direction : {1, -1}) {
            const auto isAtEnd = [&] {
                return direction > 0 ? list->rows().last().title.startsWith("#1001")
                                     : list->rows().first().title.startsWith("#1900");
            };
            const QDeadlineTimer deadline(WindowDriver::patienceMs);
            while (!isAtEnd() && !deadline.hasExpired()) {
                bar->setValue(bar->value() + direction * 500);
                const int shown = numberAtTop();
                QTest::qWait(2);
                QCOMPARE(numberAtTop(), shown);
                QVERIFY(list->rows().size() <= ui::OrderResults::mostHeld);
            }
            QVERIFY(isAtEnd());
        }
    }

    void filterSaysWhenItHidesAMatch()
    {
        startStore();
        WindowDriver ui(options());
        QVERIFY(ui.click("cancelled"));
        QTRY_COMPARE(ui.rows("orderList").size(), 1);
        QTest::keyClick(ui.find("dateFilter"), Qt::Key_End);
        QVERIFY(ui.find("firstDay"));
        QTest::keyClicks(ui.find("search"), "example");
        QVERIFY(ui.shows("hiddenMatches", "The filters hide orders that match."));
        QVERIFY(ui.click("showHidden"));
        QTRY_COMPARE(ui.rows("orderList").size(), 30);
        QVERIFY(!ui.find("hiddenMatches"));
    }

    void supportSeesDetailsOfflineAndCopiesAStatus()
    {
        startStore({"--no-listed-items"});
        QCOMPARE(
            m_cli->run({"store", "add", "help", "--url", m_sandbox->url(), "--read-only"}).exitCode,
            0);
        SessionOptions support = options();
        support.storeName = "help";
        {
            WindowDriver ui(support);
            QVERIFY(ui.shows("copyStatus", "30 orders, updated"));
            QVERIFY(ui.open("1014", "#1014"));
            QTRY_VERIFY(WindowDriver::textOf(&ui.window()).contains(" × "));
        }
        m_sandbox->setOnline(false);
        WindowDriver ui(support);
        QVERIFY(ui.open("1001", "#1001"));
        QVERIFY(!ui.find("refund")->isEnabled() && !ui.find("cancel")->isEnabled());
        QVERIFY(ui.shows("staleness", "items have not been fetched"));
        QVERIFY(ui.open("merchant-refund:" + m_sandbox->orderId(1014), "#1014"));
        QVERIFY(ui.shows("staleness", "may be out of date"));
        QVERIFY(WindowDriver::textOf(&ui.window()).contains(" × "));
        QVERIFY(ui.click("copyCustomerStatus"));
        QVERIFY(QApplication::clipboard()->text().endsWith("refunded on order #1014."));
    }

    void explainsAnEmptyOrDamagedDataFolder()
    {
        const Cli cli;
        const SessionOptions empty{cli.dataDir(), "clerk"};
        {
            WindowDriver ui(empty);
            QVERIFY(ui.shows("welcome", "Welcome"));
        }
        QFile outbox(cli.dataDir() + "/outbox.sqlite");
        QVERIFY(outbox.open(QIODevice::WriteOnly) && outbox.write(QByteArray(4096, 'x')) > 0);
        outbox.close();
        WindowDriver ui(empty);
        QVERIFY(ui.shows("obstacle", "is damaged"));
        QVERIFY(ui.choose("Show the log"));
        QTRY_VERIFY(ui.find<QPlainTextEdit>());
        QVERIFY(ui.find<QPlainTextEdit>()->toPlainText().contains("is damaged"));
    }
};

PORTAL_TEST(WindowTest, QApplication)
#include "WindowTest.moc"
