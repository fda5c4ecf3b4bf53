#include "core/desk/LookUpOrders.h"
#include "tests/support/VirtualDesk.h"

#include <QJsonArray>
#include <QTest>
#include <QUrlQuery>

using namespace portal;
using namespace portal::test;
using namespace std::chrono_literals;

/// The local copy: sync, search, and turning a number into an id.
class OrdersTest : public QObject
{
    Q_OBJECT

    static QJsonObject wireOrder(int number, const QString &updatedAt = "2030-01-01T00:00:00Z")
    {
        return {{"id", QString("o%1").arg(number)},
                {"order_number", number},
                {"updated_at", updatedAt}};
    }

    /// Serves `orders`, newest first, three at a time.
    static HttpResult pageOf(const QList<QJsonValue> &orders, const HttpRequest &request)
    {
        QJsonArray page;
        for (const QJsonValue &order :
             orders.mid(QUrlQuery(request.url).queryItemValue("offset").toInt(), 3)) {
            page.append(order);
        }
        return answer(200, QJsonObject{{"orders", page}});
    }

    Result<SyncSummary> sync(VirtualDesk &fixture)
    {
        Result<SyncSummary> result = failure(ErrorCode::StoreUnavailable, "never finished");
        LookUpOrders(*fixture.desk, *fixture.store)
            .sync(
                this, [](qint64) {}, [&](const Result<SyncSummary> &done) { result = done; });
        fixture.clock.advance(10s);
        return result;
    }

    static QString numbers(const QList<Order> &orders)
    {
        QStringList numbers;
        for (const Order &order : orders) {
            numbers << order.number;
        }
        return numbers.join(' ');
    }

private slots:
    void syncCopesWithACapArrivalsAndAMalformedOrder()
    {
        VirtualDesk fixture;
        QList<QJsonValue> orders{wireOrder(7), wireOrder(6), QJsonObject{{"status", "placed"}},
                                 wireOrder(4), wireOrder(3), wireOrder(2),
                                 wireOrder(1)};
        int arrivals = 0;
        fixture.network.respond = [&](const HttpRequest &request) {
            const HttpResult page = pageOf(orders, request);
            for (; arrivals < 3; ++arrivals) {
                orders.prepend(wireOrder(8 + arrivals));
            }
            return page;
        };
        const SyncSummary summary = sync(fixture).value();
        QCOMPARE(summary.skipped, 1);
        QVERIFY(!summary.pagesRepeated);
        QCOMPARE(numbers(fixture.store->orders.find({}).value()), "7 6 4 3 2 1");
        QVERIFY(sync(fixture));
        QCOMPARE(fixture.store->orders.count().value(), 9);
    }

    void syncEndsWhenAServerIgnoresTheOffset()
    {
        VirtualDesk fixture;
        fixture.network.respond = [](auto &) { return pageOf({wireOrder(1)}, {}); };
        QVERIFY(sync(fixture).value().pagesRepeated);
        QCOMPARE(fixture.network.requests.size(), 4);
    }

    void nextSyncStartsFromTheServersTimeBeforeThisOne()
    {
        VirtualDesk fixture;
        const QList<QJsonValue> orders{wireOrder(4, "2001-01-01T00:01:00Z"), wireOrder(3, ""),
                                       wireOrder(2, ""), wireOrder(1, "2001-01-01T09:00:00Z")};
        fixture.network.respond = [&](const HttpRequest &request) {
            return pageOf(orders, request);
        };
        QVERIFY(sync(fixture));
        QVERIFY(sync(fixture));
        QCOMPARE(QUrlQuery(fixture.network.requests.last().url).queryItemValue("updated_since"),
                 "2001-01-01T00:00:55.000Z");
    }

    void laterReadingLosesNothingAndEarlierOneChangesNothing()
    {
        const VirtualDesk fixture;
        OrderCache &cache = fixture.store->orders;
        const Instant noon = fixture.clock.now();
        QVERIFY(cache.put({{.id = idOf("o1"),
                            .status = "placed",
                            .currency = "USD",
                            .total = dollars(5),
                            .updatedAt = noon,
                            .items = {{"Mug", "M", 2}}}}));
        QVERIFY(cache.put({{.id = idOf("o1"), .status = "refunded", .updatedAt = noon + 1s}}));
        QVERIFY(cache.put({{.id = idOf("o1"), .status = "placed", .updatedAt = noon}}));

        const Order order = cache.byId(idOf("o1")).value().value();
        QCOMPARE(order.status, "refunded");
        QCOMPARE(order.total, dollars(5));
        QCOMPARE(order.items.value(0).quantity, 2);
        QVERIFY(!order.items.value(0).total);
    }

    void finds_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("found");
        const auto row = [](const char *text, const char *found) {
            QTest::addRow("[%s]", text) << QString::fromUtf8(text) << found;
        };
        row("", "10012 1002 1001");
        row("1001", "1001 10012");
        row("#1001", "1001 10012");
        row("Order #1001 ", "1001 10012");
        row("id-b", "1002");
        row("DÍAZ", "1001");
        row("diaz 49,90", "1001");
        row("o'brien", "1002");
        row("山田", "10012");
        row("(202) 555-0142", "1001");
        row("%", "");
        row("\" OR 1 --", "");
    }
    void finds()
    {
        QFETCH(QString, text);
        const VirtualDesk fixture;
        QVERIFY(fixture.store->orders.put(
            {{.id = idOf("id-a"),
              .number = "1001",
              .currency = "USD",
              .total = dollars(4990),
              .customerName = "Ana Díaz",
              .customerPhone = "+1 202 555 0142"},
             {.id = idOf("id-b"), .number = "1002", .customerName = "Sam O'Brien"},
             {.id = idOf("id-c"), .number = "10012", .customerName = "山田花子"}}));
        QTEST(numbers(fixture.store->orders.find({text}).value()), "found");
    }

    void pagesByKeyAndFiltersByStage()
    {
        const VirtualDesk fixture;
        OrderCache &cache = fixture.store->orders;
        for (int number = 1; number <= 5; ++number) {
            QVERIFY(cache.put({{.id = idOf(QString("o%1").arg(number)),
                                .number = QString::number(number),
                                .status = "any",
                                .stage = OrderStage(number % 2)}}));
        }
        const QList<Order> first = cache.find({.limit = 2}).value();
        QCOMPARE(numbers(first + cache.find({.after = first.last()}).value()), "5 4 3 2 1");
        QCOMPARE(numbers(cache.find({.stage = OrderStage::Open}).value()), "4 2");
    }

    void ambiguousNumberIsNeverGuessed()
    {
        const VirtualDesk fixture;
        QVERIFY(fixture.store->orders.put({{.id = idOf("a"), .number = "7"},
                                           {.id = idOf("b"), .number = "7"},
                                           {.id = idOf("c"), .number = "8"},
                                           {.id = idOf("8"), .number = "9"}}));
        LookUpOrders orders(*fixture.desk, *fixture.store);
        QVERIFY(failedWith(orders.resolve("#7"), ErrorCode::Refused));
        QVERIFY(failedWith(orders.resolve("8"), ErrorCode::Refused));
        QCOMPARE(orders.resolve("#8")->text(), "c");
        QCOMPARE(orders.resolve("#9")->text(), "8");
    }
};

QTEST_GUILESS_MAIN(OrdersTest)
#include "OrdersTest.moc"
