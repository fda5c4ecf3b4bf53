#include "tests/support/Office.h"
#include "tests/support/Sandbox.h"
#include "tests/support/System.h"
#include "tests/support/TestMain.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>

using namespace portal;
using namespace portal::test;

class MembershipTest : public QObject
{
    Q_OBJECT

    Postgres m_postgres;

    static QStringList stepsOf(const Cli &desk, const QString &key)
    {
        QStringList steps;
        for (const QJsonObject &line : desk.json({"history", key}).objects()) {
            steps << line["at"].toString() + ' ' + line["event"].toString() + ' '
                         + line["message"].toString();
        }
        return steps;
    }

private slots:
    /// Each fixture has a placed, a refused and a waiting refund, of the same three orders.
    void twoFoldersOfEarlierReleasesJoinWithTheirHistoriesWhole()
    {
        Sandbox sandbox;
        Office office(m_postgres, [](Cli &) {});
        QMap<QString, QStringList> before;
        for (const auto &[login, fixture] :
             {std::pair("anna", "outbox-6.sqlite"), {"ben", "outbox-5.sqlite"}}) {
            Cli &desk = office.newDesk();
            QVERIFY(QDir().mkpath(desk.dataDir()));
            QVERIFY(QFile::copy(QFINDTESTDATA(QString("../fixtures/") + fixture),
                                desk.dataDir() + "/outbox.sqlite"));
            mustRun(desk, {"store", "edit", "--url", sandbox.url()});
            for (const QString &key : recordOf(desk).keys()) {
                before[key] += stepsOf(desk, key);
            }
            office.addMember(login, {"--role", "admin"});
            QCOMPARE(office.join(desk, login).exitCode, 0);
        }

        QVERIFY(before.size() >= 3);
        for (const Cli &desk : office.desks()) {
            const QMap<QString, QJsonObject> record = recordOf(desk);
            QCOMPARE(record.keys(), before.keys());
            QCOMPARE(record, recordOf(office.boss()));
            for (const auto &[key, steps] : before.asKeyValueRange()) {
                QVERIFY(record[key]["before_team"].toBool());
                const QStringList now = stepsOf(desk, key);
                for (const QString &step : steps) {
                    QVERIFY2(now.contains(step), qPrintable(step));
                }
            }
        }
    }

    void paymentFromBeforeTheTeamSettlesAColleaguesWaitingOne()
    {
        Sandbox sandbox({"--no-guard", "--no-reads"});
        Office office(m_postgres, sandbox);
        Cli &anna = office.newDesk();
        mustRun(anna, {"refund", sandbox.orderId(1001), "--yes"});
        mustRun(office.boss(), {"refund", sandbox.orderId(1001), "--yes", "--no-send"});
        office.addMember("anna", {"--role", "clerk"});
        QCOMPARE(office.join(anna, "anna").exitCode, 0);

        mustRun(office.boss(), {"send"});
        QCOMPARE(office.boss().json({"outbox"}).standing(), "succeeded placed");
        QCOMPARE(sandbox.writes().size(), 1);
    }

    void newMemberGetsTheStoresAndOnlyAnAdminChangesThem()
    {
        Sandbox sandbox;
        Office office(m_postgres, sandbox);
        office.addMember("anna", {"--role", "clerk"});
        Cli anna;
        QCOMPARE(anna.run({"team", "join", "--database", m_postgres.url("anna")}, "anna-secret\n")
                     .exitCode,
                 0);
        // Only on Windows does a test's desk have a keychain, which has kept the password.
        QCOMPARE(anna.run({"outbox"}).messages.contains("needs your password"), !isWindows);
        anna.environment.insert("MERCHANT_PORTAL_TEAM_PASSWORD", "anna-secret");
        anna.environment.insert("MERCHANT_PORTAL_API_KEY", sandbox.apiKey());
        QCOMPARE(anna.json({"refund", sandbox.orderId(1001), "--yes"})["asked_by"].toString(),
                 "anna");

        QCOMPARE(anna.run({"store", "add", "alias", "--url", "http://localhost:9"}).exitCode, 3);
        QCOMPARE(anna.run({"store", "edit", "--url", "http://localhost:9"}).exitCode, 3);
        mustRun(office.boss(), {"store", "edit", "--url", "http://localhost:9"});
        QCOMPARE(anna.json({"store", "list"})["url"].toString(), "http://localhost:9");
    }

    void storeThatTheTeamLacksIsNotSentTo()
    {
        Sandbox sandbox;
        Office office(m_postgres, [](Cli &) {});
        office.addMember("anna", {"--role", "clerk"});
        Cli anna(sandbox);
        mustRun(anna, {"refund", sandbox.orderId(1001), "--yes", "--no-send"});
        QVERIFY(office.join(anna, "anna").messages.contains("not one of the team's stores"));
        QCOMPARE(anna.run({"send"}).exitCode, 4);
        QCOMPARE(sandbox.writes().size(), 0);

        mustRun(office.boss(), {"store", "add", "ours", "--url", sandbox.url()});
        QCOMPARE(anna.json({"send"}).standing(), "succeeded placed");
    }

