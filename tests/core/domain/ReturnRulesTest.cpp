#include "core/domain/operation/Schedule.h"
#include "core/domain/order/Returns.h"
#include "core/domain/rules/OrderRules.h"
#include "core/domain/rules/PrecheckRules.h"
#include "core/domain/rules/Sending.h"
#include "core/orders/OrderDocument.h"
#include "core/text/TypedLines.h"
#include "tests/support/TestMain.h"
#include "tests/support/Values.h"

#include <QCborArray>
#include <QTest>

using namespace portal;
using namespace portal::test;

class ReturnRulesTest : public QObject
{
    Q_OBJECT

    static Order orderWith(const std::optional<QList<OrderReturn>> &returns, qint64 refunded = 0)
    {
        return {.id = idOf("a"),
                .status = "placed",
                .currency = "USD",
                .cardCharged = dollars(3000),
                .refunded = dollars(refunded),
                .items = {{"Mug", "MUG", 3, dollars(3000), "line", "variant"}},
                .chargeId = "charge",
                .returns = returns};
    }

    static Operation creation(int sequence = 1, qint64 quantity = 1)
    {
        return {returnIntent(StoreId(1), idOf("a"), sequence, {.items = {{"line", quantity}}})};
    }

    static Operation receipt(const QString &returnId)
    {
        Operation operation{receiveIntent(StoreId(1), idOf("a"), {returnId, "charge"})};
        operation.rules.retryClass = RetryClass::CallerKeyed;
        return operation;
    }

    static OrderReturn refundedReturn(const std::optional<Money> &amount)
    {
        return {"first", "refunded", ReturnStage::Refunded, {}, amount};
    }

private slots:
    void missingMarkerIsLookedForAndThenGoesToAPerson()
    {
        Operation lost = creation();
        lost.state = State::Unknown;
        lost.doubtedAt = Instant();
        const Order others = orderWith({{{.id = "r", .reason = markerFor(creation(10))}}});
        QCOMPARE(standing(afterPrecheck(lost, others, {}).next), "unknown");
        QCOMPARE(standing(afterPrecheck(lost, others, {Instant(schedule::effectSearch)}).next),
                 "unknown effect_not_found");

        for (const QString &reason : {markerFor(lost), "Staff wrote: " + lost.key + '.'}) {
            const Operation found =
                afterPrecheck(lost, orderWith({{{.id = "r", .reason = reason}}}), {}).next;
            QCOMPARE(standing(found), "succeeded replayed");
            QCOMPARE(found.storeIds.returnId, "r");
        }
        const Order clashing = orderWith({{{.id = "r", .reason = markerFor(creation(1, 2))}}});
        QCOMPARE(standing(afterPrecheck(lost, clashing, {}).next), "unknown order_changed");
    }

    void nextSequenceIsUsedByNeitherTheOutboxNorTheStore()
    {
        QCOMPARE(nextReturnSequence(orderWith({}), {}), 1);
        QCOMPARE(nextReturnSequence(orderWith({}), {creation(1), creation(2), receipt("r:7")}), 3);
        QCOMPARE(
            nextReturnSequence(orderWith({{{.reason = markerFor(creation(2))}}}), {creation()}), 3);
    }

    void earlierReturnsExplainWhatTheyRefundedAndNoMore()
    {
        const auto outcome = [](const std::optional<Money> &earlier, qint64 refunded) {
            const Order order = orderWith({{refundedReturn(earlier), {.id = "next"}}}, refunded);
            return standing(afterPrecheck(receipt("next"), order, {}).next);
        };
        QCOMPARE(outcome(dollars(1000), 1000), "sending");
        QCOMPARE(outcome(dollars(1000), 1001), "rejected");
        QCOMPARE(outcome({}, 1001), "sending");
        QCOMPARE(outcome({}, 3000), "rejected");
        QCOMPARE(standing(afterPrecheck(receipt("next"), orderWith({}), {}).next), "sending");
        QCOMPARE(standing(afterPrecheck(receipt("next"), orderWith({}, 1), {}).next), "rejected");
    }

    void refundedReturnBarsARefundEvenWithNoFigure()
    {
        Order order = orderWith({{refundedReturn({})}});
        order.refunded.reset();
        QVERIFY(barredBy(order, intentOf(Action::Refund, "a")));
        QVERIFY(!barredBy(order, creation()));
    }

    void readWithoutReturnsDoesNotClearWhatTheyShowed()
    {
        const Operation refund{intentOf(Action::Refund, "a")};
        const Order lastSeen = orderWith({{refundedReturn(dollars(1000))}});
        QCOMPARE(standing(afterPrecheck(refund, orderWith({}), {}, lastSeen).next), "rejected");
    }

    void skuOfTwoLinesIsNeverGuessed()
    {
        Order order = orderWith({});
        order.items.append({"Mug, engraved", "MUG", 1, dollars(2000), "other"});
        QVERIFY(
            itemsNamedBy({"MUG=1"}, order).error().message.contains("other (1 × Mug, engraved)"));
        QCOMPARE(itemsNamedBy({"other=1"}, order)->first().id, "other");
    }

    void documentKeepsReturnsAndReadsOneWithoutThem()
    {
        OrderReturn subject = refundedReturn(dollars(1000));
        subject.lines = {{"line", 2}};
        const QByteArray document = toDocument(orderWith({{subject}}));
        const Order read = fromDocument(document);
        QCOMPARE(toDocument(read), document);
        QCOMPARE(read.returns->first().lines.first().quantity, 2);
        QCOMPARE(read.items.first().variantId, "variant");
        QVERIFY(!fromDocument(toDocument(orderWith({}))).returns);

        QCborArray formatTwo = QCborValue::fromCbor(document).toArray();
        // It ended before the ids and returns, which are the first array.
        while (std::ranges::any_of(std::as_const(formatTwo),
                                   [](const auto &part) { return part.isArray(); })) {
            formatTwo.removeLast();
        }
        const Order old = fromDocument(formatTwo.toCborValue().toCbor());
        QCOMPARE(old.items.size(), 1);
        QCOMPARE(old.items.first().total, dollars(3000));
        QVERIFY(!old.returns && old.chargeId.isEmpty());
    }
};

PORTAL_TEST(ReturnRulesTest, QCoreApplication)
#include "ReturnRulesTest.moc"
