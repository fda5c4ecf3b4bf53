#include "tests/support/Cli.h"
#include "tests/support/Files.h"
#include "tests/support/Sandbox.h"
#include "tests/support/Sheets.h"
#include "tests/support/System.h"
#include "tests/support/TestMain.h"

#include <QRegularExpression>
#include <QTest>

using namespace portal;
using namespace portal::test;

/// Batches, order exports, reports and reconciling, through the real command line.
class BooksTest : public QObject
{
    Q_OBJECT

    static QString column(const CliResult &result, const QString &field)
    {
        QStringList values;
        for (const QJsonObject &line : result.objects()) {
            if (line.contains(field)) {
                values << line[field].toVariant().toString();
            }
        }
        return values.join(' ');
    }

    /// "1001 different_amount, 1002 over_refunded", without the sandbox's own two from before.
    static QString differences(const Cli &cli, const QStringList &options = {})
    {
        QStringList lines;
        for (const QJsonObject &line : cli.json(QStringList{"reconcile"} + options).objects()) {
            lines << line["order_number"].toString() + ' ' + line["difference"].toString();
        }
        lines.removeOne("1014 refunded_there_not_here");
        lines.removeOne("1026 refunded_there_not_here");
        lines.sort();
        return lines.join(", ");
    }

    /// What a store's back office would export now, in cents.
    QString exportOf(Sandbox &sandbox) const
    {
        const QStringList fields{
            "id",          "order_number",       "status",         "currency",
            "total_cents", "card_charged_cents", "refunded_cents", "customer_name",
            "created_at"};
        QStringList lines{fields.join(';')};
        for (int number = 1001; number <= 1030; ++number) {
            const QJsonObject order = sandbox.order(number);
            QStringList cells;
            for (const QString &field : fields) {
                cells << order[field].toVariant().toString();
            }
            lines << cells.join(';');
        }
        return m_files.put("export.csv", lines.join('\n').toUtf8());
    }

    Documents m_files;

private slots:
    void importSaysWhatIsUnsettledFromBefore()
    {
        Sandbox sandbox;
        const Cli cli(sandbox);
        QCOMPARE(cli.run({"sync"}).exitCode, 0);
        const QStringList import{"import", "-", "--action", "refund", "--yes"};
        QCOMPARE(cli.run(import + QStringList{"--no-send"}, "1001\n1002\n").exitCode, 0);
        const CliResult waiting = cli.run(import + QStringList{"--no-send"}, "1001\n1002\n1003\n");
        QVERIFY(waiting.output.contains("Asked for before, and not settled yet: 2."));
        const CliResult sent = cli.run(import, "1001\n1002\n1003\n");
        QCOMPARE(sent.exitCode, 0);
        QVERIFY(!sent.output.contains("not settled"));
    }

    void importPreviewsAndThenPaysEachOrderOnce()
    {
        Sandbox sandbox;
        const Cli cli(sandbox);
        QCOMPARE(cli.run({"sync"}).exitCode, 0);
        const QStringList import{"import",
                                 m_files.put("a.csv", "Order\n1001\n\n#1001\n1007\n9999\n"),
                                 "--action", "refund"};
        const CliResult preview = cli.json(import);
        QCOMPARE(preview.exitCode, 0);
        QCOMPARE(column(preview, "row") + ": " + column(preview, "verdict"),
                 "2 4 5 6: ready duplicate ready not_found");
        QCOMPARE(preview["order_id"], sandbox.orderId(1001));
        QVERIFY(preview.objects()[2]["message"].toString().contains("several items"));
        QVERIFY(sandbox.writes().isEmpty() && cli.json({"outbox"}).objects().isEmpty());

        QCOMPARE(cli.run(import + QStringList{"--yes", "--result", import[1]}).exitCode, 2);
        sandbox.setOnline(false);
        QCOMPARE(cli.run(import + QStringList{"--yes", "--timeout", "0.3"}).exitCode, 4);
        sandbox.setOnline(true);
        const CliResult joined = cli.json(import + QStringList{"--yes"});
        QCOMPARE(joined.exitCode, 3);
        QCOMPARE(column(joined, "outcome"), "placed placed");
        const CliResult again =
            cli.run({"import", "-", "--action", "refund", "--yes", "--json"}, "1007\n1001\n");
        QCOMPARE(again.exitCode, 0);
        QCOMPARE(column(again, "verdict"), "done done");
        QCOMPARE(sandbox.payments().size(), 2);
    }

