#include "tests/support/Office.h"
#include "tests/support/Sandbox.h"
#include "tests/support/System.h"
#include "tests/support/TestMain.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>

using namespace portal;
using namespace portal::test;

/// Real desks on a real database, judged by the ledger of a store that guards nothing.
class SharedWorkTest : public QObject
{
    Q_OBJECT

    Postgres m_postgres;

    static QString refundKey(Sandbox &sandbox, int order)
    {
        return "merchant-refund:" + sandbox.orderId(order);
    }

    /// Runs `work` while the database is down.
    void apart(const std::function<void()> &work)
    {
        m_postgres.kill();
        work();
        m_postgres.start();
    }

private slots:
    void colleaguesQueuedRefundShowsAndBarsACancel()
    {
        Sandbox sandbox({"--no-guard"});
        Office office(m_postgres, sandbox);
        const Cli &anna = office.hire("anna");
        const Cli &ben = office.hire("ben");
        mustRun(anna, {"refund", "1001", "--yes", "--no-send"});

        const CliResult seen = ben.json({"outbox"});
        QCOMPARE(seen.standing(), "queued");
        QCOMPARE(seen["asked_by"].toString(), "anna");
        QVERIFY(seen["desk"].toString().startsWith("anna@"));
        QVERIFY(ben.run({"show", "1001"}).output.contains("has been requested"));
        QCOMPARE(ben.run({"cancel", "1001", "--yes"}).exitCode, 3);
        QCOMPARE(ben.run({"withdraw", refundKey(sandbox, 1001)}).exitCode, 3);
        QCOMPARE(ben.run({"send"}).exitCode, 0);
        QCOMPARE(sandbox.payments().size(), 0);

        mustRun(anna, {"send"});
        QCOMPARE(ben.json({"refund", "1001", "--yes"}).standing(), "succeeded replayed");
        QCOMPARE(sandbox.writes().size(), 1);
        QCOMPARE(recordOf(ben), recordOf(anna));
    }

    void refundRacingACancelPaysOnceOnAStoreWithNoReads()
    {
        Sandbox sandbox({"--no-guard", "--no-reads", "--orders", "60"});
        Office office(m_postgres, sandbox);
        const Cli &anna = office.hire("anna");
        const Cli &ben = office.hire("ben");
        int races = 0;
        for (const auto &each : sandbox.orders()) {
            const QJsonValue order = each;
            if (races < 20 && order["status"] == "placed" && order["card_charged_cents"].toInt() > 0
                && order["refunded_cents"].toInt() == 0) {
                ++races;
                const auto refund = anna.start({"refund", order["id"].toString(), "--yes"});
                const auto cancel = ben.start({"cancel", order["id"].toString(), "--yes"});
                QCOMPARE(Cli::finish(*refund).exitCode + Cli::finish(*cancel).exitCode, 3);
                QCOMPARE(sandbox.payments().size(), races);
            }
        }
        QCOMPARE(races, 20);
    }

    void savingWorksAndSendingWaitsWhileTheDatabaseIsDown()
    {
        Sandbox sandbox({"--no-guard"});
        Office office(m_postgres, sandbox);
        const Cli &anna = office.hire("anna");
        const Cli &ben = office.hire("ben");
        apart([&] {
            const CliResult waiting = anna.json({"refund", "1001", "--yes", "--timeout", "1"});
            QCOMPARE(waiting.exitCode, 4);
            QCOMPARE(waiting.standing(), "queued");
            QVERIFY(waiting.messages.contains("cannot be reached"));
            mustRun(ben, {"refund", "1001", "--yes", "--no-send", "--note", "T-2"});
            // The team has never heard of this one, so it needs no word from there.
            mustRun(ben, {"refund", "1002", "--yes", "--no-send"});
            QCOMPARE(ben.json({"withdraw", refundKey(sandbox, 1002)}).standing(), "withdrawn");
        });
        QCOMPARE(sandbox.writes().size(), 0);

        mustRun(anna, {"outbox"});
        mustRun(ben, {"send"});
        mustRun(anna, {"send"});
        QCOMPARE(sandbox.writes().size(), 1);
        QCOMPARE(recordOf(ben), recordOf(anna));
        const QString history = office.boss().run({"history", refundKey(sandbox, 1001)}).output;
        QVERIFY2(history.contains("ben asked for this too") && history.contains("T-2"),
                 qPrintable(history));
    }

