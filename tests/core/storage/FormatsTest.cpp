#include "core/domain/order/Payments.h"
#include "core/services/batches/BatchService.h"
#include "core/services/outbox/OutboxService.h"
#include "core/storage/Schemas.h"
#include "core/text/MessageText.h"
#include "tests/support/TestMain.h"
#include "tests/support/VirtualDesk.h"

#include <QTest>

using namespace portal;
using namespace portal::test;

/// Each outbox in tests/fixtures was written by the command line of its format: on the store
/// "shop", one refund placed, one refused, and one left waiting with a reason and a note.
class FormatsTest : public QObject
{
    Q_OBJECT

    /// Makes `fixture` the folder's outbox, and edits it in its own format.
    static bool copyAndEdit(const QString &fixture, const QTemporaryDir &folder,
                            const std::function<void(Sql &)> &edit)
    {
        const QString path = folder.filePath("outbox.sqlite");
        const auto write = [&](Sql &sql) -> Result<void> {
            edit(sql);
            return {};
        };
        return QFile::copy(fixture, path)
               && Database::openAsItIs(path, Database::Access::ReadWrite)
                      .value()
                      ->write(write)
                      .has_value();
    }

private slots:
    void presentFormatHasAFixture()
    {
        const qsizetype format = outboxSchema().migrations.size();
        QVERIFY(!QFINDTESTDATA(QString("../../fixtures/outbox-%1.sqlite").arg(format)).isEmpty());
    }

    /// The fixture has one Medusa order of €41.53, with €10 refunded.
    void orderFileOfFormatFourOpensWhole()
    {
        const VirtualClock clock;
        const QTemporaryDir folder;
        QVERIFY(QFile::copy(QFINDTESTDATA("../../fixtures/orders-4.sqlite"),
                            folder.filePath("orders.sqlite")));
        OrderCache orders(folder.filePath("orders.sqlite"), clock);
        const Order order = orders.find({"example.com", {OrderGroup::Open}})->hits.value(0).order;
        QCOMPARE(order.stage, OrderStage::PartlyRefunded);
        QCOMPARE(leftOf(order), (Money{3153, "EUR"}));
        QCOMPARE(refundsOf(order).value(0).key, "merchant-refund:" + order.id.text() + ":1");
        QVERIFY(order.items.value(0).isPaidFor);
    }

    /// The fixture has the sandbox's first 30 orders, of which #1003 has been read with its items.
    void orderFileOfFormatSixIsIndexedAnew()
    {
        const VirtualClock clock;
        const QTemporaryDir folder;
        QVERIFY(QFile::copy(QFINDTESTDATA("../../fixtures/orders-6.sqlite"),
                            folder.filePath("orders.sqlite")));
        OrderCache orders(folder.filePath("orders.sqlite"), clock);
        QCOMPARE(orders.count().value(), 30);
        QCOMPARE(numbersOf(orders.find({"kettle siobhan"}).value()), "1003");
        QCOMPARE(numbersOf(orders.find({.filter = {.sku = "KET-03"}}).value()), "1003");
        QCOMPARE(numbersOf(orders.find({.filter = {OrderGroup::Refunded}}).value()),
                 "1014 1003 1001");
    }

    /// The fixture has the sandbox's first 30 orders.
    void orderFileOfFormatSevenIsIndexedAnew()
    {
        const VirtualClock clock;
        const QTemporaryDir folder;
        QVERIFY(QFile::copy(QFINDTESTDATA("../../fixtures/orders-7.sqlite"),
                            folder.filePath("orders.sqlite")));
        OrderCache orders(folder.filePath("orders.sqlite"), clock);
        QCOMPARE(orders.count().value(), 30);
        QCOMPARE(numbersOf(orders.find({"@example.test #1003"}).value()), "1003");
    }

    /// The program that wrote the fixture ended before it had unpacked the row for #1002.
    void packedPageOfFormatElevenIsUnpacked()
    {
        VirtualDesk world;
        const QTemporaryDir folder;
        QVERIFY(QFile::copy(QFINDTESTDATA("../../fixtures/outbox-11-packed.sqlite"),
                            folder.filePath("outbox.sqlite")));
        const auto session = Session::open({folder.path(), "clerk"}, world.environment).value();
        QVERIFY(session->journal().unpackAll());
        const QList<Operation> operations =
            session->storeNamed("shop").value()->operations.all({}).value();
        QCOMPARE(operations.size(), 2);
        const Operation &late = operations.last();
        QCOMPARE((QStringList{late.orderNumber, standing(late), late.reason, late.note,
                              late.expectation.status}),
                 (QStringList{"1002", "queued", "Recall", "T-1", "placed"}));
        QCOMPARE(late.key, keyFor(Action::Refund, late.orderId));
        QCOMPARE(late.rules.retryClass, RetryClass::ServerKeyed);
        QVERIFY(late.expectation.amount.value().minor > 0);
    }

