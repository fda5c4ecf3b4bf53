#include "tests/support/Cli.h"
#include "tests/support/System.h"
#include "tests/support/TestMain.h"

#include <QTest>

using namespace portal::test;

/// The promise, with real processes and sockets, judged by the sandbox's ledger.
class ExactlyOnceTest : public QObject
{
    Q_OBJECT

    static QJsonObject firstOf(const QJsonArray &array) { return array.at(0).toObject(); }

    static void addActions()
    {
        QTest::addColumn<QString>("action");
        QTest::addColumn<QString>("keyPattern");
        QTest::newRow("refund") << "refund"
                                << "merchant-refund:%1";
        QTest::newRow("cancel") << "cancel"
                                << "merchant-cancel:%1:refund";
    }

private slots:
    void isPlacedThenReplayed_data() { addActions(); }
    void isPlacedThenReplayed()
    {
        QFETCH(QString, action);
        QFETCH(QString, keyPattern);
        Sandbox sandbox;
        const Cli cli(sandbox);
        const QString id = sandbox.orderId(1007);

        const CliResult first = cli.json({action, id, "--yes"});
        QCOMPARE(first.exitCode, 0);
        QCOMPARE(first.standing(), "succeeded placed");
        QCOMPARE(first["key"].toString(), keyPattern.arg(id));
        QCOMPARE(first["amount_minor"].toInteger(), sandbox.cardCharge(1007));

        const CliResult again = cli.json({action, id.toUpper(), "--yes"});
        QCOMPARE(again.exitCode, 0);
        QCOMPARE(again.standing(), "succeeded replayed");
        QCOMPARE(cli.json({"outbox"}).standing(), "succeeded placed");
        QCOMPARE(cli.states(keyPattern.arg(id)), "queued sending succeeded");

        QCOMPARE(sandbox.payments().size(), 1);
        QCOMPARE(firstOf(sandbox.payments())["key"].toString(), keyPattern.arg(id));
        QCOMPARE(firstOf(sandbox.payments())["cents"].toInteger(), sandbox.cardCharge(1007));
        QCOMPARE(sandbox.writes().size(), 1);
        QCOMPARE(firstOf(sandbox.writes())["body"].toString(), "{}");
        QVERIFY(!firstOf(sandbox.writes())["has_idempotency_key"].toBool());
    }

    void twoDataFoldersAtOncePayOnce()
    {
        Sandbox sandbox;
        const Cli one(sandbox);
        const Cli other(sandbox);
        // Both pre-checks are answered from before either write, so both desks do send. Each reads
        // twice, because its first reading is slow.
        sandbox.arm({{"kind", "slow"}, {"on", "reads"}, {"count", 4}, {"delay_ms", 3000}});
        const QStringList refund{"refund", sandbox.orderId(1001), "--yes", "--json"};
        const auto first = one.start(refund);
        const auto second = other.start(refund);

        QStringList standings{Cli::finish(*first).standing(), Cli::finish(*second).standing()};
        standings.sort();
        QCOMPARE(standings, (QStringList{"succeeded placed", "succeeded replayed"}));
        QCOMPARE(sandbox.payments().size(), 1);
    }

    void manyProcessesOnOneFolderSendOnce()
    {
        Sandbox sandbox;
        const Cli cli(sandbox);
        const QStringList refund{"refund", sandbox.orderId(1001), "--yes"};
        std::array<std::unique_ptr<QProcess>, 6> processes;
        std::ranges::generate(processes, [&] { return cli.start(refund); });
        for (const auto &process : processes) {
            QCOMPARE(Cli::finish(*process).exitCode, 0);
        }
        QCOMPARE(cli.json({"outbox"}).objects().size(), 1);
        QCOMPARE(sandbox.writes().size(), 1);
        QCOMPARE(sandbox.payments().size(), 1);
    }

    void offlineRefundSurvivesRestart()
    {
        Sandbox sandbox;
        const Cli cli(sandbox);
        QCOMPARE(cli.run({"sync"}).exitCode, 0);
        sandbox.setOnline(false);

        const CliResult offline = cli.json({"refund", "#1001", "--yes", "--timeout", "1"});
        QCOMPARE(offline.exitCode, 4);
        QCOMPARE(offline.standing(), "queued");
        QCOMPARE(cli.json({"send", "--timeout", "1"}).exitCode, 4);
        QCOMPARE(sandbox.payments().size(), 0);

        sandbox.setOnline(true);
        const CliResult sent = cli.json({"send"});
        QCOMPARE(sent.exitCode, 0);
        QCOMPARE(sent.standing(), "succeeded placed");
        QCOMPARE(sandbox.payments().size(), 1);
    }

