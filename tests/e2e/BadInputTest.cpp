#include "tests/support/Cli.h"
#include "tests/support/Files.h"
#include "tests/support/System.h"
#include "tests/support/TestMain.h"

#include <QDir>
#include <QTest>

using namespace portal::test;

/// Bad input gets a message that names the cause and the next step, and loses nothing.
class BadInputTest : public QObject
{
    Q_OBJECT

private slots:
    void isExplainedAndLosesNothing_data()
    {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<int>("exitCode");
        QTest::addColumn<QString>("message");
        const auto row = [](const QString &line, int exitCode, const char *message) {
            QTest::newRow(qPrintable(line.left(60))) << line.split(' ') << exitCode << message;
        };
        row("refund 9999 --yes", 3, "no order #9999. Run \"merchant-portal-cli sync\"");
        row("refund ../../admin --yes", 2, "not an order id");
        row("refund " + QString(129, 'a') + " --yes", 2, "1 to 128");
        row("refund 7.41099E+12 --yes", 2, "not an order id");
        row("refund 1002", 2, "add --yes");
        row("refund --yes", 2, "in quotes");
        row("refund 1002 1003 --yes", 2, "Usage:");
        row("refund 1002 --yes --amount 5", 3, "make a return");
        row("refund 1002 --yes --timeout soon", 2, "--timeout takes");
        row("refund 1002 --yes --timeout nan", 2, "--timeout takes");
        row("refund 1002 --yes --note " + QString(4001, 'a'), 2, "at most 4,000");
        row("refund 1002 --yes --store nowhere", 2, "Choose with --store: shop");
        row("refund 1002 --yes --store=", 2, "--store is empty");
        row("refnud 1002", 2, "no command \"refnud\"");
        row("outbox --state failed", 2, "queued, sending, unknown");
        row("history merchant-refund:nothing", 3, "lists the keys");
        row("resolve key maybe --note n", 2, "send, done, not-done");
        row("find x --limit 0", 2, "--limit takes");
        row("find x --from 1/2/2030", 2, "year-month-day");
        row("find x --status paid", 2, "open, refunded, cancelled");
        row("show no-such-order", 3, "no order with this id");
        row("store add b --url shop.example", 2, "not a store address");
        row("store add b --url http://shop.example", 2, "Use https");
        row("store add b --url https://shop.example --kind other", 2, "It knows: flightdeck");
        row("store add SHOP --url https://shop.example", 3, "Choose another name");
        row("store edit shop --reads maybe", 2, "on or off");
        row("store set-key", 1, "API key: that is not one word");
    }
    void isExplainedAndLosesNothing()
    {
        QFETCH(QStringList, arguments);
        QFETCH(QString, message);
        Sandbox sandbox;
        const Cli cli(sandbox);
        QCOMPARE(cli.run({"sync"}).exitCode, 0);
        const QString saved = cli.json({"refund", "1001", "--yes", "--no-send"}).output;

        const CliResult result = cli.json(arguments);
        QTEST(result.exitCode, "exitCode");
        QVERIFY2(result.messages.contains(message), qPrintable(result.messages));
        QCOMPARE(result.output, "");
        QCOMPARE(cli.json({"outbox"}).output, saved);
        QCOMPARE(sandbox.writes().size(), 0);
    }

    void missingKeySavesNothingNewAndKeepsWhatIsSaved()
    {
        Sandbox sandbox;
        Cli cli(sandbox);
        cli.environment.remove("MERCHANT_PORTAL_API_KEY");
        QCOMPARE(cli.run({"refund", sandbox.orderId(1001), "--yes", "--no-send"}).exitCode, 0);

        for (const QStringList &command : {QStringList{"refund", sandbox.orderId(1002), "--yes"},
                                           QStringList{"send"}, QStringList{"sync"}}) {
            const CliResult result = cli.run(command);
            QCOMPARE(result.exitCode, 1);
            QVERIFY2(result.messages.contains("MERCHANT_PORTAL_API_KEY"),
                     qPrintable(result.messages));
        }
        QCOMPARE(cli.json({"outbox"}).objects().size(), 1);
        QCOMPARE(cli.json({"outbox"}).standing(), "queued");
        SKIP_ON_WINDOWS("Its credential store cannot be taken away.");
        QCOMPARE(cli.run({"store", "set-key"}, "fdk_key\n").exitCode, 1);
    }

