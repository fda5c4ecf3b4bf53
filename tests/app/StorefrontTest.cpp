#include "tests/support/Sandbox.h"
#include "tests/support/TestMain.h"

#include <QJsonDocument>
#include <QTest>

using namespace portal;
using namespace portal::test;

/// The sandbox's tenant routes, called as a storefront would call them.
class StorefrontTest : public QObject
{
    Q_OBJECT

    static QJsonDocument json(const HttpResult &result)
    {
        return QJsonDocument::fromJson(result.body);
    }

    static QJsonObject cartOf(const QStringList &skus, const QString &card = "4242424242424242")
    {
        QJsonArray items;
        for (const QString &sku : skus) {
            items << QJsonObject{{"variant_id", "variant-" + sku}, {"quantity", 1}};
        }
        return {{"customer_ref", "guest:sample@example.test"},
                {"items", items},
                {"card", QJsonObject{{"number", card}}}};
    }

    static QStringList movedKeys(Sandbox &sandbox)
    {
        QStringList keys;
        for (const auto &payment : sandbox.payments()) {
            keys << payment.toObject().value("key").toString();
        }
        keys.sort();
        return keys;
    }

    static QJsonObject returnOfFirstItem(Sandbox &sandbox, int number)
    {
        const QJsonValue item = sandbox.items(number).at(0);
        return {{"order_id", sandbox.orderId(number)},
                {"person_id", sandbox.order(number).value("person_id")},
                {"reason", "Too small"},
                {"lines", QJsonArray{QJsonObject{{"order_item_id", item["id"]},
                                                 {"quantity", item["quantity"]}}}}};
    }

private slots:
    void fiftyCheckoutsAtOnceMakeOneOrderAndOneCharge()
    {
        Sandbox sandbox;
        // A transport each, since one opens only six connections.
        std::array<NetworkTransport, 50> shoppers;
        QList<HttpResult> replies;
        for (NetworkTransport &shopper : shoppers) {
            shopper.send(sandbox.tenantWrite("/checkout", cartOf({"MUG-01"}), "K"), this,
                         [&](const HttpResult &result) { replies << result; });
        }
        QTRY_COMPARE_WITH_TIMEOUT(replies.size(), 50, 60'000);

        QCOMPARE(std::ranges::count(replies, 201, &HttpResult::status), 1);
        QCOMPARE(std::ranges::count(replies, 200, &HttpResult::status), 49);
        for (const HttpResult &reply : std::as_const(replies)) {
            QCOMPARE(json(reply)["order"]["order_number"].toInt(), 1031);
            QCOMPARE(json(reply)["replayed"].toBool(), reply.status == 200);
        }
        QCOMPARE(sandbox.orders().size(), 31);
        QCOMPARE(sandbox.records("event").size(), 1);
        QCOMPARE(movedKeys(sandbox),
                 (QStringList{"checkout:K", "checkout:K:capture", "checkout:K:intent"}));
    }

    void eachTenderHasItsOwnKey()
    {
        Sandbox sandbox;
        sandbox.changeRecord("store_credit", "guest:sample@example.test", {{"cents", 1000}});
        sandbox.changeRecord("gift_card", "GIFT", {{"cents", 2000}});
        QJsonObject cart = cartOf({"KET-03"});
        cart["apply_store_credit"] = true;
        cart["gift_card_code"] = "GIFT";
        const QJsonDocument reply = json(sandbox.send(sandbox.tenantWrite("/checkout", cart, "K")));
        const QJsonValue order = reply["order"];
        QCOMPARE(reply["store_credit_applied_cents"].toInt(), 1000);
        QCOMPARE(reply["gift_card_applied_cents"].toInt(), 2000);
        QCOMPARE(reply["card_charged_cents"].toInt(), 2900);

        const QString refund = "/orders/" + order["id"].toString() + "/refund";
        QCOMPARE(sandbox.send(sandbox.tenantWrite(refund, {}, "R")).status, 201);
        QCOMPARE(sandbox.send(sandbox.tenantWrite(refund, {}, "R")).status, 200);
        QCOMPARE(movedKeys(sandbox),
                 (QStringList{"checkout:K", "checkout:K:capture", "checkout:K:giftcard",
                              "checkout:K:intent", "checkout:K:refund", "checkout:K:storecredit"}));

        const QJsonDocument next = json(sandbox.send(sandbox.tenantWrite("/checkout", cart, "L")));
        QCOMPARE(next["card_charged_cents"].toInt(), 5900);
    }

    void declinedCheckoutMovesNothing()
    {
        Sandbox sandbox;
        const HttpResult reply = sandbox.send(
            sandbox.tenantWrite("/checkout", cartOf({"MUG-01"}, "4000000000000002"), "K"));
        QCOMPARE(reply.status, 402);
        QCOMPARE(json(reply)["error"]["code"].toString(), "payment_declined");
        QVERIFY(sandbox.payments().isEmpty());
    }

    void capturedButUnplacedIsAuditedAndFinished_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<int>("status");
        QTest::newRow("500") << "captured_but_not_placed" << 500;
        QTest::newRow("502") << "payment_outcome_indeterminate" << 502;
    }
    void capturedButUnplacedIsAuditedAndFinished()
    {
        QFETCH(QString, code);
        QFETCH(int, status);
        Sandbox sandbox;
        const HttpRequest request = sandbox.tenantWrite("/checkout", cartOf({"MUG-01"}), "K");
        sandbox.arm({{"kind", code}});
        const HttpResult broken = sandbox.send(request);
        const QJsonValue error = json(broken)["error"];
        QCOMPARE(broken.status, status);
        QCOMPARE(error["code"].toString(), code);
        QCOMPARE(sandbox.orders().size(), 30);
        QCOMPARE(sandbox.records("audit").at(0)["intent_id"], error["intent_id"]);
        QCOMPARE(movedKeys(sandbox), (QStringList{"checkout:K:capture", "checkout:K:intent"}));

        const QJsonValue order = json(sandbox.send(request))["order"];
        QCOMPARE(order["id"], error["order_id"]);
        QCOMPARE(order["charge_id"], error["charge_id"]);
        QCOMPARE(sandbox.payments().size(), 3);
        QCOMPARE(sandbox.records("event").size(), 1);
    }

