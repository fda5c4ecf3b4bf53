#include "tests/support/Cli.h"
#include "tests/support/System.h"
#include "tests/support/TestMain.h"

#include <QDir>
#include <QTest>

using namespace portal::test;

/// Each command of docs/reference/cli.md, used as intended.
class CommandsTest : public QObject
{
    Q_OBJECT

    static QStringList column(const CliResult &result, const QString &field)
    {
        QStringList values;
        for (const QJsonObject &object : result.objects()) {
            values << object[field].toString();
        }
        return values;
    }

private slots:
    void everyCommandHasHelp()
    {
        const Cli cli;
        const QString general = cli.run({"--help"}).output;
        for (const QString command :
             {"refund", "cancel", "send", "outbox", "history", "withdraw", "resolve", "pause",
              "resume", "sync", "find", "show", "doctor", "store add", "store list", "store edit",
              "store set-key", "store remove"}) {
            QVERIFY2(general.contains("  " + command), qPrintable(command));
            const CliResult help = cli.run(command.split(' ') << "--help");
            QCOMPARE(help.exitCode, 0);
            QVERIFY(help.output.startsWith("Usage: merchant-portal-cli " + command));
        }
        QVERIFY(!QDir(cli.dataDir()).exists());
    }

    void jsonKeepsItsFields()
    {
        Sandbox sandbox;
        const Cli cli(sandbox);
        QCOMPARE(cli.json({"sync"})["orders"].toInt(), 30);
        const QJsonObject truth = sandbox.order(1002);

        const CliResult order = cli.run({"--json", "--store", "SHOP", "show", "1002"});
        QCOMPARE(order["number"].toString(), "1002");
        QCOMPARE(order["total_minor"], truth["total_cents"]);
        QCOMPARE(order["currency"].toString(), truth["currency"].toString().toUpper());
        for (const char *field :
             {"id", "status", "customer_name", "customer_email", "created_at"}) {
            QCOMPARE(order[field], truth[field]);
        }

        const CliResult saved =
            cli.json({"refund", "1002", "--yes", "--no-send", "--reason", "late"});
        QCOMPARE(saved.exitCode, 0);
        QCOMPARE(saved["action"].toString(), "refund");
        QCOMPARE(saved["order_id"], truth["id"]);
        QCOMPARE(saved["amount_minor"], truth["card_charged_cents"]);
        QCOMPARE(saved["currency"], order["currency"]);
        QCOMPARE(saved["attempts"], QJsonValue(0));
        QCOMPARE(saved["reason"].toString(), "late");
        for (const char *field : {"outcome", "review", "error_code"}) {
            QVERIFY2(saved[field].isNull(), field);
        }
    }

    void looksUpOffline()
    {
        Sandbox sandbox;
        const Cli cli(sandbox);
        QCOMPARE(cli.run({"sync"}).exitCode, 0);
        QVERIFY(!cli.json({"show", "1003"})["items"].toArray().isEmpty());
        const QString email = sandbox.order(1003)["customer_email"].toString();
        sandbox.setOnline(false);

        QCOMPARE(column(cli.json({"find", email}), "number"), QStringList{"1003"});
        QCOMPARE(column(cli.json({"find", "example", "--limit", "2"}), "number"),
                 (QStringList{"1030", "1029"}));
        const CliResult shown = cli.json({"show", "#1003"});
        QCOMPARE(shown.exitCode, 0);
        QVERIFY(!shown["items"].toArray().isEmpty());
        QVERIFY(shown.messages.contains("may be out of date"));
        QCOMPARE(cli.run({"sync"}).exitCode, 1);
    }

    void noCardChargeOffersCancelAndNeverDoesIt()
    {
        Sandbox sandbox;
        const Cli cli(sandbox);
        const QString id = sandbox.orderId(1009);
        const CliResult refused = cli.run({"refund", id, "--yes"});
        QCOMPARE(refused.exitCode, 3);
        QVERIFY(refused.output.contains("merchant-portal-cli cancel " + id));
        QCOMPARE(sandbox.order(1009)["status"].toString(), "placed");
        QCOMPARE(cli.json({"cancel", id, "--yes"}).standing(), "succeeded placed");
    }