    void badUsageAndBadFilesSaveNothing()
    {
        const Sandbox sandbox;
        Cli cli(sandbox);
        const QString tickets = m_files.put("tickets.csv", "Id,Requester\nord_1,Ana\n");
        QCOMPARE(cli.run({"import", tickets, "--yes"}).exitCode, 2);
        QCOMPARE(cli.run({"import", tickets + "x", "--action", "refund", "--yes"}).exitCode, 1);
        const CliResult asked = cli.run({"import", tickets, "--action", "refund", "--yes"});
        QVERIFY(asked.exitCode == 2 && asked.messages.contains("--column"));
        QCOMPARE(cli.run({"export", cli.dataDir() + "/outbox.sqlite"}).exitCode, 2);
        QCOMPARE(cli.run({"batch", "stop", "1"}).exitCode, 3);
        cli.environment.remove("MERCHANT_PORTAL_API_KEY");
        QCOMPARE(
            cli.run({"import", tickets, "--action", "refund", "--yes", "--column", "Id"}).exitCode,
            1);
        QVERIFY(cli.json({"batch", "list"}).objects().isEmpty());
    }

    void questionAboutAColumnStopsEvenWithYes()
    {
        Sandbox sandbox;
        const Cli cli(sandbox);
        QCOMPARE(cli.run({"sync"}).exitCode, 0);
        const QString path = m_files.put("list.csv", "Order;Gr\xf6\xdf"
                                                     "e;OK\n1001;XL;yes\n1002;S;no\n");
        QStringList import{"import", path, "--action", "refund", "--yes"};
        for (const auto &[question, answer] : {std::pair("--encoding", "--encoding=windows-1252"),
                                               {"\"Größe\"", "--ignore-column=Größe"},
                                               {"\"OK\"", "--only=OK=yes"}}) {
            const CliResult asked = cli.run(import);
            QVERIFY2(asked.exitCode == 2 && asked.messages.contains(question),
                     qPrintable(asked.messages));
            QVERIFY(sandbox.writes().isEmpty());
            import << answer;
        }
        QCOMPARE(cli.run(import).exitCode, 0);
        QCOMPARE(sandbox.writes().size(), 1);

        QCOMPARE(cli.run({"batch", "result", "1", path}).exitCode, 2);
        QCOMPARE(cli.run({"export", path}).exitCode, 2);
        QCOMPARE(cli.run({"export", path, "--overwrite"}).exitCode, 0);
        QCOMPARE(cli.run({"export", path}).exitCode, 0);
        QCOMPARE(cli.run({"reconcile", "--output", path}).exitCode, 2);
    }

    void batchCanBePausedResumedAndStopped()
    {
        Sandbox sandbox;
        const Cli cli(sandbox);
        QCOMPARE(cli.run({"sync"}).exitCode, 0);
        QCOMPARE(
            cli.run({"import", "-", "--action", "cancel", "--yes", "--no-send"}, "1001\n1009\n")
                .exitCode,
            0);
        QCOMPARE(cli.json({"batch", "pause", "1"})["paused"], 2);
        QCOMPARE(cli.run({"send"}).exitCode, 4);
        QCOMPARE(cli.json({"batch", "resume", "1"})["waiting"], 2);
        QCOMPARE(cli.json({"batch", "stop", "1"})["withdrawn"], 2);
        QCOMPARE(cli.run({"batch", "result", "1", m_files.path("stopped.xlsx")}).exitCode, 0);
        QCOMPARE(m_files.records("stopped.xlsx").last()["result"], "Taken back");
        QVERIFY(sandbox.writes().isEmpty());
    }

