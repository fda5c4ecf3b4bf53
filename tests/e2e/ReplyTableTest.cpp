#include "tests/support/Cli.h"
#include "tests/support/TestMain.h"

#include <QTest>

using namespace portal::test;

/// Each row of the reply table in docs/reference/guarantees.md, with and without an earlier attempt
/// in doubt.
class ReplyTableTest : public QObject
{
    Q_OBJECT

    struct Expected
    {
        QString stateAfterReply;
        QString standingAtExit;
        int payments;
    };

    static QJsonObject reply(int status, const QString &body = {}, bool commit = false)
    {
        return {{"kind", "reply"}, {"status", status}, {"body", body}, {"commit", commit}};
    }

    static QString errorBody(const QString &code)
    {
        return QString(R"({"error":{"code":"%1","message":"No."}})").arg(code);
    }

    static void addRow(const char *name, const QJsonObject &fault, const Expected &fresh,
                       const Expected &doubted)
    {
        QTest::addRow("%s, no doubt", name) << false << fault << fresh;
        QTest::addRow("%s, in doubt", name) << true << fault << doubted;
    }

    /// Saves a refund of #1001. A redirect leaves it in doubt, and ends the command at once.
    static QString save(Sandbox &sandbox, const Cli &cli, bool inDoubt, bool hasPaid = false)
    {
        const QString key =
            cli.json({"refund", sandbox.orderId(1001), "--yes", "--no-send"})["key"].toString();
        if (inDoubt) {
            sandbox.arm(reply(302, {}, hasPaid));
            std::ignore = cli.run({"send"});
        }
        return key;
    }

    static QList<QJsonObject> replies(const Cli &cli, const QString &key)
    {
        QList<QJsonObject> entries = cli.json({"history", key}).objects();
        entries.removeIf([](const QJsonObject &entry) { return entry["event"] != "replied"; });
        return entries;
    }

private slots:
    void holds_data()
    {
        QTest::addColumn<bool>("inDoubt");
        QTest::addColumn<QJsonObject>("fault");
        QTest::addColumn<Expected>("expected");
        const Expected placed{"succeeded", "succeeded placed", 1};
        const Expected confirmed{"succeeded", "succeeded confirmed", 1};
        const Expected thenPlaced{"unknown", "succeeded placed", 1};
        const Expected thenReplayed{"unknown", "succeeded replayed", 1};
        const Expected paused{"unknown", "unknown", 0};
        const Expected rejected{"rejected", "rejected", 0};

        addRow("201", {{"kind", "slow"}, {"delay_ms", 0}}, placed, placed);
        addRow("204", reply(204, {}, true), confirmed, confirmed);
        addRow("request dropped", {{"kind", "lose_request"}}, thenPlaced, thenPlaced);
        addRow("reply dropped", {{"kind", "lose_reply"}}, thenReplayed, thenReplayed);
        addRow("408", reply(408), thenPlaced, thenPlaced);
        addRow("5xx before commit", {{"kind", "error_before_commit"}}, thenPlaced, thenPlaced);
        addRow("5xx after commit", {{"kind", "error_after_commit"}}, thenReplayed, thenReplayed);
        addRow("202", reply(202, "{}", true), thenReplayed, thenReplayed);
        addRow("2xx that is not JSON", reply(200, "<html>OK</html>"), thenPlaced, thenPlaced);
        addRow("200 that says only ok", reply(200, R"({"ok":true})", true), confirmed, confirmed);
        for (const char *body :
             {R"({"ok":false})", R"({"status":"pending"})", R"({"errors":["No"]})",
              R"({"message":"Please sign in"})", R"({"refunded_cents":-500})"}) {
            addRow(body, reply(200, body), thenPlaced, thenPlaced);
        }
        addRow("unclear, and the order shows it", reply(200, R"({"message":"Thanks"})", true),
               confirmed, confirmed);
        addRow("3xx", reply(307), paused, paused);
        addRow("401", {{"kind", "unauthorized"}}, {"queued", "queued", 0}, paused);
        addRow("429", {{"kind", "rate_limited"}}, {"queued", "succeeded placed", 1}, thenPlaced);
        addRow("no_card_charge", reply(409, errorBody("no_card_charge")), rejected, rejected);
        addRow("the store's 4xx", reply(409, errorBody("invalid_state")), rejected,
               {"unknown", "unknown refused_in_doubt", 0});
        addRow("a proxy's 4xx", reply(403, "<html>Blocked</html>"),
               {"queued", "queued foreign_reply", 0}, {"unknown", "unknown foreign_reply", 0});
    }