    void replayFinishesACrashedAttemptAndPublishesNothing()
    {
        Sandbox sandbox;
        const HttpRequest request =
            sandbox.tenantWrite("/checkout", cartOf({"GFT-09", "SUB-10"}), "K");
        sandbox.arm({{"kind", "crash_after_placing"}});
        QCOMPARE(sandbox.send(request).status, 500);
        QCOMPARE(sandbox.records("gift_card").size() + sandbox.records("subscription").size(), 0);
        for (int replay = 0; replay < 2; ++replay) {
            QCOMPARE(json(sandbox.send(request))["outcome"].toString(), "already_placed");
            QCOMPARE(sandbox.records("gift_card").size(), 1);
            QCOMPARE(sandbox.records("subscription").size(), 1);
            QCOMPARE(sandbox.records("event").size(), 1);
        }
    }

    void keyedRoutesNeedTheirKeyInTheHeaderAndTheirCredential()
    {
        Sandbox sandbox;
        const QString order = "/orders/" + sandbox.orderId(1001);
        for (const QString &path : QStringList{"/checkout", order + "/refund", order + "/cancel",
                                               order + "/edit", "/returns/any/receive"}) {
            for (const std::optional<QByteArray> &key : {std::optional<QByteArray>(), {" "}}) {
                const HttpResult reply =
                    sandbox.send(sandbox.tenantWrite(path, {{"idempotency_key", "K"}}, key));
                QCOMPARE(reply.status, 400);
                QCOMPARE(json(reply)["error"]["code"].toString(), "missing_idempotency_key");
            }
            HttpRequest stranger = sandbox.tenantWrite(path, {}, "K");
            // A shopper's route needs the token, and an operator's takes nothing but the key.
            if (!stranger.headers.remove("Authorization")) {
                stranger.headers["X-Storefront-Token"] = sandbox.apiKey().toLatin1();
            }
            QCOMPARE(sandbox.send(stranger).status, 401);
        }
        QVERIFY(sandbox.payments().isEmpty());
    }

    void editIsMadeOnce()
    {
        Sandbox sandbox;
        const QString edit = "/orders/" + sandbox.orderId(1001) + "/edit";
        QCOMPARE(sandbox.send(sandbox.tenantWrite(edit, {{"shipping_address", "A"}}, "K")).status,
                 201);
        QCOMPARE(sandbox.send(sandbox.tenantWrite(edit, {{"shipping_address", "B"}}, "K")).status,
                 200);
        QCOMPARE(sandbox.order(1001).value("shipping_address").toString(), "A");
    }

    void twoRequestsMakeTwoReturnsThatOnlyTheGuardStopsFromBothPaying_data()
    {
        QTest::addColumn<QStringList>("flags");
        QTest::addColumn<int>("payments");
        QTest::newRow("guarded") << QStringList() << 1;
        QTest::newRow("unguarded") << QStringList{"--no-guard"} << 2;
    }
    void twoRequestsMakeTwoReturnsThatOnlyTheGuardStopsFromBothPaying()
    {
        QFETCH(QStringList, flags);
        QFETCH(int, payments);
        Sandbox sandbox(flags);
        const QJsonObject charge{{"charge_id", sandbox.order(1003).value("charge_id")}};
        for (const QByteArray key : {"A", "B"}) {
            const HttpResult created = sandbox.send(
                sandbox.tenantWrite("/shopper/returns", returnOfFirstItem(sandbox, 1003), "K"));
            const QString receive =
                "/returns/" + json(created)["return"]["id"].toString() + "/receive";
            QCOMPARE(sandbox.send(sandbox.tenantWrite(receive, {}, key)).status, 400);
            sandbox.send(sandbox.tenantWrite(receive, charge, key));
            sandbox.send(sandbox.tenantWrite(receive, charge, key));
        }
        QCOMPARE(sandbox.records("return").size(), 2);
        QCOMPARE(sandbox.records("restock").size(), payments);
        QCOMPARE(sandbox.payments().size(), payments);
    }
};

PORTAL_TEST(StorefrontTest, QCoreApplication)
#include "StorefrontTest.moc"