    void killAfterPaymentEndsReplayed_data() { addActions(); }
    void killAfterPaymentEndsReplayed()
    {
        QFETCH(QString, action);
        QFETCH(QString, keyPattern);
        Sandbox sandbox;
        const Cli cli(sandbox);
        const QString id = sandbox.orderId(1001);
        sandbox.arm({{"kind", "slow"}, {"delay_ms", 600'000}});

        const auto doomed = cli.start({action, id, "--yes"});
        QTRY_COMPARE_WITH_TIMEOUT(sandbox.payments().size(), 1, 20'000);
        doomed->kill();
        QCOMPARE(Cli::finish(*doomed).exitCode, -1);

        const CliResult recovered = cli.json({"send"});
        QCOMPARE(recovered.exitCode, 0);
        QCOMPARE(recovered["key"].toString(), keyPattern.arg(id));
        QCOMPARE(recovered.standing(), "succeeded replayed");
        QCOMPARE(cli.states(keyPattern.arg(id)), "queued sending unknown sending succeeded");
        QCOMPARE(sandbox.payments().size(), 1);
    }

    void stalledSenderCannotOverwriteItsSuccessor()
    {
        Sandbox sandbox;
        const Cli cli(sandbox);
        const QString id = sandbox.orderId(1001);
        sandbox.arm({{"kind", "error_before_commit"}, {"delay_ms", 1000}});
        const auto stalled = cli.start({"refund", id, "--yes", "--json"});
        QTRY_COMPARE_WITH_TIMEOUT(sandbox.writes().size(), 1, 20'000);
        setFrozen(*stalled, true);

        QCOMPARE(cli.json({"send"}).standing(), "succeeded placed");
        setFrozen(*stalled, false);
        QCOMPARE(Cli::finish(*stalled).standing(), "succeeded placed");

        const QJsonObject last = cli.json({"history", "merchant-refund:" + id}).objects().last();
        QCOMPARE(last["event"].toString(), "late_reply");
        QCOMPARE(last["http_status"].toInt(), 503);
        QCOMPARE(sandbox.payments().size(), 1);
    }

    void oneOrderIsNeverPaidInTwoWays_data()
    {
        QTest::addColumn<QString>("first");
        QTest::addColumn<QString>("second");
        QTest::newRow("refund, then cancel") << "refund"
                                             << "cancel";
        QTest::newRow("cancel, then refund") << "cancel"
                                             << "refund";
    }
    void oneOrderIsNeverPaidInTwoWays()
    {
        QFETCH(QString, first);
        QFETCH(QString, second);
        Sandbox sandbox({"--least-helpful"});
        const Cli cli(sandbox);
        const QString id = sandbox.orderId(1001);

        QCOMPARE(cli.json({first, id, "--yes", "--no-send"}).standing(), "queued");
        QCOMPARE(cli.run({second, id, "--yes"}).exitCode, 3);

        sandbox.arm({{"kind", "reply"}, {"status", 302}, {"commit", true}});
        QCOMPARE(cli.json({"send"}).standing(), "unknown");
        QCOMPARE(cli.run({second, id, "--yes"}).exitCode, 3);

        QCOMPARE(cli.json({"send"}).standing(), "succeeded confirmed");
        const CliResult refused = cli.run({second, id, "--yes"});
        QCOMPARE(refused.exitCode, 3);
        QVERIFY(refused.messages.contains("could pay it twice"));
        QCOMPARE(sandbox.payments().size(), 1);
    }

    void refundAndCancelRacingOnOneFolderPayOnce()
    {
        Sandbox sandbox({"--least-helpful"});
        const Cli cli(sandbox);
        for (const int number : {1001, 1002, 1003, 1005}) {
            const QString id = sandbox.orderId(number);
            const auto refund = cli.start({"refund", id, "--yes"});
            const auto cancel = cli.start({"cancel", id, "--yes"});
            QCOMPARE(Cli::finish(*refund).exitCode + Cli::finish(*cancel).exitCode, 3);
        }
        QCOMPARE(sandbox.payments().size(), 4);
    }

    void leastHelpfulServerIsNeverOverstated()
    {
        Sandbox sandbox({"--least-helpful"});
        const Cli cli(sandbox);
        sandbox.arm({{"kind", "lose_reply"}});

        const CliResult result = cli.json({"refund", sandbox.orderId(1001), "--yes"});
        QCOMPARE(result.standing(), "succeeded confirmed");
        QVERIFY(result["amount_minor"].isNull());
        QVERIFY(result["currency"].isNull());
        QCOMPARE(result["attempts"].toInt(), 2);
        QCOMPARE(sandbox.writes().size(), 2);
        QCOMPARE(sandbox.payments().size(), 1);
    }

    void timeoutLeavesDoubtNotFailure()
    {
        Sandbox sandbox;
        const Cli cli(sandbox);
        sandbox.arm({{"kind", "slow"}, {"delay_ms", 600'000}});

        const CliResult result =
            cli.json({"refund", sandbox.orderId(1001), "--yes", "--timeout", "3"});
        QCOMPARE(result.exitCode, 4);
        QCOMPARE(result.standing(), "unknown");
        QCOMPARE(cli.json({"send"}).standing(), "succeeded replayed");
        QCOMPARE(sandbox.payments().size(), 1);
    }

    void failedReadNeverForgetsAPaymentThatWasSeen()
    {
        Sandbox sandbox({"--no-guard"});
        const Cli cli(sandbox);
        const QString id = sandbox.orderId(1001);
        const auto spoilRead = [&](int status) {
            sandbox.arm({{"kind", "reply"}, {"on", "reads"}, {"status", status}});
        };
        sandbox.arm({{"kind", "reply"}, {"status", 302}});
        const QString key = cli.json({"refund", id, "--yes"})["key"].toString();
        QCOMPARE(sandbox.call('/' + id + "/cancel", true).status, 201);
        QCOMPARE(cli.json({"send"}).standing(), "unknown paid_another_way");
        spoilRead(503);
        QCOMPARE(cli.json({"resolve", key, "send", "--note", "anyway"}).standing(),
                 "unknown paid_another_way");

        // The local copy has #1026 as cancelled, and #1014 as refunded.
        QCOMPARE(cli.run({"sync"}).exitCode, 0);
        spoilRead(403);
        QCOMPARE(cli.json({"refund", "1026", "--yes"})["error_code"].toString(),
                 "paid_another_way");
        QCOMPARE(cli.run({"store", "edit", "--reads", "off"}).exitCode, 0);
        QCOMPARE(cli.json({"refund", "1014", "--yes"}).standing(), "queued unreadable_order");
        QCOMPARE(sandbox.writes().size(), 2);
        QCOMPARE(sandbox.payments().size(), 1);
    }
};

PORTAL_TEST(ExactlyOnceTest, QCoreApplication)
#include "ExactlyOnceTest.moc"
