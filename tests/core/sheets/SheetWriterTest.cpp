#include "core/sheets/SheetWriter.h"
#include "tests/support/Files.h"
#include "tests/support/Sheets.h"
#include "tests/support/System.h"
#include "tests/support/TestMain.h"
#include "tests/support/Values.h"

#include <QTest>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#endif

using namespace portal;
using namespace portal::test;

class SheetWriterTest : public QObject
{
    Q_OBJECT

    static RowSource rowsOf(int count)
    {
        return [count](const AddRow &add) -> Result<void> {
            for (int row = 0; row < count; ++row) {
                add({QString(200, 'x'), QString(), qint64(row)});
            }
            return {};
        };
    }

    Documents m_files;

private slots:
    void textStaysTextAndAmountsStayNumbers()
    {
        const RowSource rows = [](const AddRow &add) -> Result<void> {
            add({QString("=1+1"), QString("+a"), QString("-b"), QString("@c"), QString("\t=d"),
                 QString("x\"y")});
            add({dollars(-2990), Money{1200, "JPY"}, Money{12'500, "KWD"}, qint64(7),
                 QString("007")});
            return {};
        };
        QCOMPARE(writeSheet({m_files.path("out.csv")}, {"a", "b"}, rows).value(), 2);
        QCOMPARE(contentsOf(m_files.path("out.csv")),
                 "\xef\xbb\xbf"
                 "a,b\r\n\"'=1+1\",\"'+a\",\"'-b\",\"'@c\",\"'\t=d\",\"x\"\"y\"\r\n"
                 "-29.90,1200,12.500,7,\"007\"\r\n");

        // A formula would read back as its result, and an amount that was text with its zeros.
        QCOMPARE(writeSheet({m_files.path("out.XLSX")}, {"a", "b"}, rows).value(), 2);
        QCOMPARE(gridOf({m_files.path("out.XLSX")}),
                 "1:a|b 2:=1+1|+a|-b|@c|=d|x\"y 3:-29.9|1200|12.5|7|007");
    }

    void failedWriteLeavesTheFileAsItWas()
    {
        const RowSource failing = [](const AddRow &add) -> Result<void> {
            add({qint64(1)});
            return failure(ErrorCode::Disk, "no");
        };
        for (const char *name : {"kept.csv", "kept.xlsx", "outbox.sqlite"}) {
            QVERIFY(!writeSheet({m_files.put(name, "before"), true}, {"a"}, failing));
            QCOMPARE(contentsOf(m_files.path(name)), "before");
        }
    }

    void onlyAnEarlierExportOfItsKindIsReplaced()
    {
        const QStringList older = QString("a b c d e f g h i").split(' ');
        const QStringList heading = older + QStringList{"j"};
        for (const QString suffix : {".csv", ".xlsx"}) {
            const QString path = m_files.put("trail" + suffix, {});
            QVERIFY(writeSheet({path}, older, rowsOf(1)));
            QVERIFY(writeSheet({path}, heading, rowsOf(2)));
            // As if someone had added a column of their own.
            QVERIFY(failedWith(writeSheet({path}, older, rowsOf(1)), ErrorCode::InvalidInput));
            QVERIFY(failedWith(writeSheet({path}, {"other"}, rowsOf(1)), ErrorCode::InvalidInput));
            QCOMPARE(m_files.records("trail" + suffix).size(), 2);
            QVERIFY(writeSheet({path, true}, {"other"}, rowsOf(1)));
        }
        QVERIFY(!writeSheet({m_files.put("list.csv", "a,b\n1001,5\n")}, heading, rowsOf(1)));

        const QByteArray tooLongToImport = "a,b\n" + QByteArray("1,2\n").repeated(300'000);
        QVERIFY(writeSheet({m_files.put("long.csv", tooLongToImport)}, {"a", "b"}, rowsOf(1)));
    }

    void onlyItsOwnerCanReadAnExport()
    {
        SKIP_ON_WINDOWS("An export has its folder's rights there.");
        for (const QString &path : {m_files.path("new.csv"), m_files.put("shared.xlsx", {})}) {
            QVERIFY(writeSheet({path}, {"a"}, rowsOf(1)));
            QVERIFY(!QFile::permissions(path).testAnyFlags(QFile::ReadGroup | QFile::ReadOther));
        }
    }

    void workbookWhoseTemporaryFilesDidNotFitIsNotSaved()
    {
#ifndef Q_OS_UNIX
        QSKIP("Only Unix can limit the size of a file.");
#else
        const QString path = m_files.path("full.xlsx");
        QVERIFY(writeSheet({path}, {"a"}, rowsOf(1)));
        const QByteArray before = contentsOf(path);

        // The rows outgrow this limit, and the packed workbook does not.
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit tight{50'000, usual.rlim_max};
        const auto handler = std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &tight);
        const Result<qint64> written = writeSheet({path}, {"a"}, rowsOf(600));
        setrlimit(RLIMIT_FSIZE, &usual);
        std::ignore = std::signal(SIGXFSZ, handler);

        QVERIFY(failedWith(written, ErrorCode::Disk));
        QCOMPARE(contentsOf(path), before);
#endif
    }
};

PORTAL_TEST(SheetWriterTest, QCoreApplication)
#include "SheetWriterTest.moc"