    void batchesOfFormatElevenLearnWhatWasAskedForBefore()
    {
        VirtualDesk world;
        const QTemporaryDir folder;
        QVERIFY(copyAndEdit(QFINDTESTDATA("../../fixtures/outbox-11.sqlite"), folder, [](Sql &sql) {
            sql.run("INSERT INTO batches VALUES "
                    "(1, 1, 'refund', 'a.csv', 'clerk', '', 0, 1, 0, NULL, ''), "
                    "(2, 1, 'refund', 'b.csv', 'clerk', '', 0, 1, 0, NULL, '')");
            sql.run("INSERT INTO batch_rows VALUES "
                    "(1, 0, 1, 'a', 'ready', '', 'a', ''), "
                    "(1, 1, 2, 'a', 'duplicate', '', 'a', ''), "
                    "(2, 0, 1, 'a', 'duplicate', '', 'a', ''), "
                    "(2, 1, 2, 'a', 'duplicate', '', 'a', ''), "
                    "(2, 2, 3, 'b', 'ready', '', 'b', '')");
        }));

        const auto session = Session::open({folder.path(), "clerk"}, world.environment).value();
        BatchService batches(*session, *session->storeNamed("shop").value());
        QCOMPARE(batches.batch(BatchId(1))->askedBefore, 0);
        QCOMPARE(batches.batch(BatchId(2))->askedBefore, 1);
    }

    void keysAndSettingsOfFormatSevenBecomeColumns()
    {
        VirtualDesk world;
        const QTemporaryDir folder;
        QVERIFY(copyAndEdit(QFINDTESTDATA("../../fixtures/outbox-7.sqlite"), folder, [](Sql &sql) {
            sql.run("UPDATE stores SET auth_header = 'X-Api-Key'");
            sql.run("DROP TRIGGER operation_keeps_its_facts");
            // An id can end as a sequence number does.
            sql.run("UPDATE operations SET order_id = 'o:7', key = "
                    "'merchant-refund:o:7' WHERE id = 1");
            sql.run("UPDATE operations SET order_id = 'o:7', key = "
                    "'merchant-refund:o:7:12' WHERE id = 2");
            sql.run("UPDATE operations SET order_id = 'é', action = 'return', key = "
                    "'merchant-return:é:3', summary = '2 × \"Mug\"' WHERE id = 3");
        }));

        const auto session = Session::open({folder.path(), "clerk"}, world.environment).value();
        OpenStore &store = *session->storeNamed("shop").value();
        QCOMPARE(store.profile().settings, (Settings{{"auth_header", "X-Api-Key"}}));
        const QList<Operation> operations = store.operations.all({}).value();
        QCOMPARE((QList{operations[0].sequence, operations[1].sequence, operations[2].sequence}),
                 (QList{0, 12, 3}));
        QCOMPARE(toText(operations[2].summary), "2 × \"Mug\"");
    }

    void outboxOfEachFormatOpensWhole_data()
    {
        QTest::addColumn<QString>("fixture");
        QTest::newRow("1") << QFINDTESTDATA("../../fixtures/outbox-1.sqlite");
        QTest::newRow("2") << QFINDTESTDATA("../../fixtures/outbox-2.sqlite");
        QTest::newRow("3") << QFINDTESTDATA("../../fixtures/outbox-3.sqlite");
        QTest::newRow("4") << QFINDTESTDATA("../../fixtures/outbox-4.sqlite");
        QTest::newRow("5") << QFINDTESTDATA("../../fixtures/outbox-5.sqlite");
        QTest::newRow("6") << QFINDTESTDATA("../../fixtures/outbox-6.sqlite");
        QTest::newRow("7") << QFINDTESTDATA("../../fixtures/outbox-7.sqlite");
        QTest::newRow("8") << QFINDTESTDATA("../../fixtures/outbox-8.sqlite");
        QTest::newRow("9") << QFINDTESTDATA("../../fixtures/outbox-9.sqlite");
        QTest::newRow("10") << QFINDTESTDATA("../../fixtures/outbox-10.sqlite");
        QTest::newRow("11") << QFINDTESTDATA("../../fixtures/outbox-11.sqlite");
        QTest::newRow("12") << QFINDTESTDATA("../../fixtures/outbox-12.sqlite");
    }
    void outboxOfEachFormatOpensWhole()
    {
        QFETCH(QString, fixture);
        VirtualDesk world;
        const QTemporaryDir folder;
        QVERIFY(QFile::copy(fixture, folder.filePath("outbox.sqlite")));
        const auto session = Session::open({folder.path(), "clerk"}, world.environment).value();
        QVERIFY(session->outbox().checkIntegrity());

        OpenStore &store = *session->storeNamed("shop").value();
        const QList<Operation> operations = store.operations.all({}).value();
        QStringList found;
        for (const Operation &operation : operations) {
            found << QString("#%1 %2 in %3 steps")
                         .arg(operation.orderNumber, standing(operation))
                         .arg(store.operations.history(operation)->size());
        }
        QCOMPARE(found, (QStringList{"#1001 succeeded placed in 3 steps",
                                     "#1009 rejected in 3 steps", "#1002 queued in 1 steps"}));
        QVERIFY(toText(operations[1].problem.message).startsWith("This order has no card charge"));
        QCOMPARE(toText(store.operations.history(operations[0])->at(1).message),
                 "Sending to the store.");
        QCOMPARE(operations.first().payout, Payout::Paid);
        QCOMPARE(operations.last().reason + ", " + operations.last().note, "Recall, T-1");
        QVERIFY(OutboxService(*session, store).withdraw(operations.last().key));
    }
};

PORTAL_TEST(FormatsTest, QCoreApplication)
#include "FormatsTest.moc"
