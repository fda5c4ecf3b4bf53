#include "core/services/orders/OrderService.h"
#include "core/storage/Schemas.h"
#include "core/views/Overview.h"
#include "tests/support/TestMain.h"
#include "tests/support/VirtualDesk.h"

#include <QDir>
#include <QJsonArray>
#include <QSignalSpy>
#include <QTest>
#include <QUrlQuery>

using namespace portal;
using namespace portal::test;
using namespace std::chrono_literals;

namespace {

/// A store's list of orders, served a few at a time by a clock of its own, far from the desk's.
struct Shop
{
    explicit Shop(VirtualDesk &fixture, int count)
    {
        while (orders.size() < count) {
            add();
        }
        fixture.network.respond = [this](const HttpRequest &request) { return serve(request); };
    }

    QString tick() { return toIsoText(now += 1min); }

    void add()
    {
        const int number = int(orders.size()) + 1;
        orders.prepend(
            {{"id", QString("o%1").arg(number)}, {"order_number", number}, {"updated_at", tick()}});
    }

    void refund(int number)
    {
        QJsonObject &order = orders[orders.size() - number];
        order["status"] = "refunded";
        order["updated_at"] = tick();
    }

    HttpResult serve(const HttpRequest &request)
    {
        const QUrlQuery query(request.url);
        QList<QJsonObject> listed = orders;
        listed.removeIf([&](const QJsonObject &order) {
            return order["updated_at"].toString() < query.queryItemValue("updated_since");
        });
        QJsonArray page;
        for (const QJsonObject &order :
             listed.mid(query.queryItemValue("offset").toInt(), pageSize)) {
            page.append(order);
        }
        served += page.size();
        afterPage(++pages);
        return answer(200, QJsonObject{{"orders", page}});
    }

    QList<QJsonObject> orders;
    Instant now = fromIsoText("2001-01-01T00:00:00Z").value();
    std::function<void(int)> afterPage = [](int) {};
    int pageSize = 3;
    int pages = 0;
    qsizetype served = 0;
};

} // namespace

class SyncTest : public QObject
{
    Q_OBJECT

    static Result<SyncSummary> sync(VirtualDesk &fixture)
    {
        QObject context;
        std::optional<Result<SyncSummary>> result;
        OrderService(*fixture.session, *fixture.store)
            .sync(
                &context, [](qint64) {}, [&](const Result<SyncSummary> &done) { result = done; });
        while (!result) {
            fixture.clock.advance(10ms);
            QCoreApplication::processEvents();
        }
        return *result;
    }

    static QString found(const VirtualDesk &fixture, std::optional<OrderGroup> group = {})
    {
        return numbersOf(fixture.store->orders.find({.filter = {group}}).value());
    }

    static QString statusText(VirtualDesk &fixture)
    {
        return toText(fixture.store->sync.status().value(),
                      fixture.store->sync.status()->syncedAt.value_or(Instant()));
    }

private slots:
    void losesNothingThatArrivesOrChangesMeanwhile()
    {
        VirtualDesk fixture;
        Shop shop(fixture, 9);
        shop.afterPage = [&](int page) {
            if (page == 1) {
                shop.refund(8); // Behind the walk,
                shop.refund(2); // and later, ahead of it.
                for (int arrival = 0; arrival < 3; ++arrival) {
                    shop.add(); // A whole page, so that the second is the first again.
                }
            }
        };
        QVERIFY(!sync(fixture).value().pagesRepeated);
        QCOMPARE(found(fixture), "12 11 10 9 8 7 6 5 4 3 2 1");
        QCOMPARE(found(fixture, OrderGroup::Refunded), "8 2");
        QCOMPARE(statusText(fixture), "12 orders, updated just now");
    }

    void laterSyncsFetchOnlyChanges()
    {
        VirtualDesk fixture;
        Shop shop(fixture, 30);
        QVERIFY(sync(fixture));
        // Oldest last, so that the latest change is on the last page of changes.
        for (int number = 20; number > 10; --number) {
            shop.refund(number);
        }
        QCOMPARE(sync(fixture)->fetched, 11);
        QVERIFY(sync(fixture));
        QCOMPARE(sync(fixture)->fetched, 1);
        QCOMPARE(found(fixture, OrderGroup::Refunded), "20 19 18 17 16 15 14 13 12 11");
    }

