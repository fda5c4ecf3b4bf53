#include "tests/support/Cli.h"
#include "tests/support/TestMain.h"

#include <QTest>

using namespace portal::test;

class LookUpTest : public QObject
{
    Q_OBJECT

    static qsizetype count(const Cli &cli)
    {
        return cli.json({"find", "--limit", "100000"}).objects().size();
    }

private slots:
    void firstSyncIsSearchableAndResumesAfterAKill()
    {
        Sandbox sandbox({"--orders", "3000"});
        const Cli cli(sandbox);
        sandbox.arm({{"kind", "slow"}, {"on", "reads"}, {"count", 20}, {"delay_ms", 0}});
        sandbox.arm({{"kind", "slow"}, {"on", "reads"}, {"delay_ms", 600'000}});
        const auto doomed = cli.start({"sync"});
        // Twenty pages of 100, each of which begins two orders before the end of the last.
        QTRY_COMPARE_WITH_TIMEOUT(count(cli), 100 + 19 * 98, 25'000);
        const CliResult meanwhile = cli.json({"find", "4000"});
        QCOMPARE(meanwhile["number"].toString(), "4000");
        QVERIFY(meanwhile.messages.contains("962 orders, incomplete"));
        doomed->kill();
        QCOMPARE(Cli::finish(*doomed).exitCode, -1);

        sandbox.changeOrder(3999, {{"customer_name", "Changed Meanwhile"}});
        sandbox.addOrders(150);
        const CliResult resumed = cli.json({"sync"});
        QCOMPARE(resumed["orders"].toInt(), 3150);
        // It steps back 200 from where it was, and does not start again.
        QCOMPARE(resumed["fetched"].toInt(), 3150 - (20 * 98 - 200));
        QCOMPARE(count(cli), 3150);
        QCOMPARE(cli.json({"find", "changed", "meanw"})["number"].toString(), "3999");
    }

    void twoProcessesMaySyncAtOnce()
    {
        Sandbox sandbox({"--orders", "3000"});
        const Cli cli(sandbox);
        const auto other = cli.start({"sync"});
        QCOMPARE(cli.json({"sync"})["orders"].toInt(), 3000);
        QCOMPARE(Cli::finish(*other).exitCode, 0);
        QCOMPARE(count(cli), 3000);
    }

    void supportFindsAnOrderByAKeyAndTellsTheCustomer()
    {
        Sandbox sandbox;
        const Cli clerk(sandbox);
        const QString key =
            clerk.json({"refund", sandbox.orderId(1007), "--yes"})["key"].toString();
        QVERIFY(
            clerk.json({"show", "1007"})["customer_status"].toString().contains("has been issued"));

        Cli support;
        support.environment = clerk.environment;
        QCOMPARE(
            support.run({"store", "add", "shop", "--url", sandbox.url(), "--read-only"}).exitCode,
            0);
        QCOMPARE(support.run({"sync"}).exitCode, 0);
        QCOMPARE(support.json({"find", key})["number"].toString(), "1007");
        const CliResult shown = support.json({"show", "1007"});
        QCOMPARE(shown["left_to_refund_minor"], QJsonValue(0));
        QVERIFY(shown["customer_status"].toString().startsWith("Our records show"));
        QCOMPARE(support.run({"cancel", "1001", "--yes", "--no-send"}).exitCode, 3);

        const CliResult filtered =
            support.json({"find", "1007", "--status", "Open", "--from", "2001-1-1"});
        QCOMPARE(filtered.output, "");
        QVERIFY(filtered.messages.contains("The filters hide orders that match."));
    }
};

PORTAL_TEST(LookUpTest, QCoreApplication)
#include "LookUpTest.moc"
