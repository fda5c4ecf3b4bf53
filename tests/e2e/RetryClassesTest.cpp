#include "tests/support/Cli.h"

#include <QTest>

using namespace portal::test;

/// Each retry class through a lost reply and a kill, judged by what the sandbox holds.
class RetryClassesTest : public QObject
{
    Q_OBJECT

    /// Makes what the action needs, and gives its command.
    static QStringList commandFor(const QString &action, Sandbox &sandbox, const Cli &cli)
    {
        const QString order = sandbox.orderId(1003);
        const QStringList create{"return", "create", order, "--line", "KET-03=1", "--yes"};
        if (action == "return") {
            return create;
        }
        if (action == "receive") {
            return {"return", "receive", order, cli.json(create)["return_id"].toString(), "--yes"};
        }
        if (action == "product") {
            return {"catalog", "add", "product", "--slug", "mug", "--name", "Mug", "--yes"};
        }
        return {action, order, "--yes"};
    }

    static qsizetype effectsOf(const QString &action, Sandbox &sandbox)
    {
        const QJsonArray payments = sandbox.payments();
        if (action == "return" || action == "product") {
            return sandbox.records(action).size();
        }
        if (action != "reorder") {
            return payments.size();
        }
        // An order, its intent and its store credit.
        return payments.size() == 3 * (sandbox.orders().size() - 30) ? payments.size() / 3 : -1;
    }

    static void addActions()
    {
        QTest::addColumn<QString>("action");
        QTest::addColumn<int>("requests");
        QTest::newRow("server-keyed") << "refund" << 2;
        QTest::newRow("caller-keyed receive") << "receive" << 2;
        QTest::newRow("caller-keyed checkout") << "reorder" << 2;
        QTest::newRow("convergent") << "product" << 2;
        QTest::newRow("send-once") << "return" << 1;
    }

private slots:
    void lostReplyLeavesOneEffect_data() { addActions(); }
    void lostReplyLeavesOneEffect()
    {
        QFETCH(QString, action);
        QFETCH(int, requests);
        Sandbox sandbox({"--no-guard"});
        Cli cli(sandbox);
        cli.addStorefront(sandbox);
        const QStringList command = commandFor(action, sandbox, cli);
        const qsizetype before = sandbox.writes().size();

        sandbox.arm({{"kind", "lose_reply"}});
        QCOMPARE(cli.json(command).standing(), "succeeded replayed");
        QCOMPARE(cli.json(command).standing(), "succeeded replayed");
        QCOMPARE(effectsOf(action, sandbox), 1);
        QCOMPARE(sandbox.writes().size() - before, requests);
    }

    void killBeforeTheReplyLeavesOneEffect_data() { addActions(); }
    void killBeforeTheReplyLeavesOneEffect()
    {
        QFETCH(QString, action);
        QFETCH(int, requests);
        Sandbox sandbox({"--no-guard"});
        Cli cli(sandbox);
        cli.addStorefront(sandbox);
        const QStringList command = commandFor(action, sandbox, cli);
        const qsizetype before = sandbox.writes().size();

        sandbox.arm({{"kind", "slow"}, {"delay_ms", 60'000}});
        const auto sender = cli.start(command);
        QTRY_COMPARE_WITH_TIMEOUT(sandbox.writes().size(), before + 1, 30'000);
        sender->kill();
        QCOMPARE(Cli::finish(*sender).exitCode, -1);

        QCOMPARE(cli.json({"send"}).standing(), "succeeded replayed");
        QCOMPARE(effectsOf(action, sandbox), 1);
        QCOMPARE(sandbox.writes().size() - before, requests);
    }

    void lostRequestIsSentAgainUnlessItIsSendOnce_data() { addActions(); }
    void lostRequestIsSentAgainUnlessItIsSendOnce()
    {
        QFETCH(QString, action);
        QFETCH(int, requests);
        Sandbox sandbox({"--no-guard"});
        Cli cli(sandbox);
        cli.addStorefront(sandbox);
        const QStringList command = commandFor(action, sandbox, cli);
        const qsizetype before = sandbox.writes().size();

        sandbox.arm({{"kind", "lose_request"}});
        const bool isSendOnce = requests == 1;
        const CliResult result =
            cli.json(command + QStringList{"--timeout", isSendOnce ? "4" : "30"});
        QCOMPARE(result.standing(), isSendOnce ? "unknown" : "succeeded placed");
        QCOMPARE(effectsOf(action, sandbox), isSendOnce ? 0 : 1);
        QCOMPARE(sandbox.writes().size() - before, requests);

        if (isSendOnce) {
            QCOMPARE(cli.json({"resolve", result["key"].toString(), "send", "--note", "Not there"})
                         .standing(),
                     "succeeded placed");
            QCOMPARE(effectsOf(action, sandbox), 1);
        }
    }
};

QTEST_GUILESS_MAIN(RetryClassesTest)
#include "RetryClassesTest.moc"
