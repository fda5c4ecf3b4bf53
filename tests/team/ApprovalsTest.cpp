#include "tests/support/Files.h"
#include "tests/support/Office.h"
#include "tests/support/Sandbox.h"
#include "tests/support/TestMain.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>

using namespace portal;
using namespace portal::test;

class ApprovalsTest : public QObject
{
    Q_OBJECT

    Postgres m_postgres;
    std::unique_ptr<Sandbox> m_sandbox;
    std::unique_ptr<Office> m_office;

    QString key(int order) const { return "merchant-refund:" + m_sandbox->orderId(order); }

private slots:
    /// Orders #1001 to #1004 are each of $60.
    void init()
    {
        m_sandbox = std::make_unique<Sandbox>();
        for (int order = 1001; order <= 1004; ++order) {
            m_sandbox->changeOrder(order, {{"status", "placed"},
                                           {"currency", "usd"},
                                           {"total_cents", 6000},
                                           {"card_charged_cents", 6000}});
        }
        m_office = std::make_unique<Office>(m_postgres, *m_sandbox);
    }

    void refundAboveTheLimitWaitsForAManagerWhoseLimitCoversIt()
    {
        const Cli &anna = m_office->hire("anna", {"--role", "clerk", "--limit", "50"});
        const Cli &mia = m_office->hire("mia", {"--role", "manager", "--limit", "55"});
        const CliResult asked = anna.json({"refund", "1001", "--yes", "--reason", "Damaged"});
        QCOMPARE(asked.exitCode, 4);
        QCOMPARE(asked.standing(), "queued needs_approval");
        QCOMPARE(anna.run({"resolve", key(1001), "send", "--note", "Mine", "--yes"}).exitCode, 3);
        QCOMPARE(anna.run({"approve", key(1001), "--yes"}).exitCode, 3);
        QVERIFY(mia.run({"approve", key(1001), "--yes"}).messages.contains("limit does not cover"));
        QCOMPARE(m_office->boss().run({"approve", key(1001)}).exitCode, 2);
        QCOMPARE(anna.run({"send"}).exitCode, 4);
        QCOMPARE(m_sandbox->writes().size(), 0);

        QCOMPARE(m_office->boss().json({"approvals"})["reason"].toString(), "Damaged");
        QCOMPARE(m_office->boss().json({"approve", key(1001), "--yes"}).standing(), "queued");
        const CliResult sent = anna.json({"send"});
        QCOMPARE(sent.standing(), "succeeded placed");
        QCOMPARE(sent["approved_by"].toString(), "boss");
        QCOMPARE(m_sandbox->payments().size(), 1);

        const QTemporaryDir folder;
        mustRun(mia, {"export", folder.filePath("trail.csv")});
        mustRun(mia, {"export", folder.filePath("steps.csv"), "--steps"});
        QVERIFY(contentsOf(folder.filePath("trail.csv")).contains("\"boss\",,\"no\""));
        QVERIFY(contentsOf(folder.filePath("steps.csv")).contains("Limit for an order: 55"));
        QCOMPARE(mia.json({"report", "--by", "person"}).objects().last().value("name").toString(),
                 "anna");
        QCOMPARE(mia.json({"reconcile"}).output.count(key(1001)), 0);
    }

    void managerDoesNotApproveTheirOwn()
    {
        const Cli &mia = m_office->hire("mia", {"--role", "manager", "--limit", "50"});
        QCOMPARE(mia.run({"refund", "1001", "--yes"}).exitCode, 4);
        mustRun(m_office->boss(), {"team", "edit-member", "mia", "--limit", "none"});
        QVERIFY(mia.run({"approve", key(1001), "--yes"})
                    .messages.contains("Nobody approves their own"));
    }

    void declinedRequestIsNeverSentAndCanBeAskedAgain()
    {
        const Cli &sam = m_office->hire("sam", {"--role", "support"});
        QCOMPARE(sam.run({"cancel", "1001", "--yes"}).exitCode, 3);
        QCOMPARE(sam.json({"refund", "1001", "--yes"}).standing(), "queued needs_approval");
        QCOMPARE(m_office->boss().run({"decline", key(1001)}).exitCode, 2);
        QCOMPARE(m_office->boss().json({"decline", key(1001), "--note", "Too late"}).standing(),
                 "rejected");
        mustRun(sam, {"send"});
        QCOMPARE(sam.json({"outbox"})["error_message"].toString(), "Declined by boss: Too late");
        QCOMPARE(sam.json({"refund", "1001", "--yes"}).standing(), "queued needs_approval");
        QCOMPARE(m_sandbox->writes().size(), 0);
    }

    void dailyLimitCountsWhatWasPaidAndNotWhatWasTakenBack()
    {
        const Cli &anna = m_office->hire("anna", {"--role", "clerk", "--daily-limit", "120"});
        mustRun(anna, {"refund", "1001", "--yes"});
        mustRun(anna, {"refund", "1002", "--yes", "--no-send"});
        mustRun(anna, {"withdraw", key(1002)});
        mustRun(anna, {"refund", "1003", "--yes"});
        QCOMPARE(anna.json({"refund", "1004", "--yes"}).standing(), "queued needs_approval");
        QVERIFY(anna.run({"send"}).output.contains("limit for 24 hours does not cover it"));
        QCOMPARE(m_sandbox->payments().size(), 2);
    }

    void unknownAmountAndUnnamedCurrencyNeedApproval()
    {
        const Cli &anna = m_office->hire("anna", {"--role", "clerk", "--limit", "EUR 500"});
        QCOMPARE(anna.json({"refund", "1001", "--yes"}).standing(), "queued needs_approval");
        const Cli &ben = m_office->hire("ben", {"--role", "clerk", "--limit", "500"});
        QCOMPARE(ben.json({"refund", "not-in-the-copy", "--yes", "--no-send"}).standing(),
                 "queued needs_approval");
    }

    void loweredLimitHoldsBackWhatIsNotSentYet()
    {
        const Cli &anna = m_office->hire("anna");
        mustRun(anna, {"refund", "1001", "--yes", "--no-send"});
        mustRun(m_office->boss(), {"team", "edit-member", "anna", "--limit", "10"});
        QCOMPARE(anna.json({"send"}).standing(), "queued needs_approval");
    }

    void batchWaitsAndIsApprovedAsOne()
    {
        const Cli &anna = m_office->hire("anna", {"--role", "clerk", "--daily-limit", "150"});
        const QTemporaryDir folder;
        QFile file(folder.filePath("recall.csv"));
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write("Order\n1001\n1002\n1003\n") > 0
                && file.flush());
        QCOMPARE(anna.run({"import", file.fileName(), "--action", "refund", "--yes"}).exitCode, 4);
        QCOMPARE(m_sandbox->writes().size(), 0);

        const Cli &mia = m_office->hire("mia", {"--role", "manager", "--daily-limit", "170"});
        QCOMPARE(mia.json({"approvals"})["operations"].toInt(), 3);
        QVERIFY(mia.run({"approve", key(1002), "--yes"}).messages.contains("daily limit"));
        QCOMPARE(m_office->boss().json({"approve", key(1002), "--yes"}).objects().size(), 3);
        mustRun(anna, {"send"});
        QCOMPARE(m_sandbox->payments().size(), 3);
    }
};

PORTAL_TEST(ApprovalsTest, QCoreApplication)
#include "ApprovalsTest.moc"
