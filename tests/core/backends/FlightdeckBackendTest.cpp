#include "core/backends/HttpReplies.h"
#include "core/backends/flightdeck/FlightdeckBackend.h"
#include "tests/core/backends/BackendSamples.h"
#include "tests/support/Fakes.h"
#include "tests/support/TestMain.h"
#include "tests/support/Values.h"

#include <QJsonArray>
#include <QTest>

using namespace portal;
using namespace portal::test;
using namespace std::chrono_literals;

namespace {

QJsonObject flightdeckOrder(const QString &id, const QString &status = "placed")
{
    return {{"id", id},
            {"status", status},
            {"currency", "usd"},
            {"total_cents", 5000},
            {"card_charged_cents", 5000}};
}

BackendSamples flightdeckSamples()
{
    BackendSamples samples{.orderId = "ord_1", .openStatus = "placed"};
    samples.order = [](const QString &id, const QString &status) {
        return answer(200, QJsonObject{{"order", flightdeckOrder(id, status)}});
    };
    samples.page = [](const HttpRequest &request, const QStringList &ids) {
        QJsonArray orders;
        for (const QString &id : idsByOffset(request, ids)) {
            orders << flightdeckOrder(id);
        }
        return answer(200, QJsonObject{{"orders", orders}});
    };
    samples.refunded = [](const Intent &) {
        return answer(201, R"({"outcome": "placed", "refunded_cents": 5000})");
    };
    samples.noSuchOrder = answer(404, R"({"error": {"code": "order_not_found"}})");
    return samples;
}

const bool hasFlightdeckSamples = addBackendSamples("flightdeck", flightdeckSamples());

} // namespace

class FlightdeckBackendTest : public QObject
{
    Q_OBJECT

    const FlightdeckBackend m_backend{{.address = QUrl("https://shop.example/api")}};

private slots:
    void readsA2xxInTheStatedOrder_data()
    {
        QTest::addColumn<int>("status");
        QTest::addColumn<QByteArray>("body");
        QTest::addColumn<QString>("outcome");
        const auto row = [](int status, const QByteArray &body, const char *outcome) {
            QTest::addRow("%d %s", status, body.constData()) << status << body << outcome;
        };
        row(201, R"({"replayed":true})", "replayed");
        row(200, R"({"outcome":"already_placed","replayed":false})", "replayed");
        row(200, R"({"replayed":false})", "placed");
        row(200, R"({"outcome":"placed"})", "placed");
        row(201, "{}", "placed");
        row(200, R"({"ok":true,"error":null})", "confirmed");
        row(200, R"({"replayed":"true"})", "confirmed");
        row(204, "", "confirmed");
        row(200, R"({"error":{"code":"oops"}})", "no verdict");
        row(201, R"({"outcome":"pla)", "no verdict");
        row(201, "", "no verdict");
        row(200, "[]", "no verdict");
        row(202, R"({"outcome":"placed"})", "no verdict");
    }
    void readsA2xxInTheStatedOrder()
    {
        QFETCH(int, status);
        QFETCH(QByteArray, body);
        const Reply reply =
            m_backend.write(intentOf(Action::Refund, "o1"), {}).read(answer(status, body));
        QVERIFY(reply.kind == ReplyKind::Success || reply.kind == ReplyKind::Inconclusive);
        QTEST(reply.kind == ReplyKind::Success ? nameOf(reply.outcome) : "no verdict", "outcome");
        QVERIFY(!reply.paid);
    }

    void idStaysOneSegmentBelowThePrefix()
    {
        QCOMPARE(
            m_backend.write(intentOf(Action::Cancel, "a/../b?c#d%41"), {}).request.url.toEncoded(),
            "https://shop.example/api/v1/merchant/orders/a%2F..%2Fb%3Fc%23d%2541/cancel");
    }

    void keyGoesInTheHeaderThatTheProfileNames()
    {
        HttpRequest usual;
        m_backend.authorize(usual, apiKeyName, "fdk_1");
        QCOMPARE(usual.headers.value("Authorization"), "Bearer fdk_1");
        HttpRequest other;
        FlightdeckBackend({.settings = {{"auth_header", "X-Api-Key"}}})
            .authorize(other, apiKeyName, "fdk_1");
        QCOMPARE(other.headers, (QMap<QByteArray, QByteArray>{{"X-Api-Key", "fdk_1"}}));
    }

    void missingOrOddFigureIsUnknownNeverZero()
    {
        const Reading<Order> order = m_backend.readOrder(idOf("o1")).read(answer(200, R"({"order": {
            "id": "o1", "status": "Canceled", "currency": "jpy", "order_number": 1001,
            "total_cents": 500, "tax_cents": 1.5, "refunded_cents": null, "shipping_cents": "7",
            "customer_ref": "guest:a@example.test"}})"));
        QVERIFY(order);
        QCOMPARE(order->stage, OrderStage::Cancelled);
        QCOMPARE(order->number, "1001");
        QCOMPARE(order->total, (Money{500, "JPY"}));
        QCOMPARE(order->customerEmail, "a@example.test");
        QVERIFY(!order->cardCharged && !order->tax && !order->refunded && !order->shipping);
    }

    void readThatIsNotThisOrderSaysNothingOfIt()
    {
        const auto fault = [this](const QByteArray &body) {
            return m_backend.readOrder(idOf("o1")).read(answer(200, body)).error().fault;
        };
        QCOMPARE(fault(R"({"order":{"id":"o2","status":"refunded"}})"), ReadFault::AnotherOrder);
        QCOMPARE(fault("null"), ReadFault::NotOffered);
        QCOMPARE(fault(""), ReadFault::NotJson);
        QCOMPARE(fault(QByteArray(100'000, '[')), ReadFault::NotJson);
    }

    void retryAfterIsReadInBothFormsAndBounded()
    {
        const auto wait = [](const QByteArray &header) {
            return retryAfter(
                {.headers = {{"retry-after", header}, {"date", "Tue, 01 Jan 2030 12:00:00 GMT"}}},
                {});
        };
        QCOMPARE(wait("120"), Duration(2min));
        QCOMPARE(wait("Tue, 01 Jan 2030 12:05:00 GMT"), Duration(5min));
        QCOMPARE(wait("soon"), Duration(1s));
        QCOMPARE(wait("-5"), Duration(500ms));
        QCOMPARE(wait("9223372036854775807"), Duration(24h));
    }
};

PORTAL_TEST(FlightdeckBackendTest, QCoreApplication)
#include "FlightdeckBackendTest.moc"
