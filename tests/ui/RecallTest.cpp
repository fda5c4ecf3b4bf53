#include "tests/support/Sheets.h"
#include "tests/support/TestMain.h"
#include "tests/support/WindowFixture.h"

#include <QPlainTextEdit>

using namespace portal;
using namespace portal::test;

/// Batches, order exports and reports in the real window.
class RecallTest : public WindowFixture
{
    Q_OBJECT

    using Totals = QMap<QString, qint64>;

    static bool confirm(WindowDriver &ui, const QString &count)
    {
        if (!ui.click("continue") || !QTest::qWaitFor([&] { return ui.find("challenge"); })) {
            return false;
        }
        QWidget *accept = ui.find("accept");
        const bool waitsForTheCount = !accept->isEnabled();
        ui.fill("challenge", count);
        return waitsForTheCount && ui.click("accept") && ui.comeBack();
    }

    /// 900 rows, one for each item, of 412 orders in three currencies. Gives their card charges.
    Totals writeRecall(const QString &name)
    {
        Totals due;
        QStringList rows;
        for (const auto &entry : m_sandbox->orders()) {
            const QJsonObject order = entry.toObject();
            const QString currency = order["currency"].toString().toUpper();
            if (rows.size() < 412 && (order["status"] == "placed" || order["status"] == "fulfilled")
                && order["card_charged_cents"] != 0
                && QStringList{"USD", "JPY", "KWD"}.contains(currency)) {
                rows << QString("#%1;%2;%3;Kettle")
                            .arg(order["order_number"].toInt())
                            .arg(order["customer_email"].toString(), currency);
                due[currency] += order["card_charged_cents"].toInteger();
            }
        }
        rows = (rows + rows + rows).mid(0, 900);
        m_files.put(
            name, ("Sample recall\n\nOrder #;Email;Currency;Item\n" + rows.join("\r\n")).toUtf8());
        return due;
    }

    Totals totalsIn(const QString &file, const QString &tally) const
    {
        Totals totals;
        for (const QHash<QString, QString> &row : m_files.records(file)) {
            if (row["counted_as"] == tally) {
                totals[row["currency"]] += row["amount_minor"].toLongLong();
            }
        }
        return totals;
    }

    void runWindowProgramUntilKilled()
    {
        const qsizetype before = m_sandbox->payments().size();
        QProcess window;
        window.setProcessEnvironment(m_cli->environment);
        window.start(programPath("merchant-portal"), {"--data-dir", m_cli->dataDir()});
        QTRY_VERIFY_WITH_TIMEOUT(m_sandbox->payments().size() > before + 20,
                                 WindowDriver::patienceMs);
        window.kill();
        QVERIFY(window.waitForFinished() && m_sandbox->payments().size() < 412);
    }

