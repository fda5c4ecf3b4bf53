#include "tests/support/Sheets.h"
#include "tests/support/TestMain.h"
#include "tests/support/Workbooks.h"

#include <QTest>

using namespace portal;
using namespace portal::test;

/// Workbooks as other programs than the usual ones write them.
class WorkbookTest : public QObject
{
    Q_OBJECT

    SheetSource saved(const Parts &parts) const
    {
        return {writeZip(m_files.path("list.xlsx"), parts)};
    }

    Documents m_files;

private slots:
    void numberIsReadAsItIsShown()
    {
        Parts parts =
            workbookOf({numberCell("0.1") + numberCell("0.1", 1) + numberCell("45352.625", 2)
                        + numberCell("5", 3) + numberCell("10", 4)});
        QCOMPARE(gridOf(saved(parts)), "1:0.1|10%|2024-03-01 15:00:00|5|10%");
        parts["xl/workbook.xml"].replace("<sheets>", "<workbookPr date1904='1'/><sheets>");
        QVERIFY(gridOf(saved(parts)).contains("2028-03-02 15:00:00"));
    }

    void escapesAreDecodedOnce()
    {
        QCOMPARE(gridOf(saved(workbookOf({textCell("1001_x000D_") + textCell("Order_x0020_ID")
                                          + textCell("a_x005F_x0041_") + textCell("_x12_")}))),
                 "1:1001|Order ID|a_x0041_|_x12_");
    }

    void partsAreFoundThroughTheirLinksWithEitherSlash()
    {
        Parts moved;
        const Parts usual = workbookOf({textCell("found")});
        for (const auto &[name, content] : usual.asKeyValueRange()) {
            moved[QByteArray(name)
                      .replace("xl/", "book/")
                      .replace("workbook", "main")
                      .replace('/', '\\')] = QByteArray(content)
                                                 .replace("xl/workbook", "/book/main")
                                                 .replace("sheets/one", "sheets\\one");
        }
        QCOMPARE(gridOf(saved(moved)), "1:found");
    }

    void hiddenColumnsAreKnown()
    {
        const Parts parts =
            workbookOf({textCell("a")}, "<col min='1' max='1' width='9'/><col min='2' max='3' "
                                        "hidden='1'/><col min='5' max='5' width='0'/>");
        QCOMPARE(readSheet(saved(parts))->hiddenColumns, (QSet<int>{1, 2, 4}));
    }

    void rowThatIsStruckThroughCountsAsHidden()
    {
        Parts parts = workbookOf({numberCell("1"), numberCell("2", 1), numberCell("3", 2)});
        parts["xl/styles.xml"] =
            "<styleSheet><numFmt numFmtId='164' formatCode=';;;'/><font><strike "
            "val='0'/></font><font><strike/></font><cellXfs><xf fontId='0'/><xf fontId='1'/><xf "
            "numFmtId='164'/></cellXfs></styleSheet>";
        QCOMPARE(gridOf(saved(parts)), "1:1 2 hidden:2 3 hidden:3");
    }

    void whatCouldExhaustTheMemoryIsRefused()
    {
        const QByteArray longest = textCell(QByteArray("返").repeated(32'767));
        QVERIFY(readSheet(saved(workbookOf({longest.repeated(30)}))));
        const QByteArray huge(3'000'000, 'x');
        QVERIFY(gridOf(saved(workbookOf({textCell(huge)}))).contains("larger than 1 MB"));
        QVERIFY(gridOf(saved(workbookOf({"<c r='" + huge + "'/>"}))).contains("larger than 1 MB"));
        const QByteArray nested =
            QByteArray("<a>").repeated(200) + QByteArray("</a>").repeated(200);
        QVERIFY(gridOf(saved(workbookOf({textCell("a")}, nested))).contains("damaged"));
        Parts declaring = workbookOf({textCell("&a;")});
        declaring["xl/sheets/one.xml"].prepend("<!DOCTYPE worksheet [<!ENTITY a 'b'>]>");
        QVERIFY(gridOf(saved(declaring)).contains("damaged"));
    }
};

PORTAL_TEST(WorkbookTest, QCoreApplication)
#include "WorkbookTest.moc"
