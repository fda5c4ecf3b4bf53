#include "core/session/LanguageSettings.h"
#include "tests/support/Office.h"
#include "tests/support/SampleCustomer.h"
#include "tests/support/TestMain.h"
#include "tests/support/WindowFixture.h"

#include <QClipboard>
#include <QDesktopServices>
#include <QJsonArray>

using namespace portal;
using namespace portal::test;

class LookUpWindowTest : public WindowFixture
{
    Q_OBJECT

    QList<QUrl> m_opened;

public slots:
    void takeUrl(const QUrl &url) { m_opened << url; }

private slots:
    void initTestCase() { QDesktopServices::setUrlHandler("https", this, "takeUrl"); }
    void cleanupTestCase() { QDesktopServices::unsetUrlHandler("https"); }

    void pageSaysWhereTheParcelIsAndOpensOnlyHttps()
    {
        startStore();
        const QJsonValue parcel = m_sandbox->order(1008)["shipments"].toArray().first();
        const QString tracking = parcel["tracking_number"].toString();
        m_sandbox->changeOrder(
            1015,
            {{"shipments", QJsonArray{QJsonObject{{"tracking_number", "<b>T-15</b>"},
                                                  {"tracking_url", "http://post.example.test"}}}}});
        WindowDriver ui(options());
        QVERIFY(ui.open(tracking, "#1008") && ui.shows("orderStatus", "Shipped"));
        QVERIFY(ui.shows("delivery", tracking) && ui.shows("delivery", "Sample Works"));
        QVERIFY(ui.click("openLink") && ui.click("openInStore"));
        QCOMPARE(m_opened, (QList{QUrl(parcel["tracking_url"].toString()),
                                  QUrl("https://admin.example.test/orders/1008")}));
        for (const char *button : {"copyParcelStatus", "copyCustomerStatus"}) {
            QApplication::clipboard()->clear();
            QVERIFY(ui.click(button));
            QVERIFY(QApplication::clipboard()->text().contains("tracking number is " + tracking));
        }
        QVERIFY(ui.open("1015", "#1015") && ui.shows("delivery", "<b>T-15</b>"));
        QVERIFY(!ui.find("openLink"));
    }

    void languagesAreChosenInSettingsAndTheCustomersInTheMenuToo()
    {
        startStore();
        WindowDriver ui(options());
        const auto copied = [&] {
            return ui.click("copyCustomerStatus") ? QApplication::clipboard()->text() : QString();
        };
        QVERIFY(ui.open("1001", "#1001") && ui.choose("Français"));
        QVERIFY(copied().contains("commande"));
        QVERIFY(ui.click("settingsPage") && ui.pick("language", "Deutsch"));
        QCOMPARE(ui.find<QComboBox>("customersLanguage")->currentText(), "Français");
        QCOMPARE(LanguageSettings(options().dataDir).forClerk(), Language::German);
        QVERIFY(ui.pick("customersLanguage", "The same") && ui.click("ordersPage"));
        QVERIFY(copied().contains("order #1001"));
    }

    void noteStaysWithItsOrderAndIsFound()
    {
        startStore();
        WindowDriver ui(options());
        QVERIFY(ui.open("1001", "#1001") && ui.choose("Add a note")
                && WindowDriver::focusComesTo("newNote"));
        WindowDriver::type("Ticket ZD-77123");
        QVERIFY(ui.open("1002", "#1002"));
        QCOMPARE(ui.find<QLineEdit>("newNote")->text(), "");
        QVERIFY(ui.open("1001", "#1001") && ui.click("addNote")
                && ui.shows("timeline", "ZD-77123"));
        QVERIFY(ui.open("1002", "#1002") && ui.open("zd-77123", "#1001"));
        QCOMPARE(m_sandbox->writes().size(), 0);
    }

