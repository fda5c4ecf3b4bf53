#include "core/session/Session.h"
#include "core/session/SystemEnvironment.h"
#include "tests/support/Consents.h"
#include "tests/support/Fakes.h"
#include "tests/support/Office.h"
#include "tests/support/Sandbox.h"
#include "tests/support/TestMain.h"

#include <QTest>

using namespace portal;
using namespace portal::test;

/// Anna has saved a batch and quit, with #1001 unpacked and #1002 not.
class PackedBatchTest : public QObject
{
    Q_OBJECT

    Postgres m_postgres;

    static void saveAndQuit(const Cli &desk)
    {
        SystemEnvironment system(missingKeychain());
        const auto session = Session::open({desk.dataDir(), "anna"}, system.environment).value();
        BatchImportService asking(*session, *session->selectedStore().value());
        const QByteArray text = QByteArray("1001\n").repeated(packed::rowsPerPage) + "1002";
        QVERIFY(saveWithYes(asking, asking.preview({.source = {.text = text}}).value()));
    }

private slots:
    void teamHearsOfASingleRefundAndOfNoPartOfTheBatch()
    {
        Sandbox sandbox({"--no-guard"});
        Office office(m_postgres, sandbox);
        const Cli &anna = office.hire("anna");
        mustRun(anna, {"sync"});
        saveAndQuit(anna);

        QCOMPARE(anna.json({"refund", "1003", "--yes"}).standing(), "succeeded placed");
        QCOMPARE(recordOf(office.boss()).keys(), {"merchant-refund:" + sandbox.orderId(1003)});
        mustRun(anna, {"send"});
        QCOMPARE(recordOf(office.boss()).size(), 3);
        QCOMPARE(sandbox.payments().size(), 3);
    }

    void colleaguesRefundMeetsThePackedRow()
    {
        Sandbox sandbox({"--no-guard"});
        Office office(m_postgres, sandbox);
        const Cli &anna = office.hire("anna");
        mustRun(anna, {"sync"});
        saveAndQuit(anna);
        mustRun(office.hire("ben"), {"refund", "1002", "--yes"});

        mustRun(anna, {"find", "1005"});
        mustRun(anna, {"send"});
        QCOMPARE(anna.json({"batch", "show", "1"})["problem_rows"].toInt(), 0);
        const QString history =
            office.boss().run({"history", "merchant-refund:" + sandbox.orderId(1002)}).output;
        QVERIFY2(history.contains("anna asked for this too"), qPrintable(history));
        QCOMPARE(sandbox.payments().size(), 2);
    }
};

PORTAL_TEST(PackedBatchTest, QCoreApplication)
#include "PackedBatchTest.moc"
