#include "tests/medusa/LiveMedusa.h"
#include "tests/medusa/LiveShop.h"
#include "tests/support/Sheets.h"
#include "tests/support/TestMain.h"
#include "tests/support/WindowDriver.h"

using namespace portal;
using namespace portal::test;

class LiveWindowTest : public QObject
{
    Q_OBJECT

private slots:
    void orderIsRefundedInPartsAndThenCancelled()
    {
        theme::apply(theme::Scheme::Light);
        LiveMedusa medusa;
        const QString order = medusa.addOrderOf({{"KET-01", "19.99", 3}}, {"59.97"});
        const QString number = '#' + medusa.numberOf(order);
        Cli cli;
        medusa.connect(cli);
        WindowDriver ui({cli.dataDir(), "clerk", {}, {{apiKeyName, medusa.apiKey()}}});
        QVERIFY(ui.open(number, number));

        QVERIFY(ui.click("refund") && ui.readQuestion() && ui.click("refundAmount"));
        ui.fill("amount", "12.50");
        QVERIFY(ui.click("accept") && ui.comeBack() && ui.shows("operationStatus", "Placed"));

        QVERIFY(ui.click("refund") && ui.readQuestion() && ui.click("refundItems"));
        WindowDriver::press(Qt::Key_Up);
        QVERIFY(ui.click("accept") && ui.comeBack());
        QTRY_COMPARE_WITH_TIMEOUT(cli.json({"outbox", "--state", "succeeded"}).objects().size(), 2,
                                  WindowDriver::patienceMs);

        QTRY_VERIFY(WindowDriver::textOf(&ui.window()).contains("$27.48"));
        QVERIFY(ui.click("cancel") && ui.readQuestion());
        QVERIFY(WindowDriver::textOf(ui.dialog()).contains("$27.48"));
        QVERIFY(ui.click("accept") && ui.comeBack());
        QTRY_COMPARE_WITH_TIMEOUT(medusa.statusOf(order), "canceled", WindowDriver::patienceMs);
        QCOMPARE(
            medusa.refundRows(order),
            QStringList(
                {"12.5 merchant-refund:" + order + ":1",
                 "19.99 merchant-refund:" + order + ":2 ("
                     + medusa
                           .select("SELECT min(item_id) FROM order_item WHERE order_id = :'order'",
                                   order)
                           .first()
                     + " x1)",
                 "27.48"}));
    }

    void recallIsPaidAsAFurtherRefundOnceItsColumnIsConfirmed()
    {
        LiveMedusa medusa;
        const QString order = medusa.addOrder("100", "eur");
        Cli cli;
        medusa.connect(cli);
        QCOMPARE(cli.run({"refund", order, "--amount", "9", "--yes"}).exitCode, 0);
        const Documents files;
        const QString path =
            files.put("recall.csv", "Bestellnummer;Erstattung\r\n" + medusa.numberOf(order).toUtf8()
                                        + ";5,00 \x80\r\n");

        WindowDriver ui({cli.dataDir(), "clerk", {}, {{apiKeyName, medusa.apiKey()}}});
        QVERIFY(ui.click("batchesPage") && ui.click("batchFromFile") && ui.chooseFile(path));
        QVERIFY(ui.pick("encoding", "windows-1252") && ui.shows("columnQuestion", "5,00 €"));
        QVERIFY(ui.pick("columnRole1", "The amount") && ui.click("furtherRefund"));
        QVERIFY(ui.shows("previewSummary", "€5.00") && ui.click("continue"));
        QTRY_VERIFY(ui.find("challenge"));
        ui.fill("challenge", "1");
        QVERIFY(ui.click("accept") && ui.shows("batchStatus", "Done"));

        const CliResult again =
            cli.json({"import", path, "--action=refund", "--encoding=windows-1252", "--yes"});
        QVERIFY(again.exitCode == 0 && again["verdict"] == "done");
        QCOMPARE(medusa.refundedByPayment(order), {"14"});
    }

    void cartsOrderIsRefundedAfterAReturn()
    {
        LiveMedusa medusa;
        LiveShop shop(medusa);
        const QString order = shop.checkOut({{"MUG", 3}}, true);
        shop.ship(order);
        shop.takeBack(order, "MUG", 1);
        const QString number = '#' + medusa.numberOf(order);
        Cli cli;
        medusa.connect(cli);
        WindowDriver ui({cli.dataDir(), "clerk", {}, {{apiKeyName, medusa.apiKey()}}});

        QVERIFY(ui.open(number, number));
        QVERIFY(ui.click("refund") && ui.readQuestion() && ui.click("refundItems"));
        WindowDriver::press(Qt::Key_Up);
        QVERIFY(ui.click("accept") && ui.comeBack() && ui.shows("operationStatus", "Placed"));
        QCOMPARE(shop.paidByProvider(order), {"10.71"});
        QTRY_VERIFY(!medusa.isClaimed(order));
    }
};

PORTAL_TEST(LiveWindowTest, QApplication)
#include "LiveWindowTest.moc"