    void holds()
    {
        QFETCH(bool, inDoubt);
        QFETCH(QJsonObject, fault);
        QFETCH(Expected, expected);
        Sandbox sandbox;
        const Cli cli(sandbox);
        const QString key = save(sandbox, cli, inDoubt);
        sandbox.arm(fault);

        const CliResult result = cli.json({"send"});
        QCOMPARE(result.standing(), expected.standingAtExit);
        const QMap<QString, int> exitCodes{{"succeeded", 0}, {"rejected", 3}};
        QCOMPARE(result.exitCode, exitCodes.value(result["state"].toString(), 4));
        QCOMPARE(replies(cli, key).value(inDoubt ? 1 : 0)["state"].toString(),
                 expected.stateAfterReply);
        QCOMPARE(sandbox.payments().size(), expected.payments);
        QCOMPARE(sandbox.writes().size(), result["attempts"].toInt());
    }

    void neverConnectedAddsNoDoubt_data()
    {
        QTest::addColumn<bool>("inDoubt");
        QTest::newRow("no doubt") << false;
        QTest::newRow("in doubt") << true;
    }
    void neverConnectedAddsNoDoubt()
    {
        QFETCH(bool, inDoubt);
        Sandbox sandbox;
        const Cli cli(sandbox);
        QCOMPARE(cli.run({"store", "edit", "shop", "--reads", "off"}).exitCode, 0);
        const QString key = save(sandbox, cli, inDoubt);
        const int index = inDoubt ? 1 : 0;
        sandbox.setOnline(false);

        const auto sender = cli.start({"send", "--json"});
        QTRY_VERIFY_WITH_TIMEOUT(replies(cli, key).size() > index, 20'000);
        QCOMPARE(replies(cli, key)[index]["state"].toString(), inDoubt ? "unknown" : "queued");
        sandbox.setOnline(true);
        QCOMPARE(Cli::finish(*sender).standing(), "succeeded placed");
        QCOMPARE(sandbox.payments().size(), 1);
    }

    void refusalInDoubtIsSettledByTheOrder()
    {
        Sandbox sandbox;
        const Cli cli(sandbox);
        save(sandbox, cli, true, true);
        sandbox.arm(reply(409, errorBody("invalid_state")));

        const CliResult result = cli.json({"send"});
        QCOMPARE(result.standing(), "succeeded confirmed");
        QCOMPARE(result["amount_minor"].toInteger(), sandbox.cardCharge(1001));
        QCOMPARE(sandbox.payments().size(), 1);
    }

    void retryAfterBindsTheNextProcess()
    {
        Sandbox sandbox;
        const Cli cli(sandbox);
        sandbox.arm({{"kind", "rate_limited"}, {"retry_after", 3600}});
        QCOMPARE(cli.json({"refund", sandbox.orderId(1001), "--yes"}).standing(), "queued");

        const CliResult next = cli.json({"refund", sandbox.orderId(1002), "--yes"});
        QCOMPARE(next.exitCode, 4);
        QVERIFY(next.messages.contains("limiting requests"));
        QCOMPARE(cli.run({"sync"}).exitCode, 1);
        QCOMPARE(sandbox.writes().size(), 1);
    }

    void redirectIsNotFollowed()
    {
        Sandbox sandbox;
        Sandbox elsewhere;
        const Cli cli(sandbox);
        const QString id = sandbox.orderId(1001);
        QJsonObject redirect = reply(307);
        redirect["headers"] =
            QJsonObject{{"Location", elsewhere.url() + "/v1/merchant/orders/" + id + "/refund"}};
        sandbox.arm(redirect);

        const CliResult result = cli.json({"refund", id, "--yes"});
        QCOMPARE(result["error_code"].toString(), "redirected");
        QVERIFY(result.messages.contains("store edit"));
        QCOMPARE(elsewhere.writes().size(), 0);
    }
};

PORTAL_TEST(ReplyTableTest, QCoreApplication)
#include "ReplyTableTest.moc"
