#include "tests/support/TestMain.h"
#include "tests/support/WindowDriver.h"
#include "tests/woocommerce/WooShop.h"

#include <QCheckBox>

using namespace portal;
using namespace portal::test;

class WooWindowTest : public QObject
{
    Q_OBJECT

private slots:
    void windowConnectsRefundsAndCancels()
    {
        theme::apply(theme::Scheme::Light);
        const WooShop shop;
        const QString id = shop.checkOut();
        const QString transfer = shop.checkOut({{"gateway", "bacs"}});
        const Cli cli;
        WindowDriver ui({cli.dataDir(), "clerk"});
        QVERIFY(ui.click("connectStore"));
        QTRY_VERIFY(ui.find("address"));
        QVERIFY(!ui.find("apiKeySecondPart") && ui.pick("storeKind", "WooCommerce"));
        ui.fill("apiKey", shop.key().section(':', 0, 0));
        ui.fill("apiKeySecondPart", shop.key().section(':', 1));
        ui.fill("address", shop.url());
        QVERIFY(ui.click("accept") && ui.shows("copyStatus", "updated") && ui.comeBack());

        QVERIFY(ui.open('#' + transfer, '#' + transfer)
                && ui.shows("whyNot", "Pay the customer yourself"));
        QVERIFY(!ui.find("refund")->isEnabled() && !ui.find("cancel")->isEnabled());

        QVERIFY(ui.open('#' + id, '#' + id) && ui.click("refund") && ui.readQuestion());
        QVERIFY(ui.click("refundAmount") && !ui.find("restock") && ui.click("refundItems"));
        WindowDriver::type("2");
        ui.find<QCheckBox>("restock")->click();
        QVERIFY(ui.click("accept") && ui.comeBack() && ui.shows("operationStatus", "Placed"));
        QCOMPARE(shop.mugsInStock(id), 9);

        shop.setFault(id, "cannot_cancel");
        QVERIFY(ui.click("cancel") && ui.readQuestion());
        QVERIFY(WindowDriver::textOf(ui.dialog()).contains("refunded first"));
        const auto says = [&](const char *part) {
            return WindowDriver::textOf(&ui.window()).contains(part);
        };
        QVERIFY(ui.click("accept") && ui.comeBack());
        QTRY_VERIFY_WITH_TIMEOUT(says("The order is not cancelled yet"), WindowDriver::patienceMs);
        shop.setFault(id, {});
        QTRY_VERIFY_WITH_TIMEOUT(says("Cancelled, and refunded $33.00"), WindowDriver::patienceMs);
        QCOMPARE(shop.order(id)["status"], "cancelled");
        QCOMPARE(shop.paid(id), (QStringList{"22.00", "33.00"}));
    }
};

PORTAL_TEST(WooWindowTest, QApplication)
#include "WooWindowTest.moc"