    void reportKeepsEachKindOfAmountApart()
    {
        // Too few for any sample order to begin as refunded.
        Sandbox sandbox({"--orders", "10"});
        Cli cli(sandbox);
        for (int number = 1001; number <= 1010; ++number) {
            sandbox.changeOrder(number, {{"currency", "usd"}, {"is_test", number == 1005}});
        }
        QCOMPARE(cli.run({"sync"}).exitCode, 0);
        const auto refund = [&](int number, const QStringList &options = {}) {
            return cli.json(QStringList{"refund", QString::number(number), "--yes"} + options)
                .standing();
        };
        sandbox.arm({{"kind", "lose_reply"}});
        QCOMPARE(refund(1001, {"--reason", "=Recall()"}), "succeeded replayed");
        QCOMPARE(refund(1001), "succeeded replayed");
        // Turned away once, and then found done: it has an attempt, and still is not ours.
        sandbox.arm({{"kind", "unauthorized"}});
        QCOMPARE(refund(1002), "queued");
        sandbox.call('/' + sandbox.orderId(1002) + "/refund", true);
        QCOMPARE(refund(1002), "succeeded confirmed");
        QCOMPARE(refund(1003, {"--no-send", "--reason", "=RECALL()"}), "queued");
        QCOMPARE(refund(1005), "succeeded placed");
        QCOMPARE(refund(1009), "rejected");
        QCOMPARE(cli.run({"refund", "unseen-1", "--yes", "--no-send"}).exitCode, 0);

        const QList<QJsonObject> totals = cli.json({"report", "--by", "currency"}).objects();
        QCOMPARE(totals.size(), 2);
        QVERIFY(totals[0]["currency"].isNull() && totals[0]["unsettled_not_known"] == 1);
        QCOMPARE(totals[1]["settled_minor"].toInteger(), sandbox.cardCharge(1001));
        QCOMPARE(totals[1]["done_elsewhere_minor"].toInteger(), sandbox.cardCharge(1002));
        QCOMPARE(totals[1]["unsettled_minor"].toInteger(), sandbox.cardCharge(1003));
        QCOMPARE(column(cli.json({"report", "--by", "reason"}), "name").trimmed(), "=Recall()");

        QCOMPARE(cli.json({"export", m_files.path("trail.csv")})["rows"], 6);
        const QHash<QString, QString> first = m_files.records("trail.csv").first();
        QCOMPARE(first["reason"] + ' ' + first["outcome"] + ' ' + first["request_id"].left(4),
                 "'=Recall() replayed req_");
        QCOMPARE(first.value("amount").remove('.').toLongLong(), sandbox.cardCharge(1001));
        QVERIFY(cli.json({"export", m_files.path("steps.xlsx"), "--steps"})["rows"].toInt() > 12);

        sandbox.call('/' + sandbox.orderId(1004) + "/refund", true);
        QCOMPARE(cli.run({"sync"}).exitCode, 0);
        QCOMPARE(cli.json({"report", "--by", "currency"})
                     .objects()[1]["done_elsewhere_minor"]
                     .toInteger(),
                 sandbox.cardCharge(1002) + sandbox.cardCharge(1004));

        SKIP_ON_WINDOWS("One program cannot be given a time zone of its own.");
        // These zones are 25 hours apart, so they never share a day.
        cli.environment.insert("TZ", "Pacific/Kiritimati");
        const CliResult east = cli.json({"report", "--by", "day"});
        QCOMPARE(east["time_zone"], "Pacific/Kiritimati");
        const QStringList thatDay{"report", "--from", east["name"].toString(), "--to",
                                  east["name"].toString()};
        QVERIFY(!cli.json(thatDay).objects().isEmpty());
        cli.environment.insert("TZ", "Pacific/Pago_Pago");
        QVERIFY(cli.json(thatDay).objects().isEmpty());
    }

    void reconcileListsEachKindOfDifference()
    {
        Sandbox sandbox;
        const Cli cli(sandbox);
        QCOMPARE(cli.run({"sync"}).exitCode, 0);
        QCOMPARE(cli.run({"import", "-", "--action", "refund", "--yes"}, "1001\n1002\n1003\n1004\n")
                     .exitCode,
                 0);
        QCOMPARE(differences(cli), "");
        sandbox.changeOrder(1001, {{"status", "placed"}, {"refunded_cents", 0}});
        sandbox.changeOrder(1002, {{"refunded_cents", sandbox.cardCharge(1002) - 1}});
        sandbox.changeOrder(1003, {{"refunded_cents", 2 * sandbox.cardCharge(1003)}});
        sandbox.call('/' + sandbox.orderId(1005) + "/refund", true);
        sandbox.changeOrder(1006, {{"is_test", true}, {"status", "refunded"}});
        const QString expected =
            "1001 done_here_not_there, 1002 different_amount, 1003 different_amount, 1003 "
            "over_refunded, 1005 refunded_there_not_here";
        QCOMPARE(differences(cli, {"--output", m_files.path("differences.csv")}), expected);
        QCOMPARE(m_files.records("differences.csv").size(), 7);
        const QString text = cli.run({"reconcile"}).output;
        QVERIFY2(text.contains(QRegularExpression("Gap: Done here, not there +-£164.80\n")),
                 qPrintable(text));
        QCOMPARE(differences(cli, {"--to", "2001-01-01"}), "");
        sandbox.setOnline(false);
        QCOMPARE(cli.run({"reconcile"}).exitCode, 1);
        QCOMPARE(differences(cli, {"--offline"}), expected);
    }

