#include "core/backends/Backends.h"
#include "core/domain/operation/Inputs.h"
#include "core/domain/order/Payments.h"
#include "core/domain/rules/OrderRules.h"
#include "core/text/MessageText.h"
#include "core/views/OrderFacts.h"
#include "tests/core/backends/BackendSamples.h"
#include "tests/support/Fakes.h"
#include "tests/support/StripeModel.h"
#include "tests/support/TestMain.h"
#include "tests/support/Values.h"

#include <QTest>

using namespace portal;
using namespace portal::test;

class StripeBackendTest : public QObject
{
    Q_OBJECT

    static BackendSamples samples()
    {
        static const VirtualClock clock;
        return {.orderId = "ch_1",
                .order =
                    [](const QString &id, const QString &status) {
                        StripeModel stripe(clock);
                        stripe.addCharge(id, 5000, "usd", {{"status", status}});
                        return stripe.answerWith(200, stripe.charge(id));
                    },
                .openStatus = "succeeded",
                .page =
                    [](const HttpRequest &request, const QStringList &ids) {
                        StripeModel stripe(clock);
                        for (const QString &id : ids) {
                            stripe.addCharge(id, 5000);
                        }
                        return stripe.serve(request);
                    },
                .refunded =
                    [](const Intent &intent) {
                        return answer(200, QJsonObject{{"id", "re_1"},
                                                       {"object", "refund"},
                                                       {"amount", 5000},
                                                       {"charge", intent.orderId.text()},
                                                       {"status", "succeeded"},
                                                       {"metadata", QJsonObject{{"merchant_portal",
                                                                                 intent.key}}}});
                    },
                .noSuchOrder =
                    StripeModel(clock).serve({QUrl("https://shop.example/v1/charges/ch_0")})};
    }
    static inline const bool hasSamples = addBackendSamples("stripe", samples());

    Reading<Order> read(const QString &id)
    {
        const ReadCall<Order> call = m_backend->readOrder(idOf(id));
        return call.read(m_stripe->serve(call.request)).map([this](Order order) {
            for (const FurtherRead &further : m_backend->furtherReads(order)) {
                further.call.read(m_stripe->serve(further.call.request)).value()(order);
            }
            return order;
        });
    }

    VirtualClock m_clock;
    std::unique_ptr<StripeModel> m_stripe;
    std::unique_ptr<Backend> m_backend =
        makeBackend({.kind = "stripe", .address = QUrl("https://shop.example")}).value();

private slots:
    void init() { m_stripe = std::make_unique<StripeModel>(m_clock); }