    void readThatIsNotJsonIsNamed()
    {
        Sandbox sandbox;
        const Cli cli(sandbox);
        QCOMPARE(cli.run({"sync"}).exitCode, 0);
        sandbox.arm(
            {{"kind", "reply"}, {"on", "reads"}, {"status", 200}, {"body", "<html>Sign in"}});

        const CliResult result = cli.run({"sync"});
        QCOMPARE(result.exitCode, 1);
        QVERIFY(
            result.messages.contains("not the JSON that a store sends. Check the store's address"));
        QCOMPARE(cli.json({"find", "example"}).objects().size(), 30);
    }

    void readOnlyProfileStartsNothing()
    {
        Sandbox sandbox;
        const Cli cli(sandbox);
        QCOMPARE(cli.run({"store", "add", "help", "--url", sandbox.url(), "--read-only"}).exitCode,
                 0);
        QCOMPARE(cli.run({"sync", "--store", "help"}).exitCode, 0);
        QCOMPARE(cli.run({"refund", "1001", "--yes", "--store", "help"}).exitCode, 3);
        QCOMPARE(sandbox.writes().size(), 0);
    }

    void storesTextCannotDriveTheTerminal()
    {
        Sandbox sandbox;
        const Cli cli(sandbox);
        sandbox.changeOrder(1001, {{"customer_name", "\x1b[2JEve %1 \x07"}});
        QCOMPARE(cli.run({"sync"}).exitCode, 0);
        for (const char *command : {"find", "show", "refund"}) {
            const CliResult result = cli.run({command, "1001"});
            const QString shown = result.output + result.messages;
            QVERIFY(shown.contains("Eve %1"));
            QVERIFY(!shown.contains('\x1b') && !shown.contains('\x07'));
        }
    }

    void keyIsNeverStoredEvenWhenEchoed()
    {
        Sandbox sandbox;
        const Cli cli(sandbox);
        sandbox.arm(
            {{"kind", "reply"}, {"status", 400}, {"body", "Bad: Bearer " + sandbox.apiKey()}});
        const QString key = cli.json({"refund", sandbox.orderId(1001), "--yes"})["key"].toString();
        QVERIFY(cli.json({"history", key}).output.contains("Bad: Bearer [api-key]"));

        for (const QFileInfo &file : QDir(cli.dataDir()).entryInfoList(QDir::Files)) {
            QVERIFY(!contentsOf(file.filePath()).contains(sandbox.apiKey().toLatin1()));
            QVERIFY(isWindows || !(file.permissions() & (QFile::ReadGroup | QFile::ReadOther)));
        }
    }

    void damagedOutboxStopsSendingAndIsLeftAlone_data()
    {
        QTest::addColumn<int>("offset");
        QTest::newRow("emptied") << -1;
        QTest::newRow("header") << 0;
        QTest::newRow("a page within") << 3 * 4096;
    }
    void damagedOutboxStopsSendingAndIsLeftAlone()
    {
        QFETCH(int, offset);
        Sandbox sandbox;
        const Cli cli(sandbox);
        // Killed in flight, so that there is a log beside the file.
        sandbox.arm({{"kind", "lose_request"}, {"delay_ms", 600'000}});
        const auto doomed = cli.start({"refund", sandbox.orderId(1001), "--yes"});
        QTRY_COMPARE_WITH_TIMEOUT(sandbox.writes().size(), 1, 20'000);
        doomed->kill();
        doomed->waitForFinished();
        const QString path = cli.dataDir() + "/outbox.sqlite";
        QVERIFY(offset < 0 ? QFile::resize(path, 0) : overwrite(path, offset));
        const QByteArray damaged = contentsOf(path) + contentsOf(path + "-wal");

        const CliResult result = cli.run({"send"});
        QCOMPARE(result.exitCode, 1);
        QVERIFY2(result.messages.contains("is damaged"), qPrintable(result.messages));
        QVERIFY(contentsOf(path) + contentsOf(path + "-wal") == damaged);
        QCOMPARE(sandbox.writes().size(), 1);
    }

    void damagedOrderCopyIsRebuilt()
    {
        Sandbox sandbox;
        const Cli cli(sandbox);
        QCOMPARE(cli.run({"sync"}).exitCode, 0);
        QVERIFY(overwrite(QDir(cli.dataDir()).entryInfoList({"orders-*"}).first().filePath(), 0));
        QCOMPARE(cli.run({"refund", sandbox.orderId(1001), "--yes"}).exitCode, 0);
        QCOMPARE(cli.json({"sync"})["orders"].toInt(), 30);
    }
};

PORTAL_TEST(BadInputTest, QCoreApplication)
#include "BadInputTest.moc"