    void orderDatedInTheFutureHidesNoChange()
    {
        VirtualDesk fixture;
        Shop shop(fixture, 3);
        shop.orders[0]["updated_at"] = "2099-01-01T00:00:00.000Z";
        QVERIFY(sync(fixture));
        shop.refund(1);
        shop.refund(3);
        QVERIFY(sync(fixture));
        QCOMPARE(found(fixture, OrderGroup::Refunded), "3 1");
    }

    void deletionBehindTheWalkHidesNoOrder()
    {
        VirtualDesk fixture;
        Shop shop(fixture, 250);
        shop.pageSize = 100;
        shop.afterPage = [&](int page) {
            if (page == 1) {
                shop.orders.remove(10, 2);
            }
        };
        QCOMPARE(sync(fixture)->fetched, 250);
        QCOMPARE(fixture.store->orders.count().value(), 250);
    }

    void resumedSyncOfUndatedOrdersReadsTheTopAgain()
    {
        VirtualDesk fixture;
        Shop shop(fixture, 9);
        fixture.network.respond = [&](const HttpRequest &request) {
            for (QJsonObject &order : shop.orders) {
                order.remove("updated_at");
            }
            return shop.pages == 2 ? lost() : shop.serve(request);
        };
        QVERIFY(!sync(fixture));
        shop.add();
        ++shop.pages;
        QVERIFY(sync(fixture));
        QCOMPARE(found(fixture), "10 9 8 7 6 5 4 3 2 1");
    }

    void listsEverythingWhereChangesAreRefused()
    {
        VirtualDesk fixture;
        Shop shop(fixture, 5);
        fixture.network.respond = [&](const HttpRequest &request) {
            return request.url.query().contains("updated_since") ? answer(400)
                                                                 : shop.serve(request);
        };
        QVERIFY(sync(fixture));
        shop.refund(1);
        shop.served = 0;
        QVERIFY(sync(fixture));
        QCOMPARE(shop.served, 5);
        QCOMPARE(found(fixture, OrderGroup::Refunded), "1");
    }

    void waitsOutARateLimitAndThenStaysBelowIt()
    {
        VirtualDesk fixture;
        Shop shop(fixture, 60);
        Instant allowedFrom;
        int limited = 0;
        fixture.network.respond = [&](const HttpRequest &request) {
            if (fixture.clock.now() < std::exchange(allowedFrom, fixture.clock.now() + 400ms)) {
                ++limited;
                return answer(429);
            }
            return shop.serve(request);
        };
        QCOMPARE(sync(fixture).value().fetched, 60);
        QCOMPARE(limited, 2);

        fixture.network.respond = [](const HttpRequest &) { return answer(429); };
        QVERIFY(failedWith(sync(fixture), ErrorCode::StoreUnavailable));
    }

    void noticesWhatAnotherProcessWrites()
    {
        VirtualDesk fixture;
        const auto other = fixture.openAgain();
        OrderCache &orders = other->selectedStore().value()->orders;
        orders.checkForChanges();
        const QSignalSpy changes(&orders, &OrderCache::changed);
        orders.checkForChanges();
        QCOMPARE(changes.size(), 0);
        fixture.putOrders({{.id = idOf("o1")}});
        orders.checkForChanges();
        QCOMPARE(changes.size(), 1);
    }

    void resumesWhereItStoppedAndCatchesUp()
    {
        VirtualDesk fixture;
        Shop shop(fixture, 900);
        fixture.network.respond = [&](const HttpRequest &request) {
            return shop.pages == 250 ? lost() : shop.serve(request);
        };
        QVERIFY(failedWith(sync(fixture), ErrorCode::StoreUnavailable));
        QCOMPARE(statusText(fixture), "750 orders, incomplete; cannot update now");

        shop.refund(899);
        shop.add();
        shop.served = 0;
        ++shop.pages;
        QVERIFY(sync(fixture));
        QCOMPARE(fixture.store->orders.count().value(), 901);
        QCOMPARE(found(fixture, OrderGroup::Refunded), "899");
        QVERIFY(shop.served < 400);
    }

