#include "tests/support/Cli.h"
#include "tests/support/Office.h"
#include "tests/support/SampleCustomer.h"
#include "tests/support/Sheets.h"
#include "tests/support/TestMain.h"

#include <QTest>

using namespace portal;
using namespace portal::test;

/// The customer has the orders #1001 and #1005, and a refund of the first.
class ErasureTest : public QObject
{
    Q_OBJECT

    CliResult erase() const { return m_cli->json({"erase", "Quilla.Zed@example.test", "--yes"}); }
    QStringList traces() const { return filesWith(m_cli->dataDir(), sampleDetails()); }

    std::unique_ptr<Sandbox> m_sandbox;
    std::unique_ptr<Cli> m_cli;

private slots:
    void init()
    {
        m_sandbox = std::make_unique<Sandbox>();
        for (const int order : {1001, 1005}) {
            m_sandbox->changeOrder(order, sampleCustomer());
        }
        m_cli = std::make_unique<Cli>(*m_sandbox);
        mustRun(*m_cli, {"sync"});
        mustRun(*m_cli,
                {"refund", "1001", "--yes", "--reason", "Damaged", "--note", "Quilla rang"});
        mustRun(*m_cli, {"note", "1005", "Her neighbour at Zedlane took it in"});
        mustRun(*m_cli, {"note", "1002", "Ticket 4711: a gift from Quilla Zedwick"});
        mustRun(*m_cli,
                {"note", "1003", "ZEDWICK, Quilla; Zedlane 7; (202) 555-0488; +12025550488"});
    }

    void leavesNoTraceAndKeepsTheBooks()
    {
        const QString books = m_cli->json({"report"}).output;
        const QJsonObject operation = m_cli->json({"outbox"}).objects().first();
        QVERIFY(!traces().filter("outbox.sqlite").isEmpty()
                && !traces().filter("orders-").isEmpty());
        QCOMPARE(m_cli->run({"erase", "quilla.zed@example.test"}).exitCode, 2);

        const CliResult erased = erase();
        QCOMPARE(erased["orders"].toInt(), 2);
        QVERIFY(erased["remains"].toString().contains("14"));
        QCOMPARE(traces(), QStringList());
        QCOMPARE(m_cli->json({"report"}).output, books);
        for (const char *field : {"key", "amount_minor", "asked_by", "reason", "state"}) {
            QCOMPARE(m_cli->json({"outbox"})[field], operation[field]);
        }
        QCOMPARE(m_cli->json({"show", "1002"})["notes"][0]["text"],
                 "Ticket 4711: a gift from [erased]");
        QVERIFY(m_cli->run({"show", "1001"}).output.contains("erased"));
        const Documents files;
        mustRun(*m_cli, {"export", files.path("steps.csv"), "--steps"});
        QVERIFY(contentsOf(files.path("steps.csv")).contains("customer_erased"));
        QCOMPARE(m_cli->json({"refund", "1001", "--yes"})["outcome"], "replayed");
        QCOMPARE(m_sandbox->payments().size(), 1);
    }

    void laterReadsAndRefundsDoNotBringThemBack()
    {
        QCOMPARE(erase().exitCode, 0);
        m_sandbox->changeOrder(1001, {{"customer_phone", "+1 202 555 0199"}});
        mustRun(*m_cli, {"sync"});
        mustRun(*m_cli, {"refund", "1005", "--yes"});
        QCOMPARE(traces(), QStringList());

        for (const QFileInfo &file : QDir(m_cli->dataDir()).entryInfoList({"orders-*"})) {
            QVERIFY(QFile::remove(file.filePath()));
        }
        QCOMPARE(m_cli->json({"sync"})["orders"].toInt(), 30);
        QVERIFY(m_cli->json({"show", "1001"})["erased"].toBool());
        QCOMPARE(traces(), QStringList());
    }

    void newOrderOfTheirsIsKeptWhole()
    {
        QCOMPARE(erase().exitCode, 0);
        m_sandbox->addOrders(1);
        QJsonObject fields = sampleCustomer();
        fields["created_at"] = QDateTime::currentDateTimeUtc().addSecs(60).toString(Qt::ISODate);
        m_sandbox->changeOrder(1031, fields);
        mustRun(*m_cli, {"sync"});
        QCOMPARE(m_cli->json({"find", "quilla"}).objects().size(), 1);

        const Documents files;
        mustRun(*m_cli, {"note", "1031", "Send the label to quilla.zed@example.test"});
        mustRun(*m_cli, {"backup", files.path("after.sqlite")});
        mustRun(*m_cli, {"restore", files.path("after.sqlite"), "--yes"});
        QVERIFY(m_cli->run({"show", "1031"}).output.contains("label to quilla.zed@"));
    }

    void restoringAnOlderBackupErasesThemAgain()
    {
        const Documents files;
        mustRun(*m_cli, {"refund", "1002", "--yes", "--note", "As Quilla Zedwick asked"});
        QCOMPARE(m_cli
                     ->run({"import", "-", "--action", "refund", "--yes"},
                           "Order,Email\n1003,quilla.zed@example.test\n1004,\n")
                     .exitCode,
                 3);
        mustRun(*m_cli, {"backup", files.path("before.sqlite")});
        QCOMPARE(erase().exitCode, 0);
        mustRun(*m_cli, {"restore", files.path("before.sqlite"), "--yes"});
        mustRun(*m_cli, {"sync"});
        QCOMPARE(traces(), QStringList());
    }

    void namesakeKeepsTheirNotes()
    {
        m_sandbox->changeOrder(1002, {{"customer_name", "Quilla Zedwick"}});
        mustRun(*m_cli, {"sync"});
        QCOMPARE(erase().exitCode, 0);
        QCOMPARE(m_cli->json({"show", "1002"})["notes"][0]["text"],
                 "Ticket 4711: a gift from Quilla Zedwick");
    }

    void waitsForUnsettledWorkAndForAWholeAddress()
    {
        QCOMPARE(m_cli->run({"erase", "@example.test", "--yes"}).exitCode, 2);
        mustRun(*m_cli, {"refund", "1005", "--yes", "--no-send"});
        QCOMPARE(erase().exitCode, 3);
        QCOMPARE(m_cli->json({"find", "quilla.zed@"}).objects().size(), 2);
    }
};

PORTAL_TEST(ErasureTest, QCoreApplication)
#include "ErasureTest.moc"
