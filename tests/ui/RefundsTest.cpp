#include "tests/support/TestMain.h"
#include "tests/support/WindowFixture.h"

#include <QFileDialog>
#include <QSignalSpy>
#include <QStandardPaths>

using namespace portal;
using namespace portal::test;

class RefundsTest : public WindowFixture
{
    Q_OBJECT

    [[nodiscard]] static bool refundByKeyboard(WindowDriver &ui, int number)
    {
        if (!ui.shows("copyStatus", "updated") || !WindowDriver::focusComesTo("search")) {
            return false;
        }
        WindowDriver::type(QString::number(number));
        WindowDriver::press(Qt::CTRL | Qt::Key_R);
        if (!ui.readQuestion() || !ui.dialog()->windowTitle().contains(QString::number(number))) {
            return false;
        }
        WindowDriver::press(Qt::Key_Return);
        return ui.comeBack();
    }

    QJsonValue stored(const QString &field) const { return m_cli->json({"outbox"})[field]; }

private slots:
    void sixtyRefundsInARowNeedNoMouse()
    {
        startStore({"--orders", "100"});
        WindowDriver ui(options());
        QList<int> asked;
        for (int number = 1001; asked.size() < 60; ++number) {
            const QJsonObject order = m_sandbox->order(number);
            if (order["card_charged_cents"].toInt() > 0 && order["refunded_cents"].toInt() == 0
                && order["status"] != "cancelled") {
                QVERIFY2(refundByKeyboard(ui, number), qPrintable(QString::number(number)));
                asked << number;
            }
        }
        QTRY_COMPARE_WITH_TIMEOUT(m_sandbox->payments().size(), 60, WindowDriver::patienceMs);
        for (const auto &payment : m_sandbox->payments()) {
            QVERIFY(asked.removeOne(payment.toObject()["order_number"].toInt()));
        }
    }

    void reasonNoteAndNameAreRecordedAndUndoSendsNothing()
    {
        startStore();
        WindowDriver ui(options());
        QVERIFY(ui.open("1001", "#1001") && ui.click("refund") && ui.readQuestion());
        WindowDriver::type("Dam");
        WindowDriver::press(Qt::Key_Tab);
        WindowDriver::type("Ticket 77");
        WindowDriver::press(Qt::Key_Return);
        QVERIFY(ui.comeBack() && ui.shows("toastStatus", "s to undo"));
        QVERIFY(WindowDriver::focusComesTo("search"));
        WindowDriver::press(Qt::CTRL | Qt::Key_Z);

        QVERIFY(ui.shows("toastStatus", "Taken back"));
        QCOMPARE(ui.find<QLineEdit>("search")->text(), "1001");
        QCOMPARE(stored("reason"), "Damaged or faulty");
        QCOMPARE(stored("note"), "Ticket 77");
        QCOMPARE(stored("asked_by"), "clerk");
        QTRY_VERIFY_WITH_TIMEOUT(!ui.find("toast"), WindowDriver::patienceMs);
        QCOMPARE(m_sandbox->writes().size(), 0);

        QVERIFY(ui.click("askAgain") && ui.readQuestion());
        QCOMPARE(ui.find<QComboBox>("reason")->currentText(), "Damaged or faulty");
    }

    void undoThatComesBeforeTheSaveIsKeptForItsOwnOrder()
    {
        startStore();
        WindowDriver ui(options());
        QVERIFY(refundByKeyboard(ui, 1001));
        QVERIFY(ui.open("1002", "#1002") && ui.click("refund") && ui.click("accept"));
        QVERIFY(ui.choose("Undo"));
        QVERIFY(ui.shows("operationStatus", "Taken back"));
        QCOMPARE(m_cli->json({"outbox", "--state", "withdrawn"}).objects().size(), 1);
    }

    void refundThatAnotherProgramSavedFirstSaysSoAndHasNoUndo()
    {
        startStore();
        WindowDriver ui(options());
        QVERIFY(refundByKeyboard(ui, 1001));
        QVERIFY(ui.open("1002", "#1002") && ui.click("refund") && ui.readQuestion());
        QCOMPARE(m_cli->run({"refund", "1002", "--yes", "--no-send"}).exitCode, 0);
        QVERIFY(ui.click("accept") && ui.shows("message", "had been saved already"));
        QVERIFY(!ui.find("toast") && !ui.choose("Undo"));
    }

