#include "tests/medusa/LiveMedusa.h"
#include "tests/support/Files.h"
#include "tests/support/TestMain.h"

#include <QTest>

using namespace portal;
using namespace portal::test;

/// Batches and reports. Other tests' orders are in the same store.
class LiveBooksTest : public QObject
{
    Q_OBJECT

    static QStringList differencesOn(const Cli &desk, const QString &order)
    {
        QStringList found;
        for (const QJsonObject &each : desk.json({"reconcile"}).objects()) {
            if (each["order_id"] == order) {
                found << QString("%1 %2")
                             .arg(each["difference"].toString())
                             .arg(each["there_minor"].toInt());
            }
        }
        return found;
    }

    LiveMedusa m_medusa;

private slots:
    void batchPaysItsAmountsOnceAndIsReported()
    {
        const QStringList orders{m_medusa.addOrder("1500"), m_medusa.addOrder("3000", "jpy"),
                                 m_medusa.addOrder("5")};
        Cli desk;
        m_medusa.connect(desk);
        const QByteArray sheet =
            QString("Goodwill\n\nORDER;Amount\n#%1;1.012,50\n#%2;¥700\n#%3;5,01\n")
                .arg(m_medusa.numberOf(orders[0]), m_medusa.numberOf(orders[1]),
                     m_medusa.numberOf(orders[2]))
                .toUtf8();
        for (int run = 0; run < 2; ++run) {
            QCOMPARE(desk.run({"import", "-", "--action", "refund", "--yes"}, sheet).exitCode, 3);
            QCOMPARE(m_medusa.refundRows(orders[0]),
                     {"1012.5 merchant-refund:" + orders[0] + ":1"});
            QCOMPARE(m_medusa.refundRows(orders[1]), {"700 merchant-refund:" + orders[1] + ":1"});
            QCOMPARE(m_medusa.refundRows(orders[2]), QStringList());
        }

        QMap<QString, int> settled;
        for (const QJsonObject &line : desk.json({"report"}).objects()) {
            if (line["settled_count"].toInt() > 0) {
                settled.insert(line["currency"].toString(), line["settled_minor"].toInt());
            }
        }
        QCOMPARE(settled, (QMap<QString, int>{{"JPY", 700}, {"USD", 101250}}));
        const QString file = desk.dataDir() + "/written.csv";
        for (const QStringList &command :
             QList<QStringList>{{"batch", "result", "1", file}, {"export", file, "--overwrite"}}) {
            QCOMPARE(desk.run(command).exitCode, 0);
            QVERIFY(contentsOf(file).contains("1012.50"));
        }
        QCOMPARE(differencesOn(desk, orders[0]), QStringList());
    }

    void batchWithoutAmountsPaysWhatIsLeft_data()
    {
        QTest::addColumn<QString>("action");
        QTest::addRow("refund") << "refund";
        QTest::addRow("cancel") << "cancel";
    }

    void batchWithoutAmountsPaysWhatIsLeft()
    {
        QFETCH(const QString, action);
        const QString order = m_medusa.addOrder("50");
        m_medusa.refund(order, "20", "By phone");
        Cli desk;
        m_medusa.connect(desk);
        QCOMPARE(desk.run({"import", "-", "--action", action, "--yes"}, order.toUtf8()).exitCode,
                 0);
        QCOMPARE(m_medusa.refundedByPayment(order), {"50"});
        // Other tests' refunds give lines of their own.
        const QList<QJsonObject> lines = desk.json({"report", "--by", "currency"}).objects();
        const auto dollars = std::ranges::find(
            lines, "USD", [](const QJsonObject &line) { return line["currency"].toString(); });
        QVERIFY(dollars != lines.end());
        QCOMPARE(dollars->value("settled_minor").toInt(), 3000);
        QCOMPARE(differencesOn(desk, order), {"refunded_there_not_here 2000"});
    }

    void reconciliationShowsAKeyThatWasPaidTwice()
    {
        const QString order = m_medusa.addOrder("50");
        Cli desk;
        m_medusa.connect(desk);
        QCOMPARE(desk.run({"refund", order, "--amount", "10", "--yes"}).exitCode, 0);
        // What a second desk sends if its pre-check came just before our payment.
        m_medusa.refund(order, "10", "merchant-refund:" + order + ":1");
        QCOMPARE(differencesOn(desk, order), {"paid_twice 1000"});
    }
};

PORTAL_TEST(LiveBooksTest, QCoreApplication)
#include "LiveBooksTest.moc"