    Documents m_files;

private slots:
    void recallAgreesToTheCentAfterAnOutageA429AndAKill()
    {
        startStore({"--orders", "1000"});
        const Totals due = writeRecall("recall.csv");
        QCOMPARE(due.size(), 3);
        QStringList amounts;
        for (const auto &[currency, minor] : due.asKeyValueRange()) {
            amounts << toText(Money{minor, currency});
        }
        // Slow replies keep the batch running for long enough, and the kill in the midst of some.
        m_sandbox->arm({{"kind", "slow"}, {"delay_ms", 150}, {"count", 12}});
        m_sandbox->arm({{"kind", "rate_limited"}, {"retry_after", 2}});
        m_sandbox->arm({{"kind", "slow"}, {"delay_ms", 400}, {"count", 300}});
        {
            WindowDriver ui(options());
            QVERIFY(ui.click("batchesPage") && ui.click("batchFromFile")
                    && ui.chooseFile(m_files.path("recall.csv")));
            QVERIFY(ui.shows("columnQuestion", "list of items")
                    && ui.pick("columnRole3", "Ignored"));
            QVERIFY(ui.shows("previewSummary", "Refund 412 orders: " + amounts.join("; ")));
            QVERIFY(ui.shows("previewSummary", "With several items"));
            QCOMPARE(ui.find<QPushButton>("duplicate")->text(), "Duplicate 488");
            QVERIFY(confirm(ui, "412") && ui.shows("sendingStatus", "limiting requests"));
            QVERIFY(ui.shows("batchProgress", "left"));
            m_sandbox->setOnline(false);
            QVERIFY(ui.shows("sendingStatus", "Offline") && ui.shows("batchStatus", "Waiting"));
            m_sandbox->setOnline(true);
        }
        runWindowProgramUntilKilled();
        m_sandbox->calm();

        WindowDriver ui(options());
        QVERIFY(ui.click("batchesPage"));
        QTRY_COMPARE_WITH_TIMEOUT(ui.text("batchStatus"), "Done", 3 * WindowDriver::patienceMs);
        QTRY_COMPARE_WITH_TIMEOUT(ui.text("batchAmounts"), "Settled\n" + amounts.join("; "),
                                  WindowDriver::patienceMs);
        Totals paid;
        const QJsonArray payments = m_sandbox->payments();
        for (const auto &payment : payments) {
            paid[payment.toObject()["currency"].toString().toUpper()] +=
                payment.toObject()["cents"].toInteger();
        }
        QCOMPARE(payments.size(), 412);
        QCOMPARE(paid, due);

        QVERIFY(ui.click("saveResults") && ui.chooseFile(m_files.path("results.xlsx"))
                && ui.shows("message", "901 rows"));
        QCOMPARE(totalsIn("results.xlsx", "settled"), due);
        QVERIFY(ui.click("reportsPage"));
        ui.find<QComboBox>("period")->setCurrentText("Last 7 days");
        // A currency has a dash where only the sample store itself has refunded in it.
        const auto settled = [&] {
            QStringList cells = ui.cells("currencyTotals", 2);
            cells.removeAll("–");
            return cells;
        };
        QTRY_COMPARE(settled(), amounts);
        QVERIFY(ui.click("exportTrail") && ui.chooseFile(m_files.path("trail.csv"))
                && ui.shows("message", "412 rows"));
        QCOMPARE(totalsIn("trail.csv", "settled"), due);

        // What is left are the orders that the sandbox began with as refunded or cancelled.
        QVERIFY(ui.click("reconcileView")
                && ui.shows("reconcileResult", "agree with the store: 412."));
        QVERIFY(ui.shows("reconcileTotals", "Settled here\n" + amounts.join("; ") + '\n'));
        for (const QString &order : ui.cells("differences", 0)) {
            QVERIFY2(order.mid(1).toInt() % 20 == 14 || order.mid(1).toInt() % 50 == 26,
                     qPrintable(order));
        }
    }

    void pastedTicketsNeedTheirColumnAndCanBePausedAndStopped()
    {
        startStore();
        WindowDriver ui(options());
        QVERIFY(ui.click("batchesPage") && ui.click("batchFromPaste"));
        ui.find<QPlainTextEdit>("pastedList")
            ->setPlainText("Id\tRef\n1001\t1011\n1002\t1012\n1003\t<b>x</b>");
        QVERIFY(ui.click("accept") && ui.shows("columnQuestion", "Which column"));
        QVERIFY(!ui.find("continue")->isEnabled());
        QVERIFY(ui.pick("columnRole1", "The orders"));
        QTRY_COMPARE(ui.cells("previewRows", 1), (QStringList{"#1011", "#1012", "<b>x</b>"}));
        m_sandbox->setOnline(false);
        QVERIFY(confirm(ui, "2") && ui.click("pauseBatch") && ui.shows("batchStatus", "Paused"));
        QVERIFY(ui.click("resumeBatch") && ui.click("stopBatch")
                && ui.shows("batchStatus", "Paused"));
        QVERIFY(ui.click("accept") && ui.shows("batchStatus", "Stopped")
                && ui.shows("batchCounts", "Taken back\n2"));
        QCOMPARE(ui.rows("troubles").value(0).title, "Row 4: <b>x</b>");
        QVERIFY(m_sandbox->writes().isEmpty());
    }

    void selectedOrdersBecomeABatchAndStaySelectedThroughARefresh()
    {
        startStore();
        WindowDriver ui(options());
        QTRY_COMPARE(ui.rows("orderList").size(), 30);
        const auto *list = ui.find<ui::RowList>("orderList");
        for (const int row : {0, 2, 3}) {
            QTest::mouseClick(list->viewport(), Qt::LeftButton, Qt::ControlModifier,
                              list->visualRect(list->model()->index(row, 0)).center());
        }
        QVERIFY(ui.shows("selection", "3 orders selected"));
        m_sandbox->addOrders(1);
        QVERIFY(ui.click("sync"));
        QTRY_COMPARE(ui.rows("orderList").size(), 31);
        QVERIFY(ui.choose("Cancel order"));
        QTRY_COMPARE(ui.cells("previewRows", 1), (QStringList{"#1030", "#1028", "#1027"}));
        QCOMPARE(ui.cells("previewRows", 0), (QStringList{"1", "2", "3"}));
        QVERIFY(!ui.find("columnsPage"));

        // Someone else gets to one of them first.
        QVERIFY(ui.click("continue"));
        QCOMPARE(m_cli->run({"refund", "1028", "--yes"}).exitCode, 0);
        ui.fill("challenge", "3");
        QVERIFY(ui.click("accept") && ui.shows("previewProblem", "Nothing was saved")
                && ui.shows("previewSummary", "Cancel 2 orders"));
        QVERIFY(confirm(ui, "2") && ui.shows("batchProgress", "2 of 2"));
        QCOMPARE(m_sandbox->payments().size(), 3);
    }