    void malformedOrderIsReportedAndSkipped()
    {
        VirtualDesk fixture;
        Shop shop(fixture, 5);
        shop.orders[2]["id"] = QJsonObject();
        QCOMPARE(sync(fixture)->skipped, 1);
        QVERIFY(sync(fixture));
        QCOMPARE(found(fixture), "5 4 2 1");
        QCOMPARE(statusText(fixture), "4 orders, updated just now; 1 unreadable and skipped");
    }

    void endsAndSaysSoWhenAServerIgnoresTheOffset()
    {
        VirtualDesk fixture;
        Shop shop(fixture, 5);
        fixture.network.respond = [&](const HttpRequest &) { return shop.serve({}); };
        QVERIFY(sync(fixture)->pagesRepeated);
        QCOMPARE(statusText(fixture), "3 orders, updated just now; older ones may be missing");

        shop.afterPage = [&](int) { shop.add(); };
        QVERIFY(sync(fixture)->pagesRepeated);

        shop.afterPage = [](int) {};
        fixture.network.respond = [&](const HttpRequest &request) { return shop.serve(request); };
        QVERIFY(sync(fixture));
        QCOMPARE(fixture.store->orders.count().value(), shop.orders.size());
        QVERIFY(fixture.store->sync.status()->isComplete());
    }

    void copyThrownAwayMidwayIsNeverCalledComplete()
    {
        VirtualDesk fixture;
        Shop shop(fixture, 9);
        shop.afterPage = [&](int page) {
            if (page == 2) {
                QVERIFY(fixture.store->orders.clear());
            }
        };
        QVERIFY(!sync(fixture));
        QVERIFY(!fixture.store->sync.status()->syncedAt);
        QVERIFY(sync(fixture));
        QCOMPARE(fixture.store->orders.count().value(), 9);
    }

    void saysWhenAStoreOffersNoReads()
    {
        VirtualDesk fixture;
        QVERIFY(!sync(fixture));
        QCOMPARE(statusText(fixture), "This store offers no order reads");
        QVERIFY(!fixture.openAgain()->selectedStore().value()->sync.status()->readsOffered);

        const Shop shop(fixture, 2);
        QVERIFY(sync(fixture));
        QCOMPARE(statusText(fixture), "2 orders, updated just now");
    }

    void refundDoesNotWaitForAPageThatProbesAnUnreachableStore()
    {
        VirtualDesk fixture;
        const auto online =
            std::exchange(fixture.network.respond, [](auto &) { return neverConnected(); });
        QVERIFY(!sync(fixture));
        fixture.network.respond = online;
        fixture.network.latency = [](const HttpRequest &request) {
            return request.url.hasQuery() ? 29s : 0s;
        };
        fixture.store->sync.start();
        fixture.clock.advance(1s);
        fixture.saveRefund("o1");
        const auto dispatcher = fixture.startSending();
        fixture.clock.advance(1ms);
        QCOMPARE(standing(fixture.stored("o1")), "succeeded placed");
    }

    void refundWaitsForNeitherAPageNorTheCopysLock()
    {
        VirtualDesk fixture;
        const auto isPage = [](const HttpRequest &request) { return request.url.hasQuery(); };
        fixture.network.latency = [&](const HttpRequest &request) {
            return isPage(request) ? 29s : 0s;
        };
        fixture.network.respond = [](const HttpRequest &request) {
            return request.body ? answer(201) : answer(200, R"({"order":{"id":"o1"}})");
        };
        fixture.store->sync.start();
        const auto dispatcher = fixture.startSending();
        fixture.clock.advance(1s);

        const QString path =
            QDir(fixture.folder.path()).entryInfoList({"orders-*.sqlite"}).first().filePath();
        QVERIFY(Database::open(path, orderCacheSchema()).value()->write([&](Sql &) -> Result<void> {
            fixture.saveRefund("o1");
            fixture.clock.advance(1ms);
            return {};
        }));
        QCOMPARE(standing(fixture.stored("o1")), "succeeded placed");
        // It waited for the lock on another thread, and did not time out on this one.
        QTRY_VERIFY(fixture.store->orders.byId(idOf("o1")).value());
    }
};

PORTAL_TEST(SyncTest, QCoreApplication)
#include "SyncTest.moc"