    void customersOtherOrdersAreAClickAwayUntilTheyAreErased()
    {
        startStore();
        for (const int order : {1001, 1014}) {
            m_sandbox->changeOrder(order, sampleCustomer());
        }
        mustRun(*m_cli, {"sync"});
        mustRun(*m_cli, {"refund", "1001", "--yes", "--note", "Quilla rang"});
        WindowDriver ui(options());
        QVERIFY(ui.open("1001", "#1001") && ui.shows("otherOrders", "1 with a refund"));
        QVERIFY(ui.click("otherOrder") && ui.shows("orderTitle", "#1014"));
        QTRY_COMPARE(ui.rows("orderList").size(), 2);

        QVERIFY(ui.click("eraseCustomer") && ui.readQuestion() && ui.click("accept")
                && ui.comeBack());
        QTRY_VERIFY_WITH_TIMEOUT(
            WindowDriver::textOf(&ui.window()).contains("erased from 2 orders"),
            WindowDriver::patienceMs);
        QTRY_VERIFY(!WindowDriver::textOf(&ui.window()).contains("Quilla")
                    && ui.rows("orderList").isEmpty());
        QCOMPARE(filesWith(m_cli->dataDir(), sampleDetails()), QStringList());
    }

    void selectingAllTakesEveryMatchAndEndsWithTheSearch()
    {
        startStore({"--orders", "700"});
        const qsizetype matches =
            m_cli->json({"find", "--sku", "KET-03", "--limit", "1000"}).objects().size();
        QVERIFY(matches > 60 && matches < 700);
        WindowDriver ui(options());
        QVERIFY(ui.open("", "#1700"));
        ui.fill("skuFilter", "ket-03");
        ui.find("orderList")->setFocus();
        WindowDriver::press(Qt::CTRL | Qt::Key_A);
        QVERIFY(ui.shows("selection", QString("%1 orders selected").arg(matches)));
        QVERIFY(ui.shows("selection", "only whole orders") && ui.click("selectionAction"));
        QTRY_COMPARE_WITH_TIMEOUT(ui.cells("previewRows", 0).size(), matches,
                                  WindowDriver::patienceMs);
        QVERIFY(ui.closeDialog());
        ui.fill("skuFilter", "TOW-06");
        QVERIFY(!ui.find("selection"));
    }

    void outboxIsSearchedAndFiltered()
    {
        startStore();
        mustRun(*m_cli, {"refund", "1001", "--yes", "--note", "Ticket 4711"});
        mustRun(*m_cli, {"cancel", "1002", "--yes"});
        QCOMPARE(m_cli->run({"refund", "1009", "--yes"}).exitCode, 3);
        WindowDriver ui(options());
        const auto titles = [&] {
            QStringList found;
            std::ranges::transform(ui.rows("outboxList"), std::back_inserter(found),
                                   &ui::Row::title);
            return found.join(", ");
        };
        QVERIFY(ui.click("outboxPage"));
        QTRY_COMPARE(ui.rows("outboxList").size(), 3);
        ui.fill("outboxSearch", "4711");
        QTRY_COMPARE(titles(), "Refund of #1001");
        ui.fill("outboxSearch", m_sandbox->order(1002)["customer_email"].toString());
        QTRY_COMPARE(titles(), "Cancellation of #1002");
        QVERIFY(ui.pick("actionFilter", "Refunds") && ui.shows("noOperations", "matches"));
        ui.find<QLineEdit>("outboxSearch")->clear();
        QVERIFY(ui.pick("standingFilter", "Not done"));
        QTRY_COMPARE(titles(), "Refund of #1009");
    }

    void onlyAWideListShowsColumns()
    {
        startStore();
        WindowDriver ui(options());
        QVERIFY(ui.open("1001", "#1001"));
        const auto *list = ui.find<ui::RowList>("orderList");
        QVERIFY(!list->showsColumns());
        ui.window().resize(1920, 1080);
        QTRY_VERIFY(list->showsColumns());
        QVERIFY(list->rows().first().cells.last().contains(" × "));
    }

    void storesOwnReasonsAreOffered()
    {
        startStore();
        WindowDriver ui(options());
        QVERIFY(ui.open("1001", "#1001") && ui.click("refund") && ui.pick("reason", "Goodwill"));
        QVERIFY(ui.closeDialog() && ui.click("settingsPage"));
        ui.fill("storeReasons", "Late; Broken");
        QTest::keyClick(ui.find("storeReasons"), Qt::Key_Return);
        QVERIFY(ui.click("ordersPage") && ui.click("refund") && ui.pick("reason", "Broken"));
        QCOMPARE(ui.find<QComboBox>("reason")->count(), 2);
        QVERIFY(ui.click("accept"));
        QTRY_COMPARE(m_cli->json({"outbox"})["reason"], "Broken");
    }
};

PORTAL_TEST(LookUpWindowTest, QApplication)
#include "LookUpWindowTest.moc"
