#include "tests/support/BatchDesk.h"
#include "tests/support/TestMain.h"
#include "tests/support/Values.h"

#include <QTest>

using namespace portal;
using namespace portal::test;

/// Each order has three kettles for 50 and a mug for 11.90. One kettle of 1003 is refunded.
class ItemBatchTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<BatchDesk> m_desk;

private slots:
    void init()
    {
        m_desk = std::make_unique<BatchDesk>();
        const QJsonObject earlier = medusaRefund(16.66, "merchant-refund:order_1003:1 (item_1 x1)");
        m_desk->putOrders(
            {taxedOrder({}, 1001), taxedOrder({}, 1002), taxedOrder({earlier}, 1003)});
    }

    void fileGives_data()
    {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QString>("outcome");
        const auto row = [](const char *name, const QByteArray &rows, const char *outcome) {
            QTest::newRow(name) << "Order,SKU,Quantity\n" + rows << outcome;
        };
        row("what was paid", "1001,KET-01,1\n1002,MUG-02,1", "1666 1190");
        row("all units", "1001,KET-01,all\n1002,KET-01,3", "5000 5000");
        row("two items of an order", "1001,KET-01,2\n1002,MUG-02,1\n1001,MUG-02,1",
            "4523 1190 combined");
        row("more than was bought", "1001,KET-01,4", "blocked");
        row("an item that it lacks", "1001,KET-02,1\n1001,MUG-02,1", "blocked blocked");
        row("one item twice", "1001,KET-01,1\n1001,KET-01,1", "blocked blocked");
        row("no quantity", "1001,KET-01,\n1002,KET-01,0\n1003,MUG-02,1.5",
            "invalid invalid invalid");
        row("a number that is taken", "1003,MUG-02,1", "blocked");
        QTest::newRow("as people save it")
            << QByteArray("Sample recall\n\nqty;sku;order #\n2.0; ket-01 ;#1001\n\n") << "3333";
        QTest::newRow("amounts win")
            << QByteArray("Order,SKU,Quantity,Amount\n1001,KET-01,1,5") << "500";
    }
    void fileGives()
    {
        QFETCH(QByteArray, file);
        QTEST(outcomeOf(m_desk->preview(file)), "outcome");
    }

    void fileWithNoQuantitiesIsAskedAbout()
    {
        QVERIFY(outcomeOf(m_desk->preview("Order,SKU\n1001,KET-01")).startsWith("asks"));
    }

    void storeThatRefundsWholeOrdersNeverTakesItemsForThose()
    {
        const BatchDesk flightdeck("flightdeck");
        QVERIFY(
            outcomeOf(flightdeck.preview("Order,SKU,Quantity\n1001,KET-01,1")).startsWith("asks"));
        const Result<BatchPreview> selection = flightdeck.ask().preview(
            BatchRequest::ofOrders(Action::Refund, {idOf("order_1001")}, "KET-01"));
        QVERIFY(!selection || selection->totals.isEmpty()
                || !selection->columns.questions().isEmpty());
    }

    void selectionRefundsAllUnitsAndAgainSavesNothing()
    {
        const BatchRequest request = BatchRequest::ofOrders(
            Action::Refund, {idOf("order_1001"), idOf("order_1003")}, "ket-01");
        const BatchPreview first = m_desk->ask().preview(request).value();
        QCOMPARE(outcomeOf(first), "5000 blocked");
        QVERIFY(saveWithYes(m_desk->ask(), first));
        const Operation saved = m_desk->store->operations.all({})->first();
        QCOMPARE(saved.key, "merchant-refund:order_1001:1");
        QCOMPARE(refundInputOf(saved).items, (QList<ItemCount>{{"item_1", 3}}));
        QCOMPARE(outcomeOf(m_desk->ask().preview(request)), "duplicate blocked");
    }

    void furtherRefundIsOnlyForAnItemThatHasHadNone()
    {
        const auto further = [this](const QString &sku) {
            BatchRequest request =
                BatchRequest::ofOrders(Action::Refund, {idOf("order_1003")}, sku);
            request.sequence = 2;
            return outcomeOf(m_desk->ask().preview(request));
        };
        QCOMPARE(further("MUG-02"), "1190");
        QCOMPARE(further("KET-01"), "blocked");
    }
};

PORTAL_TEST(ItemBatchTest, QCoreApplication)
#include "ItemBatchTest.moc"