    void eachReasonNotToConnectIsNamedAndLosesNothing_data()
    {
        QTest::addColumn<QString>("harm");
        QTest::addColumn<QString>("cure");
        QTest::addColumn<QString>("words");
        QTest::newRow("password") << "ALTER ROLE anna PASSWORD 'other'"
                                  << "ALTER ROLE anna PASSWORD 'anna-secret'"
                                  << "refused the login or its password";
        QTest::newRow("newer") << "UPDATE portal.team SET format = 2"
                               << "UPDATE portal.team SET format = 1"
                               << "newer Merchant Portal";
        QTest::newRow("no team") << "ALTER SCHEMA portal RENAME TO gone"
                                 << "ALTER SCHEMA gone RENAME TO portal"
                                 << "holds no team";
        QTest::newRow("removed") << "UPDATE portal.members SET is_removed = name = 'anna'"
                                 << "UPDATE portal.members SET is_removed = false"
                                 << "removed from the team";
    }

    void eachReasonNotToConnectIsNamedAndLosesNothing()
    {
        QFETCH(QString, harm);
        QFETCH(QString, cure);
        QFETCH(QString, words);
        Sandbox sandbox;
        Office office(m_postgres, sandbox);
        const Cli &anna = office.hire("anna");
        QCOMPARE(m_postgres.run("boss", harm), "");
        const CliResult held = anna.json({"refund", "1001", "--yes"});
        QCOMPARE(held.exitCode, 4);
        QVERIFY2(held.messages.contains(words), qPrintable(held.messages));
        QCOMPARE(anna.run({"team", "status"}).exitCode, 1);
        QCOMPARE(sandbox.writes().size(), 0);
        QCOMPARE(m_postgres.run("boss", cure), "");
        QCOMPARE(anna.json({"send"}).standing(), "succeeded placed");
    }

    void removedMembersWaitingWorkNeedsApproval()
    {
        Sandbox sandbox;
        Office office(m_postgres, sandbox);
        const Cli &anna = office.hire("anna");
        mustRun(anna, {"refund", "1001", "--yes", "--no-send"});
        QCOMPARE(office.boss().run({"team", "remove-member", "boss"}).exitCode, 3);
        mustRun(office.boss(), {"team", "remove-member", "anna"});
        QVERIFY(anna.run({"send"}).messages.contains("removed from the team"));
        QCOMPARE(office.boss().json({"outbox"}).standing(), "queued needs_approval");
        QCOMPARE(sandbox.writes().size(), 0);
    }

    void loginThatTheServerHadKeepsItsPassword()
    {
        Office office(m_postgres, [](Cli &) {});
        QCOMPARE(m_postgres.run("postgres", "CREATE ROLE dba LOGIN PASSWORD 'dba-secret'"), "");
        mustRun(office.boss(), {"team", "add-member", "dba", "--role", "clerk"}, "other\n");
        QCOMPARE(
            office.boss().run({"team", "edit-member", "dba", "--new-password"}, "other\n").exitCode,
            3);
        QCOMPARE(m_postgres.run("dba", "SELECT 1"), "1");
        QCOMPARE(office.boss()
                     .run({"team", "add-member", "a\"; DROP", "--role", "clerk"}, "x\n")
                     .exitCode,
                 2);
    }

    void leavingNeedsSettledWorkOrPutsItInReview()
    {
        Sandbox sandbox;
        Office office(m_postgres, sandbox);
        const Cli &anna = office.hire("anna");
        const Cli &ben = office.hire("ben");
        mustRun(anna, {"refund", "1001", "--yes", "--no-send"});
        QCOMPARE(anna.run({"team", "leave"}).exitCode, 3);
        mustRun(anna, {"send"});
        QCOMPARE(anna.json({"team", "leave"})["in_team"].toBool(true), false);
        QCOMPARE(anna.json({"refund", "1003", "--yes"})["asked_by"].toString(), "clerk");

        mustRun(ben, {"outbox"});
        m_postgres.kill();
        mustRun(ben, {"refund", "1002", "--yes", "--no-send"});
        const CliResult stuck = ben.run({"team", "leave"});
        const CliResult forced = ben.run({"team", "leave", "--force", "--yes"});
        m_postgres.start();
        QVERIFY(stuck.messages.contains("--force"));
        QCOMPARE(forced.exitCode, 0);
        QCOMPARE(ben.json({"send"}).standing(), "unknown restored");
        QCOMPARE(recordOf(ben).size(), 2);
    }
};

PORTAL_TEST(MembershipTest, QCoreApplication)
#include "MembershipTest.moc"
