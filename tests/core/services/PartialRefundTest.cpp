#include "core/domain/operation/Inputs.h"
#include "core/domain/operation/Keys.h"
#include "core/domain/order/Payments.h"
#include "core/domain/order/RefundItems.h"
#include "core/domain/rules/OrderRules.h"
#include "core/services/actions/RefundService.h"
#include "core/services/orders/AvailableActions.h"
#include "core/services/stores/StoreService.h"
#include "core/text/MessageText.h"
#include "tests/support/Consents.h"
#include "tests/support/MedusaSamples.h"
#include "tests/support/TestMain.h"
#include "tests/support/VirtualDesk.h"

#include <QTest>

using namespace portal;
using namespace portal::test;

class PartialRefundTest : public QObject
{
    Q_OBJECT

    RefundForm formFor(const QJsonArray &payments) const { return formOf(paidOrder(payments)); }

    RefundForm formOf(const Order &order) const
    {
        m_world->putOrders({order});
        return RefundService(*m_world->session, *m_world->store).form(idOf("order_1")).value();
    }

    std::unique_ptr<VirtualDesk> m_world;

private slots:
    void init() { m_world = std::make_unique<VirtualDesk>("medusa"); }

    void allOfAnUntouchedOrderTakesTheKeyOfAWholeRefund()
    {
        const RefundForm form = formFor({medusaPayment(50)});
        QCOMPARE(proposalFor(form, {})->intent.key, "merchant-refund:order_1");
        QCOMPARE(proposalFor(form, {"50"})->intent.key, "merchant-refund:order_1:1");
    }

    void formTakesTheNextNumberAndWarnsOfTheSameAmount()
    {
        const RefundForm form =
            formFor({medusaPayment(50, {medusaRefund(10, "merchant-refund:order_1:1")})});
        const Proposal same = proposalFor(form, {"10"}).value();
        QCOMPARE(same.intent.key, "merchant-refund:order_1:2");
        QVERIFY(same.confirmation.warnings.value(0).contains("a second time"));
        QVERIFY(
            !proposalFor(form, {"11"})->confirmation.warnings.join(' ').contains("second time"));
        QCOMPARE(proposalFor(form, {})->intent.expectation.amount, dollars(4000));
        QVERIFY(proposalFor(form, {"40"}));
        QVERIFY(failedWith(proposalFor(form, {"40.01"}), ErrorCode::Refused));
    }

    void chosenPaymentLimitsTheAmount()
    {
        const RefundForm form = formFor({medusaPayment(30), medusaPayment(20, {}, "pay_2")});
        QCOMPARE(form.paymentChoices().size(), 2);
        QVERIFY(proposalFor(form, {"5"}).error().message.contains("several payments"));
        QVERIFY(!proposalFor(form, {.amount = "25", .paymentId = "pay_2"}));
        const Intent all = proposalFor(form, {.paymentId = "pay_2"})->intent;
        QCOMPARE(refundInputOf(all).amount, dollars(2000));
    }

    void sharesOfAnItemNeverExceedItsPrice()
    {
        const RefundForm form = formFor({medusaPayment(50)});
        QCOMPARE(priceOf({{"item_1", 1}}, form.items()).value(), dollars(1666));
        QCOMPARE(priceOf({{"item_1", 3}}, form.items()).value(), dollars(5000));
        QVERIFY(!priceOf({{"item_1", 4}}, form.items()));
        QVERIFY(!priceOf({}, form.items()));
    }

    void itemsShippingAndAnExtraAmountMakeOneRefund()
    {
        const RefundForm form = formOf(taxedOrder());
        const ItemCount shipping{shippingLineId, 1};
        const Proposal all =
            proposalFor(form, {"2", QList{ItemCount{"item_2", 1}, shipping}}).value();
        QCOMPARE(all.intent.key, "merchant-refund:order_1:1");
        QCOMPARE(all.confirmation.button, "Refund $19.85");
        QCOMPARE(toText(all.intent.summary), "1 × Mug, Shipping, $2.00 extra");
        QCOMPARE(proposalFor(form, {.items = QList{shipping}})->intent.expectation.amount,
                 dollars(595));
        QVERIFY(failedWith(proposalFor(form, {"61.91", QList{shipping}}), ErrorCode::Refused));
        QVERIFY(!proposalFor(form, {"-1", QList{shipping}}));
    }