    void wholeDayWithNoOrderReads()
    {
        Sandbox sandbox({"--least-helpful"});
        const Cli cli(sandbox);
        QCOMPARE(cli.run({"sync"}).exitCode, 1);
        QVERIFY(cli.run({"refund", "1001", "--yes"}).messages.contains("orders import"));
        QCOMPARE(cli.run({"reconcile"}).exitCode, 1);

        QCOMPARE(cli.json({"orders", "import", exportOf(sandbox)})["orders"], 30);
        const CliResult found = cli.json({"find", "#1002"});
        QCOMPARE(found["total_minor"], sandbox.order(1002)["total_cents"]);
        QVERIFY(found.messages.contains("from an export of"));
        QVERIFY(cli.run({"refund", "1001"})
                    .messages.contains(sandbox.order(1001)["customer_name"].toString()));
        QVERIFY(cli.run({"refund", "1001"}).messages.contains("The order export is of"));
        sandbox.arm({{"kind", "lose_reply"}});
        QCOMPARE(cli.json({"refund", "1001", "--yes"}).standing(), "succeeded confirmed");
        QCOMPARE(cli.run({"cancel", "1001", "--yes"}).exitCode, 3);
        const CliResult batch = cli.run({"import", "-", "--action", "refund", "--yes", "--json"},
                                        "1001\n1002\n1003\n1014\n1026\n");
        QCOMPARE(column(batch, "verdict"), "done ready ready done blocked");
        QCOMPARE(sandbox.payments().size(), 3);
        QVERIFY(cli.run({"report"})
                    .output.contains("For 3 of the settled ones the store stated no amount"));
        QCOMPARE(differences(cli), "1001 not_checked, 1002 not_checked, 1003 not_checked");

        QCOMPARE(cli.run({"orders", "import", exportOf(sandbox)}).exitCode, 0);
        QCOMPARE(differences(cli), "");
        const CliResult older =
            cli.run({"orders", "import", exportOf(sandbox), "--exported", "2020-01-01"});
        QVERIFY(older.exitCode == 2 && older.messages.contains("older export"));
    }