    void refusedRefundCanBeAskedForAgain()
    {
        Sandbox sandbox;
        const Cli cli(sandbox);
        const QStringList refund{"refund", sandbox.orderId(1001), "--yes"};
        sandbox.arm(
            {{"kind", "reply"}, {"status", 403}, {"body", R"({"error":{"code":"forbidden"}})"}});
        QCOMPARE(cli.json(refund)["error_code"].toString(), "forbidden");
        QCOMPARE(cli.json(refund).standing(), "succeeded placed");
        QCOMPARE(cli.json({"outbox"}).objects().size(), 1);
    }

    void withdrawnWorkIsNeverSent()
    {
        Sandbox sandbox;
        const Cli cli(sandbox);
        const QString id = sandbox.orderId(1001);
        const QString key = cli.json({"refund", id, "--yes", "--no-send"})["key"].toString();
        QCOMPARE(cli.json({"withdraw", key}).standing(), "withdrawn");
        QCOMPARE(cli.json({"send"}).output, "");
        QCOMPARE(sandbox.writes().size(), 0);

        const QString cancel = cli.json({"cancel", id, "--yes"})["key"].toString();
        QCOMPARE(cli.run({"withdraw", cancel}).exitCode, 3);
        QCOMPARE(column(cli.json({"outbox", "--state", "withdrawn"}), "key"), QStringList{key});
    }

    void refundSendsOnlyItsOwnOperation()
    {
        Sandbox sandbox;
        const Cli cli(sandbox);
        QCOMPARE(cli.run({"refund", sandbox.orderId(1009), "--yes", "--no-send"}).exitCode, 0);
        QCOMPARE(cli.run({"refund", sandbox.orderId(1001), "--yes"}).exitCode, 0);
        QCOMPARE(column(cli.json({"outbox"}), "state"), (QStringList{"queued", "succeeded"}));

        const CliResult sent = cli.json({"send"});
        QCOMPARE(sent.exitCode, 3);
        QCOMPARE(column(sent, "state"), QStringList{"rejected"});
    }

    void personSendsAChangedOrder()
    {
        Sandbox sandbox;
        const Cli cli(sandbox);
        QCOMPARE(cli.run({"sync"}).exitCode, 0);
        sandbox.changeOrder(1001, {{"status", "fulfilled"}});
        const CliResult held = cli.json({"refund", "1001", "--yes"});
        QCOMPARE(held.exitCode, 4);
        QCOMPARE(held.standing(), "queued order_changed");

        const QString key = held["key"].toString();
        QCOMPARE(cli.run({"resolve", key, "send"}).exitCode, 2);
        QCOMPARE(cli.json({"resolve", key, "send", "--note", "goods came back"}).standing(),
                 "succeeded placed");
        QVERIFY(
            cli.run({"history", key}).output.contains("clerk chose to send it: goods came back"));
    }

    void attestationCanBeReopened()
    {
        Sandbox sandbox;
        const Cli cli(sandbox);
        sandbox.arm({{"kind", "reply"}, {"status", 302}, {"commit", true}});
        const QString key = cli.json({"refund", sandbox.orderId(1001), "--yes"})["key"].toString();

        QCOMPARE(cli.json({"resolve", key, "done", "--note", "saw it"}).standing(),
                 "succeeded attested");
        QCOMPARE(cli.json({"resolve", key, "not-done", "--note", "wrong order"}).standing(),
                 "rejected");
        QCOMPARE(cli.json({"refund", sandbox.orderId(1001), "--yes"}).standing(),
                 "succeeded replayed");
        QCOMPARE(cli.run({"resolve", key, "not-done", "--note", "no"}).exitCode, 3);
        QCOMPARE(sandbox.payments().size(), 1);
    }

    void pauseHoldsAStoreOrAnOperation()
    {
        Sandbox sandbox;
        const Cli cli(sandbox);
        QCOMPARE(cli.run({"pause"}).exitCode, 0);
        const CliResult held = cli.json({"refund", sandbox.orderId(1001), "--yes"});
        QCOMPARE(held.exitCode, 4);
        QCOMPARE(cli.run({"pause", held["key"].toString()}).exitCode, 0);
        QCOMPARE(cli.run({"resume"}).exitCode, 0);
        QCOMPARE(cli.run({"send"}).exitCode, 4);
        QCOMPARE(sandbox.writes().size(), 0);
        QCOMPARE(cli.run({"resume", held["key"].toString()}).exitCode, 0);
        QCOMPARE(cli.run({"send"}).exitCode, 0);
    }

