#include "tests/support/Office.h"
#include "tests/support/SampleCustomer.h"
#include "tests/support/Sandbox.h"
#include "tests/support/TestMain.h"

#include <QJsonArray>
#include <QTest>

using namespace portal;
using namespace portal::test;

/// Notes, a store's reasons and erasures, from desk to desk.
class SharedNotesTest : public QObject
{
    Q_OBJECT

    static QStringList notesOn(const Cli &desk, const QString &order)
    {
        QStringList notes;
        for (const QJsonValue note : desk.json({"show", order})["notes"].toArray()) {
            notes << note["by"].toString() + ": " + note["text"].toString();
        }
        return notes;
    }

    QString tablesNamingTheCustomer() const
    {
        return m_postgres.run(
            "boss",
            "SELECT coalesce(string_agg(tablename, ' '), '') FROM pg_tables WHERE schemaname = "
            "'portal' AND query_to_xml(format('SELECT each::text FROM portal.%I AS each', "
            "tablename), true, false, '')::text ~* '"
                + sampleDetails().join('|') + "'");
    }

    Postgres m_postgres;
    std::unique_ptr<Sandbox> m_sandbox;
    std::unique_ptr<Office> m_office;

private slots:
    void init()
    {
        m_sandbox = std::make_unique<Sandbox>();
        m_sandbox->changeOrder(1001, sampleCustomer());
        m_office = std::make_unique<Office>(m_postgres, *m_sandbox);
    }

    void noteReachesEveryDeskOnceAlsoAfterAnOutage()
    {
        const Cli &sam = m_office->hire("sam", {"--role", "support"});
        mustRun(sam, {"note", "1002", "Ticket 4711"});
        m_postgres.kill();
        mustRun(m_office->boss(), {"note", "1002", "It's <b>urgent</b>"});
        m_postgres.start();
        mustRun(m_office->boss(), {"outbox"});
        const QStringList both{"sam: Ticket 4711", "boss: It's <b>urgent</b>"};
        for (const Cli *desk :
             {&sam, &std::as_const(m_office->boss()), &std::as_const(m_office->hire("anna"))}) {
            QCOMPARE(notesOn(*desk, "1002"), both);
            QCOMPARE(desk->json({"find", "4711"})["number"], "1002");
        }
    }

    void notesSurviveARestoreOfTheDatabase()
    {
        m_postgres.snapshot("before");
        mustRun(m_office->boss(), {"note", "1002", "Ticket 4711"});
        m_postgres.goBackTo("before");
        mustRun(m_office->boss(), {"outbox"});
        QCOMPARE(notesOn(m_office->hire("anna"), "1002"), QStringList{"boss: Ticket 4711"});
    }

    void databaseOfFormatOneIsUpdatedByItsOwnerAndStaysWhole()
    {
        const QString shape =
            "SELECT string_agg(part, E'\\n' ORDER BY part) FROM (SELECT concat(oid::regprocedure, "
            "md5(pg_get_functiondef(oid)), "
            "proacl) FROM pg_proc WHERE pronamespace = 'portal'::regnamespace UNION SELECT "
            "concat_ws(' ', table_name, column_name, data_type) FROM information_schema.columns "
            "WHERE table_schema = 'portal') AS parts (part)";
        const QStringList fresh = m_postgres.run("boss", shape).split('\n');
        m_postgres.startAfresh();
        const QString dump = contentsOf(QFINDTESTDATA("../fixtures/team-1.sql"));
        QCOMPARE(m_postgres.run("boss", dump + "CREATE ROLE anna LOGIN PASSWORD 'anna-secret'"),
                 "");

        Cli anna;
        QCOMPARE(m_office->join(anna, "anna").exitCode, 0);
        const QString order = anna.json({"outbox"})["order_id"].toString();
        mustRun(anna, {"note", order, "Written before the update"});
        Cli boss;
        QCOMPARE(m_office->join(boss, "boss").exitCode, 0);
        QCOMPARE(m_postgres.run("boss", shape).split('\n'), fresh);
        QCOMPARE(recordOf(boss), recordOf(anna));
        QCOMPARE(boss.json({"outbox"})["note"], "T-1");
        QCOMPARE(m_postgres.run("boss", "SELECT text FROM portal.notes"),
                 "Written before the update");
    }

    void onlyAnAdminSetsTheReasons()
    {
        const Cli &anna = m_office->hire("anna");
        QCOMPARE(anna.run({"store", "edit", "--reasons", "Mine"}).exitCode, 3);
        mustRun(m_office->boss(), {"store", "edit", "--reasons", "Late; Broken;late"});
        QCOMPARE(anna.json({"store", "list"})["reasons"], (QJsonArray{"Late", "Broken"}));
    }

    void erasureReachesTheDatabaseAndEveryDesk()
    {
        const Cli &anna = m_office->hire("anna");
        const Cli &sam = m_office->hire("sam", {"--role", "support"});
        mustRun(anna, {"refund", "1001", "--yes", "--note", "Quilla rang"});
        mustRun(anna, {"note", "1002", "A gift from Zedwick, Quilla: (202) 555-0488"});
        m_postgres.kill();
        mustRun(sam, {"note", "1001", "Lives in Zedlane"});
        mustRun(sam, {"note", "1003", "Also for Quilla Zedwick"});
        QCOMPARE(m_office->boss().run({"erase", "quilla.zed@example.test", "--yes"}).exitCode, 1);
        m_postgres.start();
        QVERIFY(tablesNamingTheCustomer().contains("history"));
        QCOMPARE(anna.run({"erase", "quilla.zed@example.test", "--yes"}).exitCode, 3);

        mustRun(m_office->boss(), {"erase", "quilla.zed@example.test", "--yes"});
        m_office->hire("newcomer");
        for (const Cli &desk : m_office->desks()) {
            mustRun(desk, {"sync"});
            QCOMPARE(filesWith(desk.dataDir(), sampleDetails()), QStringList());
            QCOMPARE(desk.json({"outbox"})["asked_by"], "anna");
            QCOMPARE(desk.json({"outbox"})["amount_minor"].toInteger(),
                     m_sandbox->cardCharge(1001));
        }
        QCOMPARE(tablesNamingTheCustomer(), "");
    }
};

PORTAL_TEST(SharedNotesTest, QCoreApplication)
#include "SharedNotesTest.moc"
