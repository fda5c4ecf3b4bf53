#include "core/backends/Backends.h"
#include "core/services/stores/StoreService.h"
#include "core/stores/StoreInput.h"
#include "tests/support/TestMain.h"
#include "tests/support/VirtualDesk.h"

#include <QTest>

using namespace portal;
using namespace portal::test;
using namespace std::chrono_literals;

class StoresTest : public QObject
{
    Q_OBJECT

private slots:
    void addressHasOneSpelling()
    {
        for (const char *typed : {"https://shop.example/api", " HTTPS://Shop.Example:443/api/ ",
                                  "https://shop.example./v2/../api//"}) {
            QCOMPARE(parseAddress(typed)->toString(), "https://shop.example/api");
        }
        QCOMPARE(parseAddress("https://shop.example/")->toString(), "https://shop.example");
    }

    void plainHttpIsForLoopbackOnly()
    {
        for (const char *good : {"http://127.0.0.1:8080", "http://localhost", "http://[::1]:9"}) {
            QVERIFY2(parseAddress(good), good);
        }
        for (const char *bad : {"http://shop.example", "http://127.0.0.1.shop.example",
                                "http://localhost@shop.example", "https://me:secret@shop.example",
                                "https://shop.example?key=1", "ftp://localhost", "https://", ""}) {
            QVERIFY2(failedWith(parseAddress(bad), ErrorCode::InvalidInput), bad);
        }
    }

    void keyAndHeaderCannotAddHeaders()
    {
        QVERIFY(!parseSecret({}, "fdk_1\r\nX-Other: 1"));
        QVERIFY(!storeKindNamed("flightdeck").setting("auth_header")->parse("X-Key: 1\r\nX-Other"));
        QVERIFY(!storeKindNamed("flightdeck").setting("auth_header")->parse("Content-Length"));
        QCOMPARE(parseSecret({}, " fdk_1\r\n").value(), "fdk_1");
    }

    void oneWritableProfilePerAddressAndTenant()
    {
        const VirtualDesk fixture;
        StoreService stores(*fixture.session);
        QVERIFY(failedWith(stores.add({"twin", "https://SHOP.example/"}), ErrorCode::Conflict));
        QVERIFY(stores.add(
            {.name = "tenant", .address = "https://shop.example", .settings = {{"tenant", "b"}}}));
        QVERIFY(
            stores.add({.name = "support", .address = "https://shop.example", .readOnly = true}));
        QVERIFY(stores.add({"other", "https://other.example"}));
        QVERIFY(failedWith(stores.edit(*fixture.store, {.address = "https://other.example"}),
                           ErrorCode::Conflict));
    }

    void newAddressPutsUnsettledWorkInReview()
    {
        VirtualDesk fixture;
        fixture.network.latency = [](const HttpRequest &request) { return request.body ? 3s : 0s; };
        fixture.answerWrites([](const HttpRequest &) { return lost(); });
        fixture.saveRefund("inFlight");
        const auto dispatcher = fixture.startSending();
        fixture.clock.advance(1s);
        fixture.saveRefund("waiting");

        QVERIFY(StoreService(*fixture.session)
                    .edit(*fixture.store, {.address = "https://new.example"}));
        fixture.clock.advance(1min);
        QCOMPARE(standing(fixture.stored("inFlight")), "unknown address_changed");
        QCOMPARE(standing(fixture.stored("waiting")), "queued address_changed");
        QCOMPARE(fixture.network.writeCount(), 1);
    }

    void outcomeBelongsToItsStore()
    {
        VirtualDesk fixture;
        const QString key = fixture.saveRefund("o1").key;
        const StoreId other =
            StoreService(*fixture.session).add({"other", "https://other.example"})->id;
        QVERIFY(!fixture.session->store(other).value()->operations.byKey(key).value());
        QCOMPARE(fixture.session->journal().save(intentOf(Action::Cancel, "o1", other))->how,
                 Saving::New);
    }

    void addressThatWasPaidAtCannotPassToASecondProfile()
    {
        VirtualDesk fixture;
        StoreService stores(*fixture.session);
        fixture.saveRefund("o1");
        const auto dispatcher = fixture.startSending();
        fixture.clock.advance(1s);
        QVERIFY(stores.edit(*fixture.store, {.address = "https://new.example"}));
        const Result<StoreProfile> twin = stores.add({"twin", "https://shop.example"});
        QVERIFY(twin.error().message.contains("paid orders at this address"));
        QVERIFY(stores.edit(*fixture.session->selectedStore().value(),
                            {.address = "https://shop.example"}));
    }
};

PORTAL_TEST(StoresTest, QCoreApplication)
#include "StoresTest.moc"
