#include "core/backends/medusa/MedusaAmounts.h"
#include "core/backends/medusa/MedusaBackend.h"
#include "core/domain/operation/Inputs.h"
#include "tests/core/backends/BackendSamples.h"
#include "tests/support/Dice.h"
#include "tests/support/Fakes.h"
#include "tests/support/MedusaSamples.h"
#include "tests/support/TestMain.h"
#include "tests/support/Values.h"

#include <QJsonDocument>
#include <QTest>

using namespace portal;
using namespace portal::test;

namespace {

QJsonObject medusaOrderWith(const QString &id, const QString &status = "pending")
{
    QJsonObject order = medusaOrder({medusaPayment(50)});
    order["id"] = id;
    order["status"] = status;
    return order;
}

BackendSamples medusaSamples()
{
    BackendSamples samples{.orderId = "order_1", .openStatus = "pending"};
    samples.order = [](const QString &id, const QString &status) {
        return answer(200, QJsonObject{{"order", medusaOrderWith(id, status)}});
    };
    samples.page = [](const HttpRequest &request, const QStringList &ids) {
        QJsonArray orders;
        for (const QString &id : idsByOffset(request, ids)) {
            orders << medusaOrderWith(id);
        }
        return answer(200, QJsonObject{{"orders", orders}});
    };
    samples.refunded = [](const Intent &intent) {
        return answer(200,
                      QJsonObject{{"payment", medusaPayment(50, {medusaRefund(50, intent.key)})}});
    };
    samples.noSuchOrder = answer(404, R"({"type": "not_found", "message": "No such order"})");
    return samples;
}

const bool hasMedusaSamples = addBackendSamples("medusa", medusaSamples());

} // namespace

class MedusaBackendTest : public QObject
{
    Q_OBJECT

    static Intent partOf(const Money &amount, const QString &payment = {})
    {
        return partialRefundIntent(StoreId(1), idOf("order_1"), 1, {amount, payment});
    }

    Reading<Order> read(const QJsonObject &order) const
    {
        return m_backend.readOrder(idOf("order_1"))
            .read(answer(200, QJsonObject{{"order", order}}));
    }

    MedusaBackend m_backend{{.address = QUrl("https://shop.example/medusa")}};

private slots:
    void onlyRefundsAndCancelsAndSendsEachOnce()
    {
        const QMap<Action, ActionSupport> actions = MedusaBackend::storeKind().actions;
        QCOMPARE(actions.keys(), (QList{Action::Refund, Action::Cancel}));
        for (const ActionSupport &support : actions) {
            QCOMPARE(support.rules.retryClass, RetryClass::SendOnce);
        }
    }

    void refundGoesToItsPaymentWithItsKeyInTheNote()
    {
        const Order order = paidOrder({medusaPayment(30), medusaPayment(20, {}, "pay_2")});
        const HttpRequest request = m_backend.write(partOf(dollars(435), "pay_2"), order).request;
        QCOMPARE(request.url.path(), "/medusa/admin/payments/pay_2/refund");
        QCOMPARE(*request.body, R"({"amount":4.35,"note":"merchant-refund:order_1:1"})");
    }

    void wholeRefundStatesWhatIsLeft()
    {
        const Order order = paidOrder({medusaPayment(0.3, {medusaRefund(0.1)})});
        QCOMPARE(*m_backend.write(intentOf(Action::Refund, "order_1"), order).request.body,
                 R"({"amount":0.2,"note":"merchant-refund:order_1"})");
    }

    void everyAmountSurvivesTheWayThereAndBack()
    {
        Dice dice(1);
        for (int round = 0; round < 30'000; ++round) {
            const Money money{dice.between(1, dice.oneOf<qint64>({999, 999'999, 999'999'999'999})),
                              dice.oneOf<QString>({"USD", "JPY", "KWD"})};
            const QByteArray written = QJsonDocument(QJsonArray{medusa::toJson(money)}).toJson();
            QCOMPARE(medusa::moneyFrom(QJsonDocument::fromJson(written)[0], money.currency), money);
        }
    }

    void sumsComeFromTheRowsAndTheTotalIsAsBought()
    {
        QJsonObject json =
            medusaOrder({medusaPayment(50, {medusaRefund(0.1), medusaRefund("0.2")})});
        json["summary"] = QJsonObject{{"refunded_total", 0.1}};
        json["total"] = 49.7;
        json["credit_line_total"] = 0.30000000000000004;
        const Order order = read(json).value();
        QCOMPARE(order.refunded, dollars(30));
        QCOMPARE(order.total, dollars(5000));
    }

    void orderWithAPaymentThatCannotBeReadIsNotUsed_data()
    {
        QTest::addColumn<QJsonObject>("payment");
        QJsonObject withoutRefunds = medusaPayment(50);
        withoutRefunds.remove("refunds");
        QTest::addRow("no list of refunds") << withoutRefunds;
        QTest::addRow("a refund of no amount") << medusaPayment(50, {medusaRefund({})});
        QTest::addRow("a negative refund") << medusaPayment(50, {medusaRefund(-1)});
        QTest::addRow("too large") << medusaPayment(1e30);
        QTest::addRow("an unknown currency") << medusaPayment(50, {}, "pay_1", "zzz");
        QTest::addRow("no id") << medusaPayment(50, {}, "");
    }

    void orderWithAPaymentThatCannotBeReadIsNotUsed()
    {
        QFETCH(const QJsonObject, payment);
        QCOMPARE(read(medusaOrder({payment})).error().problem.code, "unreadable_payments");
    }

    void replyIsASuccessOnlyWithOurRefundInIt_data()
    {
        QTest::addColumn<int>("status");
        QTest::addColumn<QJsonObject>("body");
        QTest::addColumn<int>("kind");
        const auto row = [](const char *name, int status, const QJsonObject &body, ReplyKind kind) {
            QTest::newRow(name) << status << body << int(kind);
        };
        const auto paid = [](double amount, const char *note) {
            return QJsonObject{{"payment", medusaPayment(50, {medusaRefund(amount, note)})}};
        };
        const QJsonObject error{{"type", "invalid_data"}, {"message", "No"}};
        using enum ReplyKind;
        row("ours", 200, paid(10, "merchant-refund:order_1:1"), Success);
        row("a longer key", 200, paid(10, "merchant-refund:order_1:12"), Inconclusive);
        row("another amount", 200, paid(11, "merchant-refund:order_1:1"), Inconclusive);
        row("empty", 200, {}, Inconclusive);
        row("400", 400, error, Inconclusive);
        row("400 in other words", 400, {}, Inconclusive);
        row("404", 404, error, Inconclusive);
        row("409", 409, error, Inconclusive);
        row("500", 500, error, Inconclusive);
        row("401", 401, {{"message", "Unauthorized"}}, Unauthorized);
        row("403", 403, error, Refused);
        row("a proxy's 403", 403, {}, Foreign);
    }

    void replyIsASuccessOnlyWithOurRefundInIt()
    {
        QFETCH(const int, status);
        QFETCH(const QJsonObject, body);
        QTEST(int(m_backend.write(partOf(dollars(1000)), {}).read(answer(status, body)).kind),
              "kind");
    }

    void addressOfTheDashboardSuggestsTheServers()
    {
        QCOMPARE(
            MedusaBackend({.address = QUrl("https://shop.example/app/orders")}).likelierAddress(),
            QUrl("https://shop.example"));
        QVERIFY(!m_backend.likelierAddress());
    }
};

PORTAL_TEST(MedusaBackendTest, QCoreApplication)
#include "MedusaBackendTest.moc"