    void environmentKeyServesOnlyTheSelectedStore()
    {
        Sandbox sandbox;
        Sandbox other;
        const Cli cli(sandbox);
        const QString id = sandbox.orderId(1001);
        QCOMPARE(cli.run({"store", "add", "other", "--url", other.url()}).exitCode, 0);
        QCOMPARE(cli.run({"refund", id, "--yes"}).exitCode, 2);
        for (const char *store : {"shop", "other"}) {
            QCOMPARE(cli.run({"refund", id, "--yes", "--no-send", "--store", store}).exitCode, 0);
        }
        const CliResult sent = cli.json({"send", "--all", "--store", "shop"});
        QCOMPARE(sent.exitCode, 1);
        QCOMPARE(column(sent, "store"), (QStringList{"other", "shop"}));
        QCOMPARE(column(sent, "state"), (QStringList{"queued", "succeeded"}));
        QCOMPARE(other.writes().size(), 0);
    }

    void removedStoreComesBackWithItsRecords()
    {
        Sandbox sandbox;
        const Cli cli(sandbox);
        const QStringList refund{"refund", sandbox.orderId(1001), "--yes"};
        QCOMPARE(cli.run(refund + QStringList{"--no-send"}).exitCode, 0);
        QCOMPARE(cli.run({"store", "remove", "shop"}).exitCode, 3);
        QCOMPARE(cli.run({"send"}).exitCode, 0);
        QCOMPARE(cli.run({"store", "remove", "shop"}).exitCode, 0);
        QCOMPARE(cli.json({"store", "list"}).output, "");

        QCOMPARE(cli.run({"store", "add", "again", "--url", sandbox.url() + '/'}).exitCode, 0);
        QCOMPARE(cli.json(refund).standing(), "succeeded replayed");
        QCOMPARE(sandbox.writes().size(), 1);
    }

    void terminalAsksForTheAmountAboveTheLimit()
    {
        SKIP_ON_WINDOWS("It needs a Unix terminal. packaging/checks/windows tries a console.");
        Sandbox sandbox;
        const Cli cli(sandbox);
        QCOMPARE(cli.json({"store", "edit", "--confirm-above", "0"})["confirm_above"], "0");
        sandbox.changeOrder(1001, {{"card_charged_cents", 2990}, {"currency", "usd"}});
        const auto answer = [&](const QByteArray &typed) {
            QProcess terminal;
            terminal.setProcessEnvironment(cli.environment);
            terminal.start("script", {"--quiet", "--return", "/dev/null", "--command",
                                      QString("'%1' --data-dir '%2' refund %3")
                                          .arg(programPath("merchant-portal-cli"), cli.dataDir(),
                                               sandbox.orderId(1001))});
            terminal.write(typed + '\n');
            return Cli::finish(terminal).exitCode;
        };
        QCOMPARE(answer("y"), 2);
        QCOMPARE(sandbox.writes().size(), 0);
        QCOMPARE(answer("29,90"), 0);
    }

    void doctorTellsWhatAStoreOffers_data()
    {
        QTest::addColumn<QStringList>("flags");
        QTest::addColumn<QString>("key");
        QTest::addColumn<QString>("findings");
        QTest::addColumn<int>("exitCode");
        QTest::newRow("helpful") << QStringList() << "fdk_sandbox_demo"
                                 << "address ok, key ok, order_list ok, order_read ok" << 0;
        QTest::newRow("no reads") << QStringList{"--no-reads"} << "fdk_sandbox_demo"
                                  << "address warning, key warning, order_list warning" << 0;
        QTest::newRow("wrong key") << QStringList() << "fdk_wrong"
                                   << "address ok, key failed" << 1;
        QTest::newRow("no key") << QStringList() << ""
                                << "key failed" << 1;
    }
    void doctorTellsWhatAStoreOffers()
    {
        QFETCH(QStringList, flags);
        QFETCH(QString, key);
        Sandbox sandbox(flags);
        Cli cli(sandbox);
        cli.environment.insert("MERCHANT_PORTAL_API_KEY", key);

        const CliResult result = cli.json({"doctor"});
        QStringList findings;
        for (const QJsonObject &finding : result.objects()) {
            findings << finding["check"].toString() + ' ' + finding["status"].toString();
        }
        QCOMPARE(findings.mid(0, 2),
                 (QStringList{"outbox ok", isWindows ? "keychain ok" : "keychain warning"}));
        QTEST(findings.mid(2).join(", "), "findings");
        QTEST(result.exitCode, "exitCode");
        QCOMPARE(sandbox.writes().size(), 0);
    }
};

PORTAL_TEST(CommandsTest, QCoreApplication)
#include "CommandsTest.moc"
