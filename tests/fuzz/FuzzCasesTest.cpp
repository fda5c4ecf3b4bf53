#include "tests/fuzz/Targets.h"
#include "tests/support/Files.h"
#include "tests/support/TestMain.h"

#include <QDirIterator>
#include <QTest>

using namespace portal::test;

/// Plays the fuzzers' starting points, and each input with which they have found a fault.
class FuzzCasesTest : public QObject
{
    Q_OBJECT

private slots:
    void breaksNoRule_data()
    {
        QTest::addColumn<QString>("path");
        for (QDirIterator files(QFINDTESTDATA("cases"), QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            const QString path = files.next();
            QTest::newRow(qPrintable(path.section('/', -2))) << path;
        }
    }
    void breaksNoRule()
    {
        QFETCH(QString, path);
        QCOMPARE(fuzzTargetNamed(path.section('/', -2, -2))(contentsOf(path)), "");
    }
};

PORTAL_TEST(FuzzCasesTest, QCoreApplication)
#include "FuzzCasesTest.moc"
