#include "core/sheets/CellDates.h"
#include "core/sheets/CellValues.h"
#include "core/sheets/Encoding.h"
#include "core/sheets/Layout.h"
#include "tests/support/Files.h"
#include "tests/support/Sheets.h"
#include "tests/support/TestMain.h"
#include "tests/support/Values.h"

#include <QStringEncoder>
#include <QTest>

using namespace portal;
using namespace portal::test;

class SheetsTest : public QObject
{
    Q_OBJECT

    static QByteArray inUtf16(const QString &text, QStringEncoder::Encoding encoding)
    {
        return QStringEncoder(encoding, QStringEncoder::Flag::WriteBom)(text);
    }

    Documents m_files;

private slots:
    void textIsReadHoweverItWasSaved_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("grid");
        const QString clean = "1:Order|Name 2:1001|Díaz, Ana";
        QTest::newRow("commas") << QByteArray("Order,Name\n1001,\"Díaz, Ana\"\n") << clean;
        QTest::newRow("semicolons") << QByteArray("Order;Name\r\n1001;Díaz, Ana") << clean;
        QTest::newRow("tabs") << QByteArray("Order\tName\r1001\tDíaz, Ana\r") << clean;
        QTest::newRow("a mark") << QByteArray("\xef\xbb\xbfOrder; Name ;\n 1001 ;Díaz, Ana;\n;;\n")
                                << clean;
        QTest::newRow("UTF-16LE") << inUtf16("Order\tName\r\n1001\tDíaz, Ana\r\n",
                                             QStringEncoder::Utf16LE)
                                  << clean;
        QTest::newRow("UTF-16BE") << inUtf16("Order\tName\r\n1001\tDíaz, Ana\r\n",
                                             QStringEncoder::Utf16BE)
                                  << clean;
        QTest::newRow("sep=") << QByteArray("sep=;\r\na,b,c;d\r\n") << "2:a,b,c|d";
        QTest::newRow("decimal commas")
            << QByteArray("1001;29,90\n1002;5,00\n") << "1:1001|29,90 2:1002|5,00";
        QTest::newRow("empty rows count") << QByteArray("a\r\n\r\n\r\nb\n\nc") << "1:a 4:b 6:c";
        QTest::newRow("empty cells count") << QByteArray("a\t\tc\n\tb\t\n") << "1:a||c 2:|b";
        QTest::newRow("a break in a cell") << QByteArray("\"a\nb\",c\nd,e") << "1:a\nb|c 2:d|e";
        QTest::newRow("inches") << QByteArray("5\" pipe,1\nb,2\n") << "1:5\" pipe|1 2:b|2";
    }
    void textIsReadHoweverItWasSaved()
    {
        QFETCH(QByteArray, content);
        QTEST(gridOf({m_files.put("list.csv", content)}), "grid");
    }

    void textIsDecodedAsNamedAndNeverGuessed()
    {
        const QByteArray western = "Gr\xf6\xdf"
                                   "e;5,00 \x80\n";
        QCOMPARE(gridOf({.text = western, .encoding = "Windows-1252"}), "1:Größe|5,00 €");
        QCOMPARE(gridOf({.text = "\x95\xd4\x8b\xe0\n", .encoding = "shift_jis"}), "1:返金");
        QVERIFY(isUndecoded(gridOf({.text = western})));
        QVERIFY(failedWith(readSheet({.text = western, .encoding = "western"}),
                           ErrorCode::InvalidInput));
        for (const EncodingChoice &choice : commonEncodings()) {
            QCOMPARE(gridOf({.text = "a,1\n", .encoding = choice.name}), "1:a|1");
        }
    }

    void unreadableFileNamesItsCause_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("cause");
        QTest::newRow("empty") << QByteArray(" \n,,\n") << "no rows";
        QTest::newRow("open quote") << QByteArray("a,b\n\"c,d\ne,f\n")
                                    << "Row 2 has a cell that starts with a quotation mark";
        QTest::newRow("quote that a later one closes")
            << QByteArray("a,b\n\"c,d\ne,\"f\"\n") << "Row 2";
        QTest::newRow(".xls") << QByteArray("\xd0\xcf\x11\xe0\0\0\0", 7)
                              << "neither text nor an .xlsx";
        QTest::newRow("not a zip") << QByteArray("PK\x03\x04 and no more") << "damaged";
        QTest::newRow("too wide") << QByteArray("1,").repeated(1001) << "columns";
        QTest::newRow("too long") << QByteArray("1\n").repeated(300'000)
                                  << "more than 200,000 rows";
        QTest::newRow("too large") << QByteArray(Sheet::mostBytes + 1, ' ') << "larger than 50 MB";
    }
    void unreadableFileNamesItsCause()
    {
        QFETCH(QByteArray, content);
        QFETCH(QString, cause);
        const Result<Sheet> sheet = readSheet({m_files.put("list.csv", content)});
        QVERIFY(failedWith(sheet, ErrorCode::UnreadableInput));
        QVERIFY2(sheet.error().message.contains(cause), qPrintable(sheet.error().message));
    }

    void rowLimitCountsBelowTheHeading()
    {
        const auto fits = [](int rows) {
            const Sheet sheet =
                readSheet({.text = "Title\nOrder\n" + QByteArray("1\n").repeated(rows)}).value();
            return Layout::of(sheet, [](const QString &name) { return int(name == "order"); })
                .has_value();
        };
        QVERIFY(fits(Sheet::mostRows));
        QVERIFY(!fits(Sheet::mostRows + 1));
    }

    /// Both fixtures are sample data with the same cells. XlsxWriter shares its strings; openpyxl
    /// keeps them in the cells, and names its parts by absolute paths.
    void workbookGivesItsValues()
    {
        for (const char *name : {"xlsxwriter", "openpyxl"}) {
            const QString path = QFINDTESTDATA(QString("../../fixtures/recall-%1.xlsx").arg(name));
            QCOMPARE(gridOf({path}), "1:Sample recall 3:Order #||Amount 4:1001||1.2340 5 "
                                     "hidden:#1002||29.9 6:7.41099012345679E+17||0.3");
            QCOMPARE(readSheet({path})->namesInWorkbook, (QStringList{"Empty", "Recall", "Notes"}));
            QCOMPARE(gridOf({path, "notes"}), "1:Díaz & <Søren>|TRUE");
            QVERIFY(gridOf({path, "Other"}).contains("Its sheets are: Empty, Recall, Notes"));
        }
    }

    void workbookThatIsSpoiltOrUnpacksTooLargeIsRefused()
    {
        const QByteArray sound = contentsOf(QFINDTESTDATA("../../fixtures/recall-xlsxwriter.xlsx"));
        constexpr qsizetype sizeBeforeName = 22;
        constexpr qsizetype checksumBeforeName = 30;
        const qsizetype listed = sound.lastIndexOf("xl/worksheets/sheet2.xml");
        QByteArray huge = sound;
        huge[listed - sizeBeforeName + 3] = 0x20;
        QVERIFY(gridOf({m_files.put("huge.xlsx", huge)}).contains("larger than 500 MB"));
        QByteArray spoilt = sound;
        spoilt[listed - checksumBeforeName] = char(~spoilt[listed - checksumBeforeName]);
        QVERIFY(gridOf({m_files.put("spoilt.xlsx", spoilt)}).contains("damaged"));
        QVERIFY(
            gridOf({m_files.put("cut.xlsx", sound.left(sound.size() / 2))}).contains("damaged"));
    }

    void orderIsReadHoweverItIsWritten()
    {
        for (const char *cell : {"1001", "'1001", "=\"1001\"", "1,001", "1.001", "1 001", "1001.0",
                                 "- 1001,", "3. 1001", "\u200b１００１"}) {
            QCOMPARE(referenceIn(cell).value(), "1001");
        }
        for (const char *cell : {"7.41099E+12", "7,41099E+12", "1e+15"}) {
            QVERIFY(referenceIn(cell).error().message.contains("rounded"));
        }
        QCOMPARE(referenceIn("1e15").value(), "1e15");
    }

    void amountHasEveryReadingThatItsCurrencyAllows()
    {
        const auto read = [](const QString &cell, const QString &currency,
                             std::optional<DecimalMark> mark = {}) {
            QList<qint64> minors;
            std::ranges::transform(amountsIn(cell, currency, mark), std::back_inserter(minors),
                                   &Money::minor);
            return minors;
        };
        using Minors = QList<qint64>;
        QCOMPARE(read("$1,234.50", "USD"), Minors{123450});
        QCOMPARE(read("1.234,5 €", "EUR"), Minors{123450});
        QCOMPARE(read("1200.00", "JPY"), Minors{1200});
        QCOMPARE(read("1200.50", "JPY"), Minors{});
        QCOMPARE(read("1.234", "KWD"), (Minors{1234, 1'234'000}));
        QCOMPARE(read("1.234", "KWD", DecimalMark::Point), Minors{1234});
        QCOMPARE(read("1.2340", "KWD"), Minors{1234});
        QCOMPARE(read("-5", "USD"), Minors{});
    }

    void dateIsReadHoweverItIsSpelt()
    {
        const auto read = [](const QString &cell, DateOrder order = DateOrder::DayFirst) {
            return timeIn(cell, order);
        };
        const Instant local = fromEpochMs(QDateTime({2024, 3, 1}, {15, 0}).toMSecsSinceEpoch());
        for (const char *cell :
             {"2024-03-01 15:00", "2024/3/1 15:00:00", "1.3.2024 15:00", "01/03/24 3:00 PM",
              "Mar 1, 2024 3:00 pm", "1st March 2024, 15:00", "01-Mar-24 15:00", "45352.625"}) {
            QVERIFY2(read(cell) == local, cell);
        }
        QVERIFY(read("03/01/2024 15:00", DateOrder::MonthFirst) == local);
        for (const char *cell : {"2024-03-01T15:00:00.000Z", "2024-03-01 10:00:00 -0500",
                                 "2024-03-01T20:30:00+05:30"}) {
            QVERIFY2(read(cell) == fromIsoText("2024-03-01T15:00:00Z"), cell);
        }
        for (const char *cell : {"", "soon", "2024-02-30", "12", "2024-03-01 25:00", "1.3.20245",
                                 "1.3.202", "0001-01-01", "9999-12-31"}) {
            QVERIFY2(!read(cell), cell);
        }
    }
};

PORTAL_TEST(SheetsTest, QCoreApplication)
#include "SheetsTest.moc"