    void takingBackAPublishedRefundNeedsTheDatabasesWord()
    {
        Sandbox sandbox;
        Office office(m_postgres, sandbox);
        const Cli &anna = office.hire("anna");
        for (const char *order : {"1001", "1002", "1003"}) {
            mustRun(anna, {"refund", order, "--yes", "--no-send"});
        }
        QCOMPARE(anna.json({"withdraw", refundKey(sandbox, 1003)}).standing(), "withdrawn");
        apart([&] {
            for (const int order : {1001, 1002}) {
                const CliResult asked = anna.json({"withdraw", refundKey(sandbox, order)});
                QCOMPARE(asked.exitCode, 4);
                QCOMPARE(asked.standing(), "queued");
            }
        });
        mustRun(office.boss(), {"take-over", refundKey(sandbox, 1002), "--yes"});
        mustRun(office.boss(), {"send"});

        QVERIFY(mustRun(anna, {"send"}).messages.contains("#1002: your change came too late"));
        QCOMPARE(recordOf(anna)[refundKey(sandbox, 1001)]["state"].toString(), "withdrawn");
        QCOMPARE(recordOf(anna)[refundKey(sandbox, 1002)]["state"].toString(), "succeeded");
        QCOMPARE(sandbox.writes().size(), 1);
    }

