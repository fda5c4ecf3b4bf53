#include "tests/support/Cli.h"
#include "tests/support/TestMain.h"

#include <QTest>

using namespace portal::test;

/// Each retry class through a lost reply and a kill, judged by what the sandbox holds.
class RetryClassesTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<Sandbox> m_sandbox;
    std::unique_ptr<Cli> m_cli;
    QStringList m_command;
    qsizetype m_earlierWrites = 0;

    qsizetype requestsMade() const { return m_sandbox->writes().size() - m_earlierWrites; }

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
    void init()
    {
        QFETCH(QString, action);
        m_sandbox = std::make_unique<Sandbox>(QStringList{"--no-guard"});
        m_cli = std::make_unique<Cli>(*m_sandbox);
        m_cli->addStorefront(*m_sandbox);
        m_command = commandFor(action, *m_sandbox, *m_cli);
        m_earlierWrites = m_sandbox->writes().size();
    }

    void lostReplyLeavesOneEffect_data() { addActions(); }
    void lostReplyLeavesOneEffect()
    {
        QFETCH(QString, action);
        QFETCH(int, requests);

        m_sandbox->arm({{"kind", "lose_reply"}});
        QCOMPARE(m_cli->json(m_command).standing(), "succeeded replayed");
        QCOMPARE(m_cli->json(m_command).standing(), "succeeded replayed");
        QCOMPARE(effectsOf(action, *m_sandbox), 1);
        QCOMPARE(requestsMade(), requests);
    }

    void killBeforeTheReplyLeavesOneEffect_data() { addActions(); }
    void killBeforeTheReplyLeavesOneEffect()
    {
        QFETCH(QString, action);
        QFETCH(int, requests);

        m_sandbox->arm({{"kind", "slow"}, {"delay_ms", 60'000}});
        const auto sender = m_cli->start(m_command);
        QTRY_COMPARE_WITH_TIMEOUT(requestsMade(), 1, 30'000);
        sender->kill();
        QCOMPARE(Cli::finish(*sender).exitCode, -1);

        QCOMPARE(m_cli->json({"send"}).standing(), "succeeded replayed");
        QCOMPARE(effectsOf(action, *m_sandbox), 1);
        QCOMPARE(requestsMade(), requests);
    }

    void lostRequestIsSentAgainUnlessItIsSendOnce_data() { addActions(); }
    void lostRequestIsSentAgainUnlessItIsSendOnce()
    {
        QFETCH(QString, action);
        QFETCH(int, requests);

        m_sandbox->arm({{"kind", "lose_request"}});
        const bool isSendOnce = requests == 1;
        const CliResult result =
            m_cli->json(m_command + QStringList{"--timeout", isSendOnce ? "4" : "30"});
        QCOMPARE(result.standing(), isSendOnce ? "unknown" : "succeeded placed");
        QCOMPARE(effectsOf(action, *m_sandbox), isSendOnce ? 0 : 1);
        QCOMPARE(requestsMade(), requests);

        if (isSendOnce) {
            QCOMPARE(m_cli
                         ->json({"resolve", result["key"].toString(), "send", "--note", "Not there",
                                 "--yes"})
                         .standing(),
                     "succeeded placed");
            QCOMPARE(effectsOf(action, *m_sandbox), 1);
        }
    }
};

PORTAL_TEST(RetryClassesTest, QCoreApplication)
#include "RetryClassesTest.moc"
