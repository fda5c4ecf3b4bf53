#include "core/backends/Backends.h"
#include "core/domain/operation/Inputs.h"
#include "core/domain/order/Payments.h"
#include "core/domain/order/RefundItems.h"
#include "core/text/MessageText.h"
#include "tests/core/backends/BackendSamples.h"
#include "tests/support/Fakes.h"
#include "tests/support/TestMain.h"
#include "tests/support/Values.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>

using namespace portal;
using namespace portal::test;

class WooBackendTest : public QObject
{
    Q_OBJECT

    static QJsonObject orderJson(const QString &id, const QString &status = "processing")
    {
        return {{"id", id},
                {"status", status},
                {"currency", "USD"},
                {"total", "50.00"},
                {"payment_method", "card"},
                {"date_paid_gmt", "2030-01-01T00:00:00"},
                {"refunds", QJsonArray()}};
    }

    static BackendSamples samples()
    {
        return {
            .orderId = "101",
            .order = [](const QString &id,
                        const QString &status) { return answer(200, orderJson(id, status)); },
            .openStatus = "processing",
            .page =
                [](const HttpRequest &request, const QStringList &ids) {
                    QJsonArray page;
                    for (const QString &id : idsByOffset(request, ids)) {
                        page << orderJson(id);
                    }
                    return answer(200, QJsonDocument(page).toJson());
                },
            .refunded =
                [](const Intent &intent) {
                    const QJsonObject note{{"key", "merchant_portal"}, {"value", intent.key}};
                    return answer(201, QJsonObject{{"id", 7},
                                                   {"amount", "50.0000"},
                                                   {"refunded_payment", true},
                                                   {"meta_data", QJsonArray{note}}});
                },
            .noSuchOrder = answer(
                404,
                R"({"code": "woocommerce_rest_shop_order_invalid_id", "message": "Invalid ID.", "data": {"status": 404}})")};
    }
    static inline const bool hasSamples = addBackendSamples("woocommerce", samples());

    /// `fields` replace those of a paid order of $50.
    Order read(const QByteArray &fields) const
    {
        QVariantMap json = orderJson("101").toVariantMap();
        json.insert(QJsonDocument::fromJson('{' + fields + '}').object().toVariantMap());
        return m_backend->readOrder(idOf("101"))
            .read(answer(200, QJsonObject::fromVariantMap(json)))
            .value();
    }

    static QList<qint64> pricesOf(const Order &order)
    {
        QList<qint64> prices;
        for (const ReturnableItem &line : refundableItemsOf(order, {})) {
            prices << line.item.total->minor;
        }
        return prices;
    }