    void sheetThatCannotBeUsedLeavesTheOthersToChoose()
    {
        startStore();
        WindowDriver ui(options());
        QVERIFY(ui.click("batchesPage") && ui.click("batchFromFile")
                && ui.chooseFile(QFINDTESTDATA("../fixtures/recall-xlsxwriter.xlsx")));
        QVERIFY(ui.shows("previewSummary", "another: Empty, Notes"));
        ui.pick("sheet", 0);
        QVERIFY(ui.shows("noPreview", "It has no rows") && ui.find("sheet")->isVisible());
        ui.pick("sheet", 1);
        QTRY_VERIFY(ui.cells("previewRows", 1).contains("#1001"));
    }

    void columnsAreAskedAboutAndCanBeChanged()
    {
        startStore();
        const QString path = m_files.put(
            "list.csv", "Order;Erstattung;OK\n1001;2,00 \x80;ja\n1002;3,00 \x80;nein\n");
        WindowDriver ui(options());
        QVERIFY(ui.click("batchesPage") && ui.click("batchFromFile") && ui.chooseFile(path));
        QVERIFY(ui.shows("columnQuestion", "cannot be read")
                && ui.pick("encoding", "windows-1252"));
        QVERIFY(ui.shows("columnQuestion", "2,00 €") && !ui.find("continue")->isEnabled());
        QVERIFY(ui.pick("columnRole1", "The amount") && ui.shows("columnQuestion", "decisions"));
        QVERIFY(ui.pick("columnRole2", "say \"ja\""));
        QTRY_COMPARE(ui.cells("previewRows", 4), (QStringList{"Blocked", "Left out"}));

        QVERIFY(ui.click("columnsPage") && ui.pick("columnRole1", "Ignored")
                && ui.click("rowsPage"));
        QTRY_COMPARE(ui.cells("previewRows", 4), (QStringList{"Ready", "Left out"}));
        QVERIFY(m_sandbox->writes().isEmpty());
    }

    void exportsUnknownStatusIsAskedAbout()
    {
        startStore({"--no-reads"});
        const QString path = m_files.put("orders.csv", "Id,Order,Status\nord_1,1,Annullato\n");
        WindowDriver ui(options());
        QVERIFY(ui.click("importOrders") && ui.chooseFile(path)
                && ui.shows("importResult", "Annullato"));
        QVERIFY(!ui.find("accept")->isEnabled() && ui.pick("meaning0", "Cancelled"));
        QVERIFY(ui.click("accept") && ui.comeBack());
        QCOMPARE(m_cli->json({"find", "--status", "cancelled"})["id"], "ord_1");
    }

    void exportIsImportedWithACorrectedColumn()
    {
        startStore({"--no-reads"});
        const QString path = m_files.put("orders.csv", "Ref,Order,Customer,Total\n"
                                                           + m_sandbox->orderId(1001).toUtf8()
                                                           + ",1001,Ana Díaz,USD 29.90\n");
        WindowDriver ui(options());
        QVERIFY(ui.click("importOrders") && ui.chooseFile(path)
                && ui.shows("importResult", "order's id"));
        ui.pick("idColumn", 1);
        QVERIFY(ui.shows("importResult", "#1001, Ana Díaz, $29.90") && ui.click("accept")
                && ui.comeBack());
        QVERIFY(ui.shows("copyStatus", "1 order, from an export of"));
        QTRY_COMPARE(ui.rows("orderList").size(), 1);
        QVERIFY(ui.open("1001", "#1001") && ui.click("refund") && ui.readQuestion());
        QVERIFY(WindowDriver::textOf(ui.dialog()).contains("up to $29.90"));
    }
};

PORTAL_TEST(RecallTest, QApplication)
#include "RecallTest.moc"