    void shippingThatAnyDeskHasRefundedIsNotOfferedAgain()
    {
        const RefundForm form =
            formOf(taxedOrder({medusaRefund(5.95, "merchant-refund:order_1:1 (shipping x1)")}));
        QCOMPARE(form.items().last().left, 0);
        QVERIFY(!proposalFor(form, {.items = QList{ItemCount{shippingLineId, 1}}}));
    }

    void taxAndShippingAreGivenOnlyWhereTheOrderShowsThem()
    {
        const RefundForm form = formOf(taxedOrder());
        const auto parts = [&](const RefundChoice &choice) {
            return partsOf(Operation{proposalFor(form, choice)->intent}, form.order);
        };
        const QList<ItemCount> mugAndShipping{{"item_2", 1}, {shippingLineId, 1}};
        QCOMPARE(parts({}), (RefundParts{dollars(1083), dollars(500)}));
        QCOMPARE(parts({.items = mugAndShipping}), (RefundParts{dollars(285), dollars(500)}));
        QCOMPARE(parts({.items = QList{ItemCount{"item_1", 1}}}),
                 (RefundParts{dollars(266), dollars(0)}));
        QCOMPARE(parts({"2", mugAndShipping}), (RefundParts{{}, dollars(500)}));
        QCOMPARE(parts({"2", QList{ItemCount{"item_2", 1}}}), RefundParts());
        QCOMPARE(parts({"11.90"}), RefundParts());
    }

    void secondRefundWaitsForTheFirstToSettle()
    {
        const RefundForm form = formFor({medusaPayment(50)});
        QVERIFY(saveWithYes(ActionService(*m_world->session, *m_world->store),
                            *proposalFor(form, {"10"})));
        const Result<RefundForm> next =
            RefundService(*m_world->session, *m_world->store).form(form.order.id);
        QVERIFY(next.error().message.contains("not settled yet"));
    }

    void conflictIsNotOfferedAgain()
    {
        Operation refused{proposalFor(formFor({medusaPayment(50)}), {"10"})->intent};
        refused.state = State::Rejected;
        const auto isOfferedWith = [&](const QJsonObject &refund) {
            return offersAskingAgain({.order = paidOrder({medusaPayment(50, {refund})}),
                                      .availableActions = {{Action::Refund, true}}},
                                     refused);
        };
        QVERIFY(isOfferedWith(medusaRefund(11)));
        QVERIFY(!isOfferedWith(medusaRefund(11, refused.key)));
    }

    void sendingOnAPersonsWordWarnsOfTheSameAmount()
    {
        const Operation held{proposalFor(formFor({medusaPayment(50)}), {"10"})->intent};
        const QString warnings = confirmationFor(held, Decision::Send,
                                                 paidOrder({medusaPayment(50, {medusaRefund(10)})}))
                                     .warnings.join(' ');
        QVERIFY(warnings.contains("a second time"));
        QVERIFY(!warnings.contains("holds it back"));
    }

    void anotherDesksItemsAreNotRefundedAgain()
    {
        const RefundChoice kettle{.items = QList<ItemCount>{{"item_1", 1}}};
        const Intent first = proposalFor(formFor({medusaPayment(50)}), kettle)->intent;
        QCOMPARE(refundNoteFor(first), "merchant-refund:order_1:1 (item_1 x1)");

        RefundForm form = formFor({medusaPayment(50, {medusaRefund(16.66, refundNoteFor(first))})});
        QCOMPARE(form.items().first().left, 2);
        QVERIFY(!proposalFor(form, {.items = QList<ItemCount>{{"item_1", 3}}}));
        // The last units take the cents that the first one left over.
        const Proposal rest = proposalFor(form, {.items = QList<ItemCount>{{"item_1", 2}}}).value();
        QCOMPARE(rest.intent.expectation.amount, dollars(3334));
        QVERIFY(rest.confirmation.warnings.isEmpty());

        const Intent savedBefore = partialRefundIntent(form.store.id, form.order.id, 2,
                                                       {dollars(100), {}, {{"item_1", 3}}});
        QCOMPARE(obstacleIn(form.order, savedBefore)->code, "too_many_items");

        form.sequence = 1;
        QVERIFY(showsMarker(form.order, proposalFor(form, kettle)->intent));
    }

