#include "tests/support/Office.h"
#include "tests/support/Sandbox.h"
#include "tests/support/TestMain.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>

using namespace portal;
using namespace portal::test;

/// What a clerk's login can do when it talks to the database by itself, as from psql.
class DatabaseRightsTest : public QObject
{
    Q_OBJECT

    Postgres m_postgres;
    Sandbox m_sandbox;
    std::unique_ptr<Office> m_office;
    int m_version = 0;

    QString call(const QString &login, QJsonObject request) const
    {
        const QStringList team =
            m_postgres.run("boss", "SELECT uid || ' ' || epoch FROM portal.team").split(' ');
        const QJsonObject envelope{{"format", 1},
                                   {"team", team[0]},
                                   {"epoch", team[1]},
                                   {"desk", login + "-by-hand"},
                                   {"computer", "psql"}};
        for (const QString &name : envelope.keys()) {
            request[name] = request.contains(name) ? request.value(name) : envelope[name];
        }
        return m_postgres.run(login, "SELECT portal.call($json$"
                                         + QString::fromUtf8(QJsonDocument(request).toJson())
                                         + "$json$)");
    }

    QJsonObject subject(int sequence, int fence = 1) const
    {
        return {{"store", m_postgres.run("boss", "SELECT uid FROM portal.stores")},
                {"key", QString("merchant-refund:o1:%1").arg(sequence)},
                {"fence", fence},
                {"version", m_version},
                {"attempts", 1}};
    }

    /// A partial refund of order o1, with `changes` to its document.
    QString publish(const QString &login, int sequence, int cents, const QJsonObject &changes = {},
                    int fence = 1)
    {
        ++m_version;
        QJsonObject entry = subject(sequence, fence);
        QJsonObject document{{"key", entry["key"]},
                             {"action", "refund"},
                             {"order_id", "o1"},
                             {"sequence", sequence},
                             {"state", "queued"},
                             {"asked_by", login},
                             {"fingerprint", "f"},
                             {"expected_minor", cents},
                             {"expected_currency", "USD"},
                             {"input", QString(R"({"amount":%1,"currency":"USD"})").arg(cents)}};
        for (const QString &name : changes.keys()) {
            document[name] = changes[name];
        }
        entry["document"] = document;
        return call(login, {{"verb", "work"}, {"publish", QJsonArray{entry}}});
    }

    bool maySend(const QString &login, int sequence) const
    {
        const QJsonArray subjects{subject(sequence)};
        return call(login, {{"verb", "work"}, {"claim", subjects}}).contains("\"claim\": [{}]");
    }

    QString approve(const QString &login, int sequence, int cents) const
    {
        QJsonObject shown = subject(sequence);
        shown["fingerprint"] = "f";
        shown["amount"] = cents;
        shown["currency"] = "USD";
        return call(login, {{"verb", "approve"}, {"operations", QJsonArray{shown}}});
    }

    QString column(const QString &name) const
    {
        return m_postgres.run("boss", "SELECT " + name + " FROM portal.operations ORDER BY key");
    }

private slots:
    void init()
    {
        m_office = std::make_unique<Office>(m_postgres, m_sandbox);
        m_office->addMember("anna", {"--role", "clerk", "--limit", "100"});
        m_office->addMember("ben", {"--role", "clerk"});
    }

    void clerkCanTouchNoTableAndRunOnlyTheOneFunction()
    {
        const QStringList tables =
            m_postgres.run("boss", "SELECT tablename FROM pg_tables WHERE schemaname = 'portal'")
                .split('\n');
        QVERIFY(tables.contains("history"));
        for (const QString &table : tables) {
            for (const char *statement :
                 {"TABLE portal.%1", "DELETE FROM portal.%1", "TRUNCATE portal.%1",
                  "INSERT INTO portal.%1 DEFAULT VALUES"}) {
                QCOMPARE(m_postgres.run("anna", QString(statement).arg(table)),
                         "ERROR: permission denied for table " + table);
            }
        }
        QVERIFY(m_postgres.run("anna", "UPDATE portal.members SET order_limit = NULL")
                    .contains("permission denied"));
        QCOMPARE(m_postgres.run(
                     "anna", "SELECT proname FROM pg_proc WHERE pronamespace = "
                             "'portal'::regnamespace AND has_function_privilege(oid, 'EXECUTE')"),
                 "call");
        QVERIFY(m_postgres.run("anna", "SET ROLE boss").contains("permission denied"));
        QVERIFY(
            m_postgres.run("anna", "CREATE TABLE portal.mine ()").contains("permission denied"));
    }

