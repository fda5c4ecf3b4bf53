#include "tests/support/Cli.h"
#include "tests/support/TestMain.h"

#include <QTest>

using namespace portal::test;

/// Each row of the pre-check table in docs/reference/guarantees.md, for `queued` and for `unknown`.
/// The server has no guard, so only the portal stands between an order and a second payment.
class PrecheckTableTest : public QObject
{
    Q_OBJECT

    struct Case
    {
        QString otherDeskDoes;
        QJsonObject change;
        QJsonObject readFault;
        bool readsOff = false;
    };

    struct Expected
    {
        QString states; ///< of the history's new lines
        QString standing;
        int writes;
        int payments;
    };

    static QJsonObject reply(int status, const QString &body, int count = 1)
    {
        return {{"kind", "reply"}, {"status", status}, {"body", body}, {"count", count}};
    }

    static void addRow(const char *name, const Case &given, const Expected &queued,
                       const Expected &unknown)
    {
        QTest::addRow("%s, queued", name) << false << given << queued;
        QTest::addRow("%s, unknown", name) << true << given << unknown;
    }

private slots:
    void holds_data()
    {
        QTest::addColumn<bool>("inDoubt");
        QTest::addColumn<Case>("given");
        QTest::addColumn<Expected>("expected");
        const Expected sent{"sending succeeded", "succeeded placed", 1, 1};
        const Expected queuedLater{"queued sending succeeded", "succeeded placed", 1, 1};
        const Expected unknownLater{"unknown sending succeeded", "succeeded placed", 1, 1};

        addRow("done", {.otherDeskDoes = "refund"}, {"succeeded", "succeeded confirmed", 0, 1},
               {"sending succeeded", "succeeded replayed", 1, 1});
        addRow("barred by a cancel", {.otherDeskDoes = "cancel"}, {"rejected", "rejected", 0, 1},
               {"unknown", "unknown paid_another_way", 0, 1});
        addRow("barred by a part refund", {.change = {{"refunded_cents", 100}}},
               {"rejected", "rejected", 0, 0}, {"unknown", "unknown paid_another_way", 0, 0});
        addRow("as expected", {}, sent, sent);
        const Expected queuedChanged{"queued", "queued order_changed", 0, 0};
        const Expected unknownChanged{"unknown", "unknown order_changed", 0, 0};
        addRow("another status", {.change = {{"status", "fulfilled"}}}, queuedChanged,
               unknownChanged);
        addRow("another amount", {.change = {{"card_charged_cents", 1}}}, queuedChanged,
               unknownChanged);
        addRow("no answer", {.readFault = {{"kind", "lose_request"}, {"count", 4}}}, queuedLater,
               unknownLater);
        addRow("500", {.readFault = reply(500, "")}, queuedLater, unknownLater);
        addRow("408", {.readFault = reply(408, "")}, queuedLater, unknownLater);
        addRow("429", {.readFault = {{"kind", "rate_limited"}}}, queuedLater, unknownLater);
        addRow("401", {.readFault = {{"kind", "unauthorized"}}}, {"queued", "queued", 0, 0},
               {"unknown", "unknown", 0, 0});
        addRow("301", {.readFault = reply(301, "")}, {"queued", "queued", 0, 0},
               {"unknown", "unknown", 0, 0});
        addRow("not JSON once", {.readFault = reply(200, "<html>")}, queuedLater, unknownLater);
        addRow("not JSON five times", {.readFault = reply(200, "<html>", 5)},
               {"queued queued", "queued unreadable_order", 0, 0},
               {"unknown unknown", "unknown unreadable_order", 0, 0});
        addRow("another order", {.readFault = reply(200, R"({"order":{"id":"other"}})")},
               {"queued", "queued unreadable_order", 0, 0},
               {"unknown", "unknown unreadable_order", 0, 0});
        addRow("reads off", {.change = {{"status", "fulfilled"}}, .readsOff = true}, sent, sent);
        addRow("501", {.readFault = reply(501, "")}, sent, sent);
        addRow("403", {.readFault = reply(403, "<html>")}, sent, sent);
        addRow("404", {.readFault = reply(404, R"({"error":{"code":"order_not_found"}})")}, sent,
               sent);
        addRow("JSON without an order", {.readFault = reply(200, "{}")}, sent, sent);
    }

    void holds()
    {
        QFETCH(bool, inDoubt);
        QFETCH(Case, given);
        QFETCH(Expected, expected);
        Sandbox sandbox({"--no-guard"});
        const Cli cli(sandbox);
        const QString id = sandbox.orderId(1001);
        const QString key = "merchant-refund:" + id;
        QCOMPARE(cli.run({"sync"}).exitCode, 0);
        QCOMPARE(cli.run({"refund", "1001", "--yes", "--no-send"}).exitCode, 0);
        if (inDoubt) {
            // A redirect leaves doubt, pays nothing, and ends the command at once.
            sandbox.arm(reply(302, ""));
            QCOMPARE(cli.json({"send"}).standing(), "unknown");
        }

        if (!given.otherDeskDoes.isEmpty()) {
            QCOMPARE(sandbox.call('/' + id + '/' + given.otherDeskDoes, true).status, 201);
        }
        sandbox.changeOrder(1001, given.change);
        if (!given.readFault.isEmpty()) {
            given.readFault["on"] = "reads";
            sandbox.arm(given.readFault);
        }
        if (given.readsOff) {
            QCOMPARE(cli.run({"store", "edit", "shop", "--reads", "off"}).exitCode, 0);
        }
        const QString statesBefore = cli.states(key);
        const qsizetype writesBefore = sandbox.writes().size();

        QCOMPARE(cli.json({"send"}).standing(), expected.standing);
        QCOMPARE(cli.states(key), statesBefore + ' ' + expected.states);
        QCOMPARE(sandbox.writes().size() - writesBefore, expected.writes);
        QCOMPARE(sandbox.payments().size(), expected.payments);
    }
};

PORTAL_TEST(PrecheckTableTest, QCoreApplication)
#include "PrecheckTableTest.moc"