    void refundOfUnknownItemsIsWarnedOf()
    {
        const RefundForm form = formFor({medusaPayment(50, {medusaRefund(5, "By phone")})});
        const auto warningsFor = [&](const RefundChoice &choice) {
            return proposalFor(form, choice)->confirmation.warnings.join(' ');
        };
        QVERIFY(warningsFor({.items = QList<ItemCount>{{"item_1", 1}}}).contains("which items"));
        QVERIFY(!warningsFor({"7"}).contains("which items"));
    }

    void laterCaptureIsNamedBesideTheReplayOfAWholeRefund()
    {
        formFor({medusaPayment(50, {medusaRefund(30, "merchant-refund:order_1")})});
        const Proposal again = ActionService(*m_world->session, *m_world->store)
                                   .propose(Action::Refund, idOf("order_1"))
                                   .value();
        QVERIFY2(again.remark.contains("--amount 20.00 --seq 1"), qPrintable(again.remark));
    }

    void markerIsFoundWhateverTheOrdersId_data()
    {
        QTest::addColumn<QString>("id");
        for (const char *id :
             {"legacy.1001", "gid://shop/Order/7", "a+b (c)", "Zoë 12", "order:5"}) {
            QTest::newRow(id) << id;
        }
    }

    void markerIsFoundWhateverTheOrdersId()
    {
        QFETCH(const QString, id);
        const QString whole = keyFor(Action::Refund, idOf(id));
        QCOMPARE(refundKeyIn(whole, idOf(id)), whole);
        QCOMPARE(refundKeyIn("See " + whole + ":12.", idOf(id)), whole + ":12");
        QCOMPARE(refundKeyIn(whole + ":2 (item_1 x1)", idOf(id)), whole + ":2");
        QCOMPARE(refundKeyIn(whole + "0:1", idOf(id)), QString());
        QCOMPARE(refundKeyIn(whole + ".5", idOf(id)), QString());
    }

    void refundThatALaterOneHasBookedIsStillUnfinished()
    {
        const QJsonObject refund = medusaRefund(10, "merchant-refund:order_1:1");
        QJsonObject order = medusaOrder({medusaPayment(50, {refund})});
        const auto stageIfBookedAt = [&](const QString &time) {
            order["transactions"] = QJsonArray{QJsonObject{
                {"reference", "refund"}, {"reference_id", refund["id"]}, {"created_at", time}}};
            return refundsOf(medusa::orderFrom(order, fromIsoText("2030-01-02T00:00:00Z")).value())
                .first()
                .stage;
        };
        QCOMPARE(stageIfBookedAt("2030-01-01T00:04:00Z"), RefundStage::Paid);
        QCOMPARE(stageIfBookedAt("2030-01-01T09:00:00Z"), RefundStage::Unfinished);
    }

    void paymentsSurviveTheLocalCopy()
    {
        const RefundForm form = formFor({medusaPayment(
            1.005, {medusaRefund(0.001, "merchant-refund:order_1:1 (item_1 x2)")}, "p", "kwd")});
        QCOMPARE(leftOf(form.order), (Money{1004, "KWD"}));
        QCOMPARE(refundsOf(form.order).value(0).key, "merchant-refund:order_1:1");
        QCOMPARE(refundsOf(form.order).value(0).items, (QList<ItemCount>{{"item_1", 2}}));
    }

    void whatMedusaLacksIsRefused()
    {
        const ActionService ask(*m_world->session, *m_world->store);
        QVERIFY(!ask.rulesFor(Action::Return) && !ask.rulesFor(Action::Reorder));
        QVERIFY(!StoreService(*m_world->session)
                     .add({"other", "https://b.example", "medusa", {{"tenant", "acme"}}}));
        QVERIFY(!edited(m_world->store->profile(), {.readsOrders = false}));
    }

    void flightdeckPointsToReturns()
    {
        const VirtualDesk flightdeck;
        const Result<Proposal> refused =
            RefundService(*flightdeck.session, *flightdeck.store).propose(idOf("ord_1"), {"10"});
        QVERIFY(failedWith(refused, ErrorCode::Refused));
        QVERIFY(refused.error().message.contains("return create"));
    }
};

PORTAL_TEST(PartialRefundTest, QCoreApplication)
#include "PartialRefundTest.moc"