    void amountsAreExactInStripesOwnUnits_data()
    {
        QTest::addColumn<qint64>("units");
        QTest::addColumn<QString>("decimal");
        QTest::newRow("usd") << qint64(1234) << "12.34";
        QTest::newRow("jpy") << qint64(1234) << "1234";
        QTest::newRow("isk") << qint64(123'400) << "1234";
        QTest::newRow("ugx") << qint64(123'400) << "1234";
        QTest::newRow("mga") << qint64(1234) << "1234.00";
        QTest::newRow("huf") << qint64(123'400) << "1234.00";
        QTest::newRow("kwd") << qint64(12'340) << "12.340";
    }
    void amountsAreExactInStripesOwnUnits()
    {
        QFETCH(qint64, units);
        m_stripe->addCharge("ch_1", units, QTest::currentDataTag());
        const Order order = read("ch_1").value();
        QTEST(toDecimalText(leftOf(order)), "decimal");
        const ApiCall<Reply> call = m_backend->write(intentOf(Action::Refund, "ch_1"), order);
        QCOMPARE(call.read(m_stripe->serve(call.request)).paid, order.total);
        QCOMPARE(m_stripe->paid(), {units});
    }

    void amountThatStripeCannotExpressIsRefused()
    {
        for (const char *currency : {"mga", "kwd"}) {
            m_stripe->addCharge(currency, 5000, currency);
            const Order order = read(currency).value();
            const Intent intent =
                partialRefundIntent(StoreId(1), order.id, 1, {Money{1255, order.currency}});
            QCOMPARE(obstacleAmongPayments(order, intent)->code, "amount_too_precise");
        }
        m_stripe->addCharge("ch_1", 1250, "isk");
        QCOMPARE(read("ch_1").error().problem.code, "unreadable_payments");
    }

    void chargeHasItsNumberCustomerItemsAndParcel()
    {
        m_stripe->addCharge("ch_1", 2975);
        m_stripe->addCheckoutSession("ch_1");
        const Order order = read("ch_1").value();
        QCOMPARE(
            (QStringList{order.number, order.customerEmail, order.customerPhone,
                         order.paymentMethod, order.items.value(0).sku}),
            (QStringList{"1001", "customer@example.test", "+44 20 7946 0100", "Visa", "MUG-1"}));
        QCOMPARE(order.shippingPaid, dollars(595));
        QCOMPARE(parcelStatusOf(order), "The tracking number is SP1234567.");

        m_stripe->forbidden = {"GET checkout"};
        QVERIFY(read("ch_1")->items.isEmpty());
        m_stripe->addCharge("ch_2", 100, "usd", {{"metadata", QJsonObject{{"order_id", "#A-77"}}}});
        QCOMPARE(read("ch_2")->number, "A-77");
    }

    void onlyMoneyThatWasTakenCanBeRefunded()
    {
        m_stripe->addCharge("ch_held", 5000, "usd", {{"captured", false}});
        m_stripe->addCharge("ch_part", 5000, "usd", {{"amount_captured", 3000}});
        m_stripe->addCharge("ch_bank", 5000, "usd", {{"status", "pending"}});
        m_stripe->addCharge("ch_declined", 5000, "usd", {{"status", "failed"}});
        for (const char *id : {"ch_held", "ch_bank", "ch_declined"}) {
            QCOMPARE(read(id)->stage, OrderStage::Unpaid);
            QCOMPARE(leftOf(*read(id)), dollars(0));
        }
        QCOMPARE(leftOf(*read("ch_part")), dollars(3000));
        QVERIFY(read("ch_declined")->number.isEmpty());
    }

    void releasedRestOfAPartCaptureIsNoRefund()
    {
        for (const auto &[captured, stage] :
             {std::pair(4000, OrderStage::Open), {6000, OrderStage::Unknown}}) {
            m_stripe->addCharge("ch_1", 10'000, "usd", {{"amount_captured", captured}});
            QJsonObject charge = m_stripe->charge("ch_1");
            const QJsonObject release{{"id", "re_1"},
                                      {"object", "refund"},
                                      {"charge", "ch_1"},
                                      {"amount", 10'000 - captured},
                                      {"status", "succeeded"}};
            charge["amount_refunded"] = 10'000 - captured;
            charge["refunds"] = QJsonObject{{"data", QJsonArray{release}}, {"has_more", false}};
            const Order order =
                m_backend->readOrder(idOf("ch_1")).read(answer(200, charge)).value();
            QCOMPARE(leftOf(order), dollars(captured));
            QCOMPARE(order.refunded, dollars(0));
            QCOMPARE(order.stage, stage);
        }
    }

    void acceptingAPendingRefundDoesNotHideADispute()
    {
        m_stripe->addCharge("ch_1", 5000);
        m_stripe->nextStatus = "pending";
        m_stripe->refundByHand("ch_1", 100);
        m_stripe->dispute("ch_1");
        Intent intent = intentOf(Action::Refund, "ch_1");
        intent.acceptedRisks = {refundPendingCode};
        QCOMPARE(cautionIn(*read("ch_1"), intent)->code, "order_disputed");
    }

    void moreRefundsThanAChargeHoldsAreReadApart()
    {
        m_stripe->addCharge("ch_1", 5000);
        for (int count = 0; count < 12; ++count) {
            m_stripe->refundByHand("ch_1", 100);
        }
        QCOMPARE(leftOf(*read("ch_1")), dollars(3800));
    }

    void troubleIsNamedWithItsNextStep()
    {
        m_stripe->addCharge("ch_1", 5000);
        const ApiCall<Reply> call =
            m_backend->write(intentOf(Action::Refund, "ch_1"), *read("ch_1"));
        m_stripe->forbidden = {"GET charges", "POST refunds"};
        QVERIFY(
            toText(read("ch_1").error().problem.message).contains("lacks a permission. Add it"));
        QVERIFY(toText(call.read(m_stripe->serve(call.request)).problem.message)
                    .contains("lacks a permission"));
        const ReadFailure blocked =
            m_backend->readOrder(idOf("ch_1")).read(answer(403, "<html>Blocked</html>")).error();
        QVERIFY(toText(blocked.problem.message).contains("firewall"));
        const auto remarkOn = storeKindNamed("stripe").remarkOnKey;
        QVERIFY(toText(remarkOn("rk_test_1")).contains("test mode")
                && remarkOn("rk_live_1").isEmpty());
    }
};

PORTAL_TEST(StripeBackendTest, QCoreApplication)
#include "StripeBackendTest.moc"
