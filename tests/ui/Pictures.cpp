#include "app/gui/DemoStore.h"
#include "tests/support/Backlog.h"
#include "tests/support/MedusaSamples.h"
#include "tests/support/Sheets.h"
#include "tests/support/TestMain.h"
#include "tests/support/VirtualDesk.h"
#include "tests/support/WindowFixture.h"

#include <QCheckBox>
#include <QComboBox>
#include <QPainter>
#include <QScreen>

using namespace portal;
using namespace portal::test;

/// Photographs every page and dialog as large as the screen, into the folder PORTAL_PICTURES. As a
/// test, it checks that each of them fits the smallest screen, with nothing clipped.
class Pictures : public WindowFixture
{
    Q_OBJECT

    enum class Frame { Window, Dialog };

    /// The words of each label, button and box that is smaller than they are, or out of view.
    static QStringList clippedIn(const QWidget &window)
    {
        QStringList clipped;
        for (const QWidget *widget : window.findChildren<QWidget *>()) {
            const bool hasWords = qobject_cast<const QLabel *>(widget)
                                  || qobject_cast<const QPushButton *>(widget)
                                  || qobject_cast<const QComboBox *>(widget);
            if (!hasWords || !widget->isVisible()) {
                continue;
            }
            bool isCut = !widget->hasHeightForWidth()
                         && widget->width() < widget->minimumSizeHint().width()
                         && widget->minimumWidth() != widget->maximumWidth()
                         && widget->sizePolicy().horizontalPolicy() != QSizePolicy::Ignored;
            isCut = isCut || widget->height() < widget->heightForWidth(widget->width());
            for (const QWidget *outer = widget; !outer->isWindow();) {
                outer = outer->parentWidget();
                isCut =
                    isCut || widget->mapTo(outer, QPoint(widget->width(), 0)).x() > outer->width();
            }
            if (isCut) {
                clipped << widget->objectName() + ' ' + widget->property("text").toString();
            }
        }
        return clipped;
    }

    static void photograph(WindowDriver &ui, const QString &name, Frame frame = Frame::Window)
    {
        const QSize screen = ui.window().screen()->size();
        ui.window().resize(screen);
        QTest::qWait(250);
        QCOMPARE(ui.window().size(), screen);
        QPixmap picture = ui.window().grab();
        QRect part = picture.rect();
        for (QWidget *dialog : ui.window().findChildren<QDialog *>()) {
            if (!dialog->isVisible()) {
                continue;
            }
            constexpr int titleBar = 30;
            QVERIFY2(dialog->height() <= screen.height() - titleBar
                         && dialog->width() <= screen.width(),
                     qPrintable(name));
            QRect place({}, dialog->size());
            place.moveCenter(ui.window().rect().center());
            QPainter painter(&picture);
            painter.fillRect(ui.window().rect(), QColor(0, 0, 0, 110));
            painter.drawPixmap(place, dialog->grab());
            if (frame == Frame::Dialog) {
                const QRect around = place + QMargins(16, 16, 16, 16);
                const qreal scale = picture.devicePixelRatio();
                part = {around.topLeft() * scale, around.size() * scale};
            }
        }
        if (const QString folder = qEnvironmentVariable("PORTAL_PICTURES"); !folder.isEmpty()) {
            QString suffix = theme::currentScheme() == theme::Scheme::Dark ? "-dark" : "";
            suffix += currentLanguage() == Language::English ? "" : '-' + nameOf(currentLanguage());
            QVERIFY(picture.copy(part).save(folder + '/' + name + suffix + ".png"));
        }
        QVERIFY2(clippedIn(ui.window()).isEmpty(),
                 qPrintable(name + ": " + clippedIn(ui.window()).join("; ")));
    }

    static void photographDialog(WindowDriver &ui, const QString &name)
    {
        QTRY_VERIFY(ui.dialog());
        photograph(ui, name);
        QVERIFY(ui.closeDialog());
    }