    void deskThatDiesWhileSendingLeavesTheOrderInDoubtForEveryone()
    {
        Sandbox sandbox({"--no-guard", "--no-reads"});
        Office office(m_postgres, sandbox);
        const Cli &anna = office.hire("anna");
        const Cli &ben = office.hire("ben");
        apart([&] { mustRun(ben, {"cancel", sandbox.orderId(1001), "--yes", "--no-send"}); });
        sandbox.arm({{"kind", "slow"}, {"delay_ms", 600'000}});
        const auto doomed = anna.start({"refund", sandbox.orderId(1001), "--yes"});
        QTRY_COMPARE_WITH_TIMEOUT(sandbox.payments().size(), 1, 30'000);
        const CliResult tooSoon =
            office.boss().run({"take-over", refundKey(sandbox, 1001), "--yes"});
        QVERIFY2(tooSoon.messages.contains("still at work"), qPrintable(tooSoon.messages));
        doomed->kill();
        doomed->waitForFinished();

        const CliResult held = ben.json({"send", "--timeout", "2"});
        QCOMPARE(held.exitCode, 4);
        QCOMPARE(held["error_code"].toString(), "order_claimed");
        QCOMPARE(office.boss().json({"take-over", refundKey(sandbox, 1001), "--yes"}).standing(),
                 "unknown");
        QCOMPARE(office.boss().json({"send"}).standing(), "succeeded replayed");
        QCOMPARE(ben.json({"send"})["error_code"].toString(), "paid_another_way");

        const qsizetype writes = sandbox.writes().size();
        mustRun(anna, {"send"});
        QCOMPARE(sandbox.writes().size(), writes);
        QCOMPARE(sandbox.payments().size(), 1);
        QCOMPARE(recordOf(anna), recordOf(ben));
    }

    void unattendedSenderSendsWhatASilentDeskHasPublished()
    {
        Sandbox sandbox;
        Office office(m_postgres, sandbox);
        const Cli &anna = office.hire("anna");
        const Cli &ben = office.hire("ben");
        mustRun(ben, {"refund", "1002", "--yes", "--no-send"});
        mustRun(ben, {"pause"});
        mustRun(anna, {"refund", "1001", "--yes", "--no-send"});
        const auto sender =
            office.hire("robot", {"--role", "manager"}).start({"send", "--watch", "--json"});
        QTRY_COMPARE_WITH_TIMEOUT(sandbox.payments().size(), 1, 60'000);
        QTRY_COMPARE(anna.json({"outbox", "--state", "succeeded"})["asked_by"].toString(), "anna");
        QVERIFY(anna.json({"outbox", "--state", "queued"})["desk"].toString().startsWith("ben@"));
        askToStop(*sender);
        QCOMPARE(Cli::finish(*sender).standing(), "succeeded placed");
    }

    void storeThatOnlyTheSenderSendsToIsLeftToIt()
    {
        Sandbox sandbox;
        Office office(m_postgres, sandbox);
        const Cli &anna = office.hire("anna");
        QCOMPARE(anna.run({"team", "send-from", "sender"}).exitCode, 3);
        mustRun(office.boss(), {"team", "send-from", "sender"});
        const CliResult waiting = anna.run({"refund", "1001", "--yes", "--timeout", "1"});
        QCOMPARE(waiting.exitCode, 4);
        QVERIFY(waiting.messages.contains("unattended sender"));
        QCOMPARE(sandbox.writes().size(), 0);

        const auto sender = office.hire("robot", {"--role", "manager"}).start({"send", "--watch"});
        const CliResult sent = anna.json({"refund", "1002", "--yes"});
        QCOMPARE(sent.standing(), "succeeded placed");
        QVERIFY(sent["desk"].toString().startsWith("robot@"));
        QTRY_COMPARE(sandbox.payments().size(), 2);
        askToStop(*sender);
        QCOMPARE(Cli::finish(*sender).exitCode, 0);
    }

    void databaseThatWentBackIsNoticedAndFilledAgain()
    {
        Sandbox sandbox({"--no-guard", "--no-reads"});
        Office office(m_postgres, sandbox);
        const Cli &anna = office.hire("anna");
        const Cli &ben = office.hire("ben");
        mustRun(ben, {"refund", sandbox.orderId(1002), "--yes", "--no-send"});
        m_postgres.snapshot("before");
        mustRun(anna, {"refund", sandbox.orderId(1001), "--yes"});
        m_postgres.goBackTo("before");
        // The same revision numbers are used again before the desk that is ahead comes back.
        for (const int order : {1003, 1004, 1005}) {
            mustRun(office.boss(), {"refund", sandbox.orderId(order), "--yes"});
        }

        mustRun(anna, {"outbox"});
        QCOMPARE(ben.run({"cancel", sandbox.orderId(1001), "--yes"}).exitCode, 3);
        QCOMPARE(ben.json({"send"}).standing(), "unknown restored");
        QCOMPARE(sandbox.payments().size(), 4);
        QVERIFY(ben.run({"team", "log"}).output.contains("gone back"));
        QCOMPARE(recordOf(office.boss()).size(), 5);
        QCOMPARE(recordOf(anna), recordOf(ben));
    }

    void managerBringsBackWhatAnAbsentDeskHadAfterARestore()
    {
        Sandbox sandbox({"--no-guard", "--no-reads"});
        Office office(m_postgres, sandbox);
        const Cli &sam = office.hire("sam", {"--role", "support"});
        const Cli &ben = office.hire("ben");
        m_postgres.snapshot("before");
        for (const int order : {1001, 1002}) {
            mustRun(sam, {"refund", sandbox.orderId(order), "--yes", "--no-send"});
        }
        mustRun(office.boss(), {"approve", refundKey(sandbox, 1001), "--yes"});
        QCOMPARE(sam.run({"send"}).exitCode, 4);
        mustRun(office.boss(), {"outbox"});
        m_postgres.goBackTo("before");

        QVERIFY(office.boss().run({"team", "status"}).output.contains("gone back in time"));
        QCOMPARE(ben.run({"cancel", sandbox.orderId(1001), "--yes"}).exitCode, 3);
        QCOMPARE(ben.json({"outbox", "--review"}).standing(), "unknown restored");
        mustRun(office.boss(), {"resolve", refundKey(sandbox, 1002), "not-done", "--note", "Gone"});
        mustRun(sam, {"send"});
        for (const Cli *desk : {&sam, &std::as_const(office.boss())}) {
            const QJsonObject paid = recordOf(*desk).value(refundKey(sandbox, 1001));
            QCOMPARE(paid["asked_by"].toString() + ' ' + paid["approved_by"].toString(),
                     "sam boss");
        }
        QCOMPARE(sandbox.payments().size(), 1);
    }

    void requestThatWasTakenOverAndTakenBackStaysSo()
    {
        Sandbox sandbox;
        Office office(m_postgres, sandbox);
        mustRun(office.hire("anna"), {"refund", "1001", "--yes", "--no-send"});
        mustRun(office.boss(), {"withdraw", refundKey(sandbox, 1001)});
        mustRun(office.boss(), {"refund", "1001", "--yes", "--no-send"});
        mustRun(office.boss(), {"withdraw", refundKey(sandbox, 1001)});
        mustRun(office.desks().back(), {"send"});
        QCOMPARE(sandbox.writes().size(), 0);
    }

    void workThatIsTakenOverAfterAChangeOfAddressIsInReview()
    {
        Sandbox sandbox;
        Office office(m_postgres, sandbox);
        mustRun(office.hire("anna"), {"refund", "1001", "--yes", "--no-send"});
        mustRun(office.boss(),
                {"store", "edit", "--url", sandbox.url().replace("127.0.0.1", "localhost")});
        QCOMPARE(office.boss().json({"take-over", refundKey(sandbox, 1001), "--yes"}).standing(),
                 "queued address_changed");
    }

    void restoredOutboxTakesTheTeamsWordOnItsOldWork()
    {
        Sandbox sandbox({"--no-guard", "--no-reads"});
        Office office(m_postgres, sandbox);
        const QTemporaryDir backups;
        Cli &anna = office.newDesk();
        mustRun(anna, {"backup", backups.filePath("alone.sqlite")});
        office.addMember("anna", {"--role", "clerk"});
        QCOMPARE(office.join(anna, "anna").exitCode, 0);
        mustRun(anna, {"refund", sandbox.orderId(1001), "--yes", "--no-send"});
        mustRun(anna, {"backup", backups.filePath("queued.sqlite")});
        mustRun(anna, {"send"});

        for (const char *backup : {"queued.sqlite", "alone.sqlite"}) {
            mustRun(anna, {"restore", backups.filePath(backup), "--yes"});
            QCOMPARE(anna.json({"outbox"}).standing(), "succeeded placed");
            QCOMPARE(anna.run({"cancel", sandbox.orderId(1001), "--yes"}).exitCode, 3);
        }
        QCOMPARE(sandbox.writes().size(), 1);
    }
};

PORTAL_TEST(SharedWorkTest, QCoreApplication)
#include "SharedWorkTest.moc"