    void changedAmountAboveTheLimitIsTypedBeforeItIsSent()
    {
        startStore();
        QCOMPARE(m_cli->run({"store", "edit", "--confirm-above", "5000"}).exitCode, 0);
        m_sandbox->changeOrder(1001, {{"card_charged_cents", 900'000}, {"currency", "usd"}});
        QCOMPARE(m_cli->run({"refund", "1001", "--yes"}).exitCode, 4);
        WindowDriver ui(options());
        QVERIFY(ui.click("showAlert") && ui.click("send") && ui.readQuestion());
        WindowDriver::type("9000");
        QVERIFY(!ui.find("accept")->isEnabled());
        WindowDriver::type("\tChecked");
        QVERIFY(ui.find("accept")->isEnabled());
        ui.fill("challenge", "90");
        QVERIFY(!ui.find("accept")->isEnabled());
    }

    void lateUndoSaysThatItIsTooLate()
    {
        startStore();
        WindowDriver ui(options());
        QVERIFY(refundByKeyboard(ui, 1001));
        WindowDriver::type("1002");
        QVERIFY(ui.shows("toastStatus", "Placed"));
        WindowDriver::press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(ui.shows("message", "Refund of #1001 was not taken back"));
        QCOMPARE(stored("state"), "succeeded");
    }

    void shortcutNeverReachesTheOrderBefore()
    {
        startStore();
        WindowDriver ui(options());
        QVERIFY(ui.open("1001", "#1001"));
        WindowDriver::press(Qt::CTRL | Qt::Key_F);
        WindowDriver::type("1014");
        WindowDriver::press(Qt::CTRL | Qt::Key_R);
        QVERIFY(ui.shows("answer", "The store shows this order as refunded"));
        QVERIFY(!ui.dialog());
    }

    void whatIsTypedAfterOpeningAnOrderIsTheNextSearch()
    {
        startStore();
        WindowDriver ui(options());
        for (const QList<Qt::Key> &keys :
             {QList<Qt::Key>(), {Qt::Key_Down}, {Qt::Key_Down, Qt::Key_Return}}) {
            QVERIFY(ui.open("1001", "#1001"));
            std::ranges::for_each(keys, WindowDriver::press);
            WindowDriver::type("ana diaz");
            QCOMPARE(ui.find<QLineEdit>("search")->text(), "ana diaz");
            QVERIFY(!ui.find("orderTitle"));
        }
        QVERIFY(ui.open("1002", "#1002"));
        WindowDriver::press(Qt::CTRL | Qt::Key_R);
        QVERIFY(ui.readQuestion() && ui.closeDialog() && refundByKeyboard(ui, 1003));
    }

    void enterMeantForTheNextOrderDoesNotAnswerThisOne()
    {
        startStore();
        WindowDriver ui(options());
        QVERIFY(ui.open("1001", "#1001") && ui.click("refund") && ui.readQuestion());
        WindowDriver::type("1002\r");
        QVERIFY(ui.shows("objection", "not confirmed yet"));
        WindowDriver::press(Qt::Key_Return);
        QVERIFY(ui.shows("toast", "#1001"));
    }

    void shortcutNeverGuessesWhichOrderIsMeant()
    {
        startStore();
        WindowDriver ui(options());
        // The first is part of ten orders' numbers, and the second of every email address.
        for (const char *typed : {"102", "example", "9999"}) {
            QVERIFY(ui.shows("copyStatus", "updated") && WindowDriver::focusComesTo("search"));
            WindowDriver::type(typed);
            WindowDriver::press(Qt::CTRL | Qt::Key_R);
            QVERIFY(ui.readQuestion());
            QCOMPARE(ui.dialog()->windowTitle(), "Which order?");
            WindowDriver::press(Qt::Key_Return);
            QVERIFY(ui.comeBack());
        }
        QCOMPARE(m_cli->json({"outbox"}).output, "");
    }

    void amountAboveTheLimitMustBeTyped()
    {
        startStore();
        WindowDriver ui(options());
        QVERIFY(ui.click("settingsPage"));
        ui.fill("confirmAbove", "lots");
        QTest::keyClick(ui.find("confirmAbove"), Qt::Key_Return);
        QVERIFY(ui.shows("confirmAboveCaption", "Not saved"));
        ui.fill("confirmAbove", "0,50");
        QTest::keyClick(ui.find("confirmAbove"), Qt::Key_Return);
        QTRY_COMPARE(ui.find<QLineEdit>("confirmAbove")->text(), "0.50");

        QVERIFY(ui.click("ordersPage") && ui.open("1001", "#1001"));
        QVERIFY(ui.click("refund") && ui.readQuestion());
        WindowDriver::type("1");
        WindowDriver::press(Qt::Key_Return);
        QVERIFY(ui.shows("objection", "does not match") && !ui.find("accept")->isEnabled());
        ui.fill("challenge",
                toDecimalText({m_sandbox->cardCharge(1001),
                               m_sandbox->order(1001)["currency"].toString().toUpper()}));
        WindowDriver::press(Qt::Key_Return);
        QVERIFY(ui.shows("toastStatus", "Saved"));
    }

    void refundThatCannotBeSavedSaysSoEvenToAClerkWhoIsQuitting()
    {
        startStore();
        WindowDriver ui(options());
        QVERIFY(ui.open("1001", "#1001") && ui.click("refund") && ui.readQuestion());
        QCOMPARE(m_cli->run({"cancel", "1001", "--yes"}).exitCode, 0);
        QVERIFY(ui.click("accept"));
        ui.window().close();
        QVERIFY(ui.shows("message", "Refund of #1001 was not saved"));
        QVERIFY(ui.open("1002", "#1002") && ui.find("message"));
        QVERIFY(!ui.find("toast"));
    }

    void laterRefusalNotifiesAndLeadsToItsOperation()
    {
        startStore();
        WindowDriver ui(options());
        QSignalSpy notifications(&ui.window(), &ui::MainWindow::notificationWanted);
        QVERIFY(refundByKeyboard(ui, 1009) && ui.open("1001", "#1001"));
        QVERIFY(ui.shows("alert", "Refund of #1009 in shop was refused"));
        QTRY_COMPARE(notifications.size(), 1);
        WindowDriver::press(Qt::CTRL | Qt::Key_J);
        QVERIFY(ui.shows("orderTitle", "#1009"));
        QTRY_VERIFY(ui.find("outboxList") && ui.find("cancelInstead"));
        QTRY_VERIFY(!ui.find("alert"));
    }

    void outboxPausesAStoreOrOneOperationAndSendsNow()
    {
        startStore();
        m_sandbox->setOnline(false);
        WindowDriver ui(options());
        QVERIFY(ui.click("outboxPage") && ui.click("pauseStore"));
        QVERIFY(ui.shows("sendingStatus", "Sending is paused"));
        for (const char *number : {"1001", "1002"}) {
            QCOMPARE(m_cli->run({"refund", number, "--yes", "--no-send"}).exitCode, 0);
        }
        QTRY_COMPARE(ui.rows("outboxList").size(), 2);
        QVERIFY(ui.rows("outboxList")[1].subtitle.contains("when sending is resumed"));
        QVERIFY(ui.click("pause") && ui.shows("operationStatus", "Paused"));

        m_sandbox->setOnline(true);
        QVERIFY(ui.click("sendAllNow"));
        QTRY_COMPARE(ui.rows("outboxList").value(1).section, "Done");
        QCOMPARE(m_sandbox->payments().size(), 1);
        QCOMPARE(m_sandbox->payments().at(0)["order_number"].toInt(), 1002);
    }

    void settledRefundHasAReceipt()
    {
        if (QStandardPaths::findExecutable("pdftotext").isEmpty()) {
            QSKIP("Needs poppler-utils, which packaging/quickstart test installs.");
        }
        startStore();
        m_sandbox->changeOrder(1001, {{"customer_name", "<b>Zoë & co"}});
        const CliResult refund = m_cli->json({"refund", "1001", "--yes", "--note", "Private"});
        WindowDriver ui(options());
        QVERIFY(ui.open("1001", "#1001") && ui.click("receipt"));
        QTRY_VERIFY(ui.find<QFileDialog>());
        const QTemporaryDir folder;
        ui.fill("fileNameEdit", folder.filePath("receipt"));
        ui.dialog()->accept();
        QVERIFY(ui.shows("answer", "Receipt saved"));

        QProcess reader;
        reader.start("pdftotext", {"-layout", folder.filePath("receipt.pdf"), "-"});
        QVERIFY(reader.waitForFinished());
        const QString text = QString::fromUtf8(reader.readAllStandardOutput());
        const Money paid{m_sandbox->cardCharge(1001), refund["currency"].toString()};
        for (const QString &part :
             {QString("Refund receipt"), QString("<b>Zoë & co"), toText(paid)}) {
            QVERIFY2(text.contains(part), qPrintable(text));
        }
        for (const char *ours : {"Private", "merchant-refund", "Placed", "Replayed", "clerk"}) {
            QVERIFY2(!text.contains(ours), qPrintable(text));
        }
        QCOMPARE(text.count('\f'), 1);
    }
};

PORTAL_TEST(RefundsTest, QApplication)
#include "RefundsTest.moc"