    void leaveWorkInEveryState()
    {
        QCOMPARE(m_cli->run({"store", "edit", "--name", "Sample shop", "--confirm-above", "250"})
                     .exitCode,
                 0);
        QCOMPARE(m_cli->run({"refund", "1021", "--yes"}).exitCode, 0);
        QCOMPARE(m_cli->run({"refund", "1029", "--yes"}).exitCode, 3);
        m_sandbox->arm({{"kind", "lose_reply"}});
        QCOMPARE(m_cli->run({"refund", "1022", "--yes"}).exitCode, 0);
        m_sandbox->changeOrder(1023, {{"status", "fulfilled"}});
        QCOMPARE(m_cli->run({"cancel", "1023", "--yes", "--reason", "Ordered twice"}).exitCode, 4);
        m_sandbox->setOnline(false);
        QCOMPARE(m_cli->run({"refund", "1024", "--yes", "--no-send"}).exitCode, 0);
    }

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<bool>("isDark");
        QTest::addColumn<Language>("language");
        QTest::newRow("light") << false << Language::English;
        QTest::newRow("dark") << true << Language::English;
        for (const Language language : {Language::German, Language::French, Language::Spanish}) {
            QTest::newRow(qPrintable(nameOf(language))) << false << language;
        }
    }

    void init()
    {
        QFETCH_GLOBAL(bool, isDark);
        QFETCH_GLOBAL(Language, language);
        setLanguage(language);
        theme::apply(isDark ? theme::Scheme::Dark : theme::Scheme::Light);
    }

    void firstRun()
    {
        const Sandbox sandbox;
        const Cli cli;
        WindowDriver ui({cli.dataDir(), "Sample clerk"});
        QVERIFY(ui.shows("welcome", "Welcome"));
        photograph(ui, "welcome");
        QVERIFY(ui.click("connectStore"));
        ui.fill("storeName", "Sample shop");
        ui.fill("address", sandbox.url() + "/v1");
        ui.fill("apiKey", sandbox.apiKey());
        QVERIFY(ui.click("accept") && ui.shows("result", "could not"));
        photograph(ui, "connect");
        QVERIFY(ui.click("suggestion") && ui.shows("result", "connection works"));
        QVERIFY(ui.click("moreSettings"));
        photograph(ui, "connect-more");
        QVERIFY(ui.click("accept") && ui.shows("copyStatus", "updated") && ui.comeBack());
        photograph(ui, "no-keychain");
    }

    void demo()
    {
        const QTemporaryDir folder;
        DemoStore demo({folder.path(), "Sample clerk"});
        WindowDriver ui(demo.start().value());
        demo.attachTo(ui.window());
        QVERIFY(ui.shows("copyStatus", "updated") && ui.click("demoLoseReply"));
        QVERIFY(ui.open("#1478", "#1478") && ui.click("refund") && ui.click("accept"));
        QVERIFY(ui.comeBack());
        WindowDriver::press(Qt::Key_Escape);
        QVERIFY(ui.shows("operationStatus", "Replayed") && ui.shows("demoPaid", "#1478"));
        QTRY_VERIFY_WITH_TIMEOUT(!ui.find("toast"), WindowDriver::patienceMs);
        photograph(ui, "window");
    }

    void partialRefund()
    {
        const VirtualDesk world("medusa");
        Order order = paidOrder({medusaPayment(50, {medusaRefund(12.5)})}, 1001);
        order.customerName = "Sample Customer";
        order.shippingPaid = Money{490, "USD"};
        world.putOrders({order});
        // With no key, it calls no store.
        WindowDriver ui({world.folder.path(), "clerk"});
        QVERIFY(ui.open("#1001", "#1001") && ui.click("refund") && ui.readQuestion());
        WindowDriver::type("12.50");
        // The window behind it speaks of the missing key.
        photograph(ui, "partial-refund", Frame::Dialog);
        QVERIFY(ui.click("refundItems"));
        WindowDriver::press(Qt::Key_Up);
        ui.find<QCheckBox>("shipping")->click();
        ui.fill("extra", "2");
        photographDialog(ui, "refund-items");
    }

    void lookUp()
    {
        startStore({"--orders", "500"});
        QCOMPARE(m_cli->run({"store", "edit", "--name", "Sample shop"}).exitCode, 0);
        SessionOptions clerk = options();
        clerk.actor = "Sample clerk";
        WindowDriver ui(clerk);
        QVERIFY(ui.open("#1498", "#1498") && ui.shows("delivery", "Ship to"));
        WindowDriver::press(Qt::Key_Escape);
        photograph(ui, "order");
        QVERIFY(ui.choose("Add a note"));
        WindowDriver::type("Sample ticket 4711: asked where the parcel is");
        WindowDriver::press(Qt::Key_Return);
        QVERIFY(ui.shows("timeline", "4711"));
        ui.scrollTo("eraseCustomer");
        photograph(ui, "order-below");
        QVERIFY(ui.click("eraseCustomer"));
        photographDialog(ui, "erase");
        QVERIFY(ui.open("#1454", "#1454") && ui.shows("disputes", "Reason"));
        photograph(ui, "dispute");
        WindowDriver::press(Qt::Key_Escape);
        QVERIFY(ui.click("owed") && ui.pick("dateFilter", "Between") && ui.open("#1426", "#1426"));
        photograph(ui, "owed");
        QVERIFY(ui.click("all") && ui.pick("dateFilter", "Any"));
        ui.find<QLineEdit>("search")->clear();
        ui.fill("skuFilter", "KET-03");
        QVERIFY(ui.click("selectAll") && ui.shows("selection", "selected"));
        photograph(ui, "sku");
    }

    void payoutsAndStatuses()
    {
        startStore();
        m_sandbox->changeOrder(1002, {{"status", "on_hold"}});
        QCOMPARE(m_cli->run({"sync"}).exitCode, 0);
        QCOMPARE(m_cli->run({"refund", "1002", "--yes"}).exitCode, 4);
        m_sandbox->arm({{"kind", "reply"}, {"status", 200}, {"body", "{}"}});
        QCOMPARE(m_cli->json({"refund", "1001", "--yes"})["payout"].toString(), "pending");
        WindowDriver ui(options());
        QVERIFY(ui.open("#1001", "#1001") && ui.shows("operationStatus", "Payout pending"));
        photograph(ui, "payout-pending");
        QVERIFY(ui.open("#1002", "#1002") && ui.shows("operationStatus", "Needs you"));
        photograph(ui, "unknown-status");
        QVERIFY(ui.click("explainStatus") && ui.readQuestion());
        ui.find<QComboBox>("meaning")->setCurrentIndex(0);
        photograph(ui, "explain-status");
        QVERIFY(ui.click("accept") && ui.comeBack());
        QTRY_VERIFY(!ui.find("explainStatus"));
        QCOMPARE(m_cli->json({"store", "list"})["statuses"]["onhold"].toString(), "open");
    }

    void returnsAndCatalog()
    {
        startStore();
        m_cli->addStorefront(*m_sandbox);
        QCOMPARE(m_cli->run({"store", "edit", "--name", "Sample shop"}).exitCode, 0);
        const QString id =
            m_cli->json({"return", "create", "1003", "TOW-06=1", "--yes"})["return_id"].toString();
        for (const QString &command :
             QStringList{"return receive 1003 " + id, "return create 1003 KET-03=1 --seq 2",
                         "reorder 1001", "catalog add product --slug sample-mug --name Mug"}) {
            QCOMPARE(m_cli->run(command.split(' ') << "--yes").exitCode, 0);
        }
        SessionOptions withToken = options();
        withToken.secrets["storefront-token"] = m_sandbox->token();
        WindowDriver ui(withToken);
        QVERIFY(ui.open("#1003", "#1003") && ui.shows("returns", "kettle"));
        photograph(ui, "returns");
        QVERIFY(ui.click("return") && ui.readQuestion());
        WindowDriver::press(Qt::Key_Up);
        photographDialog(ui, "return");
        QVERIFY(ui.click("receive"));
        photographDialog(ui, "receive");
        QVERIFY(ui.click("outboxPage") && ui.shows("operationTitle", "sample-mug"));
        photograph(ui, "catalog");
        QVERIFY(ui.click("settingsPage") && ui.click("editStore"));
        photographDialog(ui, "edit-store");
    }

    void afterRestore()
    {
        startStore();
        QCOMPARE(m_cli->run({"store", "edit", "--name", "Sample shop"}).exitCode, 0);
        saveBacklog(*m_cli, 7);
        const QTemporaryDir drive;
        const QString backup = drive.filePath("sample.sqlite");
        QCOMPARE(m_cli->run({"backup", backup}).exitCode, 0);
        QCOMPARE(m_cli->run({"refund", "1030", "--yes"}).exitCode, 0);
        QCOMPARE(m_cli->run({"refund", "1025", "--yes"}).exitCode, 0);
        QCOMPARE(m_cli->run({"restore", backup, "--yes"}).exitCode, 0);
        WindowDriver ui(options());
        QVERIFY(ui.click("dismissAlerts") && ui.click("outboxPage") && ui.click("decideTogether"));
        QVERIFY(ui.shows("tickedCount", " 7") && ui.click("tickDone"));
        photographDialog(ui, "together");
        photograph(ui, "restored");
    }

    void batchesAndBooks()
    {
        startStore({"--orders", "120"});
        QCOMPARE(m_cli->run({"store", "edit", "--name", "Sample shop"}).exitCode, 0);
        QCOMPARE(m_cli->run({"refund", "1002", "--yes", "--reason", "Not delivered"}).exitCode, 0);
        QByteArray list =
            "Sample recall\nOrder #,Item,Note\n1001,Kettle,Lid is loose\n7.41099E+12,Kettle\n";
        for (int number = 1001; number < 1100; number += number == 1003 ? 4 : 1) {
            list += QByteArray::number(number) + ",Kettle\n";
        }
        const Documents files;
        SessionOptions clerk = options();
        clerk.actor = "Sample clerk";
        WindowDriver ui(clerk);
        QVERIFY(ui.click("batchesPage") && ui.shows("noBatches", "No batches"));
        photograph(ui, "no-batches");
        QVERIFY(ui.click("batchFromPaste"));
        photographDialog(ui, "paste");
        QVERIFY(ui.click("batchFromFile") && ui.chooseFile(files.put("sample-recall.csv", list)));
        QVERIFY(ui.shows("columnQuestion", "list of items"));
        photograph(ui, "columns");
        QVERIFY(ui.pick("columnRole1", "Ignored") && ui.shows("rowDetail", "Nothing is saved yet"));
        photograph(ui, "preview");
        m_sandbox->changeOrder(1003, {{"status", "fulfilled"}});
        m_sandbox->arm({{"kind", "slow"}, {"delay_ms", 500}, {"count", 100}});
        QVERIFY(ui.click("continue"));
        ui.fill("challenge", ui.find<QPushButton>("ready")->text().section(' ', -1));
        photograph(ui, "batch-question");
        QVERIFY(ui.click("accept") && ui.comeBack() && ui.shows("batchProgress", "left")
                && ui.click("dismissAlerts"));
        photograph(ui, "batch");
        QVERIFY(ui.click("stopBatch"));
        photographDialog(ui, "stop");
        QVERIFY(ui.click("reportsPage") && ui.shows("reportNotes", "time zone"));
        photograph(ui, "report");
        QVERIFY(ui.click("eachRefund"));
        ui.scrollTo("breakdown");
        photograph(ui, "report-refunds");
        m_sandbox->changeOrder(1001, {{"refunded_cents", 99'999}});
        QVERIFY(ui.click("reconcileView") && ui.shows("reconcileResult", "differences"));
        photograph(ui, "reconcile");
        QVERIFY(ui.click("ordersPage"));
        ui.find<ui::RowList>("orderList")->selectAll();
        photograph(ui, "selection");
        QVERIFY(ui.choose("Refund…") && ui.shows("rowDetail", "Nothing is saved yet"));
        photograph(ui, "selection-preview");
    }

    void storeWithNoReads()
    {
        startStore({"--no-reads"});
        const Documents files;
        WindowDriver ui(options());
        QVERIFY(ui.shows("noOrders", "no order list"));
        photograph(ui, "no-reads");
        QVERIFY(ui.click("importOrders"));
        const QString exported = files.put(
            "sample-orders.csv", "Name,Email,Financial Status,Currency,Total,Created at,Billing "
                                 "Name,Id\n#1001,ana@example.test,paid,USD,29.90,2024-03-01,Ana "
                                 "Díaz,ord_1\n#1002,,paid,USD,5.00,2024-03-01,Sam Roy,\n");
        QVERIFY(ui.chooseFile(exported));
        QVERIFY(ui.shows("importResult", "can be imported"));
        photographDialog(ui, "import-orders");
        QVERIFY(ui.click("importOrders"));
        QVERIFY(ui.chooseFile(files.put(
            "sample-statuses.csv",
            "Id,Stato,Rimborso,Città\nord_1,Consegnato,,Lyon\nord_2,Annullato,5.00,Nice\n")));
        QVERIFY(ui.pick("meaning0", "Paid") && ui.shows("importResult", "\"Annullato\""));
        photographDialog(ui, "import-statuses");
        m_sandbox->arm({{"kind", "slow"}, {"delay_ms", 20'000}});
        QCOMPARE(m_cli->run({"orders", "import", exported}).exitCode, 0);
        QCOMPARE(m_cli->run({"refund", "1001", "--yes", "--no-send"}).exitCode, 0);
        QVERIFY(ui.click("reportsPage") && ui.shows("reportNotes", "time zone"));
        photograph(ui, "report-of-ceilings");
    }

    void day()
    {
        startStore();
        leaveWorkInEveryState();
        SessionOptions clerk = options();
        clerk.actor = "Sample clerk";
        WindowDriver ui(clerk);
        QVERIFY(ui.shows("sendingStatus", "Offline") && ui.click("outboxPage"));
        QVERIFY(ui.shows("orderTitle", "#1023"));
        photograph(ui, "outbox");
        ui.fill("outboxSearch", "#1023");
        QTRY_COMPARE(ui.rows("outboxList").size(), 1);
        photograph(ui, "outbox-search");
        QVERIFY(ui.click("send"));
        photographDialog(ui, "decision");
        QVERIFY(ui.choose("Quit"));
        photographDialog(ui, "quit");

        m_sandbox->setOnline(true);
        QVERIFY(ui.click("dismissAlerts") && ui.click("sendAllNow") && ui.click("ordersPage"));
        QVERIFY(ui.open("1022", "#1022") && ui.click("showEvidence"));
        photographDialog(ui, "evidence");
        QVERIFY(ui.open("1027", "#1027") && ui.click("refund"));
        QTRY_VERIFY(ui.dialog());
        photograph(ui, "refund");
        ui.dialog()->accept();
        QVERIFY(ui.comeBack() && ui.shows("toastStatus", "Saved"));
        WindowDriver::press(Qt::Key_Escape);
        photograph(ui, "undo");

        QCOMPARE(m_cli->run({"store", "edit", "--confirm-above", "10"}).exitCode, 0);
        QVERIFY(ui.open("1017", "#1017") && ui.click("cancel"));
        photographDialog(ui, "large-amount");
        QVERIFY(ui.click("settingsPage"));
        photograph(ui, "settings");
        for (const char *button : {"replaceKey", "editStore", "removeStore"}) {
            QVERIFY(ui.click(button));
            photographDialog(ui, button);
        }
        for (const char *entry : {"Keyboard shortcuts", "Show the log", "About Merchant"}) {
            QVERIFY(ui.choose(entry));
            photographDialog(ui, QString(entry).section(' ', 0, 0).toLower());
        }
    }
};

PORTAL_TEST(Pictures, QApplication)
#include "Pictures.moc"