    void historyIsKeptEvenFromItsOwner()
    {
        QCOMPARE(m_postgres.run("boss", "UPDATE portal.history SET line = '{}'"),
                 "ERROR: history is kept for good");
        QCOMPARE(m_postgres.run("boss", "DELETE FROM portal.log"), "ERROR: log is kept for good");
    }

    void clerkCannotRaiseALimitOrApprove()
    {
        QCOMPARE(call("anna",
                      {{"verb", "edit_member"},
                       {"member", QJsonObject{{"name", "anna"}, {"order_limit", QJsonValue()}}}}),
                 "ERROR: needs_admin");
        QCOMPARE(call("anna", {{"verb", "add_member"},
                               {"member", QJsonObject{{"name", "twin"}, {"role", "admin"}}}}),
                 "ERROR: needs_admin");
        publish("anna", 1, 20'000, {{"approved_by", "boss"}, {"approved", true}});
        QCOMPARE(approve("anna", 1, 20'000), "ERROR: needs_manager");
        QVERIFY(!maySend("anna", 1));
    }

    void splittingARefundDoesNotGetItUnderALimit()
    {
        publish("anna", 1, 6000);
        publish("anna", 2, 4000);
        publish("anna", 3, 1);
        QCOMPARE(column("approval"), "cleared\ncleared\nwanted");
        QVERIFY(maySend("anna", 1));
    }

    void amountIsReadFromTheRequestAndWhatTheStoreHasRefundedCounts()
    {
        QCOMPARE(publish("anna", 1, 1, {{"input", R"({"amount":900000,"currency":"USD"})"}}),
                 "ERROR: malformed");
        QCOMPARE(publish("anna", 1, 0), "ERROR: malformed");
        publish("anna", 2, 6000, {{"expected_refunded", 5000}});
        QCOMPARE(column("approval"), "wanted");
    }

    void whatOtherDesksCouldNotReadIsRefused()
    {
        for (const QJsonObject &changes : QList<QJsonObject>{{{"attempts", "x"}},
                                                             {{"doubted_at", QJsonValue()}},
                                                             {{"note", QJsonArray{1}}},
                                                             {{"asked_at", 1e300}},
                                                             {{"order_id", "o2"}}}) {
            QVERIFY(publish("anna", 1, 100, changes).startsWith("ERROR"));
        }
        QCOMPARE(publish("anna", 1, 100, {}, std::numeric_limits<int>::max()), "ERROR: malformed");
        QCOMPARE(column("key"), "");
    }

    void clerkCannotClaimThatTheDatabaseWentBack()
    {
        const QString madeUp = "00000000-0000-0000-0000-000000000001";
        call("anna", {{"verb", "work"},
                      {"seen", QJsonArray{QJsonObject{{"revision", 999}, {"stamp", madeUp}}}}});
        call("anna", {{"verb", "work"}, {"epoch", madeUp}});
        QCOMPARE(m_postgres.run("boss", "SELECT earlier_epochs FROM portal.team"), "{}");
    }

    void revivingAColleaguesRequestNamesWhoDidIt()
    {
        publish("ben", 1, 100, {{"state", "withdrawn"}});
        publish("anna", 1, 100, {{"asked_by", "ben"}}, 2);
        QCOMPARE(column("document ->> 'asked_by'"), "ben (via anna)");
    }

    void askingAgainAfterAFailedPayoutThatTheTeamMissedIsAccepted()
    {
        publish("anna", 1, 100,
                {{"state", "succeeded"},
                 {"outcome", "placed"},
                 {"payout", "pending"},
                 {"attempts", 1}});
        publish("anna", 1, 100,
                {{"state", "unknown"}, {"doubted_at", 5}, {"saved_at", 9}, {"attempts", 1}});
        QCOMPARE(column("standing"), "open");
    }

    void removedMembersRequestThatNeverConnectedNeedsApproval()
    {
        publish("anna", 1, 100, {{"attempts", 1}});
        mustRun(m_office->boss(), {"team", "remove-member", "anna"});
        QCOMPARE(column("approval"), "wanted");
    }

    void approvalHoldsOnlyForWhatWasShown()
    {
        publish("anna", 1, 20'000);
        QCOMPARE(approve("boss", 1, 10'000), "ERROR: changed");
        approve("boss", 1, 20'000);
        QVERIFY(maySend("anna", 1));
        publish("anna", 1, 90'000);
        QVERIFY(!maySend("anna", 1));
    }

    void clerkCannotActAsAnother()
    {
        publish("anna", 1, 100, {{"asked_by", "ben"}});
        publish("anna", 2, 100, {{"asked_by", "boss"}, {"before_team", true}});
        publish("ben", 3, 100);
        QCOMPARE(column("document ->> 'asked_by'"), "ben (via anna)\nboss (via anna)\nben");

        QCOMPARE(call("anna", {{"verb", "follow"}, {"desk", "ben-by-hand"}}),
                 "ERROR: not_your_desk");
        QVERIFY(
            publish("anna", 3, 100, {{"state", "withdrawn"}}, 2).contains("\"is_refused\": true"));
        QVERIFY(publish("anna", 3, 100, {{"state", "succeeded"}, {"outcome", "attested"}}, 2)
                    .contains("\"is_refused\": true"));
        QCOMPARE(call("anna", {{"verb", "take_over"}, {"operations", QJsonArray{subject(3)}}}),
                 "ERROR: needs_manager");
        QVERIFY(!maySend("anna", 3));
    }

    void paymentOnRecordCannotBeUnsaid()
    {
        publish("anna", 1, 100, {{"state", "succeeded"}, {"outcome", "placed"}, {"attempts", 1}});
        QVERIFY(publish("anna", 1, 100, {{"state", "withdrawn"}, {"attempts", 1}})
                    .contains("\"is_refused\": true"));
        QCOMPARE(column("standing"), "paid");
    }

    void claimRunsOutUnlessSendingWasAcknowledged()
    {
        publish("ben", 1, 100);
        publish("anna", 2, 100);
        const auto passTime = [this] {
            m_postgres.run(
                "boss",
                "UPDATE portal.operations SET claimed_until = claimed_until - interval '1 hour'");
        };
        QVERIFY(maySend("ben", 1));
        QVERIFY(!maySend("anna", 2));
        passTime();
        QVERIFY(maySend("anna", 2));
        QVERIFY(call("ben", {{"verb", "work"}, {"acknowledge", QJsonArray{subject(1)}}})
                    .contains("refusal"));
        QVERIFY(!call("anna", {{"verb", "work"}, {"acknowledge", QJsonArray{subject(2)}}})
                     .contains("refusal"));
        passTime();
        QVERIFY(!maySend("ben", 1));
    }

    void recordThatMakesNoSenseHoldsNoDeskUp()
    {
        publish("anna", 1, 100, {{"review", "made_up"}});
        publish("anna", 2, 100, {{"state", "succeeded"}});
        publish("anna", 3, 100); // This kind of store would pay the whole order for it.
        QCOMPARE(m_office->boss().json({"refund", "1001", "--yes"}).standing(), "succeeded placed");
        QCOMPARE(recordOf(m_office->boss()).size(), 1);
    }
};

PORTAL_TEST(DatabaseRightsTest, QCoreApplication)
#include "DatabaseRightsTest.moc"