    void exportWithARowForEachItemIsMatchedByName()
    {
        const Sandbox sandbox({"--no-reads"});
        const Cli cli(sandbox);
        const QString path = m_files.put(
            "shop.csv",
            "Name,Email,Financial Status,Currency,Total,Created at,Lineitem quantity,Lineitem "
            "name,Billing Name,Cancelled at,Id\n"
            "#1,a@example.test,,,,,1,Apron,,,\n"
            "#1,a@example.test,paid,JPY,1200.00,2024-03-01 10:00:00 -0500,2,Mug,Ana Díaz,,ord_1\n"
            "#2,b@example.test,paid,KWD,12.500,2024-03-02 10:00:00 -0500,1,Mug,Sam "
            "Roy,2024-03-03,ord_2\n"
            "#3,c@example.test,paid,USD,5.00,2024-03-02 10:00:00 -0500,1,Mug,Li "
            "Wei,,7.41099E+12\n");
        const CliResult imported = cli.json({"orders", "import", path});
        QVERIFY(imported["orders"] == 2
                && imported.messages.contains("Row 5: A spreadsheet has rounded"));
        const CliResult first = cli.json({"find", "diaz"});
        QCOMPARE(first["total_minor"], 1200);
        QCOMPARE(first["created_at"], "2024-03-01T15:00:00.000Z");
        QCOMPARE(first["items"].toArray().size(), 2);
        const CliResult second = cli.json({"find", "sam"});
        QVERIFY(second["total_minor"] == 12'500 && second["status"] == "cancelled");
    }

    void anySignOfARefundInAnExportStopsABatch()
    {
        const Sandbox sandbox({"--no-reads"});
        const Cli cli(sandbox);
        const QString path = m_files.put("signs.csv", "Id,Number,Status,Payment Status,Refunded\n"
                                                      "ord_1,1,Closed,Refunded,\n"
                                                      "ord_2,2,wc-cancelled,paid,\n"
                                                      "ord_3,3,Closed,partially_refunded,\n"
                                                      "ord_4,4,Closed,paid,0.00\n"
                                                      "ord_4,4,Closed,paid,9.90\n"
                                                      "ord_5,5,Closed,paid,\n"
                                                      "ord_5,5,Closed,refunded,\n"
                                                      "ord_6,6,Closed,Refunded (partial),\n"
                                                      "ord_7,7,Refund requested,Not refunded,0\n"
                                                      "ord_8,8,Processing,Not refunded,0\n");
        QCOMPARE(cli.run({"orders", "import", path, "--currency", "USD", "--status=Closed=open",
                          "--status=Refund requested=unknown"})
                     .exitCode,
                 0);
        const CliResult preview =
            cli.run({"import", "-", "--action", "refund", "--json"}, "1\n2\n3\n4\n5\n6\n7\n8\n");
        QCOMPARE(column(preview, "verdict"),
                 "done blocked blocked blocked done blocked blocked ready");
        QVERIFY(preview.messages.contains("The order export is of"));
    }

    void exportSaysNothingOfOrdersThatItLacks()
    {
        Sandbox sandbox({"--least-helpful"});
        const Cli cli(sandbox);
        QCOMPARE(cli.run({"orders", "import", exportOf(sandbox)}).exitCode, 0);
        QCOMPARE(cli.run({"refund", "1001", "--yes"}).exitCode, 0);
        QTest::qWait(20); // a file's time is coarser than the outbox's
        QCOMPARE(cli.run({"orders", "import", m_files.put("later.csv", "Id\nord_1\n")}).exitCode,
                 0);
        QCOMPARE(differences(cli), "1001 not_checked");
    }

    void reconcileFindsASecondPaymentInALaterPeriod()
    {
        Sandbox sandbox({"--no-reads"});
        const Cli cli(sandbox);
        QCOMPARE(cli.run({"orders", "import", exportOf(sandbox)}).exitCode, 0);
        QCOMPARE(cli.run({"import", "-", "--action", "refund", "--yes"}, "1001\n1002\n").exitCode,
                 0);
        sandbox.changeOrder(1001, {{"refunded_cents", 2 * sandbox.cardCharge(1001)}});
        QCOMPARE(cli.run({"orders", "import", exportOf(sandbox)}).exitCode, 0);
        const QString tomorrow = QDate::currentDate().addDays(1).toString(Qt::ISODate);
        QCOMPARE(differences(cli, {"--from", tomorrow}),
                 "1001 different_amount, 1001 over_refunded");
    }

    void exportThatLeavesSomethingOpenIsAskedAbout()
    {
        const Sandbox sandbox({"--no-reads"});
        const Cli cli(sandbox);
        QStringList import{
            "orders", "import",
            m_files.put("open.csv", "Ref;Number;Date;Total\nord_1;1;01/02/2024;1.250\n")};
        for (const auto &[question, answer] : {std::pair("order's id", "--map=id=Ref"),
                                               {"which currency", "--currency=kwd"},
                                               {"decimal mark", "--decimal-mark=point"},
                                               {"day or the month", "--dates=month-first"}}) {
            const CliResult asked = cli.run(import);
            QVERIFY2(asked.exitCode == 2 && asked.messages.contains(question),
                     qPrintable(asked.messages));
            QVERIFY(cli.json({"find"}).objects().isEmpty());
            import << answer;
        }
        QCOMPARE(cli.run(import).exitCode, 0);
        QCOMPARE(cli.json({"find", "--to", "2024-01-02"})["total_minor"], 1250);
        const QString latin1 = m_files.put("latin1.csv", "Id,Customer\nord_1,D\xed"
                                                         "az\n");
        QVERIFY(cli.run({"orders", "import", latin1}).messages.contains("not UTF-8"));
    }
};

PORTAL_TEST(BooksTest, QCoreApplication)
#include "BooksTest.moc"