    std::unique_ptr<Backend> m_backend =
        makeBackend({.kind = "woocommerce", .address = QUrl("https://shop.example")}).value();

private slots:
    void linesComeToWhatWasPaid_data()
    {
        QTest::addColumn<QByteArray>("fields");
        QTest::addColumn<QList<qint64>>("prices");
        // 20.00 and 9.99 with 20% tax, in a shop that rounds the subtotal: 8.325 and 1.665 both go
        // up.
        QTest::newRow("half a cent twice") << QByteArray(R"("total": "29.99", "line_items": [
            {"id": 1, "quantity": 1, "price": 16.666667, "total": "16.67", "total_tax": "3.33"},
            {"id": 2, "quantity": 1, "price": 8.325, "total": "8.33", "total_tax": "1.67"}])")
                                           << QList<qint64>{2000, 999};
        QTest::newRow("negative fee") << QByteArray(R"("line_items": [
            {"id": 1, "quantity": 1, "total": "40.00"}, {"id": 2, "quantity": 1, "total": "10.00"}],
            "fee_lines": [{"id": 3, "total": "-5.00"}], "shipping_lines": [{"id": 4, "total": "5.00"}])")
                                      << QList<qint64>{3600, 900, 500};
        QTest::newRow("gift card for more than the items") << QByteArray(R"("total": "2.00",
            "line_items": [{"id": 1, "quantity": 1, "total": "40.00"}], "shipping_lines": [{"id": 4, "total": "5.00"}])")
                                                           << QList<qint64>{200};
        QTest::newRow("fee and two parcels")
            << QByteArray(R"("line_items": [{"id": 1, "quantity": 2, "total": "40.00"}],
            "fee_lines": [{"id": 3, "name": "Gift wrap", "total": "3.00"}],
            "shipping_lines": [{"id": 4, "total": "5.00"}, {"id": 5, "total": "2.00"}])")
            << QList<qint64>{4000, 300, 700};
    }
    void linesComeToWhatWasPaid()
    {
        QFETCH(QByteArray, fields);
        QFETCH(QList<qint64>, prices);
        QCOMPARE(pricesOf(read(fields)), prices);
    }

    void shopWithoutDecimalsRefundsWholeUnits()
    {
        const Order order = read(
            R"("currency": "HUF", "total": "1000", "line_items": [{"id": 1, "quantity": 3, "total": "1000"}])");
        QCOMPARE(priceOf({{"1", 1}}, refundableItemsOf(order, {}))->minor, 33'300);
        QCOMPARE(priceOf({{"1", 3}}, refundableItemsOf(order, {}))->minor, 100'000);
    }

    void partOfAYenIsNeverAskedFor()
    {
        QCOMPARE(leftOf(read(R"("currency": "JPY", "total": "1100.50")")).minor, 1100);
    }

    void refundNamesEachRateOfTax()
    {
        const Order order =
            read(R"("total": "23.00", "line_items": [{"id": 8, "quantity": 2, "total": "20.00",
            "total_tax": "3.00", "taxes": [{"id": 1, "total": "1.00"}, {"id": 2, "total": "2.00"}]}])");
        const Intent intent = partialRefundIntent({}, order.id, 1, {dollars(1150), {}, {{"8", 1}}});
        const QJsonValue lines =
            QJsonDocument::fromJson(*m_backend->write(intent, order).request.body)["line_items"];
        QCOMPARE(lines, QJsonDocument::fromJson(
                            R"([{"id": 8, "quantity": 1, "refund_total": "10.00", "refund_tax":
            [{"id": 1, "refund_total": "0.50"}, {"id": 2, "refund_total": "1.00"}]}])")
                            .array());
    }

    void negativeFeeLowersTheTaxToo()
    {
        const Order order = read(
            R"("total": "33.00", "total_tax": "3.00", "fee_lines": [{"id": 9, "total": "-10.00", "total_tax": "-1.00"}],
            "line_items": [{"id": 8, "quantity": 1, "total": "40.00", "total_tax": "4.00", "taxes": [{"id": 1, "total": "4.00"}]}])");
        const HttpRequest request =
            m_backend->write(intentFor({}, Action::Refund, order.id), order).request;
        const QJsonValue line = QJsonDocument::fromJson(*request.body)["line_items"][0];
        QCOMPARE(line["refund_total"], "30.00");
        QCOMPARE(line["refund_tax"][0]["refund_total"], "3.00");
        QCOMPARE(order.items[0].tax, dollars(300));
    }

    void refundThatTheListOfRefundsLeavesOutStillCounts()
    {
        Order order =
            read(R"("refunds": [{"id": 7, "reason": "Ref. MP-101-2", "total": "-5.00"}])");
        m_backend->furtherReads(order).last().call.read(answer(200, "[]")).value()(order);
        QCOMPARE(order.stage, OrderStage::RefundPending);
        QCOMPARE(refundsOf(order).first().key, "merchant-refund:101:2");
        QCOMPARE(leftOf(order), dollars(4500));
    }

    void replyThatPaidNothingIsNoSuccess()
    {
        const Intent intent = intentFor({}, Action::Refund, idOf("101"));
        HttpResult recorded = samples().refunded(intent);
        recorded.body.replace("true", "false");
        QCOMPARE(m_backend->write(intent, read({})).read(recorded).kind, ReplyKind::Inconclusive);
    }

    void obstacleInFrontOfTheShopIsNamed_data()
    {
        QTest::addColumn<int>("status");
        QTest::addColumn<QByteArray>("body");
        QTest::addColumn<QString>("advice");
        const QByteArray page = "<html>Attention required</html>";
        QTest::newRow("firewall") << 403 << page << "let /wp-json/wc/ through";
        QTest::newRow("challenge") << 503 << page << "let /wp-json/wc/ through";
        QTest::newRow("coming soon") << 200 << page << "maintenance page";
        QTest::newRow("plain permalinks") << 404 << page << "permalinks";
        QTest::newRow("old WooCommerce")
            << 404 << QByteArray(R"({"code": "rest_no_route", "message": "", "data": {}})")
            << "9.0 or later";
        QTest::newRow("rate limit") << 429 << page << "fewer requests";
    }
    void obstacleInFrontOfTheShopIsNamed()
    {
        QFETCH(int, status);
        QFETCH(QByteArray, body);
        QFETCH(QString, advice);
        const QString said =
            toText(m_backend->readPage({}).read(answer(status, body)).error().problem.message);
        QVERIFY2(said.contains(advice), qPrintable(said));
    }

    void addressFromTheAdminIsCorrected()
    {
        const StoreProfile profile{.kind = "woocommerce",
                                   .address =
                                       QUrl("https://shop.example/store/wp-admin/admin.php")};
        QCOMPARE(makeBackend(profile).value()->likelierAddress(),
                 QUrl("https://shop.example/store"));
    }
};

PORTAL_TEST(WooBackendTest, QCoreApplication)
#include "WooBackendTest.moc"
